// The thread in which @actions/artifact deletes. See toolkit-delete.ts.
import type { MessagePort } from 'node:worker_threads';
import client, { ArtifactNotFoundError } from '@actions/artifact';
import { messageOf } from '../../platform/errors.js';

export type DeletionEvent = { type: 'loaded' | 'gone' } | { type: 'failed'; message: string };

/** Deletes the newest artifact of the name that it is sent. */
export function serveDeletion(port: MessagePort): void {
  const report = (event: DeletionEvent) => port.postMessage(event);
  port.on('message', (name: string) => {
    client.deleteArtifact(name).then(
      () => report({ type: 'gone' }),
      (error: unknown) =>
        report(
          error instanceof ArtifactNotFoundError
            ? { type: 'gone' }
            : { type: 'failed', message: messageOf(error) },
        ),
    );
  });
  report({ type: 'loaded' });
}
