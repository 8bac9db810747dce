// Keeps passwords, signatures and tokens out of logs, summaries and reports.
import { unescape } from 'node:querystring';
import type { Reporter } from './reporter.js';

const SECRET_PARAMETER = /(sig|signature|token|key|secret|password|jwt)$/i;
/** A shorter mask would blank out ordinary words all over the log. */
const MIN_MASK = 8;

/** A URL without the parts that can hold a password or a signature. */
export const redactUrl = (url: URL) => `${url.protocol}//${url.host}${url.pathname}`;

/** The same for every URL in a text, and for the query of a path that stands without its host. */
export const redactUrlsIn = (text: string) =>
  text.replace(/(?<=:\/\/)[^\s/]*@|(?<=:\/\/\S{0,2048})\?\S*|\?[\w.%-]+=\S*/g, '');

const SECRETS = new RegExp(
  [
    /(?<=:\/\/)[^\s/]+(?=@)/,
    /(?<=\?)[\w.%-]+=[^\s'")>]*/,
    /\b(?:gh[opsur]_|github_pat_|npm_|glpat-|pypi-Ag|xox[abprs]-)[\w-]{20,}/,
    /\b(?:AKIA|ASIA)(?=[a-z]*\d)[A-Z2-7]{16}\b|\bAKIA[A-Z]{16}\b/,
    /(?<=::add-mask::|##\[add-mask\]).+/,
    /(?<=--(?:password|token) )(?!-|(?:option|argument|flag|is|or|and)\b)\S+/,
    /(?<=\bcurl [^|;&]{0,200}(?:-u|--user) ['"]?[^\s:]{1,100}:)\S+/,
    /(?<="\w{0,40}(?:token|password|secret)": ?")[^"]+/,
    // A line of a PEM key, but not a hexadecimal digest or a path.
    /^\s*(?![\da-f]+$|(?:\w*\/){5})[a-z\d+/]{64}$/,
    /(?<=\b(?:Bearer|Basic|Authorization: token) )[\w.+/=~-]{16,}/,
    /(?<=(?:token|password|secret|signature|sig|(?:api|access|account|secret)[_-]?key)=['"]?)[^\s&'"]+/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gi',
);

/** Replaces whatever looks like a credential in another program's output. */
export const redactSecrets = (text: string) => text.replace(SECRETS, '***');

/** Masks each value as it stands in a URL and as it reads when decoded. */
export function maskSecrets(values: string[], reporter: Reporter): void {
  for (const form of new Set(values.flatMap((value) => [value, unescape(value)]))) {
    if (form.length >= MIN_MASK) reporter.mask(form);
  }
}

export function signaturesIn(url: URL): string[] {
  return [...url.search.matchAll(/[?&]([^=&?]+)=([^&]+)/g)].flatMap(([, name = '', value = '']) =>
    SECRET_PARAMETER.test(name) ? [value] : [],
  );
}

const URL_TRAITS = [
  /:\/\//,
  // A query, but not a glob's `?`.
  /\?.*=|\?[\w%-]{16,}$/,
  // A password, but not a Windows drive.
  /(?<!^[a-z](?=:[\\/])):.*@/i,
  // A token as the user name.
  /(^|\s)[^\s/\\]+@[^\s/\\]+\//,
];

/** Whether a line that is no URL looks meant as one, or holds one, and so must not be quoted. */
export const mayHoldSecret = (line: string) => URL_TRAITS.some((trait) => trait.test(line));
