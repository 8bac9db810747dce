import client, { ArtifactNotFoundError } from '@actions/artifact';
import { GuardError, messageOf } from '../platform/errors.js';
import { redactUrlsIn } from '../platform/redact.js';
import { quote } from '../platform/text.js';

export interface ArtifactTarget {
  name: string;
  overwrite: boolean;
  /** 0 uses the repository's setting. */
  retentionDays: number;
}

interface ArtifactContent {
  files: string[];
  root: string;
  compressionLevel: number;
}

export interface UploadedArtifact {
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

function explainUploadError(error: unknown, name: string): GuardError {
  // The client reports the HTTP status only in its message.
  const message = redactUrlsIn(messageOf(error));
  if (!message.includes('Failed request: (409)')) {
    return new GuardError(`The upload of ${quote(name)} failed: ${message}`);
  }
  return new GuardError(
    `This run already has an artifact named ${quote(name)} (HTTP 409). Give each upload ` +
      'a different "name", or a different "key" with "unique: true". To replace the existing ' +
      'artifact, set "overwrite: true".',
  );
}

async function replaceOrCreate(
  target: ArtifactTarget,
  content: ArtifactContent,
): Promise<UploadedArtifact> {
  const { name, overwrite, retentionDays } = target;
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

/** The client cannot be aborted, so on cancellation this rejects without waiting for it. */
export function send(target: ArtifactTarget, content: ArtifactContent, signal: AbortSignal) {
  signal.throwIfAborted();
  return new Promise<UploadedArtifact>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason as Error), { once: true });
    replaceOrCreate(target, content).then(resolve, (error: unknown) =>
      reject(explainUploadError(error, target.name)),
    );
  });
}
