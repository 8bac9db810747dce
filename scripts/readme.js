// Generates the README's results from the tables in docs/performance.md.
import path from 'node:path';
import { fillSections, readRowGroups, table } from './pages.js';

const root = path.join(import.meta.dirname, '..');
export const PERFORMANCE_PAGE = path.join(root, 'docs', 'performance.md');

/** The kinds of workload that the README and the chart show, each with the rows for its shapes. */
const HEADLINES = [
  ['small-files', 'flat-files'],
  ['many-artifacts', 'equal-artifacts'],
  ['binaries'],
  ['slow-connection'],
  ['s3-archives'],
];
/** These are in the README only. */
const UPLOAD_HEADLINES = [['upload-sources'], ['upload-binaries'], ['upload-compressed']];

/** In each workload's `results`, ci-guard is first and the tool that it replaces is second. */
function readWorkloads(prefix) {
  const workloads = readRowGroups(PERFORMANCE_PAGE, `${prefix}workloads`);
  return [...readRowGroups(PERFORMANCE_PAGE, `${prefix}results`)].map(([name, results]) => ({
    name,
    description: workloads.get(name)[0][1],
    results: results.map(([, tool, time, relative, , memory]) => ({
      tool,
      wall: parseFloat(time),
      relative: parseFloat(relative),
      memory: Number(memory.replaceAll(',', '')),
    })),
  }));
}

/** For each kind, the workloads that have been measured. */
function readKinds(prefix, kinds) {
  const workloads = readWorkloads(prefix);
  return kinds.map((rows) => rows.flatMap((row) => workloads.filter(({ name }) => name === row)));
}

export const headlineWorkloads = () => readKinds('', HEADLINES).flat();

/** A kind is described by its first shape, and its speed is the range over all of them. */
function speedRow(shapes) {
  const [{ description, results }] = shapes;
  const speeds = shapes.map(({ results: [, other] }) => other.relative);
  const ends = new Set([Math.min(...speeds), Math.max(...speeds)]);
  const range = [...ends].map((speed) => speed.toFixed(2)).join('–');
  return [results[0].tool, description, `${range}×`, results[1].tool];
}

export async function writeReadmeResults() {
  const kinds = [...readKinds('', HEADLINES), ...readKinds('upload-', UPLOAD_HEADLINES)];
  const speeds = table(['Action', 'Workload', 'Speed', 'Compared with'], kinds.map(speedRow));
  const memory = Math.max(...kinds.flat().map(({ results: [ours] }) => ours.memory));
  const [[, correct]] = readRowGroups(PERFORMANCE_PAGE, 'accuracy').get('Held out');
  const summary =
    `ci-guard used at most ${memory} MB of memory in these runs. ` +
    `classify-failure found the correct cause in ${correct} held-out, model-labelled logs of real failures.`;
  await fillSections(path.join(root, 'README.md'), { results: `${speeds}\n\n${summary}` });
}
