// The sources s3://bucket/key and s3://bucket/prefix/.
import { hasStatus } from '../../platform/http/errors.js';
import type { Reporter } from '../../platform/reporter.js';
import { quote, quoteAll } from '../../platform/text.js';
import {
  S3Client,
  isAccessDenied,
  parseS3Uri,
  type Bucket,
  type S3Listing,
  type S3Object,
} from '../../services/s3/index.js';
import {
  FILE_TRAITS,
  type Archive,
  type FileListing,
  type RemoteFile,
  type SourceContext,
} from '../core/archive.js';
import type { SelectionOptions } from '../core/options.js';
import {
  CHECKSUM_EXTENSIONS,
  MAX_CHECKSUM_FILE,
  pairWithChecksums,
  readDigest,
} from '../../platform/checksum-files.js';

const explainRead = (error: unknown, bucket: Bucket, key: string) =>
  bucket.explain(error, `read ${quote(bucket.uri(key))}`, 's3:GetObject');

async function currentSize(bucket: Bucket, key: string): Promise<number | undefined> {
  try {
    return (await bucket.list(key)).objects.find((each) => each.key === key)?.size;
  } catch (error) {
    if (isAccessDenied(error)) return bucket.probeSize(key);
    throw error;
  }
}

function remoteFile(bucket: Bucket, { key, size }: S3Object): RemoteFile {
  return {
    kind: 'remote',
    get: (headers, signal) => bucket.send({ key, headers }, signal),
    async expectedSize(headers) {
      // Google Cloud Storage lists the size of an object's gzip encoding, and serves it decoded.
      if (headers['x-goog-stored-content-encoding'] === 'gzip') return undefined;
      // The object may have been replaced since it was listed.
      return (await currentSize(bucket, key)) ?? size;
    },
    explain: (error) => explainRead(error, bucket, key),
  };
}

/** `isMissing` says which errors from reading a checksum file mean that there is none. */
function toArchive(
  bucket: Bucket,
  object: S3Object,
  checksumKeys: string[],
  isMissing: (error: unknown) => boolean = () => false,
): Archive {
  const { key, size } = object;
  const name = key.slice(key.lastIndexOf('/') + 1);
  const readChecksumFile = (checksumKey: string) =>
    bucket
      .get({ key: checksumKey }, (response) => response.bytes(MAX_CHECKSUM_FILE))
      .catch((error: unknown) => {
        if (isMissing(error)) return undefined;
        const action = `read the checksum file ${quote(bucket.uri(checksumKey))}`;
        throw bucket.explain(error, action, 's3:GetObject');
      });
  return {
    traits: FILE_TRAITS,
    name,
    from: bucket.uri(key),
    size,
    file: remoteFile(bucket, object),
    digest: () => readDigest(name, checksumKeys, readChecksumFile),
  };
}

function fromPrefix(bucket: Bucket, prefix: string, listing: S3Listing): FileListing {
  const { objects, subdirectories } = listing;
  const files = pairWithChecksums(objects.map(({ key }) => key));
  const hint =
    subdirectories.length > 0 ? ` Its subdirectories are ${quoteAll(subdirectories)}.` : '';
  return {
    singleFile: false,
    archives: objects.flatMap((object) => {
      const checksumKeys = files.get(object.key);
      // Web consoles mark a directory with an empty object whose key ends in a slash.
      return checksumKeys && !object.key.endsWith('/')
        ? toArchive(bucket, object, checksumKeys)
        : [];
    }),
    emptyMessage: `There are no files directly in ${quote(bucket.uri(prefix))}.${hint}`,
  };
}

function noSuchKey(bucket: Bucket, key: string, subdirectories: string[] = []): FileListing {
  let hint = '';
  if (subdirectories.includes(`${key}/`)) {
    hint = ' To fetch the directory with that name, add a trailing slash.';
  }
  if (key.includes('*')) {
    hint = ' To use a glob, put the directory in "source" and the rest in "pattern".';
  }
  const emptyMessage = `The source ${quote(bucket.uri(key))} does not exist.${hint}`;
  return { singleFile: true, archives: [], emptyMessage };
}

function fromKey(bucket: Bucket, key: string, { objects, subdirectories }: S3Listing): FileListing {
  const object = objects.find((each) => each.key === key);
  if (!object) return noSuchKey(bucket, key, subdirectories);
  const checksumKeys = pairWithChecksums(objects.map((each) => each.key)).get(key) ?? [];
  return { singleFile: true, archives: [toArchive(bucket, object, checksumKeys)] };
}

/** For credentials that may read the key but not list the bucket. */
async function probeKey(bucket: Bucket, key: string, reporter: Reporter): Promise<FileListing> {
  let size: number | undefined;
  try {
    size = await bucket.probeSize(key);
  } catch (error) {
    if (hasStatus(error, 404)) return noSuchKey(bucket, key);
    throw explainRead(error, bucket, key);
  }
  reporter.info(
    `${quote(bucket.uri(key))} is verified only if its checksum file can be read. Without ` +
      's3:ListBucket, a checksum file that is forbidden looks the same as one that is missing.',
  );
  const checksumKeys = CHECKSUM_EXTENSIONS.map((extension) => key + extension);
  const isMissing = (error: unknown) => isAccessDenied(error) || hasStatus(error, 404);
  const archive = toArchive(bucket, { key, size }, checksumKeys, isMissing);
  return { singleFile: true, archives: [archive] };
}

export function createLister(options: SelectionOptions, context: SourceContext) {
  const s3 = new S3Client(options, context);
  return async (line: string): Promise<FileListing> => {
    const { bucket: name, key } = parseS3Uri(line);
    const bucket = s3.bucket(name);
    const isPrefix = key === '' || key.endsWith('/');
    try {
      // Listing a single key as a prefix finds its size and its checksum files in one request.
      return (isPrefix ? fromPrefix : fromKey)(bucket, key, await bucket.list(key));
    } catch (error) {
      if (!isPrefix && isAccessDenied(error)) return probeKey(bucket, key, context.reporter);
      throw bucket.explain(error, `list ${quote(bucket.uri(key))}`, 's3:ListBucket');
    }
  };
}
