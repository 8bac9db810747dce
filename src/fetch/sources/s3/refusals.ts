import { GuardError } from '../../../platform/errors.js';
import { HttpError } from '../../../platform/http/errors.js';
import { quote } from '../../../platform/text.js';
import { isRegion } from './address.js';
import { textOf } from './pages.js';

const WRONG_KEYS = 'the AWS credentials are not valid for this service';

const CAUSES = new Map([
  ['NoSuchBucket', 'there is no such bucket. Check its name, and s3-endpoint'],
  ['NoSuchKey', 'it is not there'],
  ['InvalidAccessKeyId', `${WRONG_KEYS}. Correct them, or unset them for a public bucket`],
  ['InvalidToken', `${WRONG_KEYS}. Check the session token`],
  ['SignatureDoesNotMatch', `${WRONG_KEYS}. Check the secret key`],
  ['ExpiredToken', 'the AWS credentials have expired. Renew them just before this step'],
  ['RequestTimeTooSkewed', "this machine's clock is wrong"],
  ['InvalidObjectState', 'it is in an archive storage class and must be restored first'],
]);

// Little is taken from the body, since it can repeat the signature.
export const wordIn = ({ body }: { body: string }, tag: string) =>
  new RegExp(`<${tag}>([\\w.-]{1,64})</${tag}>`).exec(body)?.[1];

/** S3's own words, where they blame the object's KMS key or name the policy that denies. */
function statedCause(error: HttpError): string | undefined {
  const code = wordIn(error, 'Code') ?? '';
  const message = textOf(/<Message>([^<]*)<\/Message>/.exec(error.body)?.[1]);
  const says = `S3 says ${quote(message)}`;
  if (code.startsWith('KMS.') || (code === 'AccessDenied' && /\bkms\b|master key/i.test(message))) {
    return `${says}. Its KMS key must be enabled, and the AWS credentials need kms:Decrypt on it`;
  }
  if (code !== 'AccessDenied' || !message.includes('not authorized to perform')) return undefined;
  return `${says}. Allow that action, or use other AWS credentials`;
}

export const isDenied = (error: unknown): error is HttpError =>
  error instanceof HttpError &&
  [401, 403].includes(error.status) &&
  !CAUSES.has(wordIn(error, 'Code') ?? '');

/** Whether the other of signing and not signing may fare better. R2 answers no signature with 400. */
export const mayBeAboutSigning = (error: unknown) =>
  error instanceof HttpError && !error.transient && [400, 401, 403].includes(error.status);

/** The request was let in, and only its key or range is wrong. */
export const isAboutTheObject = (error: HttpError) =>
  error.status === 416 || wordIn(error, 'Code') === 'NoSuchKey';

export const hasStatus = (error: unknown, status: number) =>
  error instanceof HttpError && error.status === status;

/** The region in which a refusal or a redirect says that the bucket lies. */
export function regionNamedBy(reply: Pick<HttpError, 'headers' | 'body'>): string | undefined {
  const region = reply.headers['x-amz-bucket-region'] ?? wordIn(reply, 'Region');
  return typeof region === 'string' && isRegion(region) ? region : undefined;
}

export interface Attempt {
  /** Completes "Cannot …". */
  doing: string;
  permission: 's3:ListBucket' | 's3:GetObject';
  signed: boolean;
}

/** Turns S3's refusal into its cause and remedy. Other errors pass unchanged. */
export function explainS3(error: unknown, { doing, permission, signed }: Attempt): unknown {
  if (!(error instanceof HttpError)) return error;
  const { status } = error;
  const code = wordIn(error, 'Code');
  let cause = CAUSES.get(code ?? '') ?? 'check the source, s3-region and s3-endpoint';
  if (isDenied(error) || (status === 400 && !signed)) {
    cause = signed
      ? `the AWS credentials need the permission ${permission}`
      : `it is not public, and no AWS credentials were found. Provide some with ${permission}`;
  }
  cause = statedCause(error) ?? cause;
  return new GuardError(`Cannot ${doing} (HTTP ${status}${code ? ` ${code}` : ''}): ${cause}.`);
}
