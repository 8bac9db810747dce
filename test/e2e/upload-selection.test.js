import { chmodSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { PROBED, probeOf, testIf, testOnPosix } from '../rig/fetching.js';
import { startGitHub } from '../rig/github/index.js';
import { available, canRun } from '../rig/needs.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';
import { readTree } from '../rig/tree.js';

const isRoot = process.getuid?.() === 0;
/** Without its capabilities, root is bound by permissions. */
const prefix = isRoot ? ['setpriv', '--bounding-set=-all'] : [];
const testWithPermissions = testIf(
  process.platform === 'linux' && available('setpriv', !isRoot || canRun(...prefix, 'true')),
);

let github;
beforeEach(async () => (github = await startGitHub()));
afterEach(() => github.close());

const workspaceOf = (...names) => scratch(Object.fromEntries(names.map((name) => [name, name])));

const upload = (workspace, inputs, options) =>
  runAction('safe-upload', inputs, { workspace, env: github.env, ...options });

async function uploadedNames({ errors, outputs }) {
  expect(errors).toEqual([]);
  const inputs = { name: outputs.name, 'unpack-tarballs': true };
  const { workspace } = await runAction('safe-fetch', inputs, { env: github.env });
  return Object.keys(readTree(workspace)).sort();
}

describe('a directory that cannot be read', () => {
  async function uploadWithLocked(lines) {
    const workspace = workspaceOf('out/a.log', 'out/db/data.log');
    const locked = path.join(workspace, 'out/db');
    chmodSync(locked, 0);
    try {
      return await upload(workspace, { path: lines.join('\n') }, { prefix });
    } finally {
      chmodSync(locked, 0o755);
    }
  }

  testWithPermissions.each([[['out', '!out/db']], [['out/a.log', 'out/**/data.*', '!**/db/**']]])(
    'is harmless if %j excludes it',
    async (lines) => {
      const result = await uploadWithLocked(lines);
      expect([await uploadedNames(result), result.warnings]).toEqual([['a.log'], []]);
    },
  );

  testWithPermissions.each([[['out']], [['out', '!out/db', 'out/db/*.log']]])(
    'is an error if %j needs it',
    async (lines) => {
      const { status, errors } = await uploadWithLocked(lines);
      const error = expect.stringMatching(/^Cannot read ".*out\/db" \(EACCES\).*exclude it/);
      expect([status, errors, github.artifacts]).toEqual([1, [error], []]);
    },
  );
});

test('an excluded directory is not listed', async () => {
  const excluded = Array.from({ length: 50 }, (_, index) => `out/node_modules/${index}`);
  const workspace = workspaceOf('out/a', ...excluded);
  const result = await upload(workspace, { path: 'out\n!**/node_modules' }, PROBED);
  expect([result.status, probeOf(result).namesListed]).toEqual([0, 2]);
});

describe('a hidden file and a missing one, beside one that is there', () => {
  const uploadReports = (inputs) =>
    upload(workspaceOf('.coverage', 'report.xml'), {
      path: '.coverage\nmissing.xml\nreport.xml',
      ...inputs,
    });

  test.each(['warn', 'error'])('get a warning each with "%s"', async (policy) => {
    const result = await uploadReports({ 'if-no-files-found': policy });
    expect(result.warnings).toEqual([
      expect.stringMatching(/"\.coverage".*include-hidden-files: true/),
      expect.stringMatching(/"missing\.xml".*matches no files/),
    ]);
    expect(await uploadedNames(result)).toEqual(['report.xml']);
  });

  test('get none with "ignore"', async () => {
    const result = await uploadReports({ 'if-no-files-found': 'ignore' });
    expect(result).toMatchObject({ status: 0, warnings: [] });
  });

  test('share one if nothing is there', async () => {
    const { warnings } = await uploadReports({ path: '.coverage\nmissing.xml' });
    expect(warnings).toEqual([expect.stringMatching(/^No files match/)]);
  });
});

describe('"root"', () => {
  const FILES = ['build/lib/a.so', 'build/lib/b.so', 'notes.txt'];
  const formats = zlib.createZstdCompress ? ['none', 'tar.zst'] : ['none'];

  test.each(formats)('keeps the directories above the files, with pack %s', async (pack) => {
    const result = await upload(workspaceOf(...FILES), { path: 'build/lib', root: '.', pack });
    expect(await uploadedNames(result)).toEqual(['build/lib/a.so', 'build/lib/b.so']);
  });

  testOnPosix('may be a symlink', async () => {
    const workspace = workspaceOf(...FILES);
    symlinkSync('build', path.join(workspace, 'latest'));
    const result = await upload(workspace, { path: 'build/lib/a.so', root: 'latest/' });
    expect(await uploadedNames(result)).toEqual(['lib/a.so']);
  });

  test.each([
    ['build', /^"path" selects ".*notes\.txt", outside "root"/],
    ['biuld', /^"root" is ".*biuld", which does not exist/],
  ])('%s fails before any request', async (root, message) => {
    const { status, errors } = await upload(workspaceOf(...FILES), { path: '.', root });
    expect([status, errors, github.requests]).toEqual([1, [expect.stringMatching(message)], []]);
  });
});
