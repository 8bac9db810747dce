// Keeps the checksum files next to an object true to it.
import { checksumLines, digestFor } from '../../platform/checksum-files.js';
import { decodeText } from '../../platform/encoding.js';
import { GuardError, isExpectedError, messageOf } from '../../platform/errors.js';
import type { Reporter } from '../../platform/reporter.js';
import { quote } from '../../platform/text.js';
import type { Condition, RemoteObject, Version } from '../../services/s3/index.js';

export const CHECKSUM_SUFFIX = '.sha256sum';
/** Other tools write this one, and safe-fetch reads both. */
const OTHER_SUFFIX = '.sha256';
/** Each further round means that another upload wrote in between. */
const MAX_ROUNDS = 30;

const keepsChanging = (object: RemoteObject) =>
  new GuardError(`Other uploads keep changing ${quote(object.uri)}.`);

const nameOf = ({ key }: RemoteObject) => key.slice(key.lastIndexOf('/') + 1);

/** As sha256sum prints it. No valid name needs its escapes. */
const checksumLine = (object: RemoteObject, sha256: string) => [
  Buffer.from(`${sha256}  ${nameOf(object)}\n`),
];

const holdsDigest = (bytes: Buffer, object: RemoteObject, sha256: string) =>
  digestFor(checksumLines(bytes), nameOf(object)) === sha256;

/** A bucket's policy may demand a condition, and may forbid replacing a file at all. */
async function writeConditionally(object: RemoteObject, sha256: string, reporter: Reporter) {
  const file = object.withSuffix(CHECKSUM_SUFFIX);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const found = await file.read();
    let condition: Condition;
    if (typeof found === 'object') {
      if (holdsDigest(found.bytes, object, sha256)) return;
      // One digest is what a deleted object leaves behind. Anything else is someone's data.
      const isOneLine = !decodeText(found.bytes).trim().includes('\n');
      if (!isOneLine || checksumLines(found.bytes).length === 0) {
        throw new GuardError(
          `${quote(file.uri)} has other content. Delete it, or set "overwrite" to replace it.`,
        );
      }
      reporter.info(`Replacing the outdated digest in ${quote(file.uri)}.`);
      if (found.etag) condition = { 'if-match': found.etag };
    } else if (found === 'missing' || round === 0) {
      condition = { 'if-none-match': '*' };
    }
    if ((await file.put(checksumLine(object, sha256), condition)).accepted) return;
  }
  throw keepsChanging(file);
}

async function write(file: RemoteObject, line: Buffer[]): Promise<void> {
  if (!(await file.put(line, undefined)).accepted) throw keepsChanging(file);
}

/** Another tool's file is replaced only with `overwrite`. */
async function checkOtherFile(object: RemoteObject, sha256: string, options: ChecksumOptions) {
  const { overwrite, reporter } = options;
  const file = object.withSuffix(OTHER_SUFFIX);
  const found = await file.read().catch((error: unknown) => {
    if (overwrite || object.context.signal.aborted || !isExpectedError(error)) throw error;
    reporter.info(`${quote(file.uri)} was not checked: ${messageOf(error)}`);
  });
  if (typeof found !== 'object' || holdsDigest(found.bytes, object, sha256)) return;
  if (overwrite) return write(file, checksumLine(object, sha256));
  reporter.warning(
    `${quote(file.uri)} does not hold the digest of ${quote(object.uri)}, so safe-fetch will ` +
      'refuse that object. Delete the checksum file, or set "overwrite" to replace it.',
  );
}

interface ChecksumOptions {
  overwrite: boolean;
  reporter: Reporter;
}

const unquoted = (etag: string | undefined) => etag?.replaceAll('"', '');

/**
 * S3 cannot write two keys at once, so ours may land after the checksum of an upload that replaced
 * the object. Every upload therefore looks at the object after writing, and describes what it finds
 * there. Returns the version that the checksum file describes.
 */
export async function publishChecksum(
  object: RemoteObject,
  stored: Version,
  options: ChecksumOptions,
): Promise<Version> {
  let version = stored;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { sha256 } = version;
    if (options.overwrite)
      await write(object.withSuffix(CHECKSUM_SUFFIX), checksumLine(object, sha256));
    else await writeConditionally(object, sha256, options.reporter);
    await checkOtherFile(object, sha256, options);

    const now = await object.head();
    if (typeof now !== 'object' || unquoted(now.etag) === unquoted(version.etag)) return version;
    const current = await object.hash(`read ${quote(object.uri)}, which another upload replaced`);
    if (current === 'missing' || current.sha256 === sha256) return version;
    version = current;
  }
  throw keepsChanging(object);
}
