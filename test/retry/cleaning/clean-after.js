import { Cleaner } from '../../../src/retry/cleaning/cleaner.js';
import { recordingReporter } from '../../rig/reporter.js';
import { scratch } from '../../rig/scratch.js';
import { readTree } from '../../rig/tree.js';

export function makeCleaner(cwd, rules) {
  const reporter = recordingReporter();
  const defaults = {
    rollbackLimit: 512 << 20,
    maxAttempts: 9,
    tempDir: scratch(),
    signal: new AbortController().signal,
  };
  return { cleaner: new Cleaner(cwd, { ...defaults, ...rules }, reporter), reporter };
}

/** Runs `attempt` and cleans after it. Gives the tree and paths that are left, and the messages. */
export async function cleanAfter(cwd, rules, attempt = () => {}) {
  const { cleaner, reporter } = makeCleaner(cwd, rules);
  try {
    await cleaner.beforeAttempt();
    await attempt();
    cleaner.clean([]);
  } finally {
    cleaner.close();
  }
  const tree = readTree(cwd);
  const { warnings, infos } = reporter;
  return { tree, left: Object.keys(tree).sort(), warnings, log: infos.join('\n') };
}

export const emptyFiles = (...names) => Object.fromEntries(names.map((name) => [name, '']));
