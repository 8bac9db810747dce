import { parentPort } from 'node:worker_threads';
import { catalog } from './actions/catalog.js';
import { flush, prepareStandardStreams } from './platform/standard-streams.js';

async function run(name: string, entry: URL, step: 'main' | 'post'): Promise<number> {
  if (name === 'record-cache') {
    return (await import('./select/index.js')).runCacheTask(process.argv.slice(2));
  }

  const listed = catalog[name];
  if (!listed) return (await import('./cli/index.js')).runCli(process.argv.slice(2), entry);

  const { runStep, runPostStep } = await import('./actions/host/runner.js');
  const { default: action } = await listed.load();
  return step === 'post' ? runPostStep(action, entry) : runStep(action, entry);
}

/** Called by each start script in `dist`, with its own name. */
export async function start(name: string, script: string, step: 'main' | 'post' = 'main') {
  // The bundler cannot follow `new Worker(file)`, so threads begin at the same script.
  if (parentPort) {
    (await import('./fetch/extract/serve.js')).serveTasks(parentPort);
    return;
  }

  process.exitCode = step === 'post' ? 0 : 1;
  prepareStandardStreams();

  const status = await run(name, new URL(script), step);
  await Promise.all([flush(process.stdout), flush(process.stderr)]);
  process.exitCode = status;
  // Optional help that was given up on may still hold a socket or a timer. But `exit` can deadlock
  // while V8 is compiling in the background, so it is the last resort, after a quiet moment.
  setTimeout(() => process.exit(status), 50).unref();
}
