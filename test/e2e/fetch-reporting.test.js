import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { tar, zip } from '../rig/archives.js';
import { KiB, MiB, fetchInto, fetchLocal, noiseFiles, reportOf } from '../rig/fetching.js';
import { sha256, standIns, testIf } from '../rig/fetching.js';
import { available } from '../rig/needs.js';
import { cleanEnv, projectRoot, start } from '../rig/process.js';
import { scratch } from '../rig/scratch.js';

const { serve } = standIns();

const NUMBER = expect.any(Number);
const AMOUNT = String.raw`[\d.,]+ \w*B`;
const STATUS = `0 of 1 archive, ${AMOUNT} at ${AMOUNT}/s, ${AMOUNT}( and [\\d,]+ inodes)? free`;

// Users store these reports. A field may be added, but none of these may change within version 1.
test('the report, outputs, log and summary of a fetch that passes', async () => {
  const files = { 'a.tar': tar({ 'd/x': 'xx', y: 'yyy' }), 'b.txt': 'text' };
  const server = await serve(files);
  const source = `${server.urlOf('a.tar')}?v=1#sha256=${sha256(files['a.tar'])}`;
  const result = await fetchInto({ source: `${source}\n${server.urlOf('b.txt')}` });
  const report = reportOf(result);

  const common = { status: 'complete', downloads: 1, deleted: false, seconds: NUMBER };
  expect(report).toEqual({
    version: 1,
    path: result.out,
    error: null,
    count: 2,
    bytesWritten: 9,
    seconds: NUMBER,
    freeBefore: NUMBER,
    freeAfter: NUMBER,
    freeLowest: NUMBER,
    archives: [
      {
        ...common,
        name: 'a.tar',
        from: server.urlOf('a.tar'),
        folder: 'a',
        size: 3072,
        entries: 2,
        bytesWritten: 5,
        digest: 'verified',
        sha256: sha256(files['a.tar']),
      },
      {
        ...common,
        name: 'b.txt',
        from: server.urlOf('b.txt'),
        folder: '.',
        size: 4,
        entries: 1,
        bytesWritten: 4,
        digest: 'none',
        sha256: null,
      },
    ],
  });
  expect(result.outputs).toEqual({
    'download-path': result.out,
    count: '2',
    'bytes-written': '9',
    'free-before': String(report.freeBefore),
    'free-after': String(report.freeAfter),
    'free-lowest': String(report.freeLowest),
    report: expect.stringMatching(/\.json$/),
  });
  expect(result.log).toMatch(new RegExp(`^Disk before: ${AMOUNT} of ${AMOUNT} free`, 'm'));
  expect(result.log).toContain('"a.tar" -> "a": 2 entries, 5 B, SHA-256 verified');
  expect(result.log).toMatch(/^Disk after: .* at the lowest/m);
  expect(result.summary).toMatch(/a\.tar.*complete.*3\.0 KiB.*5 B.*2.*verified/);
});

test('a failure is reported with how far the fetch got', async () => {
  const archives = { 'a.zip': zip(noiseFiles(2, KiB)), 'b.tar': 'no tar', 'c.txt': 'c' };
  const result = await fetchLocal(archives, { concurrency: 1 });

  expect(reportOf(result)).toMatchObject({
    error: result.errors[0],
    count: 1,
    bytesWritten: 2 * KiB,
    archives: [{ status: 'complete' }, { status: 'failed' }, { status: 'not-fetched' }],
  });
  expect(result.summary).toContain('safe-fetch failed after 1 of 3 archives');
  expect(result.summary).toMatch(/b\.tar.*failed[^]*a\.zip.*complete[^]*c\.txt.*not.fetched/);
});

test('the summary says when nothing matched', async () => {
  const result = await fetchInto({ source: '*.tar', 'if-no-match': 'ignore' });

  expect(result).toMatchObject({ status: 0, outputs: { count: '0' } });
  expect(result.summary).toMatch(/fetched nothing[^]*Nothing matched/);
});

test("an archive's name is neither a command in the log nor markup in the summary", async () => {
  const name = '<img src=x>##[error]x\n::warning::y.tar';
  const server = await serve({ [name]: tar({ x: 'x' }) });
  const result = await fetchInto({ source: server.source });

  expect(result).toMatchObject({ status: 0, errors: [], warnings: [] });
  expect(result.summary).toContain('img src');
  expect(result.summary).not.toContain('<img');
});

describe('progress', () => {
  const body = tar(noiseFiles(1, MiB));
  async function stallingHalfway(more) {
    const server = await serve({ 'a.tar': body });
    server.faults.add({ stallAt: body.length / 2, ...more });
    return server.source;
  }

  test('is a line every few seconds in a job log', async () => {
    const fetching = fetchInto({ source: await stallingHalfway() });
    await fetching.printed(/^50% .*\r?\n/m);
    fetching.child.kill();
    const { log } = await fetching;

    expect(log).toMatch(new RegExp(`^50% ${STATUS}$`, 'm'));
    expect(log).not.toContain('\x1b');
  });

  const hasScript = available(
    "util-linux's script",
    /util-linux/.test(spawnSync('script', ['--version']).stdout),
  );

  testIf(hasScript)('is a bar on a terminal, which Ctrl+C clears', async () => {
    const env = {
      ...cleanEnv(),
      TERM: 'xterm',
      NODE: process.execPath,
      CLI: path.join(projectRoot, 'dist', 'ci-guard.js'),
      SOURCE: await stallingHalfway(),
    };
    const command =
      'stty cols 120 && echo "pid $$" && exec "$NODE" "$CLI" fetch --source "$SOURCE"';
    const running = start(['script', '-qec', command, '/dev/null'], { cwd: scratch(), env });
    const pid = new Promise((resolve) =>
      running.child.stdout.once('data', (text) => resolve(Number(/pid (\d+)/.exec(text)[1]))),
    );
    await running.printed(/\] 50% .* free/);
    process.kill(await pid, 'SIGINT');
    const { status, stdout } = await running;

    expect(stdout).toMatch(new RegExp(`\\[={8}-{8}\\] 50% ${STATUS}`));
    const [, afterTheBar] = /[^]*\] 50% (.*)Disk after/.exec(stdout);
    expect(afterTheBar).toContain('\x1b[2K');
    expect(status).toBe(130);
  });
});
