// Draws scenes, lets the product clean them, and compares the result with the model's.
//
//   node rounds.js CLEANER_MODULE DIST_SCRIPT SEED ROUNDS DIST_EVERY
//
// It takes the root directory for its own, so model.test.js starts it in a chroot.
import { execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { basename, join, relative } from 'node:path';
import { compare, findProtected, isAtOrBelow, list, parse, predict } from './model.js';

if (!fs.existsSync('/.git/is-scratch')) throw new Error('This must run in its chroot.');

const [cleanerModule, distScript, seed, rounds, distEvery] = process.argv.slice(2);
const { Cleaner } = await import(cleanerModule);

// The system's own files are under /.git, where no glob looks, and have no name that starts with q.
const OUTSIDE = '/.git/outside';
const VOLUMES = '/.git/volumes';
const NAMES = ['qa', 'qa', 'qb', 'qb', 'qc', 'qa.o', 'qb.o', '.qa', 'q c', 'qé'];
/** Never a link's name, so that a `keep` with no slash protects just what has that name. */
const PRECIOUS = 'qkeep';

const tops = () => fs.readdirSync('/').flatMap((name) => (/^\.?q/.test(name) ? `/${name}` : []));
const look = () => list([...tops(), OUTSIDE]);

function dice(round) {
  let count = 0;
  const below = (n) =>
    createHash('md5').update(`${seed} ${round} ${count++}`).digest().readUInt32LE() % n;
  return {
    below,
    chance: (percent) => below(100) < percent,
    pick: (items) => items[below(items.length || 1)],
    some: (max, make) => Array.from({ length: below(max + 1) }, make),
    text: () => String(count++).padStart(6, '.'),
  };
}

/** Things that a build may do. One that the system refuses, such as a link across mounts, is void. */
function actionsFor({ cwd, mounts, rules }, { pick, chance, below, text }) {
  let tree;
  const paths = (...types) =>
    [...tree.keys()].filter((file) => types.includes(tree.get(file).type) && !isFixed(file));
  const isFixed = (file) => file === cwd || file === OUTSIDE || /.\/\.git(\/|$)/.test(file);
  const isMovable = (top) =>
    ![...mounts, ...[...tree.keys()].filter(isFixed)].some((file) => isAtOrBelow(file, top));
  const anyFile = () => pick(paths('file'));
  const anything = () => pick(paths('file', 'directory', 'link').filter(isMovable));
  const place = (names = NAMES) => join(pick([cwd, ...paths('directory')]), pick(names));
  const plainName = (file) => (basename(file) === PRECIOUS ? place() : file);
  const vacate = (file) => (fs.rmSync(file, { recursive: true }), file);

  const create = (file = place([...NAMES, PRECIOUS])) => {
    fs.writeFileSync(file, chance(10) ? '' : text(), { flag: 'wx', mode: pick([0o644, 0o755]) });
    if (chance(50)) fs.utimesSync(file, 1e9, 1e9 + below(1e8));
  };
  const mkdir = (file = place([...NAMES, PRECIOUS])) => fs.mkdirSync(file, pick([0o755, 0o700]));
  const symlink = (file = place()) =>
    fs.symlinkSync(pick([OUTSIDE, pick(NAMES), place(), anything() ?? 'q']), plainName(file));
  const link = () => fs.linkSync(anyFile(), place());
  const repository = () => {
    const git = place(['.git']);
    fs.mkdirSync(git);
    create(join(git, 'qa'));
  };
  const hideRewrite = (file = anyFile()) => {
    const { mtimeMs, size } = fs.statSync(file);
    // Where a file has no copy, this is only warned of.
    if (rules.rollbackLimit === 0 || rules.clean.length > 0 || size === 0) return;
    fs.writeFileSync(file, text().padStart(size, '#'));
    fs.utimesSync(file, 1e9, mtimeMs / 1000);
  };
  const swap = (a = anything(), b = anything()) => {
    if (!a || isAtOrBelow(a, b) || isAtOrBelow(b, a) || [a, b].some((f) => f.endsWith(PRECIOUS)))
      return;
    fs.renameSync(a, `${b}~`);
    fs.renameSync(b, a);
    fs.renameSync(`${b}~`, b);
  };

  const run = (choices) => {
    tree = look();
    try {
      pick(choices)();
    } catch (error) {
      if (!error.syscall && error.code !== 'ERR_INVALID_ARG_TYPE') throw error;
    }
  };
  return {
    grow: () => run([mkdir, mkdir, mkdir, create, create, create, create, symlink, link]),
    addRepository: () => run([repository]),
    attempt: () =>
      run([
        ...[create, create, mkdir, symlink, link, repository, hideRewrite, swap],
        () => fs.writeFileSync(anyFile(), text()),
        () => fs.appendFileSync(anyFile(), text()),
        () => fs.chmodSync(pick(paths('file', 'directory')), pick([0o700, 0o500, 0o775])),
        () => vacate(anything()),
        () => vacate(anything()),
        () => pick([create, mkdir, symlink])(vacate(anything())),
        () => fs.renameSync(anything(), place()),
        () => fs.renameSync(anything(), plainName(anything() ?? place())),
      ]),
  };
}

function mountSomething({ cwd, mounts }, { pick, chance, text }) {
  const tree = look();
  const isFree = (file) => !file.includes('.git') && !mounts.some((m) => isAtOrBelow(m, file));
  const at = pick(
    [...tree.keys()].filter((f) => f !== cwd && isFree(f) && tree.get(f).type !== 'link'),
  );
  if (!at) return;
  const source = join(VOLUMES, String(mounts.length));
  const isFile = tree.get(at).type === 'file';
  // A name that a mount hides would count as a hard link that the model cannot see.
  fs.rmSync(at, { recursive: true });
  for (const file of [at, source])
    (isFile ? fs.writeFileSync : fs.mkdirSync)(file, isFile ? text() : {});
  const how = isFile || chance(60) ? ['--bind', source] : ['-t', 'tmpfs', 'tmpfs'];
  execFileSync('mount', ['-n', ...how, at]);
  mounts.push(at);
  if (!isFile) fs.writeFileSync(join(at, pick(NAMES)), text());
}

/** A glob that was a real path until its segments were blurred. */
function drawGlob({ cwd }, { pick, chance, below }, isKeep) {
  const files = [...look().keys()].filter((file) => file !== cwd && !file.includes('.git'));
  const names = relative(cwd, pick(files) ?? join(cwd, 'qa')).split('/');
  if (chance(50) && !isKeep) names.length = 1 + below(names.length);
  if (chance(15)) names.push(pick(NAMES));
  const segments = names.map((name) => {
    const blurred = ['*', '*', '**', `**/${name}`, `${name.slice(0, 2)}*`, `*${name.slice(-2)}`];
    blurred.push(`${name.slice(0, -1)}?`, `[q.]${name.slice(1)}`, `{${name},${pick(NAMES)}}`);
    blurred.push(`{${pick(NAMES)}/*,${name}}`, `{q?,${name}}`);
    return chance(45) ? pick(blurred) : name;
  });
  const start = pick(isKeep ? ['./', join(cwd, '/')] : ['', '', './', join(cwd, '/')]);
  const line = start + segments.join('/') + (chance(10) ? '/' : '');

  const isUsable = ({ segments: parts, spelledOut }) => {
    const hasQ = (part) => part.includes('q');
    // From the root, a glob must not reach the links that lead to the system's files.
    const sparesSystem = isKeep
      ? hasQ(parts[0]) || (parts[0] === '**' && hasQ(parts[1] ?? ''))
      : parts.some(hasQ);
    if (parts.every((part) => /^\*+$/.test(part)) || (cwd === '/' && !sparesSystem)) return false;
    return isKeep || !(chance(80) && files.some((file) => isNamedLink(file, spelledOut)));
  };
  return parse(cwd, line).every(isUsable) ? [line] : [];
}

const isNamedLink = (file, spelledOut) =>
  isAtOrBelow(spelledOut, file) && fs.lstatSync(file).isSymbolicLink();

function setUp(random) {
  const { chance, below, some } = random;
  const rules = { rollbackLimit: chance(20) ? 0 : 1 << 20 };
  const scene = { cwd: chance(25) ? '/' : '/qwork', mounts: [], rules };
  for (const directory of [scene.cwd, OUTSIDE, VOLUMES])
    fs.mkdirSync(directory, { recursive: true });
  fs.writeFileSync(join(OUTSIDE, 'qa'), 'outside');

  const actions = actionsFor(scene, random);
  for (let count = 4 + below(8); count > 0; count--) actions.grow();
  if (chance(30)) for (let count = 1 + below(2); count > 0; count--) mountSomething(scene, random);
  for (let count = 4 + below(12); count > 0; count--) actions.grow();
  if (chance(25)) actions.addRepository();

  const globs = (max, isKeep) => some(max, () => drawGlob(scene, random, isKeep)).flat();
  const files = [...look().keys()];
  const isRefused = (line) =>
    parse(scene.cwd, line).some((glob) => files.some((file) => isNamedLink(file, glob.spelledOut)));
  rules.clean = chance(60) ? globs(3) : [];
  rules.rollback = [...globs(3), ...globs(1)].filter((line) => !isRefused(line));
  rules.keep = chance(40) ? globs(2, true) : [];
  rules.keepIfPresent = chance(30) ? [...globs(1, true), ...(chance(50) ? ['qk*'] : [])] : [];
  return { scene, attempt: () => Array.from({ length: 1 + below(8) }, actions.attempt) };
}

function tearDown(mounts) {
  if (mounts.length > 0) execFileSync('umount', ['-nl', ...mounts.toReversed()]);
  for (const file of [...tops(), OUTSIDE, VOLUMES]) fs.rmSync(file, { recursive: true });
}

/** Each of these two runs `attempt` and then cleans, and gives the error if there was one. */
async function inProcess({ cwd, rules }, attempt) {
  const quiet = { debug() {}, info() {}, warning() {} };
  const fixed = { tempDir: '/.git/temp', maxAttempts: 2, signal: new AbortController().signal };
  const cleaner = new Cleaner(cwd, { ...rules, ...fixed }, quiet);
  await cleaner.beforeAttempt();
  attempt();
  try {
    cleaner.checkKept();
    await cleaner.clean([]);
  } catch (error) {
    return error.message;
  } finally {
    cleaner.close?.();
  }
}

async function throughDist({ cwd, rules }, attempt) {
  const flags = Object.entries(rules).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    return value === 1 << 20 ? [] : [value].flat().map((each) => `${flag}=${each}`);
  });
  const script = '[ $CI_GUARD_ATTEMPT = 2 ] || { echo ready; read line; exit 1; }';
  const args = ['retry', '--delay=0', '--max-attempts=2', `--working-directory=${cwd}`, ...flags];
  const child = spawn(process.execPath, [distScript, ...args, '--', 'sh', '-c', script], {
    env: { PATH: process.env.PATH, TMPDIR: '/.git/temp' },
  });
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const closed = once(child, 'close');
  await Promise.race([once(child.stdout, 'data'), closed]);
  attempt();
  child.stdin.on('error', () => {}).end('\n');
  return (await closed)[0] === 0 ? undefined : log;
}

async function play(round, tally) {
  const { scene, attempt } = setUp(dice(round));
  const before = look();
  const protectedBefore = findProtected(scene, before);
  const wereKept = protectedBefore.kept.filter((file) => fs.existsSync(file));
  let after, prediction, isKeptGone;
  const usesDist = round % distEvery === 0;
  const error = await (usesDist ? throughDist : inProcess)(scene, () => {
    attempt();
    after = look();
    isKeptGone = wereKept.some((file) => !fs.existsSync(file));
    const protectedAfter = findProtected(scene, after, protectedBefore);
    prediction = predict(scene, before, after, protectedBefore, protectedAfter);
  });
  // With a kept path gone there is no retry, and so no cleaning.
  if (isKeptGone && /is listed in "keep"/.test(error)) {
    prediction = { ...prediction, tree: after, isExact: true, fails: true };
  }
  const actual = look();
  const faults = compare(scene, prediction, actual);
  if (prediction.fails !== (error !== undefined)) faults.push(['wrong outcome', error]);
  tearDown(scene.mounts);

  const isRestored = ([file, { restored, content }]) =>
    restored && after.get(file)?.content !== content;
  const coverage = {
    dist: usesDist,
    root: scene.cwd === '/',
    mounts: scene.mounts.length > 0,
    exact: prediction.isExact,
    removing: [...after.keys()].some((file) => !prediction.tree.has(file)),
    restoring: [...prediction.tree].some(isRestored),
  };
  for (const [name, holds] of Object.entries(coverage)) if (holds) tally(name);
  if (faults.length === 0) return undefined;
  const show = (tree) =>
    [...tree].map(
      ([file, { type, content, id }]) => `${file} ${type} ${content} #${id.split(':')[1]}`,
    );
  return { round, faults, scene, before: show(before), after: show(after), actual: show(actual) };
}

const result = { rounds: {}, failed: 0, kinds: {}, examples: [] };
const countIn = (counts) => (name) => (counts[name] = (counts[name] ?? 0) + 1);
for (let round = 1; round <= rounds; round++) {
  const failure = await play(round, countIn(result.rounds));
  if (!failure) continue;
  result.failed++;
  new Set(failure.faults.map(([kind]) => kind)).forEach(countIn(result.kinds));
  if (result.examples.length < 5) result.examples.push(failure);
}
console.log(JSON.stringify(result));
