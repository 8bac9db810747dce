// What the artifact client would reject, change or print raw is refused before it is called.
import { accessSync, constants } from 'node:fs';
import { GuardError, UsageError, codeOf } from '../platform/errors.js';
import { asLogText, quote, quoteAll } from '../platform/text.js';
import type { Entry } from './select.js';

const MAX_NAME = 256;
/** The client rejects all but the backslash, which it turns into a folder. */
const NOT_IN_A_PATH = /["*:<>?|\\\r\n]/;

export function checkArtifactName(name: string): void {
  const illegal = NOT_IN_A_PATH.test(name) || name.includes('/') || /^\.\.?$/.test(name);
  if (illegal || name.length > MAX_NAME || asLogText(name) !== name) {
    throw new UsageError(
      `An artifact cannot be named ${quote(name)}. A name has up to ${MAX_NAME} characters, ` +
        'is not "." or "..", and has none of " : < > | * ? \\ /, no control character and no log ' +
        'command. Change "name", or let safe-upload clean it with "unique: true".',
    );
  }
}

export function checkZipNames(entries: Entry[]): void {
  const illegal = entries.map(({ name }) => name).filter((name) => NOT_IN_A_PATH.test(name));
  if (illegal.length === 0) return;
  throw new GuardError(
    `An artifact cannot hold ${quoteAll(illegal)}: a path may have none of " : < > | * ? \\ and ` +
      'no line break. Rename or exclude such files, or keep their names with "pack: tar.zst".',
  );
}

export function checkReadable(entries: Entry[]): void {
  for (const { file, stats } of entries) {
    try {
      if (stats.isFile()) accessSync(file, constants.R_OK);
    } catch (error) {
      const remedy = 'Make it readable, or exclude it with a "!" line in "path".';
      throw new GuardError(`Cannot read ${quote(file)} (${codeOf(error) ?? 'error'}). ${remedy}`);
    }
  }
}
