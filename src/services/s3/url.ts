// Parses s3:// URIs, and builds the HTTP URL for a bucket, region and endpoint.
import { UsageError } from '../../platform/errors.js';
import { quote } from '../../platform/text.js';

export interface S3Options {
  s3Region?: string;
  s3Endpoint?: string;
}

export const isRegion = (text: string) => /^[\w-]+$/.test(text);

const variable = (name: string) => process.env[name]?.trim() || undefined;

/** As in `aws s3`, the key is literal: `%`, `+`, `?` and `#` have no special meaning. */
export function parseS3Uri(uri: string): { bucket: string; key: string } {
  const [, bucket, key = ''] = /^s3:\/\/([a-z0-9][\w.-]*)(?:\/(.*))?$/is.exec(uri) ?? [];
  if (!bucket) {
    // The URI is not shown, because some tools put access keys before the bucket.
    throw new UsageError(
      'An s3:// URL has no valid bucket name. Use s3://bucket/prefix/ or s3://bucket/key. ' +
        'Set the server in "s3-endpoint", and credentials in the AWS environment variables.',
    );
  }
  if (/(^|\/)\.\.?(\/|$)/.test(key)) {
    throw new UsageError(
      `${quote(uri)} has a "." or ".." segment, which S3 does not resolve. Use the exact key.`,
    );
  }
  return { bucket, key };
}

export function configuredRegion({ s3Region }: S3Options): string {
  const region =
    s3Region ?? variable('AWS_REGION') ?? variable('AWS_DEFAULT_REGION') ?? 'us-east-1';
  if (isRegion(region)) return region;
  throw new UsageError(
    `${quote(region)} is not a region. Set "s3-region" or AWS_REGION to a name such as eu-west-1.`,
  );
}

export function customEndpoint({ s3Endpoint }: S3Options): URL | undefined {
  const text = s3Endpoint ?? variable('AWS_ENDPOINT_URL_S3') ?? variable('AWS_ENDPOINT_URL');
  if (text === undefined) return undefined;
  const url = URL.parse(text.includes('://') ? text : `https://${text}`);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search) {
    return url;
  }
  throw new UsageError(
    'The S3 endpoint is not valid. Set "s3-endpoint" or AWS_ENDPOINT_URL to a URL such as ' +
      'https://s3.example.com:9000, with no user name, password or query.',
  );
}

/** The strict escaping that a signature is computed over. */
const escape = (text: string) =>
  encodeURIComponent(text).replace(
    /[!'()*]/g,
    (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`,
  );

function bucketRoot(bucket: string, region: string, endpoint: URL | undefined): string {
  if (endpoint) return `${endpoint.origin}${endpoint.pathname.replace(/\/+$/, '')}/${bucket}`;
  const host = `s3.${region}.amazonaws.com${region.startsWith('cn-') ? '.cn' : ''}`;
  // AWS's certificate does not cover a bucket name with dots, and legacy names are not host names.
  return /^[a-z0-9-]+$/.test(bucket) ? `https://${bucket}.${host}` : `https://${host}/${bucket}`;
}

export function s3Url(
  location: { bucket: string; region: string; endpoint: URL | undefined },
  key: string,
  query: Record<string, string> = {},
): URL {
  const root = bucketRoot(location.bucket, location.region, location.endpoint);
  const url = new URL(key ? `${root}/${key.split('/').map(escape).join('/')}` : root);
  url.search = Object.entries(query)
    .map(([name, value]) => `${name}=${escape(value)}`)
    .join('&');
  return url;
}
