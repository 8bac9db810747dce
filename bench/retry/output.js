// Sends a command's output through `ci-guard retry`, and prints its time and its peak memory.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, inTempDirectory, recordUsage } from './measure.js';

const MiB = 1 << 20;
const SLOW_READER = 50 * MiB;
const MAX_MEMORY_MB = 200;

const LINE = '[1234/9999] Building CXX object src/CMakeFiles/core.dir/solver.cpp.o\n';

const CASES = [
  { name: 'without ci-guard', bare: true },
  { name: 'fast reader' },
  { name: `slow reader (${SLOW_READER / MiB} MiB/s)`, rate: SLOW_READER },
  { name: 'one line with no end', fill: 'x' },
  { name: 'fails, so the log is classified', exitCode: 1 },
];

const printer = (size, fill, exitCode) => `
  const block = Buffer.alloc(${MiB}, ${JSON.stringify(fill)});
  for (let sent = 0; sent < ${size}; ) sent += fs.writeSync(1, block, sent % ${MiB});
  process.exitCode = ${exitCode};`;

async function measure({ bare, rate = Infinity, fill = LINE, exitCode = 0 }, size, folder) {
  const usageFile = path.join(folder, 'usage.json');
  const retry = ['--import', recordUsage(usageFile), CLI, 'retry', '--max-attempts', '1'];
  const wrapper = bare ? [] : [...retry, '--log-dir', folder, '--', process.execPath];

  const startedAt = performance.now();
  const child = spawn(process.execPath, [...wrapper, '-e', printer(size, fill, exitCode)], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const closed = once(child, 'close');
  let received = 0;
  for await (const chunk of child.stdout) {
    received += chunk.length;
    const ahead = (received / rate) * 1000 - (performance.now() - startedAt);
    if (ahead > 5) await sleep(ahead);
  }
  const [status] = await closed;
  const seconds = (performance.now() - startedAt) / 1000;

  const logged = bare ? size : statSync(path.join(folder, 'attempt-1.log')).size;
  if (status !== exitCode || received !== size || logged < size) {
    throw new Error(`Exit ${status}: ${received} bytes arrived and ${logged} were logged.`);
  }
  const timing = { 'wall s': Number(seconds.toFixed(1)), 'MB/s': Math.round(size / 1e6 / seconds) };
  if (bare) return timing;
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(usageFile, 'utf8'));
  return {
    ...timing,
    'CPU s': Number(((userCPUTime + systemCPUTime) / 1e6).toFixed(1)),
    'peak MB': Math.round((maxRSS * 1024) / 1e6),
  };
}

export async function benchOutput([mebibytes] = [1024]) {
  const results = {};
  for (const { name, ...options } of CASES) {
    results[name] = await inTempDirectory((folder) => measure(options, mebibytes * MiB, folder));
  }
  console.log(`${mebibytes} MiB of output through ci-guard retry, on Node ${process.version}`);
  console.table(results);
  const missed = Object.values(results).some((row) => row['peak MB'] >= MAX_MEMORY_MB);
  return missed ? [`${MAX_MEMORY_MB} MB`] : [];
}
