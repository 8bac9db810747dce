// Finds and reads the checksum files that are published next to an archive.
import { decodeText } from './encoding.js';
import { GuardError } from './errors.js';
import { quote } from './text.js';
import { MiB } from './units.js';

export const CHECKSUM_EXTENSIONS = ['.sha256sum', '.sha256'];
export const MAX_CHECKSUM_FILE = MiB;

const MAX_LINE = 5000;
const DIGEST = '(?<digest>[0-9a-f]{64})';
const LINE_FORMS = [
  // sha256sum and shasum, a bare digest, `sha256:…`, and Get-FileHash as a table, a list or CSV
  `^(?:\\\\|sha-?256[\\s:=,]+|hash\\s*:\\s*)?${DIGEST}(?:[\\s,]+\\*?(?<file>.*))?$`,
  // BSD, `--tag` and openssl
  `^\\\\?sha2?-?256 ?\\((?<file>.*)\\) ?= ?${DIGEST}$`,
  // `name: digest`
  `^(?<file>.*?):?\\s${DIGEST}$`,
  // certutil before Windows 10
  '^(?<digest>[0-9a-f]{2}(?: [0-9a-f]{2}){31})$',
].map((form) => new RegExp(form, 'i'));

interface ChecksumLine {
  digest: string;
  file: string | undefined;
}

function parseLine(line: string): ChecksumLine[] {
  if (line.startsWith('#') || line.length > MAX_LINE) return [];
  const { digest, file } = LINE_FORMS.map((form) => form.exec(line)).find(Boolean)?.groups ?? {};
  if (!digest) return [];
  return [{ digest: digest.replaceAll(' ', '').toLowerCase(), file: file?.split(/[\\/]/).pop() }];
}

/** Windows and macOS ignore case in file names, and macOS ignores Unicode normalisation too. */
const folded = (name: string) => name.normalize().toLowerCase();

export const checksumLines = (bytes: Uint8Array) =>
  decodeText(bytes)
    .split('\n')
    .flatMap((line) => parseLine(line.replaceAll('"', '').trim()));

/** The one digest that a checksum file's lines give for `name`, if there is one. */
export function digestFor(all: ChecksumLine[], name: string): string | undefined {
  const exact = all.filter(({ file }) => file?.trim() === name);
  const similar = all.filter(({ file = '' }) => folded(file.trim()) === folded(name));
  // A single digest counts under any name, because files are often renamed after hashing.
  const best = [exact, similar, all].find((lines) => lines.length > 0);
  const [digest, other] = new Set(best?.map((line) => line.digest));
  return other ? undefined : digest;
}

/** Throws if the file gives no digest for `name`. `from` names the checksum file in errors. */
export function parseChecksum(bytes: Uint8Array, name: string, from: string): string {
  const lines = checksumLines(bytes);
  const digest = digestFor(lines, name);
  if (digest) return digest;

  const problem = lines.length > 0 ? 'several digests, but no single one' : 'no SHA-256 digest';
  throw new GuardError(
    `The checksum file ${quote(from)} contains ${problem} for ${quote(name)}. ` +
      'Regenerate it with sha256sum and save it as UTF-8, or delete it.',
  );
}

/** A checksum file's extension, in its actual case. Undefined for any other file. */
export function checksumExtensionOf(name: string): string | undefined {
  const extension = CHECKSUM_EXTENSIONS.find((each) => name.toLowerCase().endsWith(each));
  return extension && name.slice(-extension.length);
}

/** Maps each file in one directory to the checksum files next to it. */
export function pairWithChecksums(names: string[]): Map<string, string[]> {
  const checkedFileOf = (name: string) => {
    const extension = checksumExtensionOf(name);
    return extension && name.slice(0, -extension.length);
  };
  const files = new Map<string, string[]>();
  for (const name of names) if (checkedFileOf(name) === undefined) files.set(name, []);
  for (const name of names) files.get(checkedFileOf(name) ?? '')?.push(name);
  return files;
}

/** The one digest that a file's checksum files give. `read` returns undefined for a missing one. */
export async function readDigest(
  name: string,
  checksumFiles: string[],
  read: (checksumFile: string) => Promise<Uint8Array | undefined>,
): Promise<string | undefined> {
  const digests = new Set<string>();
  for (const file of checksumFiles) {
    const bytes = await read(file);
    if (bytes) digests.add(parseChecksum(bytes, name, file));
  }
  const [digest, other] = digests;
  if (!other) return digest;
  throw new GuardError(
    `The checksum files ${checksumFiles.map(quote).join(' and ')} disagree. ` +
      'Delete the outdated one.',
  );
}
