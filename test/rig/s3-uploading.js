// Calls the S3 destination in this process, against a mock bucket, without the waits between retries.
import { createHash } from 'node:crypto';
import timers from 'node:timers/promises';
import { jest } from '@jest/globals';
import { cleanEnv } from './process.js';
import { recordingReporter } from './reporter.js';

jest.unstable_mockModule('node:timers/promises', () => ({
  ...timers,
  setTimeout: (milliseconds, ...rest) => timers.setTimeout(Math.min(milliseconds, 10), ...rest),
}));
const { HttpClient } = await import('../../src/platform/http/client.js');
const { openDestination } = await import('../../src/upload/destinations/s3.js');

const environment = cleanEnv();

export const PART_SIZE = 8 << 20;
export const KEY = 'run/app.zip';
export const CHECKSUM_KEY = `${KEY}.sha256sum`;

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
export const checksumLine = (bytes) => `${sha256(bytes)}  app.zip\n`;
/** Its period does not divide a part, so parts in the wrong order give other bytes. */
export const filled = (size, text = 'abcdefg') => Buffer.alloc(size, text);

/** `content` is bytes, or the payload's `read`. Gives the `result` or the `error`, and the log. */
export async function upload(s3, content, given = {}) {
  const { signal = new AbortController().signal, payload, ...rest } = given;
  const defaults = { destination: 's3://builds/run/', retries: 3, idleTimeout: 60_000 };
  const options = { ...defaults, archive: false, overwrite: false, s3Endpoint: s3.url, ...rest };
  process.env = { ...environment, ...s3.env };
  const reporter = recordingReporter();
  const http = new HttpClient({ ...options, reporter, signal });
  async function* whole() {
    yield typeof content === 'string' ? Buffer.from(content) : content;
  }
  const read = typeof content === 'function' ? content : whole;
  const send = openDestination(options, { http, reporter, signal });
  const outcome = await send({ fileName: 'app.zip', maxSize: 1 << 30, read, ...payload }).then(
    (result) => ({ result }),
    (error) => ({ error }),
  );
  return { ...outcome, infos: reporter.infos, warnings: reporter.warnings };
}
