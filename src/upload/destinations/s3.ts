// The destination s3://bucket/prefix/: one object, and a checksum file next to it.
import path from 'node:path';
import { withGrace } from '../../platform/async.js';
import { GuardError, UsageError, messageOf } from '../../platform/errors.js';
import { quote } from '../../platform/text.js';
import { plural } from '../../platform/units.js';
import {
  RemoteObject,
  S3Client,
  WRITE_GRACE,
  parseS3Uri,
  partSizeFor,
  type Version,
} from '../../services/s3/index.js';
import { sendBlocks } from './blocks.js';
import type { Destination, DestinationContext, Payload, StoredPayload } from './destination.js';
import { CHECKSUM_SUFFIX, publishChecksum } from './s3-checksum.js';
import { writePayload } from './s3-write.js';

interface S3DestinationOptions {
  destination: string;
  archive: boolean;
  pack: 'none' | 'tar.zst';
  overwrite: boolean;
  retries: number;
  idleTimeout: number;
  s3Region?: string;
  s3Endpoint?: string;
}

type Content = Pick<Version, 'size' | 'sha256'>;

const MAX_KEY_BYTES = 1024;
/** AWS has no such limit, but servers that keep objects in files do. */
const MAX_NAME_BYTES = 255;

function hintFor({ uri }: RemoteObject, { archive, pack }: S3DestinationOptions): string {
  if (!archive) {
    return uri.endsWith(CHECKSUM_SUFFIX) ? ' Each upload writes its own checksum file.' : '';
  }
  const times = pack === 'none' ? '' : ', and SOURCE_DATE_EPOCH to hide their modification times';
  return ` To give the same bytes, the same files need the same permissions and "compression-level"${times}.`;
}

const conflict = (object: RemoteObject, options: S3DestinationOptions) =>
  new GuardError(
    `${quote(object.uri)} already exists with different content. Use another "name" or ` +
      `"destination", or set "overwrite" to replace it.${hintFor(object, options)}`,
  );

/** The checksum file is no proof: it may be stale, or its upload may not have written it yet. */
async function compare(
  object: RemoteObject,
  ours: Content,
  isTaken: boolean,
): Promise<Version | 'different' | 'missing'> {
  const found = await object.head();
  if (found === 'missing' || (found === 'forbidden' && !isTaken)) return 'missing';
  if (found !== 'forbidden' && found.size >= 0 && found.size !== ours.size) return 'different';
  const theirs = await object.hash(`compare this upload with the existing ${quote(object.uri)}`);
  return theirs === 'missing' || theirs.sha256 === ours.sha256 ? theirs : 'different';
}

async function storeObject(
  object: RemoteObject,
  payload: Payload,
  options: S3DestinationOptions,
  context: DestinationContext,
): Promise<Version & { existed: boolean }> {
  const { overwrite, retries } = options;
  // Looking first saves the upload, and protects the object on a server that ignores conditions.
  if (!overwrite && (await object.exists())) {
    const discard = () => Promise.resolve();
    const ours = await sendBlocks(payload.read(), partSizeFor(0), context.signal, discard);
    const found = await compare(object, ours, true);
    if (found === 'different') throw conflict(object, options);
    if (found !== 'missing') return { ...found, existed: true };
  }

  const condition = overwrite ? undefined : ({ 'if-none-match': '*' } as const);
  for (let failures = 1; ; failures++) {
    const { result, ...ours } = await writePayload(object, payload, condition, context);
    if (result.accepted) return { ...ours, etag: result.etag, existed: false };

    const found = await compare(object, ours, result.isTaken);
    if (typeof found === 'object') return { ...found, existed: !result.repeated };
    if (found === 'different' && !overwrite) throw conflict(object, options);
    const cause = `Another request interfered with the upload to ${quote(object.uri)}`;
    if (failures > retries) {
      throw new GuardError(`${cause}. Gave up after ${plural(failures, 'try', 'tries')}.`);
    }
    context.reporter.info(`${cause}. Starting again (${failures} of ${retries}).`);
  }
}

function checkKey({ key, uri }: RemoteObject): void {
  const fits = (text: string, limit: number) => Buffer.byteLength(text + CHECKSUM_SUFFIX) <= limit;
  if (fits(key, MAX_KEY_BYTES) && fits(path.posix.basename(key), MAX_NAME_BYTES)) return;
  throw new UsageError(
    `The key of ${quote(uri + CHECKSUM_SUFFIX)} is too long. It can have ${MAX_KEY_BYTES} bytes, ` +
      `and its last part ${MAX_NAME_BYTES}. Shorten "destination" or "name".`,
  );
}

/** Stores the object and then its checksum file. A failure says what state they are in. */
async function publish(
  object: RemoteObject,
  payload: Payload,
  options: S3DestinationOptions,
  context: DestinationContext,
): Promise<StoredPayload> {
  const { overwrite } = options;
  const { reporter, signal } = context;
  const location = object.uri;
  const state = (verb: string) =>
    `${quote(location)} ${verb} stored, but its checksum file may be missing or outdated.`;

  const { stored, current } = await withGrace(signal, WRITE_GRACE, async (late) => {
    const stored = await storeObject(object, payload, options, context).catch((error: unknown) => {
      if (object.mayBeWritten) reporter.warning(`${state('may be')} Run the upload again.`);
      throw error;
    });
    // An object that this upload has stored needs its checksum file, even after a cancellation.
    const target = stored.existed ? object : object.withSignal(late);
    try {
      return { stored, current: await publishChecksum(target, stored, { overwrite, reporter }) };
    } catch (error) {
      if (signal.aborted) reporter.warning(`${state('is')} Run the upload again.`);
      if (signal.aborted || !(error instanceof GuardError)) throw error;
      throw new GuardError(`${state('is')} ${messageOf(error)}`);
    }
  });
  const { size, sha256, existed } = stored;
  if (current.sha256 !== sha256) {
    if (!overwrite) throw conflict(object, options);
    reporter.warning(`Another upload has already replaced ${quote(location)}.`);
  }
  if (signal.aborted && !existed)
    reporter.info(`${quote(location)} was stored before the upload could stop.`);
  signal.throwIfAborted();
  return { size, sha256, location, existed };
}

export function openDestination(
  options: S3DestinationOptions,
  context: DestinationContext,
): Destination {
  const { reporter } = context;
  const { bucket: name, key } = parseS3Uri(options.destination);
  const bucket = new S3Client(options, context).bucket(name);
  const isDirectory = key === '' || key.endsWith('/');
  const prefix = isDirectory ? key : `${key}/`;

  return async (payload) => {
    const object = new RemoteObject(bucket, prefix + payload.fileName, context);
    checkKey(object);
    const extension = path.posix.extname(payload.fileName);
    if (!isDirectory && extension && key.endsWith(extension)) {
      reporter.warning(
        `"destination" is a prefix, so the object is ${quote(object.uri)}. Use "name" to ` +
          'name the object, or end "destination" with a slash if this is what you meant.',
      );
    }
    return publish(object, payload, options, context);
  };
}
