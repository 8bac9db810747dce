// The calls that begin and end an upload. Neither can simply be repeated, so each is one attempt.
import { GuardError } from '../../platform/errors.js';
import type { HttpError } from '../../platform/http/errors.js';
import { asText } from '../../platform/json.js';
import { describeRefusal, field, type TwirpClient } from './twirp.js';

const ARTIFACT_VERSION = 7;

export interface NewArtifact {
  name: string;
  mediaType: string;
  expiresAt: Date | undefined;
}

/** Reserves the name for this job, and returns the signed URL of the blob to fill. */
export async function createArtifact(
  twirp: TwirpClient,
  { name, mediaType, expiresAt }: NewArtifact,
  signal: AbortSignal,
): Promise<URL> {
  const message = {
    ...twirp.job,
    name,
    // Protobuf's JSON leaves out a fraction of zero.
    expires_at: expiresAt?.toISOString().replace('.000Z', 'Z'),
    version: ARTIFACT_VERSION,
    mime_type: mediaType,
  };
  const reply = await twirp.call('CreateArtifact', message, signal);
  const url = URL.parse(asText(field(reply, 'signed_upload_url')) ?? '');
  if (reply.ok && url && /^https?:$/.test(url.protocol)) return url;
  throw new GuardError('GitHub returned no upload URL. Run the job again.');
}

/** Makes the artifact visible, and returns its ID. */
export async function finalizeArtifact(
  twirp: TwirpClient,
  { name, size, sha256 }: { name: string; size: number; sha256: string },
  signal: AbortSignal,
): Promise<number> {
  const message = {
    ...twirp.job,
    name,
    // It also leaves out a number that is zero.
    size: size > 0 ? String(size) : undefined,
    hash: `sha256:${sha256}`,
  };
  const reply = await twirp.call('FinalizeArtifact', message, signal);
  const id = Number(field(reply, 'artifact_id'));
  if (reply.ok && id > 0) return id;
  throw new GuardError('GitHub did not confirm the artifact. Run the job again.');
}

export function explainUploadRefusal(error: HttpError): string {
  const detail = describeRefusal(error);
  if (/insufficient usage|storage quota/i.test(error.body)) {
    return (
      `The artifact storage quota has been hit (${detail}). Delete old artifacts, lower ` +
      `"retention-days", or raise the account's budget. GitHub takes hours to recalculate usage.`
    );
  }
  if (error.status === 401) return `The job's runtime token is invalid or has expired (${detail}).`;
  return `GitHub's artifact service refused it (${detail}).`;
}
