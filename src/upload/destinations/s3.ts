// The destination s3://bucket/prefix/: one object, and a checksum file next to it.
import { GuardError, UsageError, messageOf } from '../../platform/errors.js';
import { quote } from '../../platform/text.js';
import { plural } from '../../platform/units.js';
import {
  RemoteObject,
  S3Client,
  parseS3Uri,
  partSizeFor,
  type Version,
} from '../../services/s3/index.js';
import { sendBlocks } from './blocks.js';
import type { Destination, DestinationContext, Payload } from './destination.js';
import { CHECKSUM_SUFFIX, publishChecksum } from './s3-checksum.js';
import { writePayload } from './s3-write.js';

interface S3DestinationOptions {
  destination: string;
  overwrite: boolean;
  retries: number;
  idleTimeout: number;
  s3Region?: string;
  s3Endpoint?: string;
}

type Content = Pick<Version, 'size' | 'sha256'>;

const MAX_KEY_BYTES = 1024;

function conflict({ uri }: RemoteObject): GuardError {
  const times = uri.endsWith('.tar.zst')
    ? ' A tarball records modification times, so identical files give identical tarballs only if SOURCE_DATE_EPOCH is set.'
    : '';
  return new GuardError(
    `${quote(uri)} already exists with different content. Use another "name" or "destination", ` +
      `or set "overwrite" to replace it.${times}`,
  );
}

/** The checksum file is no proof: it may be stale, or its upload may not have written it yet. */
async function compare(
  object: RemoteObject,
  ours: Content,
): Promise<Version | 'different' | 'missing'> {
  const found = await object.head();
  if (found === 'missing') return found;
  if (found !== 'forbidden' && found.size >= 0 && found.size !== ours.size) return 'different';
  const theirs = await object.hash(`compare this upload with the existing ${quote(object.uri)}`);
  return theirs === 'missing' || theirs.sha256 === ours.sha256 ? theirs : 'different';
}

async function storeObject(
  object: RemoteObject,
  payload: Payload,
  { overwrite, retries }: S3DestinationOptions,
  context: DestinationContext,
): Promise<Version & { existed: boolean }> {
  // Looking first saves the upload, and protects the object on a server that ignores conditions.
  if (!overwrite && (await object.exists())) {
    const discard = () => Promise.resolve();
    const ours = await sendBlocks(payload.read(), partSizeFor(0), context.signal, discard);
    const found = await compare(object, ours);
    if (found === 'different') throw conflict(object);
    if (found !== 'missing') return { ...found, existed: true };
  }

  const condition = overwrite ? undefined : ({ 'if-none-match': '*' } as const);
  for (let failures = 1; ; failures++) {
    const { result, ...ours } = await writePayload(object, payload, condition, context);
    if (result.accepted) return { ...ours, etag: result.etag, existed: false };

    const found = await compare(object, ours);
    if (typeof found === 'object') return { ...found, existed: !result.repeated };
    if (found === 'different' && !overwrite) throw conflict(object);
    const cause = `Another request interfered with the upload to ${quote(object.uri)}`;
    if (failures > retries) {
      throw new GuardError(`${cause}. Gave up after ${plural(failures, 'try', 'tries')}.`);
    }
    context.reporter.info(`${cause}. Starting again (${failures} of ${retries}).`);
  }
}

export function openDestination(
  options: S3DestinationOptions,
  context: DestinationContext,
): Destination {
  const { overwrite } = options;
  const { reporter, signal } = context;
  const { bucket: name, key } = parseS3Uri(options.destination);
  const bucket = new S3Client(options, context).bucket(name);
  const prefix = key === '' || key.endsWith('/') ? key : `${key}/`;

  return async (payload) => {
    const object = new RemoteObject(bucket, prefix + payload.fileName, context);
    const location = object.uri;
    if (Buffer.byteLength(object.key + CHECKSUM_SUFFIX) > MAX_KEY_BYTES) {
      throw new UsageError(
        `The key of ${quote(location + CHECKSUM_SUFFIX)} is longer than the ${MAX_KEY_BYTES} ` +
          'bytes that S3 allows. Shorten "destination" or "name".',
      );
    }

    const stored = await storeObject(object, payload, options, context);
    const current = await publishChecksum(object, stored, { overwrite, reporter }).catch(
      (error: unknown) => {
        const state = `${quote(location)} is stored, but its checksum file may be missing or outdated.`;
        if (signal.aborted) reporter.warning(`${state} Run the upload again to write it.`);
        if (signal.aborted || !(error instanceof GuardError)) throw error;
        throw new GuardError(`${state} ${messageOf(error)}`);
      },
    );
    const { size, sha256, existed } = stored;
    if (current.sha256 !== sha256) {
      if (!overwrite) throw conflict(object);
      reporter.warning(`Another upload has already replaced ${quote(location)}.`);
    }
    return { size, sha256, location, existed };
  };
}
