// Measures the cost of `rollback`. Needs about 15 KB of disk for each file. Disk usage is measured as
// the drop in free space, so nothing else should write to that disk at the same time.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { linkSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readTree } from '../test/rig/tree.js';
import { inTempDirectory, integer, measuredCli, median, megabytes } from './measure.js';

const TARGET = { files: 100_000, seconds: 10, memory: 400e6 };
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

/** Runs `script` in Node under ci-guard. Each attempt prints its times and the free space. */
function retry(cwd, flags, script = '') {
  const freeBytes = `((disk) => disk.bfree * disk.bsize)(fs.statfsSync('.'))`;
  const attempt = `const seen = { start: Date.now(), free: ${freeBytes} };
    const first = process.env.CI_GUARD_ATTEMPT === '1';
    ${script}
    console.log(JSON.stringify({ ...seen, end: Date.now() }));`;
  const freeBefore = Number(
    execFileSync(process.execPath, ['-p', freeBytes], { cwd, encoding: 'utf8' }),
  );
  const args = ['retry', '--delay', '0', ...flags, '--', process.execPath, '-e', attempt];
  const { command, usage } = measuredCli(cwd, args);

  const startedAt = performance.now();
  const { status, stdout, stderr } = spawnSync(command[0], command.slice(1), {
    cwd,
    encoding: 'utf8',
  });
  const seconds = (performance.now() - startedAt) / 1000;
  assert.equal(status, 0, stderr);

  const [first, second] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return {
    seconds,
    memory: usage().memory,
    disk: freeBefore - first.free,
    between: second && (second.start - first.end) / 1000,
  };
}

/** Attempt 1 rewrites, deletes and adds 1% of the files each, and fails. */
function failOnce(cwd, count, small) {
  const targets = small.filter((_, n) => n % 20 === 0).slice(0, count / 50);
  writeFileSync(path.join(cwd, 'targets.json'), JSON.stringify(targets));
  const before = readTree(path.join(cwd, 'build'));
  const result = retry(
    cwd,
    ROLLBACK,
    `if (first) require('./targets.json').forEach((file, n) => {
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
  const medianOf = (runs, key) => median(runs.map((run) => run[key]));
  const added = (key) => medianOf(guarded, key) - medianOf(plain, key);
  const failure = failOnce(cwd, count, small);
  return {
    bytes,
    addedSeconds: added('seconds'),
    addedMemory: added('memory'),
    addedDisk: added('disk'),
    between: failure.between,
    memory: failure.memory,
  };
}

/** Attempt 1 doubles the links with `cp -al`, and fails. */
function measureLinks(cwd, count) {
  const directory = path.join(cwd, 'build', 'links');
  mkdirSync(directory, { recursive: true });
  writeFileSync(path.join(directory, '0'), 'one file');
  for (let n = 1; n < count; n++) linkSync(path.join(directory, '0'), path.join(directory, `${n}`));
  const result = retry(
    cwd,
    ROLLBACK,
    `if (first) child_process.execSync('cp -al build/links build/copy');
    process.exitCode = first ? 1 : 0;`,
  );
  assert.deepEqual(readdirSync(path.join(cwd, 'build')), ['links']);
  assert.equal(readdirSync(directory).length, count);
  return result;
}

async function measureEach(counts, measure) {
  const results = [];
  for (const count of counts) {
    results.push({ count, ...(await inTempDirectory((cwd) => measure(cwd, count))) });
  }
  return results;
}

/** A time under a second is mostly noise, so it counts as one second. */
function missesLinearGrowth(results, key, description) {
  const costs = results.map((result) => Math.max(result[key], 1) / result.count);
  const grows = costs.some((cost, index) => cost > MAX_GROWTH * costs[index - 1]);
  return grows ? [`linear growth in ${description}`] : [];
}

async function runFiles({ sizes = [10_000, TARGET.files, 200_000] }) {
  const results = await measureEach(sizes, measureTree);
  const columns = [
    'Files',
    'Size (MB)',
    'Added time (s)',
    'Added memory (MB)',
    'Copies (MB)',
    'Restore time (s)',
    'Memory with restore (MB)',
  ];
  const rows = results.map((result) => [
    integer(result.count),
    megabytes(result.bytes),
    result.addedSeconds.toFixed(1),
    megabytes(result.addedMemory),
    megabytes(result.addedDisk),
    result.between.toFixed(1),
    megabytes(result.memory),
  ]);
  const { addedSeconds, addedMemory } = results.find(({ count }) => count === TARGET.files) ?? {};
  const missed = [
    ...(addedSeconds > TARGET.seconds ? [`${TARGET.seconds} s`] : []),
    ...(addedMemory > TARGET.memory ? [`${megabytes(TARGET.memory)} MB of memory`] : []),
    ...missesLinearGrowth(results, 'addedSeconds', 'added time'),
    ...missesLinearGrowth(results, 'between', 'restore time'),
  ];
  return { tables: { rollback: { columns, rows } }, missed };
}

async function runLinks({ sizes = [1000, 10_000] }) {
  const results = await measureEach(sizes, measureLinks);
  const rows = results.map(({ count, seconds }) => [integer(count), seconds.toFixed(1)]);
  return {
    tables: { 'rollback-links': { columns: ['Links', 'Time (s)'], rows } },
    missed: missesLinearGrowth(results, 'seconds', 'time'),
  };
}

export const rollback = { action: 'safe-retry', run: runFiles };
export const rollbackLinks = { action: 'safe-retry', run: runLinks };
