import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { catalog } from './actions/catalog.js';
import { flush, prepareStandardStreams } from './platform/standard-streams.js';
import type { ThreadRole } from './platform/threads.js';

/** Resolves to the exit status. `action` is the catalog's name for the action, for its steps. */
type EntryPoint = (entry: URL, action: string) => Promise<number>;

const args = process.argv.slice(2);
const loadRunnerHost = () => import('./actions/host/runner.js');

const ENTRY_POINTS = {
  main: async (entry, action) => (await loadRunnerHost()).runStep(await loadAction(action), entry),
  post: async (entry, action) =>
    (await loadRunnerHost()).runPostStep(await loadAction(action), entry),
  cli: async (entry) => (await import('./cli/index.js')).runCli(args, entry),
  'record-cache': async () => (await import('./select/index.js')).runCacheTask(args),
} satisfies Record<string, EntryPoint>;

const THREAD_ENTRY_POINTS: Record<ThreadRole, (port: MessagePort) => Promise<void>> = {
  extract: async (port) => (await import('./fetch/extract/serve.js')).serveTasks(port),
  compress: async (port) => (await import('./upload/archive/tasks.js')).serveTasks(port),
  'delete-artifact': async (port) =>
    (await import('./upload/destinations/toolkit-thread.js')).serveDeletion(port),
};

async function loadAction(name: string) {
  const listed = catalog[name];
  if (!listed) throw new Error(`There is no action named ${name}`);
  return (await listed.load()).default;
}

/** Called by each start script in `dist`, with its own URL. */
export async function start(kind: keyof typeof ENTRY_POINTS, script: string, action = '') {
  // The bundler cannot follow `new Worker(file)`, so threads begin at the same script.
  if (parentPort) return THREAD_ENTRY_POINTS[workerData as ThreadRole](parentPort);

  process.exitCode = kind === 'post' ? 0 : 1;
  prepareStandardStreams();

  const status = await ENTRY_POINTS[kind](new URL(script), action);
  await Promise.all([flush(process.stdout), flush(process.stderr)]);
  process.exitCode = status;
  // An optional request that timed out may still hold a socket or a timer. But `exit` can deadlock
  // while V8 is compiling in the background, so it is the last resort, after a quiet moment.
  setTimeout(() => process.exit(status), 50).unref();
}
