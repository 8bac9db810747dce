// Rejects up front what the artifact client would reject, change or log unescaped.
import { accessSync, constants } from 'node:fs';
import { GuardError, UsageError, codeOf } from '../platform/errors.js';
import { asLogText, quote, quoteAll } from '../platform/text.js';
import type { UploadEntry } from './select.js';

const MAX_NAME_LENGTH = 256;
/** The client rejects all but the backslash, which it treats as a path separator. */
const ILLEGAL_IN_PATH = /["*:<>?|\\\r\n]/;

export function checkArtifactName(name: string): void {
  const illegal = ILLEGAL_IN_PATH.test(name) || name.includes('/') || /^\.\.?$/.test(name);
  if (illegal || name.length > MAX_NAME_LENGTH || asLogText(name) !== name) {
    throw new UsageError(
      `An artifact cannot be named ${quote(name)}. A name can have up to ${MAX_NAME_LENGTH} ` +
        'characters, cannot be "." or "..", and cannot contain " : < > | * ? \\ /, control ' +
        'characters or workflow commands. Change "name", or set "unique: true" to sanitize it.',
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

export function checkReadable(entries: UploadEntry[]): void {
  for (const { file, stats } of entries) {
    try {
      if (stats.isFile()) accessSync(file, constants.R_OK);
    } catch (error) {
      const remedy = 'Make it readable, or exclude it with a "!" line in "path".';
      throw new GuardError(`Cannot read ${quote(file)} (${codeOf(error) ?? 'error'}). ${remedy}`);
    }
  }
}
