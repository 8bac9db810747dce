import { unescape } from 'node:querystring';
import { UsageError } from '../../platform/errors.js';
import type { HttpRequest } from '../../platform/http/request.js';
import { maskSecrets, signaturesIn } from '../../platform/redact.js';
import type { Reporter } from '../../platform/reporter.js';
import { redactUrl } from '../../platform/redact.js';
import { FILE_TRAITS } from '../core/archive.js';
import type { Listing } from './listing.js';

/** `me:12/34@example.com/` parses, with `me` as the host and half a password in the path. */
const PASSWORD_CUT_SHORT = /^https?:\/\/[^/?#:]*:[^/?#]*[/?#].*@[\w.-]+\.[a-z]{2,}(:\d+)?\//i;

function parseUrl(typed: string): URL {
  const url = URL.parse(typed);
  if (url && !PASSWORD_CUT_SHORT.test(typed)) return url;
  // This cannot quote the line: until it parses, any part of it may be a password.
  throw new UsageError(
    'A line of source begins like a URL but is not one. Check its host and port, and ' +
      'percent-encode any / ? or # in a password, and any @ after the host.',
  );
}

function digestIn(url: URL): string | undefined {
  if (url.hash === '') return undefined;
  const digest = /^#sha-?256[=:](?:sha256:)?([0-9a-f]{64})$/i.exec(url.hash)?.[1];
  if (digest) return digest.toLowerCase();
  throw new UsageError(
    `What follows # in the source ${redactUrl(url)} must be sha256= and 64 hex digits. ` +
      'A # in a file name is written %23.',
  );
}

function requestFor(typed: URL, reporter: Reporter): HttpRequest {
  const { username, password } = typed;
  const url = Object.assign(new URL(typed), { username: '', password: '', hash: '' });
  maskSecrets(signaturesIn(url), reporter);
  if (!username && !password) return { url };

  const basic = Buffer.from(unescape(`${username}:${password}`)).toString('base64');
  // With no password, the user name is a token.
  maskSecrets([password || username, basic], reporter);
  return { url, headers: { authorization: `Basic ${basic}` } };
}

/** A URL names its file outright, so nothing is asked of the server yet. */
export function listUrl(typed: string, reporter: Reporter): Listing {
  const url = parseUrl(typed);
  const request = requestFor(url, reporter);
  const digest = digestIn(url);
  const from = redactUrl(url);
  const name = unescape(url.pathname).split('/').pop();
  if (!name) {
    throw new UsageError(
      `The source ${from} names no file. A web folder cannot be listed: give each file's URL.`,
    );
  }
  const file = { kind: 'remote', request: () => Promise.resolve(request) } as const;
  return {
    outright: true,
    archives: [
      {
        traits: FILE_TRAITS,
        name,
        from,
        size: undefined,
        file,
        digest: () => Promise.resolve(digest),
      },
    ],
  };
}
