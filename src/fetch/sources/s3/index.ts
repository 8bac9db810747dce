import type { HttpResponse } from '../../../platform/http/response.js';
import { quote, quoteAll } from '../../../platform/text.js';
import { FILE_TRAITS, type Archive } from '../../core/archive.js';
import {
  CHECKSUM_EXTENSIONS,
  MAX_CHECKSUM_FILE,
  pairWithChecksums,
  readDigest,
} from '../checksums.js';
import type { Listing, SourceContext } from '../listing.js';
import { parseS3Source, type S3Options } from './address.js';
import { Bucket } from './bucket.js';
import { Credentials } from './credentials.js';
import type { Level } from './pages.js';
import { hasStatus, isDenied } from './refusals.js';

function wholeSize(response: HttpResponse): number | undefined {
  response.discard();
  const { 'content-range': range, 'content-length': length } = response.headers;
  return Number(range ? range.split('/')[1] : length) || undefined;
}

/** Needs no permission to list. */
async function probeSize(bucket: Bucket, key: string): Promise<number | undefined> {
  try {
    return await bucket.get({ key, headers: { range: 'bytes=0-0' } }, wholeSize);
  } catch (error) {
    // An empty object has no first byte.
    if (hasStatus(error, 416)) return 0;
    throw error;
  }
}

async function currentSize(bucket: Bucket, key: string): Promise<number | undefined> {
  try {
    return (await bucket.list(key)).objects.find((each) => each.key === key)?.size;
  } catch (error) {
    if (isDenied(error)) return probeSize(bucket, key);
    throw error;
  }
}

/** `isAbsent` tells which refusals of a checksum file mean that there is none. */
function archiveAt(
  bucket: Bucket,
  { key, size }: Level['objects'][number],
  checksumKeys: string[],
  isAbsent: (error: unknown) => boolean = () => false,
): Archive {
  const name = key.slice(key.lastIndexOf('/') + 1);
  const read = (checksumKey: string) =>
    bucket
      .get({ key: checksumKey }, (response) => response.bytes(MAX_CHECKSUM_FILE))
      .catch((error: unknown) => {
        if (isAbsent(error)) return undefined;
        const doing = `read the checksum file ${quote(bucket.uri(checksumKey))}`;
        throw bucket.explain(error, doing, 's3:GetObject');
      });
  const digest = () => readDigest(name, checksumKeys, read);
  const file = bucket.file(key, async () => (await currentSize(bucket, key)) ?? size);
  return { traits: FILE_TRAITS, name, from: bucket.uri(key), size, file, digest };
}

function fromPrefix(bucket: Bucket, prefix: string, { objects, subfolders }: Level): Listing {
  const files = pairWithChecksums(objects.map(({ key }) => key));
  const hint = subfolders.length > 0 ? ` Its subfolders are ${quoteAll(subfolders)}.` : '';
  return {
    outright: false,
    archives: objects.flatMap((object) => {
      const checksumKeys = files.get(object.key);
      // Consoles mark a folder with an empty object of its name.
      return checksumKeys && !object.key.endsWith('/')
        ? archiveAt(bucket, object, checksumKeys)
        : [];
    }),
    whyEmpty: `No file lies directly in ${quote(bucket.uri(prefix))}.${hint}`,
  };
}

function noSuchKey(bucket: Bucket, key: string, subfolders: string[] = []): Listing {
  let hint = '';
  if (subfolders.includes(`${key}/`)) hint = ' For the folder of that name, end it with a slash.';
  if (key.includes('*')) hint = ' For a glob, give its folder as source and the rest as pattern.';
  const whyEmpty = `The source ${quote(bucket.uri(key))} does not exist.${hint}`;
  return { outright: true, archives: [], whyEmpty };
}

function fromKey(bucket: Bucket, key: string, { objects, subfolders }: Level): Listing {
  const object = objects.find((each) => each.key === key);
  if (!object) return noSuchKey(bucket, key, subfolders);
  const checksumKeys = pairWithChecksums(objects.map((each) => each.key)).get(key) ?? [];
  return { outright: true, archives: [archiveAt(bucket, object, checksumKeys)] };
}

/** For a key that may be read in a bucket that may not be listed. */
async function probeKey(
  bucket: Bucket,
  key: string,
  { reporter }: SourceContext,
): Promise<Listing> {
  let size: number | undefined;
  try {
    size = await probeSize(bucket, key);
  } catch (error) {
    if (hasStatus(error, 404)) return noSuchKey(bucket, key);
    throw bucket.explain(error, `read ${quote(bucket.uri(key))}`, 's3:GetObject');
  }
  reporter.info(
    `Without s3:ListBucket, a forbidden checksum file beside ${quote(bucket.uri(key))} ` +
      'cannot be told from a missing one. It is checked if it can be read.',
  );
  const checksumKeys = CHECKSUM_EXTENSIONS.map((extension) => key + extension);
  const isAbsent = (error: unknown) => isDenied(error) || hasStatus(error, 404);
  return { outright: true, archives: [archiveAt(bucket, { key, size }, checksumKeys, isAbsent)] };
}

/** Lists `s3://` sources. They share one search for credentials, and each bucket's region. */
export function s3Lister(options: S3Options, context: SourceContext) {
  const credentials = new Credentials(context.reporter);
  const buckets = new Map<string, Bucket>();

  return async (typed: string): Promise<Listing> => {
    const { bucket: name, key } = parseS3Source(typed);
    const bucket = buckets.get(name) ?? new Bucket(name, options, credentials, context);
    buckets.set(name, bucket);
    const isPrefix = key === '' || key.endsWith('/');
    try {
      // Listing a single key as a prefix finds its size and its checksum files in one request.
      return (isPrefix ? fromPrefix : fromKey)(bucket, key, await bucket.list(key));
    } catch (error) {
      if (!isPrefix && isDenied(error)) return probeKey(bucket, key, context);
      throw bucket.explain(error, `list ${quote(bucket.uri(key))}`, 's3:ListBucket');
    }
  };
}
