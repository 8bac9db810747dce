import { mkdirSync, mkdtempSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

/** An absolute path from one that a user typed, where a leading `~` is the home directory. */
export function resolveUserPath(typed: string): string {
  return path.resolve(typed.replace(/^~(?=$|[\\/])/, () => homedir()));
}

/** True if `target` is `directory` or lies below it. Compares names only and follows no link. */
export function isWithin(directory: string, target: string): boolean {
  const relative = path.relative(directory, target);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

/** As `mkdir -p`. On Windows, Node's own refuses a drive's root although it is there. */
export function ensureDirectory(directory: string): void {
  if (statSync(directory, { throwIfNoEntry: false })?.isDirectory()) return;
  mkdirSync(directory, { recursive: true });
}

/** Writes a file, and first makes its directory. */
export function writeWithDirectory(file: string, text: string): void {
  ensureDirectory(path.dirname(file));
  writeFileSync(file, text);
}

/** Makes a private directory in `tempDir`, which need not exist, and returns its real path. */
export function makeTempDirectory(tempDir: string, purpose: string): string {
  ensureDirectory(tempDir);
  return mkdtempSync(path.join(realpathSync(tempDir), `ci-guard-${purpose}-`));
}
