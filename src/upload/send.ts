import client, { ArtifactNotFoundError } from '@actions/artifact';
import { GuardError, messageOf } from '../platform/errors.js';
import { redactUrlsIn } from '../platform/redact.js';
import { quote } from '../platform/text.js';

export interface Destination {
  name: string;
  overwrite: boolean;
  /** 0 is the repository's setting. */
  retentionDays: number;
}

export interface Content {
  files: string[];
  root: string;
  compressionLevel: number;
}

export interface Uploaded {
  id: number;
  digest: string;
  size: number;
}

export function requireArtifactService(): void {
  if (process.env.ACTIONS_RUNTIME_TOKEN && process.env.ACTIONS_RESULTS_URL) return;
  throw new GuardError(
    'This job has no artifact service: ACTIONS_RUNTIME_TOKEN or ACTIONS_RESULTS_URL is not set. ' +
      'safe-upload works only as a "uses:" step, and not on GitHub Enterprise Server.',
  );
}

function explainFailure(error: unknown, name: string): GuardError {
  // The client keeps the status only in its message.
  const message = redactUrlsIn(messageOf(error));
  if (!message.includes('Failed request: (409)')) {
    return new GuardError(`The upload of ${quote(name)} failed: ${message}`);
  }
  return new GuardError(
    `This run already has an artifact named ${quote(name)} (HTTP 409). Give each upload its own ` +
      '"name", or its own "key" with "unique: true". To replace the other, set "overwrite: true".',
  );
}

async function replaceOrCreate(destination: Destination, content: Content): Promise<Uploaded> {
  const { name, overwrite, retentionDays } = destination;
  const { files, root, compressionLevel } = content;
  try {
    if (overwrite) await client.deleteArtifact(name);
  } catch (error) {
    if (!(error instanceof ArtifactNotFoundError)) throw error;
  }
  const options = { retentionDays, compressionLevel };
  const { id = 0, digest = '', size = 0 } = await client.uploadArtifact(name, files, root, options);
  return { id, digest, size };
}

/** The client cannot be stopped, so on a cancellation it is left behind. */
export function send(destination: Destination, content: Content, signal: AbortSignal) {
  signal.throwIfAborted();
  return new Promise<Uploaded>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason as Error), { once: true });
    replaceOrCreate(destination, content).then(resolve, (error: unknown) =>
      reject(explainFailure(error, destination.name)),
    );
  });
}
