// Classifies S3's error responses, and turns them into a cause and a remedy.
import { GuardError } from '../../platform/errors.js';
import { HttpError } from '../../platform/http/errors.js';
import { quote } from '../../platform/text.js';
import { isRegion } from './url.js';
import { errorField, errorMessage } from './xml.js';

export type S3Permission =
  's3:ListBucket' | 's3:GetObject' | 's3:PutObject' | 's3:AbortMultipartUpload';

interface FailedS3Request {
  /** Completes "Cannot …". */
  action: string;
  permission: S3Permission;
  signed: boolean;
}

const INVALID_CREDENTIALS = 'the AWS credentials are not valid for this service';

const CAUSES = new Map([
  ['NoSuchBucket', 'the bucket does not exist. Check its name and "s3-endpoint"'],
  ['NoSuchKey', 'the object does not exist'],
  ['InvalidAccessKeyId', `${INVALID_CREDENTIALS}. Correct them, or unset them for a public bucket`],
  ['InvalidToken', `${INVALID_CREDENTIALS}. Check the session token`],
  ['SignatureDoesNotMatch', `${INVALID_CREDENTIALS}. Check the secret key`],
  ['ExpiredToken', 'the AWS credentials have expired. Renew them just before this step'],
  ['RequestTimeTooSkewed', "this machine's clock is wrong"],
  ['InvalidObjectState', 'the object is in an archive storage class. Restore it first'],
  ['NoSuchUpload', 'something else aborted the multipart upload. Run again'],
  ['NotImplemented', 'the server does not support this request'],
]);

export const hasCode = (error: unknown, ...codes: string[]): error is HttpError =>
  error instanceof HttpError && codes.includes(errorField(error, 'Code') ?? '');

/** A permission is missing, as opposed to any of the other causes of a 401 or 403. */
export const isAccessDenied = (error: unknown): error is HttpError =>
  error instanceof HttpError &&
  [401, 403].includes(error.status) &&
  !CAUSES.has(errorField(error, 'Code') ?? '');

/** Adding or removing the signature may help. R2 rejects an unsigned request with 400. */
export const mayBeAuthError = (error: unknown) =>
  error instanceof HttpError && !error.transient && [400, 401, 403].includes(error.status);

/** The request was authorised, and only its key or range is wrong. */
export const isObjectError = (error: HttpError) =>
  error.status === 416 || errorField(error, 'Code') === 'NoSuchKey';

/** The bucket's region, according to an error or a redirect. */
export function regionIn(response: Pick<HttpError, 'headers' | 'body'>): string | undefined {
  const region = response.headers['x-amz-bucket-region'] ?? errorField(response, 'Region');
  return typeof region === 'string' && isRegion(region) ? region : undefined;
}

/** Quotes S3's message if it blames the object's KMS key or names the policy that denies access. */
function quotedCause(error: HttpError, permission: S3Permission): string | undefined {
  const code = errorField(error, 'Code') ?? '';
  const message = errorMessage(error);
  const says = `S3 says ${quote(message)}`;
  if (code.startsWith('KMS.') || (code === 'AccessDenied' && /\bkms\b|master key/i.test(message))) {
    const needed =
      permission === 's3:PutObject' ? 'kms:GenerateDataKey and kms:Decrypt' : 'kms:Decrypt';
    return `${says}. Its KMS key must be enabled, and the AWS credentials need ${needed} on it`;
  }
  if (code !== 'AccessDenied' || !message.includes('not authorized to perform')) return undefined;
  return `${says}. Allow that action, or use other AWS credentials`;
}

/** A write can be refused for many reasons, such as a quota or Object Lock, that only S3 knows. */
function unknownCause(error: HttpError, permission: S3Permission): string {
  const message = permission === 's3:PutObject' && errorMessage(error);
  return message
    ? `S3 says ${quote(message)}`
    : 'check the s3:// URL, "s3-region" and "s3-endpoint"';
}

/** Any error other than an HttpError is returned unchanged. */
export function explainS3Error(error: unknown, request: FailedS3Request): unknown {
  if (!(error instanceof HttpError)) return error;
  const { action, permission, signed } = request;
  const { status } = error;
  const code = errorField(error, 'Code');
  let cause = CAUSES.get(code ?? '') ?? unknownCause(error, permission);
  if (isAccessDenied(error) || (status === 400 && !signed)) {
    cause = signed
      ? `the AWS credentials need the permission ${permission}`
      : 'it is not public, and no AWS credentials were found. ' +
        `Provide credentials with the permission ${permission}`;
  }
  cause = quotedCause(error, permission) ?? cause;
  return new GuardError(`Cannot ${action} (HTTP ${status}${code ? ` ${code}` : ''}): ${cause}.`);
}
