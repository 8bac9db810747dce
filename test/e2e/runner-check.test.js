import { totalmem } from 'node:os';
import path from 'node:path';
import { MiB } from '../../src/platform/units.js';
import { available, canRun } from '../rig/needs.js';
import { runCli } from '../rig/process.js';
import { runAction } from '../rig/runner.js';
import { scratch, writeFiles } from '../rig/scratch.js';
import { mountSmallDisk, smallDisksAllowed } from '../rig/small-disk.js';

const testOnDisk = smallDisksAllowed() ? test : test.skip;
const hasTaskset = available('taskset', canRun('taskset', '-c', '0', 'true'));
const testWithTaskset = hasTaskset ? test : test.skip;

test('records the runner, for a path that does not exist yet', async () => {
  const env = { RUNNER_NAME: '<b>east</b> ##[error]x\n::error::y' };
  const result = await runAction('.', { path: 'not/yet', 'min-memory': '1 mb' }, { env });
  expect(result.status).toBe(0);
  expect(result.errors).toEqual([]);
  expect(result.log).toMatch(/^Runner: <b>east[^]*^Cores: [^]*^Memory: [^]*^Disk: [^]*^Temp disk/m);
  expect(result.summary).toContain('&#60;b&#62;east');
  expect(Number(result.outputs.memory)).toBeLessThanOrEqual(totalmem());
  for (const value of Object.values(result.outputs)) expect(value).toMatch(/^[1-9]\d*$/);
  expect(JSON.parse(result.state.main)).toMatchObject({
    version: 1,
    time: expect.any(Number),
    disks: [{ mount: expect.any(String), free: expect.any(Number) }],
  });
});

test.each([
  [
    'min-free-disk',
    /^Not enough disk space on this runner: .* "min-free-disk" is 1\.0 PiB/,
    'disk-full',
  ],
  ['min-memory', /^Not enough memory on this runner: .* "min-memory" is 1\.0 PiB/, 'out-of-memory'],
])('below %s it fails in words that are read as infrastructure', async (input, words, category) => {
  const result = await runAction('.', { [input]: '1PiB' });
  expect(result.status).toBe(1);
  expect(result.errors).toEqual([expect.stringMatching(words)]);
  expect(result.outputs['free-disk']).toMatch(/^\d+$/);

  const post = await runAction('.', {}, { post: result });
  const workspace = scratch({ log: result.log.replace('::error::', '##[error]') + post.log });
  const verdict = await runAction('classify-failure', { logs: 'log' }, { workspace });
  expect(verdict.outputs).toMatchObject({ category, infra: 'true' });
});

test('a mistyped minimum is an error, not 0', async () => {
  const result = await runAction('.', { 'min-free-disk': '40 gigs' });
  expect(result.errors).toEqual([expect.stringContaining('"min-free-disk" cannot be "40 gigs"')]);
});

testOnDisk('measures a real disk, before and after the job', async () => {
  const disk = await mountSmallDisk({ size: 8 * MiB, inodes: 4 });
  try {
    const options = { workspace: disk.path, prefix: disk.prefix };
    const main = await runAction('.', { 'min-free-disk': '8MiB' }, options);
    expect(main).toMatchObject({ status: 0, outputs: { 'free-disk': String(8 * MiB) } });

    writeFiles(disk.view, { a: Buffer.alloc(3 * MiB), b: '', c: '' });
    const post = await runAction('.', {}, { ...options, post: main });
    expect(post.log).toContain('3.0 MiB used; now 5.0 MiB of 8.0 MiB free, 0 inodes free');

    const noInodes = await runAction('.', { 'min-free-disk': '1MiB' }, options);
    expect(noInodes.errors).toEqual([expect.stringMatching(/^Not enough disk.*0 inodes free/)]);
  } finally {
    await disk.close();
  }
});

testWithTaskset('counts only the cores that it may run on', async () => {
  const result = await runCli(['check', '--print', 'cores'], { prefix: ['taskset', '-c', '0'] });
  expect(result.stdout).toBe('1\n');
});

describe('the post step never fails the job', () => {
  const state = (mount) => JSON.stringify({ version: 1, time: 0, disks: [{ mount, free: 0 }] });
  test.each([
    ['no state', '', {}],
    ['state that is not JSON', '{', {}],
    ['state of another shape', '{"disks":7}', {}],
    ['a disk that has gone', state(path.resolve('/no/such/mount')), {}],
    ['a summary that cannot be written', state('.'), { GITHUB_STEP_SUMMARY: '.' }],
  ])('with %s', async (_, main, env) => {
    const result = await runAction('.', { 'min-memory': 'x' }, { post: { state: { main } }, env });
    expect(result).toMatchObject({ status: 0, errors: [], warnings: [] });
  });
});

test('ci-guard check prints JSON, and exits 1 below a minimum', async () => {
  const result = await runCli(['check', '--json', '--min-memory', '1PiB']);
  expect(result.status).toBe(1);
  expect(Object.keys(JSON.parse(result.stdout))).toEqual(['free-disk', 'memory', 'cores']);
  expect(result.stderr).toContain('error: Not enough memory on this runner: ');
});

test.each([
  ['check', '--min-memory', '64'],
  ['check', '--min-free-disk', '1000000'],
  ['fetch', '--min-free-disk', '500'],
])('%s %s %s has lost its unit', async (...args) => {
  const { status, stderr } = await runCli(args);
  expect([status, stderr]).toEqual([2, expect.stringContaining('needs a unit')]);
});

test('a minimum may be 0, a count of bytes from an output, or small with a unit', async () => {
  expect((await runCli(['check', '--min-memory', '1000001', '--min-free-disk', '0'])).status).toBe(
    0,
  );
  expect((await runCli(['check', '--min-memory', '64b'])).status).toBe(0);
});

test.each([
  [{ frsize: 512, bsize: MiB }, 512],
  [{ bsize: 4096 }, 4096],
])('blocks are counted in the unit that %j gives', async (sizes, unit) => {
  const stats = { ...sizes, blocks: 20, bavail: 10, files: 0, ffree: 0 };
  const cwd = scratch({
    'disk.cjs': `require('node:fs').statfsSync = () => (${JSON.stringify(stats)});
      require('node:module').syncBuiltinESMExports();`,
  });
  const nodeArgs = ['--require', './disk.cjs'];
  const { stdout } = await runCli(['check', '--print', 'free-disk'], { cwd, nodeArgs });
  expect(Number(stdout)).toBe(10 * unit);
});
