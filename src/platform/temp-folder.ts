import { mkdtempSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { ensureDirectory } from './paths.js';

/** Makes a private folder in `tempDir`, which need not exist, and returns its real path. */
export function makeTempFolder(tempDir: string, purpose: string): string {
  ensureDirectory(tempDir);
  return mkdtempSync(path.join(realpathSync(tempDir), `ci-guard-${purpose}-`));
}
