// Other programs read what safe-upload writes. With LARGE=1, also zips that need zip64, which takes
// half an hour, 10 GB of memory and 15 GB of disk.
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, createWriteStream, rmSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { MiB, noise, testIf } from '../rig/fetching.js';
import { startGitHub } from '../rig/github/index.js';
import { cleanEnv, projectRoot, start } from '../rig/process.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';
import { downloadArtifact, uploadArtifact } from '../rig/toolkit.js';
import { readTree } from '../rig/tree.js';

const FIRST_RELEASE = 'f5bcd89';
const LARGE_FILE_MIB = 4200;
const LIST_IN_PYTHON = `
import hashlib, sys, zipfile
with zipfile.ZipFile(sys.argv[1]) as archive:
    for entry in archive.infolist():
        digest, content = hashlib.sha256(), archive.open(entry)
        for chunk in iter(lambda: content.read(1 << 20), b''):
            digest.update(chunk)
        print(digest.hexdigest(), entry.filename)
`;

/** A shallow clone does not have it. */
const hasFirstRelease =
  spawnSync('git', ['cat-file', '-e', FIRST_RELEASE], { cwd: projectRoot }).status === 0;

async function run(command, { env, ...options } = {}) {
  const { status, stdout, stderr } = await start(command, {
    ...options,
    env: { ...cleanEnv(), LC_ALL: 'C.UTF-8', ...env },
  });
  if (status !== 0) throw new Error(`${command[0]} failed:\n${stdout.slice(-2000)}${stderr}`);
  return stdout;
}

async function listed(command) {
  const lines = (await run(command)).matchAll(/^(\w{16})\w+ (.*)$/gm);
  return Object.fromEntries([...lines].map(([, hash, name]) => [name, `file:${hash}`]));
}

async function extracted(extract) {
  const directory = scratch();
  await extract(directory);
  const tree = readTree(directory);
  rmSync(directory, { recursive: true });
  return tree;
}

const piped = (script, zip) => extracted((cwd) => run(['sh', '-c', script, zip], { cwd }));

function fetchWithFirstRelease({ env }, inputs) {
  const release = scratch({ outputs: '' });
  const step = { RUNNER_TEMP: release, GITHUB_OUTPUT: path.join(release, 'outputs') };
  const script = `git archive ${FIRST_RELEASE} dist | tar -x -C "$0"`;
  execFileSync('sh', ['-c', script, release], { cwd: projectRoot });
  const command = [process.execPath, path.join(release, 'dist/safe-fetch.js')];
  return extracted((cwd) => run(command, { cwd, env: { ...env, ...inputs, ...step } }));
}

const READERS = {
  downloadArtifact: ({ env, id, digest }) =>
    extracted(async (directory) => {
      const result = await downloadArtifact(env, id, directory, { expectedHash: digest });
      expect(result.digestMismatch).toBe(false);
    }),
  bsdtar: ({ zip }) => piped('bsdtar -xf "$0"', zip),
  'bsdtar on a pipe': ({ zip }) => piped('cat "$0" | bsdtar -xf -', zip),
  zipfile: ({ zip }) => listed(['python3', '-c', LIST_IN_PYTHON, zip]),
  ZipInputStream: ({ zip }) =>
    listed(['java', path.join(import.meta.dirname, 'ListZip.java'), zip]),
  'safe-fetch': ({ env }) =>
    extracted((workspace) => runAction('safe-fetch', {}, { env, workspace })),
  ...(hasFirstRelease && { 'the first safe-fetch': fetchWithFirstRelease }),
};

async function mixedFiles() {
  const github = await startGitHub();
  await uploadArtifact(github.env, 'inner', scratch({ a: noise(MiB), b: 'b' }));
  await github.close();
  return scratch({
    empty: '',
    'größe 文/small.txt': 'text '.repeat(100),
    'small.bin': noise(100),
    'large/mixed.bin': Buffer.concat([Buffer.alloc(2 * MiB, 'text'), noise(5 * MiB + 1)]),
    // Its data descriptors show through in ours.
    'large/inner.zip': github.readArtifact('inner'),
    'z-empty': '',
  });
}

const manyFiles = () =>
  scratch(
    Object.fromEntries(
      Array.from({ length: 70_000 }, (_, n) => [`${n % 99}/${n}`, 'x'.repeat(n % 50)]),
    ),
  );

function largeFile(fill) {
  const directory = scratch({ 'a.txt': 'before', 'large.bin': '', 'z.txt': 'after' });
  fill(path.join(directory, 'large.bin'));
  return directory;
}

const zeros = () => largeFile((file) => truncateSync(file, LARGE_FILE_MIB * MiB));
const random = () =>
  largeFile((file) => {
    for (let seed = 0; seed < LARGE_FILE_MIB; seed++) appendFileSync(file, noise(MiB, seed));
  });

const PACK = { pack: 'tar.zst' };
const CASES = [
  ['mixed files', mixedFiles, {}],
  ['mixed files, packed', mixedFiles, PACK],
];
const LARGE_CASES = [
  ['mixed files at level 0', mixedFiles, { 'compression-level': 0 }],
  ['70,000 files', manyFiles, {}],
  ['4.1 GiB of zeros', zeros, { 'compression-level': 1 }],
  ['4.1 GiB that does not compress', random, {}],
  ['4.1 GiB that does not compress, packed', random, PACK],
];

describe.each(process.env.LARGE ? [...CASES, ...LARGE_CASES] : CASES)('%s', (_, build, inputs) => {
  let github, artifact, source, expected;
  beforeAll(async () => {
    github = await startGitHub();
    const [workspace, zip] = [await build(), path.join(scratch(), 'artifact.zip')];
    const step = { path: '.', unique: false, ...inputs };
    const result = await runAction('safe-upload', step, { workspace, env: github.env });
    expect(result).toMatchObject({ errors: [], warnings: [] });
    source = readTree(workspace);
    rmSync(workspace, { recursive: true });

    const [{ id, digest, blob }] = github.artifacts;
    await pipeline((await fetch(github.blobs.downloadUrl(blob))).body, createWriteStream(zip));
    artifact = { env: github.env, id, digest, zip };
    expected = inputs.pack ? await piped('unzip -q "$0"', zip) : source;
  });
  afterAll(async () => {
    rmSync(artifact.zip);
    await github.close();
    github = undefined;
  });

  // See the limits in docs/safe-upload.md.
  const unable = build === random && inputs.pack && 'bsdtar on a pipe';
  test.each(Object.keys(READERS).filter((reader) => reader !== unable))(
    '%s reads it',
    async (reader) => {
      expect(await READERS[reader](artifact)).toEqual(expected);
    },
  );

  test('unzip -t passes every entry', async () => {
    const report = await run(['unzip', '-t', artifact.zip]);
    expect(report.match(/ OK$/gm)).toHaveLength(Object.keys(expected).length);
    expect(report).not.toMatch(/warning/i);
  });

  if (!inputs.pack) return;

  test('tar unpacks the tarball', async () => {
    const script = 'unzip -p "$0" artifact.tar.zst | tar --zstd -x';
    expect(await piped(script, artifact.zip)).toEqual(source);
  });

  testIf(hasFirstRelease)('the first safe-fetch unpacks the tarball', async () => {
    const unpack = { 'INPUT_UNPACK-TARBALLS': 'true' };
    expect(await fetchWithFirstRelease(artifact, unpack)).toEqual(source);
  });
});
