import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const CLI = path.join(import.meta.dirname, '..', '..', 'dist', 'ci-guard.js');

/** For `node --import`: saves the process's own CPU time and peak memory as it exits. */
export const recordUsage = (file) =>
  'data:text/javascript,' +
  encodeURIComponent(`
    import { writeFileSync } from 'node:fs';
    process.on('exit', () =>
      writeFileSync(${JSON.stringify(file)}, JSON.stringify(process.resourceUsage())));`);

export async function inTempDirectory(work) {
  const directory = mkdtempSync(path.join(tmpdir(), 'ci-guard-bench-'));
  try {
    return await work(directory);
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}
