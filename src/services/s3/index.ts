// A client for S3 and compatible stores. It loads AWS's packages only if there may be credentials.
import type { HttpClient } from '../../platform/http/client.js';
import type { Reporter } from '../../platform/reporter.js';
import { Bucket } from './bucket.js';
import { AwsCredentials } from './credentials.js';
import type { S3Options } from './url.js';

export type { Bucket } from './bucket.js';
export { isAccessDenied } from './errors.js';
export { MultipartUpload, partSizeFor } from './multipart.js';
export {
  RemoteObject,
  WRITE_GRACE,
  type Condition,
  type Version,
  type WriteResult,
} from './object.js';
export { parseS3Uri } from './url.js';
export type { S3Listing, S3Object } from './xml.js';

/** Its buckets share one search for credentials, and each finds its region once. */
export class S3Client {
  private readonly credentials: AwsCredentials;
  private readonly buckets = new Map<string, Bucket>();

  constructor(
    private readonly options: S3Options,
    private readonly context: { http: HttpClient; reporter: Reporter },
  ) {
    this.credentials = new AwsCredentials(context.reporter);
  }

  bucket(name: string): Bucket {
    const bucket =
      this.buckets.get(name) ?? new Bucket(name, this.options, this.credentials, this.context);
    this.buckets.set(name, bucket);
    return bucket;
  }
}
