// Reproduces three failures on this machine, first without ci-guard and then with the built actions.
// Every number is measured in this run, and the demo fails if a scenario does not go as described.
import destructiveRetry from './destructive-retry.js';
import fullDisk from './full-disk.js';
import matrixUploads from './matrix-uploads.js';
import { print } from './scenario.js';

const scenarios = [fullDisk, destructiveRetry, matrixUploads];

for (const [index, { title, run }] of scenarios.entries()) {
  print.title(`${index + 1}. ${title}`);
  await run();
  console.log();
}
console.log(`Ran ${scenarios.length} scenarios in ${process.uptime().toFixed(0)} s.`);
