// GitHub's own client and ci-guard each read from Azurite what the other has uploaded.
import { randomBytes } from 'node:crypto';
import { chmodSync } from 'node:fs';
import path from 'node:path';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';
import { downloadArtifact, uploadArtifact } from '../rig/toolkit.js';
import { readTree } from '../rig/tree.js';
import { startGitHubOnAzurite } from './azurite.js';

const MIB = 1 << 20;

let github;
beforeAll(async () => (github = await startGitHubOnAzurite()));
afterAll(() => github.close());

async function expectFetched(source, inputs) {
  const result = await runAction('safe-fetch', inputs, { env: github.env });
  expect(result.errors).toEqual([]);
  expect(readTree(result.workspace)).toEqual(readTree(source));
}

/** Large enough for several upload blocks, and for ranged reads. */
function buildOutput() {
  const small = Array.from({ length: 300 }, (_, i) => [
    `src/${i % 7}/ü ${i}.txt`,
    `${i}`.repeat(i),
  ]);
  const folder = scratch({ ...Object.fromEntries(small), 'bin/app': randomBytes(40 * MIB) });
  chmodSync(path.join(folder, 'bin/app'), 0o755);
  return folder;
}

test.each([0, 6])("this run's artifact, at compression level %i", async (compressionLevel) => {
  const [name, source] = [`level-${compressionLevel}`, buildOutput()];
  await uploadArtifact(github.envFor(), name, source, { compressionLevel });
  await expectFetched(source, { name });
});

test("another run's artifact, over REST", async () => {
  const source = buildOutput();
  await uploadArtifact(github.envFor({ runId: 7 }), 'earlier', source);
  await expectFetched(source, { name: 'earlier', 'run-id': 7, 'github-token': github.token });
});

test.each([
  ['notes é.txt', 'not zipped'],
  ['empty.bin', ''],
])('%s, uploaded without a zip', async (name, content) => {
  const source = scratch({ [name]: content });
  await uploadArtifact(github.envFor(), name, source, { skipArchive: true });
  await expectFetched(source, { name });
});

describe('safe-upload', () => {
  async function expectRoundTrip(source, inputs) {
    const { env } = github;
    const { errors, outputs } = await runAction(
      'safe-upload',
      { unique: false, ...inputs },
      { workspace: source, env },
    );
    expect(errors).toEqual([]);
    await expectFetched(source, { name: outputs.name });

    const folder = scratch();
    const expectedHash = `sha256:${outputs['artifact-digest']}`;
    const id = Number(outputs['artifact-id']);
    const { digestMismatch } = await downloadArtifact(env, id, folder, { expectedHash });
    expect(digestMismatch).toBe(false);
    return folder;
  }

  test('a zip of many blocks, and another in its place', async () => {
    for (const overwrite of [false, true]) {
      const source = buildOutput();
      const folder = await expectRoundTrip(source, { path: '.', name: 'ours', overwrite });
      // The official client drops modes.
      chmodSync(path.join(folder, 'bin/app'), 0o755);
      expect(readTree(folder)).toEqual(readTree(source));
    }
  });

  test.each([
    ['our notes.txt', 'not zipped'],
    ['our-empty.bin', ''],
    ['two-blocks.bin', randomBytes(8 * MIB)],
  ])('%s, without a zip', async (name, content) => {
    const source = scratch({ [name]: content });
    const folder = await expectRoundTrip(source, { path: name, archive: false });
    expect(readTree(folder)).toEqual(readTree(source));
  });
});
