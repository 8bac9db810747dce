// Measures `ci-guard retry`, and fails if it misses a limit.
//
//   node bench/retry.js [output] [MiB]       passing on a command's output
//   node bench/retry.js rollback [FILES…]    rollback on trees of that many files
//   node bench/retry.js links [LINKS…]       rollback on that many hard links to one file
import { benchLinks, benchRollback } from './retry/rollback.js';
import { benchOutput } from './retry/output.js';

const BENCHMARKS = { output: benchOutput, rollback: benchRollback, links: benchLinks };

const args = process.argv.slice(2);
const name = Object.hasOwn(BENCHMARKS, args[0]) ? args.shift() : 'output';
if (!args.every((arg) => /^[1-9]\d*$/.test(arg))) {
  throw new Error(`Give one of ${Object.keys(BENCHMARKS).join(', ')}, and then whole numbers.`);
}

const missed = await BENCHMARKS[name](args.length > 0 ? args.map(Number) : undefined);
for (const limit of missed) console.error(`Missed the limit of ${limit}.`);
if (missed.length > 0) process.exitCode = 1;
