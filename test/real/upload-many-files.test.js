import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PROBED, probeOf } from '../rig/fetching.js';
import { startGitHub } from '../rig/github/index.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';
import { mountSmallDisk } from '../rig/small-disk.js';

let github, disk;
beforeEach(async () => {
  github = await startGitHub();
  // On a real disk, removing this many files takes longer than the test.
  disk = await mountSmallDisk({ size: 1 << 30, inodes: 200_000 });
});
afterEach(() => Promise.all([github.close(), disk.close()]));

test.each([
  ['130,000 files in one directory', 130_000, (index) => `file-${index}.txt`],
  ['100,000 files in a tree', 100_000, (index) => `${index % 50}/${index % 5000}/${index}.txt`],
])('%s are uploaded in under 400 MB', async (_, count, nameOf) => {
  const names = Array.from({ length: count }, (_, index) => nameOf(index));
  for (const name of names) {
    const file = path.join(disk.view, 'out', name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, name);
  }

  const options = { workspace: disk.path, prefix: disk.prefix, env: github.env, ...PROBED };
  const result = await runAction('safe-upload', { path: 'out\n!**/*.tmp' }, options);
  expect(result).toMatchObject({ status: 0, errors: [], warnings: [] });
  expect(probeOf(result).peakMemory).toBeLessThan(400e6);

  const zip = path.join(scratch({ 'a.zip': github.readArtifact(result.outputs.name) }), 'a.zip');
  const listing = execFileSync('unzip', ['-Z1', zip], { encoding: 'utf8', maxBuffer: Infinity });
  expect(listing.trimEnd().split('\n')).toEqual(names.sort());
});
