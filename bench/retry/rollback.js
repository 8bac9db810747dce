// What `rollback` costs. Needs Linux, and room for about 15 KB a file. Disk use is the fall in free
// space, so nothing else should write to that disk meanwhile.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { linkSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readTree } from '../../test/rig/tree.js';
import { CLI, inTempDirectory, recordUsage } from './measure.js';

const LIMITS = { files: 100_000, seconds: 10, megabytes: 400 };
/** How much more one file or link may cost in a larger tree than in the one before. */
const MAX_GROWTH = 2;
const FILES_PER_DIRECTORY = 40;
const RUNS = 3;
const ROLLBACK = ['--rollback', 'build'];

/** As in a build tree: of 1,000 files, how many have up to so many bytes. */
const SIZES = [
  [400, 1 << 10],
  [400, 8 << 10],
  [180, 48 << 10],
  [19, 256 << 10],
  [1, 4 << 20],
].flatMap(([count, max]) => Array(count).fill(max));

/** Returns the bytes written, and the names of the smallest files, which rollback copies first. */
function makeTree(cwd, count) {
  const content = randomBytes(SIZES.at(-1));
  const tree = { bytes: 0, small: [] };
  for (let n = 0; n < count; n++) {
    const group = Math.floor(n / FILES_PER_DIRECTORY);
    const directory = `build/target${Math.floor(group / 50)}/CMakeFiles/part${group}.dir`;
    if (n % FILES_PER_DIRECTORY === 0) mkdirSync(path.join(cwd, directory), { recursive: true });
    // Multiplying by a prime spreads the sizes evenly, and the same way in every run.
    const max = SIZES[(n * 7919) % SIZES.length];
    const size = Math.ceil((max * (1 + ((n * 31) % 97))) / 97);
    const name = `${directory}/source${n}.cpp.o`;
    writeFileSync(path.join(cwd, name), content.subarray(0, size));
    tree.bytes += size;
    if (max === SIZES[0]) tree.small.push(name);
  }
  execFileSync('sync', ['--file-system', cwd]);
  return tree;
}

/** Runs `script` in Node under ci-guard. Each attempt notes its times, and the free space. */
function retry(cwd, flags, script = '') {
  const freeBytes = `((disk) => disk.bfree * disk.bsize)(fs.statfsSync('.'))`;
  const attempt = `const seen = { start: Date.now(), free: ${freeBytes} };
    const first = process.env.CI_GUARD_ATTEMPT === '1';
    ${script}
    console.log(JSON.stringify({ ...seen, end: Date.now() }));`;
  const freeBefore = Number(
    execFileSync(process.execPath, ['-p', freeBytes], { cwd, encoding: 'utf8' }),
  );
  const usageFile = path.join(cwd, 'usage.json');
  const guard = ['--import', recordUsage(usageFile), CLI, 'retry', '--delay', '0', ...flags];

  const startedAt = performance.now();
  // Through a shell, since a process's peak memory starts at the size of its parent.
  const { status, stdout, stderr } = spawnSync(
    'sh',
    [
      '-c',
      '"$@"; exit $?',
      'sh',
      process.execPath,
      ...guard,
      '--',
      process.execPath,
      '-e',
      attempt,
    ],
    { cwd, encoding: 'utf8' },
  );
  const seconds = (performance.now() - startedAt) / 1000;
  assert.equal(status, 0, stderr);

  const [first, second] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return {
    seconds,
    memory: (JSON.parse(readFileSync(usageFile, 'utf8')).maxRSS * 1024) / 1e6,
    disk: (freeBefore - first.free) / 1e6,
    between: second && (second.start - first.end) / 1000,
  };
}

function median(runs, key) {
  return runs.map((run) => run[key]).sort((a, b) => a - b)[Math.floor(runs.length / 2)];
}

const tenths = (value) => Number(value.toFixed(1));

/** Attempt 1 rewrites, deletes and adds 1% of the files each, and fails. */
function failOnce(cwd, count, small) {
  const victims = small.filter((_, n) => n % 20 === 0).slice(0, count / 50);
  writeFileSync(path.join(cwd, 'victims.json'), JSON.stringify(victims));
  const before = readTree(path.join(cwd, 'build'));
  const result = retry(
    cwd,
    ROLLBACK,
    `if (first) require('./victims.json').forEach((file, n) => {
      if (n % 2) fs.rmSync(file);
      else for (const name of [file, file + '.new']) fs.writeFileSync(name, 'half');
    });
    process.exitCode = first ? 1 : 0;`,
  );
  assert(
    isDeepStrictEqual(readTree(path.join(cwd, 'build')), before),
    'The tree was not restored.',
  );
  return result;
}

function measureTree(cwd, count) {
  const { bytes, small } = makeTree(cwd, count);
  const [plain, guarded] = [[], ROLLBACK].map((flags) =>
    Array.from({ length: RUNS }, () => retry(cwd, flags)),
  );
  const extra = (key) => median(guarded, key) - median(plain, key);
  const failure = failOnce(cwd, count, small);
  return {
    'tree MB': Math.round(bytes / 1e6),
    'extra s': tenths(extra('seconds')),
    'extra peak MB': Math.round(extra('memory')),
    'extra disk MB': Math.round(extra('disk')),
    'between attempts s': tenths(failure.between),
    'peak MB then': Math.round(failure.memory),
  };
}

/** Attempt 1 doubles the links with `cp -al`, and fails. */
function measureLinks(cwd, count) {
  const directory = path.join(cwd, 'build', 'links');
  mkdirSync(directory, { recursive: true });
  writeFileSync(path.join(directory, '0'), 'one file');
  for (let n = 1; n < count; n++) linkSync(path.join(directory, '0'), path.join(directory, `${n}`));
  const { seconds, between, memory } = retry(
    cwd,
    ROLLBACK,
    `if (first) child_process.execSync('cp -al build/links build/copy');
    process.exitCode = first ? 1 : 0;`,
  );
  assert.deepEqual(readdirSync(path.join(cwd, 'build')), ['links']);
  assert.equal(readdirSync(directory).length, count);
  return {
    'wall s': tenths(seconds),
    'between attempts s': tenths(between),
    'peak MB': Math.round(memory),
  };
}

async function tabulate(title, counts, measure) {
  const rows = {};
  for (const count of counts) rows[count] = await inTempDirectory((cwd) => measure(cwd, count));
  console.log(`${title}, on Node ${process.version}`);
  console.table(rows);
  return rows;
}

/** A time under a second is mostly noise, so it counts as one. */
function missesLinearity(rows, column) {
  const each = Object.entries(rows).map(([count, row]) => Math.max(row[column], 1) / count);
  const grows = each.some((cost, index) => cost > MAX_GROWTH * each[index - 1]);
  return grows ? [`linear growth in "${column}"`] : [];
}

export async function benchRollback(counts = [10_000, LIMITS.files, 200_000]) {
  const title =
    `By files: what rollback adds to a passing command (medians of ${RUNS} runs), ` +
    'and one retry after 3% of the files changed';
  const rows = await tabulate(title, counts, measureTree);
  const row = rows[LIMITS.files];
  return [
    ...(row?.['extra s'] > LIMITS.seconds ? [`${LIMITS.seconds} s`] : []),
    ...(row?.['extra peak MB'] > LIMITS.megabytes ? [`${LIMITS.megabytes} MB`] : []),
    ...missesLinearity(rows, 'extra s'),
    ...missesLinearity(rows, 'between attempts s'),
  ];
}

export async function benchLinks(counts = [1000, 10_000]) {
  const rows = await tabulate('By hard links: one retry after cp -al', counts, measureLinks);
  return missesLinearity(rows, 'wall s');
}
