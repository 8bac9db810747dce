// Generates the README's results from the tables in docs/performance.md.
import path from 'node:path';
import { fillSections, readRowGroups, table } from './pages.js';

const root = path.join(import.meta.dirname, '..');
export const PERFORMANCE_PAGE = path.join(root, 'docs', 'performance.md');

/** The workloads that the README and the chart show. */
const HEADLINES = ['small-files', 'many-artifacts', 'binaries', 'slow-connection', 's3-archives'];
/** These are in the README only. */
const UPLOAD_HEADLINES = ['upload-sources', 'upload-binaries', 'upload-compressed'];

/** In each workload's `results`, ci-guard is first and the tool that it replaces is second. */
function readWorkloads(prefix) {
  const workloads = readRowGroups(PERFORMANCE_PAGE, `${prefix}workloads`);
  return [...readRowGroups(PERFORMANCE_PAGE, `${prefix}results`)].map(([name, results]) => ({
    name,
    description: workloads.get(name)[0][1],
    results: results.map(([, tool, time, relative, , memory]) => ({
      tool,
      wall: parseFloat(time),
      relative,
      memory: Number(memory.replaceAll(',', '')),
    })),
  }));
}

export const headlineWorkloads = () =>
  readWorkloads('').filter(({ name }) => HEADLINES.includes(name));

export async function writeReadmeResults() {
  const uploads = readWorkloads('upload-').filter(({ name }) => UPLOAD_HEADLINES.includes(name));
  const workloads = [...headlineWorkloads(), ...uploads];
  const speeds = table(
    ['Action', 'Workload', 'Speed', 'Compared with'],
    workloads.map(({ description, results: [ours, other] }) => [
      ours.tool,
      description,
      other.relative,
      other.tool,
    ]),
  );
  const memory = Math.max(...workloads.map(({ results: [ours] }) => ours.memory));
  const [[, correct]] = readRowGroups(PERFORMANCE_PAGE, 'accuracy').get('Held out');
  const summary =
    `ci-guard used at most ${memory} MB of memory in these runs. ` +
    `classify-failure found the correct cause in ${correct} held-out, model-labelled logs of real failures.`;
  await fillSections(path.join(root, 'README.md'), { results: `${speeds}\n\n${summary}` });
}
