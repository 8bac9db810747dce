// Deletes an artifact with @actions/artifact. That client cannot be aborted, retries for minutes
// and prints unescaped text, and a call that was only abandoned could later delete the new
// artifact. So it runs in a thread, which has ended before anything else happens.
import { createInterface } from 'node:readline';
import type { Worker } from 'node:worker_threads';
import { HttpError, OutageError } from '../../platform/http/errors.js';
import { redactSecrets } from '../../platform/redact.js';
import { quote } from '../../platform/text.js';
import { startWorker } from '../../platform/threads.js';
import { formatDuration } from '../../platform/units.js';
import type { DeletionEvent } from './toolkit-thread.js';

/** What the client prints before it waits to retry. Without it, the timeout ends the wait. */
const RETRY_NOTICE = /^Attempt \d+ of \d+ failed with error: (.*?)(?:\. Retrying request in .*)?$/;

interface DeleteOptions {
  entry: URL;
  idleTimeout: number;
  signal: AbortSignal;
}

/** The client reports the HTTP status only in its message. */
function asRequestError(said: string): Error {
  const message = `Deleting the existing artifact failed: ${quote(redactSecrets(said))}`;
  const status = /Failed request: \((\d+)\)/.exec(said)?.[1];
  if (!status) return new OutageError(message);
  return new HttpError(message, Number(status), {}, JSON.stringify({ msg: said }));
}

/** One attempt at deleting the newest artifact of this name. */
export async function deleteWithToolkit(name: string, options: DeleteOptions): Promise<void> {
  const { entry, idleTimeout, signal } = options;
  signal.throwIfAborted();
  let worker: Worker | undefined;
  let timer: NodeJS.Timeout | undefined;
  let cancel = () => {};
  try {
    await new Promise<void>((resolve, reject) => {
      cancel = () => reject(signal.reason as Error);
      signal.addEventListener('abort', cancel);
      const timeOut = () => {
        const reason = `no reply for ${formatDuration(idleTimeout)}`;
        reject(new OutageError(`Deleting the existing artifact timed out: ${reason}`));
      };
      const { env } = process;
      worker = startWorker(entry, 'delete-artifact', reject, { env, stdout: true, stderr: true });
      worker.stderr.resume();
      createInterface(worker.stdout).on('line', (line) => {
        const said = RETRY_NOTICE.exec(line)?.[1];
        if (said !== undefined) reject(asRequestError(said));
      });
      worker.on('message', (event: DeletionEvent) => {
        if (event.type === 'failed') reject(asRequestError(event.message));
        else if (event.type === 'gone') resolve();
        else timer = setTimeout(timeOut, idleTimeout);
      });
      worker.postMessage(name);
    });
  } finally {
    signal.removeEventListener('abort', cancel);
    await worker?.terminate();
    clearTimeout(timer);
  }
}
