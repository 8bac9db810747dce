// npm run bench -- [ROW…] [--all] [--rounds N] [--alone] [--size N] [--docs]
//
//   ROW…        The benchmarks to run. By default, all but the large workloads.
//   --all       Also run the large workloads.
//   --rounds N  How many times each safe-fetch or safe-upload workload runs.
//   --alone     Run those two without the tools that they are compared with.
//   --size N    The MiB of output or log, or the number of files or links, in the other benchmarks.
//               Repeat it to compare several numbers of files or links.
//   --docs      Write the results into docs/performance.md, its chart and README.md.
//
// Needs Linux, Node 24, GNU time, openssl, curl, bsdtar, tar and zstd.
// Exits with 1 if a target is missed.
import { parseArgs } from 'node:util';
import zlib from 'node:zlib';
import { table } from '../scripts/pages.js';
import { audit } from './audit.js';
import { classify } from './classify.js';
import { updateDocs } from './docs.js';
import { fetchBenchmarks } from './fetch/index.js';
import { retryOutput } from './retry-output.js';
import { rollback, rollbackLinks } from './rollback.js';
import { uploadBenchmarks } from './upload/index.js';

/**
 * `run(settings)` returns `{ tables, missed }`. `tables` maps a section of docs/performance.md to
 * its `{ columns, rows }`, and `missed` lists the targets that were not met.
 */
const benchmarks = {
  ...fetchBenchmarks,
  ...uploadBenchmarks,
  'retry-output': retryOutput,
  rollback,
  'rollback-links': rollbackLinks,
  classify,
  audit,
};

function positiveInteger(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`"${text}" is not a positive whole number.`);
  return Number(text);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    all: { type: 'boolean' },
    rounds: { type: 'string', default: '5' },
    alone: { type: 'boolean' },
    size: { type: 'string', multiple: true },
    docs: { type: 'boolean' },
  },
});
const settings = {
  rounds: positiveInteger(values.rounds),
  alone: values.alone,
  sizes: values.size?.map(positiveInteger),
};

const known = Object.keys(benchmarks);
const names =
  positionals.length > 0
    ? positionals
    : known.filter((name) => values.all || !benchmarks[name].large);
const unknown = names.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no row "${unknown}". Choose from ${known.join(', ')}.`);
if (values.docs && (values.alone || values.size)) {
  throw new Error('--docs cannot be used with --alone or --size.');
}
if (!zlib.zstdCompressSync) throw new Error('The benchmarks need Node 24, as the actions do.');

for (const name of names) {
  console.error(`Running ${name}`);
  const { tables, missed = [] } = await benchmarks[name].run(settings);
  for (const { columns, rows } of Object.values(tables)) console.log(`\n${table(columns, rows)}\n`);
  for (const target of missed) console.error(`${name} missed its target of ${target}.`);
  if (missed.length > 0) process.exitCode = 1;
  // After each benchmark, so that an interrupted run keeps its results.
  if (values.docs) await updateDocs(name, benchmarks[name], tables);
}
