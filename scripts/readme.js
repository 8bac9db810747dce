// Generates the README's results from the tables in docs/performance.md.
import path from 'node:path';
import { fillSections, readRowGroups, table } from './pages.js';

const root = path.join(import.meta.dirname, '..');
export const PERFORMANCE_PAGE = path.join(root, 'docs', 'performance.md');

/** The workloads that the README and the chart show. */
const HEADLINES = ['small-files', 'many-artifacts', 'binaries', 'slow-connection', 's3-archives'];

/** In each workload's `results`, safe-fetch is first and the tool that it replaces is second. */
export function headlineWorkloads() {
  const workloads = readRowGroups(PERFORMANCE_PAGE, 'workloads');
  const results = readRowGroups(PERFORMANCE_PAGE, 'results');
  return HEADLINES.map((name) => ({
    name,
    description: workloads.get(name)[0][1],
    results: results.get(name).map(([, tool, time, relative, , memory]) => ({
      tool,
      wall: parseFloat(time),
      relative,
      memory: Number(memory.replaceAll(',', '')),
    })),
  }));
}

export async function writeReadmeResults() {
  const workloads = headlineWorkloads();
  const speeds = table(
    ['Workload', "safe-fetch's speed", 'Compared with'],
    workloads.map(({ description, results: [, other] }) => [
      description,
      other.relative,
      other.tool,
    ]),
  );
  const memory = Math.max(...workloads.map(({ results: [safeFetch] }) => safeFetch.memory));
  const [[, correct]] = readRowGroups(PERFORMANCE_PAGE, 'accuracy').get('All');
  const summary =
    `safe-fetch used at most ${memory} MB of memory in these runs. ` +
    `classify-failure found the correct cause in ${correct} held-out, model-labelled logs.`;
  await fillSections(path.join(root, 'README.md'), { results: `${speeds}\n\n${summary}` });
}
