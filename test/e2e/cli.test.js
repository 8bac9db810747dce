import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { onLinux, onTerminal } from '../retry/run-retry.js';
import { tar } from '../rig/archives.js';
import { projectRoot, runCli, runCliOnTerminal } from '../rig/process.js';
import { scratch } from '../rig/scratch.js';

const NAME = ['name', '--matrix', 'os=linux'];
const { version } = JSON.parse(readFileSync(path.join(projectRoot, 'package.json'), 'utf8'));
const widthOf = (text) => Math.max(...text.split(/\r?\n/).map((line) => line.length));
const printed = async (...args) => (await runCli([...NAME, ...args, '--print', 'name'])).stdout;

test.each([[['--version']], [['name', '--version']]])('%j prints the version', async (args) => {
  expect(await runCli(args)).toMatchObject({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test('--help lists the commands, and each has its own', async () => {
  const { status, stdout } = await runCli(['--help']);
  const commands = [...stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(([, name]) => name);
  expect([status, commands]).toEqual([
    0,
    ['audit', 'select', 'fetch', 'name', 'upload', 'retry', 'classify', 'heal', 'check', 'migrate'],
  ]);
  for (const command of commands) {
    const help = await runCli([command, '--help']);
    expect(help).toMatchObject({ status: 0, stderr: '' });
    expect(help.stdout).toMatch(
      new RegExp(`^Usage: ci-guard ${command} [^]*--json[^]*--print[^]*Examples:`),
    );
    expect(help.stdout).not.toContain('${{');
    expect(widthOf(help.stdout)).toBeLessThanOrEqual(80);
  }
});

test('help COMMAND shows its flags with their defaults', async () => {
  expect((await runCli(['help', 'name'])).stdout).toMatch(
    /--max-length <number>[^]*default:\s+128/,
  );
});

onTerminal('help is wrapped to the width of the terminal', async () => {
  const [narrow, wide] = await Promise.all(
    [60, 140].map((columns) => runCliOnTerminal(['fetch', '--help'], { columns })),
  );
  expect(widthOf(narrow.stdout)).toBeLessThanOrEqual(60);
  expect(widthOf(wide.stdout)).toBeGreaterThan(120);
  expect(widthOf(wide.stdout)).toBeLessThanOrEqual(140);
});

describe('arguments', () => {
  const LOGS = {
    'disk.log': 'cp: write error: No space left on device\n',
    'host.log': 'curl: (6) Could not resolve host: example.com\n',
  };

  test.concurrent.each([
    [['disk.log'], 'disk-full', true],
    [['host.log', 'disk.log'], 'network', true],
    [['--offline', 'host.log'], 'network', false],
    [['--offline', 'false', 'host.log'], 'network', true],
    [['-'], 'disk-full', true],
    [['--offline', '-', 'host.log'], 'disk-full', true],
    [['--logs', '-'], 'disk-full', true],
    [['--logs', 'host.log', '--logs', '-'], 'network', true],
  ])('classify %j gives %s', async (args, category, infra) => {
    const options = { cwd: scratch(LOGS), input: LOGS['disk.log'] };
    const { stdout } = await runCli(['classify', ...args, '--json'], options);
    expect(JSON.parse(stdout)).toMatchObject({ category, infra });
  });

  test.concurrent('fetch takes its source as an argument, also after a switch', async () => {
    const cwd = scratch({ 'a.tar': tar({ x: '1' }) });
    await runCli(['fetch', '--merge-multiple', 'a.tar', '--path', 'out'], { cwd });
    expect(readdirSync(cwd, { recursive: true }).sort()).toEqual(
      ['a.tar', 'out', 'out/x'].map(path.normalize),
    );
  });

  test.concurrent.each([
    [['fetch', 'a.tar', '--delete-archives', 'no'], '--delete-archives cannot be "no"'],
    [['fetch', 'a.tar', '--delete-archives', 'false.'], '--delete-archives cannot be "false."'],
    [['fetch', '--source', 'a.tar', 'b.tar'], '--source cannot be used together with arguments'],
    [['fetch', 'a.tar', 'out'], 'Use --path for the destination'],
    [['fetch', '.'], 'is a directory, and could be'],
    [['fetch', '--merge-multiple', './'], 'is a directory, and could be'],
    [['fetch', ' .\r'], 'is a directory, and could be'],
    [['fetch', ''], '--source is empty'],
    [['classify', '-', '-'], 'Standard input can be read only once'],
    [['https://user:hush@127.0.0.1/a?sig=hush'], "unknown command 'https://127.0.0.1/a"],
  ])('%j exits 2 and changes nothing', async (args, message) => {
    const cwd = scratch({ 'a.tar': tar({ x: '1' }) });
    const { status, stderr } = await runCli(args, { cwd });
    expect([status, readdirSync(cwd)]).toEqual([2, ['a.tar']]);
    expect(stderr).toContain(message);
    expect(stderr).not.toContain('hush');
  });
});

test('outputs come as lines, as JSON or alone', async () => {
  const [lines, json, alone] = await Promise.all(
    [[], ['--json'], ['--print', 'pattern']].map((flags) => runCli([...NAME, ...flags])),
  );
  const outputs = JSON.parse(json.stdout);
  expect(Object.keys(outputs)).toEqual(['name', 'pattern', 'path', 'path-pattern']);
  expect(lines.stdout).toBe(
    Object.entries(outputs)
      .map(([name, value]) => `${name}: ${value}\n`)
      .join(''),
  );
  expect(alone.stdout).toBe('artifact--*\n');
});

test('--json keeps objects as objects, and progress goes to standard error', async () => {
  const { stdout, stderr } = await runCli(['select', '--pools', 'east', '--json']);
  expect(JSON.parse(stdout).plan[51]).toBe('east');
  expect(stderr).toMatch(/^warning: Only the pool/m);
});

test.each([
  [[], /Usage: ci-guard/],
  [['fecth'], /unknown command 'fecth'[^]*fetch/],
  [[...NAME, '--max-lenght', '50'], /unknown option[^]*--max-length/],
  [[...NAME, 'stray'], /too many arguments/],
  [[...NAME, '--key'], /argument missing/],
  [[...NAME, '--print', 'nmae'], /name, pattern, path/],
  [[...NAME, '--print', 'name', '--json'], /cannot be used with/],
  [
    [...NAME, '--print', 'name', '--max-length', '1o0'],
    /^error: --max-length cannot be "1o0". It takes a whole number from 40 to 255.\n$/,
  ],
  [[...NAME, '--include-attempt=ture'], /--include-attempt cannot be "ture"/],
  [['name', '--matrix', ''], /--matrix is empty/],
])('%j exits 2 with nothing on standard output', async (args, message) => {
  const { status, stdout, stderr } = await runCli(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});

test('another failure exits 1, with JSON all the same and a stack only under --debug', async () => {
  const args = ['check', '--min-free-disk', '7PiB', '--json'];
  const [plain, debug] = await Promise.all([runCli(args), runCli([...args, '--debug'])]);
  expect([plain.status, JSON.parse(plain.stdout)]).toEqual([
    1,
    expect.objectContaining({ cores: expect.any(Number) }),
  ]);
  expect([plain, debug].map(({ stderr }) => /^\s+at /m.test(stderr))).toEqual([false, true]);
});

test('a misspelt flag does not repeat its value, which may be a token', async () => {
  const { stderr } = await runCli(['select', '--github-tokn=ghs_hush']);
  expect(stderr).toContain("unknown option '--github-tokn'");
  expect(stderr).not.toContain('hush');
});

test('a repeated list flag adds, any other replaces, and an empty one is the default', async () => {
  expect(
    await printed('--matrix', 'py=3.10', '--name', 'a', '--name=b', '--max-length', ''),
  ).toMatch(/^b--linux--3\.10--\w+\n$/);
});

test.each([
  [['--include-attempt'], true],
  [['--include-attempt', 'TRUE'], true],
  [['--include-attempt=false'], false],
  [['--include-attempt', '--no-include-attempt'], false],
])('the switch %j is %s', async (flags, on) => {
  expect(await printed(...flags)).toMatch(on ? /--attempt-1\n$/ : /--[0-9a-f]{12}\n$/);
});

test("users' text is never a command to a runner or an agent", async () => {
  const folder = '::error::a ##[error]b ##vso[task.complete]';
  const [alone, json, refused] = await Promise.all([
    runCli([...NAME, '--path', folder, '--print', 'path']),
    runCli([...NAME, '--path', folder, '--json']),
    runCli([`x\n${folder}`]),
  ]);
  for (const { stdout, stderr } of [alone, json, refused]) {
    expect(stdout + stderr).toContain('task.complete');
    expect(stdout + stderr).not.toMatch(/^\s*::|##(vso)?\[/m);
  }
  expect(JSON.parse(json.stdout)['path-pattern']).toBe(`${folder}/artifact--*`);
});

test('a reader that has gone is no failure', async () => {
  const running = runCli(NAME);
  running.child.stdout.destroy();
  expect(await running).toMatchObject({ status: 0, stderr: '' });
});

onLinux.each([
  [NAME, '>', 1],
  [['--help'], '>', 1],
  [['retry', '--json', '--', 'true'], '>', 125],
  [['select', '--pools', 'east'], '2>', 0],
])('%j %s a full disk exits %d', async (args, redirection, expected) => {
  const prefix = ['bash', '-c', `"$@" ${redirection} /dev/full`, 'bash'];
  const { status, stderr } = await runCli(args, { prefix });
  expect(status).toBe(expected);
  expect(/^error: Standard output is incomplete: ENOSPC/m.test(stderr)).toBe(expected !== 0);
});

describe('a report stays in the temporary directory only if its path was printed', () => {
  const CLASSIFY = ['classify', '--logs', 'a.txt'];
  const FETCH = ['fetch', '--path', 'out', '--source'];

  test.concurrent.each([
    [CLASSIFY, 1],
    [[...CLASSIFY, '--print', 'report'], 1],
    [[...CLASSIFY, '--print', 'infra'], 0],
    [[...FETCH, 'a.txt'], 1],
    [[...FETCH, 'a.txt', '--print', 'count'], 0],
    [[...FETCH, 'broken.zip'], 0],
    [[...FETCH, 'broken.zip', '--json'], 1],
  ])('%j leaves %d', async (args, count) => {
    const [cwd, temp] = [scratch({ 'a.txt': 'text', 'broken.zip': 'PK\x03\x04cut' }), scratch()];
    const { status, stdout } = await runCli(args, { cwd, env: { TMPDIR: temp, TEMP: temp } });
    expect(status).toBe(args.includes('broken.zip') ? 1 : 0);
    expect(readdirSync(temp).map((name) => stdout.includes(name))).toEqual(Array(count).fill(true));
  });
});
