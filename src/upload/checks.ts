// What is checked before anything is sent, so that a bad upload neither replaces nor takes a name.
import { accessSync, closeSync, constants } from 'node:fs';
import zlib from 'node:zlib';
import { MAX_ARTIFACT_NAME, illegalCharacterIn } from '../naming/index.js';
import { GuardError, UsageError } from '../platform/errors.js';
import { asLogText, quote, quoteAll } from '../platform/text.js';
import { isGone, openFile, unreadable } from './archive/index.js';
import type { UploadEntry } from './select/index.js';

/** GitHub's client rejects all but the backslash, which readers take for a path separator. */
const ILLEGAL_IN_PATH = /["*:<>?|\\\r\n]/;

const RENAME = 'Change "name", or set "unique: true" to sanitize it.';

export function checkArtifactName(name: string, remedy = RENAME): void {
  const illegal = illegalCharacterIn(name) !== undefined || /^\.\.?$/.test(name);
  if (illegal || name.length > MAX_ARTIFACT_NAME || asLogText(name) !== name) {
    throw new UsageError(
      `An artifact cannot be named ${quote(name)}. A name can have up to ${MAX_ARTIFACT_NAME} ` +
        'characters, cannot be "." or "..", and cannot contain " : < > | * ? \\ /, control ' +
        `characters or workflow commands. ${remedy}`,
    );
  }
}

export function checkZipNames(entries: UploadEntry[]): void {
  const illegal = entries.map(({ name }) => name).filter((name) => ILLEGAL_IN_PATH.test(name));
  if (illegal.length === 0) return;
  throw new GuardError(
    `An artifact cannot contain ${quoteAll(illegal)}: paths cannot include " : < > | * ? \\ or ` +
      'line breaks. Rename or exclude these files, or set "pack: tar.zst" to keep their names.',
  );
}

/** Only opening a file shows a lock or an ACL on Windows, but that is slow there. */
export function checkReadable(entries: UploadEntry[], byOpening: boolean): void {
  for (const { file, kind } of entries) {
    if (kind !== 'file') continue;
    try {
      if (byOpening) closeSync(openFile(file));
      else accessSync(file, constants.R_OK);
    } catch (error) {
      if (!isGone(error)) throw unreadable(file, error);
    }
  }
}

export function requireZstd(): void {
  if ('createZstdCompress' in zlib) return;
  throw new GuardError(
    `"pack: tar.zst" needs zstd, which Node ${process.versions.node} does not have. ` +
      'Use Node 24, or set "pack: none".',
  );
}
