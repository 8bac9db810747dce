// A merge is a transaction: one at a time, undone after a failure, and undone by the next fetch
// after a kill.
import * as fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tar, zip } from '../rig/archives.js';
import { MiB, expectFailure, expectTree, fetchInto, fetchLocal } from '../rig/fetching.js';
import { noiseFiles, standIns, testIf, testOnPosix, treeOf } from '../rig/fetching.js';
import { fastClock, interruptedAt, onMachine, patchFs, slowMoves } from '../rig/merging.js';
import { scratch, writeFiles } from '../rig/scratch.js';
import { mountSmallDisk, smallDisksAllowed } from '../rig/small-disk.js';
import { readTree } from '../rig/tree.js';

const { closeLater, runWith } = standIns();

const LOCK = '.ci-guard-merge';
const OLD = { a: 'old', 'd/b': 'old', mine: 'mine', z: 'old' };
const NEW = { a: 'new', 'd/b': 'new', 'lib/x': 'new', 'lib/sub/y': 'new', z: 'new' };
const OTHER = { other: 'other' };
/** Every other entry of NEW is in place by then. */
const BEFORE_LAST_MOVE = { after: /^renameSync \S*tree\/z / };

let workspace, out;
beforeEach(() => {
  workspace = scratch();
  out = path.join(workspace, 'out');
  writeFiles(out, OLD);
});

const sources = () => fs.readdirSync(path.join(workspace, 'cache'));
const fetchNew = (options, inputs) =>
  fetchLocal({ 'new.tar': tar(NEW) }, inputs, { workspace, ...options });
const fetchOther = (options, files = OTHER) =>
  fetchLocal({ 'other.tar': tar(files) }, {}, { workspace, ...options });

async function killedFetch(extraArgs = []) {
  const { nodeArgs, env } = interruptedAt(BEFORE_LAST_MOVE);
  const { signal } = await fetchNew({ nodeArgs: [...extraArgs, ...nodeArgs], env });
  expect(signal).toBe('SIGKILL');
  expect(readTree(out)).toMatchObject(treeOf({ ...NEW, z: 'old' }));
}

/** A fetch that stands still before its last move. It goes on, or ends, with `resume`. */
async function suspendedFetch(extraArgs = [], archive = NEW, after = BEFORE_LAST_MOVE.after) {
  const { nodeArgs, env } = interruptedAt({ after, signal: 'SIGSTOP' });
  const options = { workspace, nodeArgs: [...extraArgs, ...nodeArgs], env };
  const fetching = fetchLocal({ 'new.tar': tar(archive) }, { 'outside-links': 'error' }, options);
  closeLater({ close: () => fetching.child.kill('SIGKILL') });
  await fetching.printed(/interrupted at/);
  const resume = () => {
    // It prints just before it stops, so one signal could come too early.
    const timer = setInterval(() => fetching.child.kill('SIGCONT'), 20);
    return fetching.finally(() => clearInterval(timer));
  };
  return { resume };
}

const withoutStaging = (tree) =>
  Object.fromEntries(Object.entries(tree).filter(([name]) => !/^\.ci-guard-\w{12}-/.test(name)));

describe('after a kill', () => {
  testOnPosix('the next fetch puts everything back, and the source is still there', async () => {
    await killedFetch();
    const next = await fetchOther();

    expectTree(next, treeOf({ ...OLD, ...OTHER }));
    expect(next.log).toContain('Undoing the unfinished merge that a killed fetch left');
    expect([next.warnings, sources()]).toEqual([[], ['new.tar']]);
  });

  testOnPosix('so does one that finds nothing to fetch', async () => {
    await killedFetch();
    const inputs = { source: 'none/*.tar', 'if-no-match': 'ignore' };
    expectTree(await fetchInto(inputs, { workspace }), treeOf(OLD));
  });

  testOnPosix('an undo can itself be killed at any point', async () => {
    await killedFetch();
    let kills = 0;
    // Each takes the lock over, makes one change, and dies.
    while (fs.existsSync(path.join(out, LOCK)) && kills < 30) {
      const options = { workspace, ...interruptedAt({ change: 3 }) };
      await fetchInto({ source: 'none/*.tar', 'if-no-match': 'ignore' }, options);
      kills++;
    }
    expect([kills > 5, kills < 30]).toEqual([true, true]);
    expectTree(await fetchOther(), treeOf({ ...OLD, ...OTHER }));
  });

  testOnPosix.each([
    ['after', /^renameSync \S*extra-\w+\/z /],
    ['before', /^renameSync \S*extra-\w+\/lib\/x /],
  ])("a kill %s one tarball of a zip replaced another's file leaves neither", async (_, after) => {
    const first = tar({ a: 'first', 'lib/x': 'first' });
    const last = tar({ a: 'last', 'lib/x': 'last', z: 'last' });
    const archives = { 'new.zip': zip({ '1.tar': first, '2.tar': last }) };
    const inputs = { 'unpack-tarballs': true, 'on-conflict': 'last' };
    const options = { workspace, ...interruptedAt({ after }) };
    expect((await fetchLocal(archives, inputs, options)).signal).toBe('SIGKILL');
    const next = await fetchOther();

    expectTree(next, treeOf({ ...OLD, ...OTHER }));
    expect(next.warnings).toEqual([]);
  });

  testOnPosix('what was written since stays, and so does the file that it hides', async () => {
    await killedFetch();
    const since = { a: 'edited', 'lib/x': 'edited', 'lib/sub/notes': 'notes' };
    writeFiles(out, since);
    const next = await fetchOther();

    const [kept] = fs.readdirSync(out).filter((name) => name.startsWith('.ci-guard-'));
    const [, backup] = /(old-\d+) was a"/.exec(next.warnings[1]);
    expect(next.warnings[0]).toMatch(/left .*"lib\/x".* in place/);
    expect(next.warnings[1]).toContain(kept);
    expect(fs.readFileSync(path.join(out, kept, backup), 'utf8')).toBe('old');

    await fetchOther();
    fs.renameSync(path.join(out, kept), path.join(workspace, 'taken'));
    expectTree(next, treeOf({ ...OLD, ...OTHER, ...since }));
  });

  testOnPosix('a file that was rewritten with the same size and time stays', async () => {
    await killedFetch();
    const file = path.join(out, 'lib/x');
    const { atime, mtime } = fs.statSync(file);
    // Past the tick of the filesystem's clock in which the fetch died.
    await sleep(50);
    fs.writeFileSync(file, 'NEW');
    fs.utimesSync(file, atime, mtime);
    const next = await fetchOther();

    expectTree(next, treeOf({ ...OLD, ...OTHER, 'lib/x': 'NEW' }));
    expect(next.warnings).toEqual([expect.stringContaining('left "lib/x" in place')]);
  });

  testOnPosix('what was deleted since is not brought back, and others cannot read it', async () => {
    await killedFetch();
    fs.rmSync(path.join(out, 'a'));
    const next = await fetchOther();

    const [kept] = fs.readdirSync(out).filter((name) => name.startsWith('.ci-guard-recovered-'));
    expect(next.warnings).toEqual([expect.stringMatching(/"old-\d was a"/)]);
    expect(fs.existsSync(path.join(out, 'a'))).toBe(false);
    expect(fs.statSync(path.join(out, kept)).mode & 0o007).toBe(0);
  });

  testOnPosix('a directory that clean replaced comes back around a newer file', async () => {
    writeFiles(out, { 'new/lib/x': 'old', 'new/stale': 'old' });
    const options = interruptedAt({ after: /^renameSync \S*tree /, change: 2 });
    await fetchNew(options, { clean: true, layout: 'separate' });
    writeFiles(out, { 'new/lib/notes': 'notes' });

    const back = { 'new/lib/x': 'old', 'new/stale': 'old', 'new/lib/notes': 'notes' };
    expectTree(await fetchOther(), treeOf({ ...OLD, ...OTHER, ...back }));
  });

  testOnPosix('nothing is restored through a symlink that was made since', async () => {
    await killedFetch();
    const elsewhere = path.join(workspace, 'elsewhere');
    fs.renameSync(path.join(out, 'd'), elsewhere);
    fs.symlinkSync(elsewhere, path.join(out, 'd'));
    const next = await fetchOther();

    expect(readTree(elsewhere)).toEqual(treeOf({ b: 'new' }));
    expect([next.status, next.warnings]).toEqual([0, [expect.stringContaining('was d/b')]]);
  });

  testOnPosix.each([
    ['is damaged', () => 'not JSON\n'],
    ['is from a later release', (text) => text.replace('"version":1', '"version":2')],
    ['leads outside path', (text) => text.replace('"path":"a"', '"path":"../a"')],
  ])('a journal that %s costs no old file', async (_, edit) => {
    await killedFetch();
    const [owner] = fs.readdirSync(path.join(out, LOCK));
    const journal = path.join(out, LOCK, owner, 'journal');
    fs.writeFileSync(journal, edit(fs.readFileSync(journal, 'utf8')));
    const next = await fetchOther();

    expect([next.status, next.warnings.length]).toEqual([0, 2]);
    const backups = Object.entries(readTree(out)).filter(([name]) => /recovered.*old-/.test(name));
    expect(backups.map(([, value]) => value)).toEqual(Array(3).fill(treeOf(OLD).a));
    expect(fs.readdirSync(workspace).sort()).toEqual(['cache', 'out']);
  });

  // Spelled out here, since every later release must still undo it.
  test('a journal of version 1 is undone', async () => {
    const stage = path.join(out, LOCK, '.ci-guard-0123456789ab-77-0-abcdef');
    writeFiles(stage, { 'old-0': 'old' });
    writeFiles(out, { a: 'new', 'lib/x': 'new' });
    const [a, lib, x] = ['a', 'lib', 'lib/x'].map((name) => fs.statSync(path.join(out, name)));
    const files = [a, x].map(({ ino, size, mtimeMs }) => `${ino} ${size} ${mtimeMs}`);
    const moves = [
      { from: 'tree/a', path: 'a', backup: 'old-0' },
      { from: 'tree/lib', path: 'lib' },
    ];
    const line = JSON.stringify({ version: 1, identities: [...files, `${lib.ino}`], moves });
    writeFiles(stage, { journal: `${line}\n{"version":1,"ident` });

    expectTree(await fetchOther({ nodeArgs: fastClock(100) }), treeOf({ ...OLD, ...OTHER }));
  });

  testOnPosix('a lock from another machine is taken over once it has been silent', async () => {
    await killedFetch(onMachine('elsewhere'));
    const next = await fetchOther({ nodeArgs: fastClock(30) });

    expect(next.log).toMatch(/Waiting for another fetch[^]*Undoing the unfinished merge/);
    expect(withoutStaging(readTree(out))).toEqual(treeOf({ ...OLD, ...OTHER }));
  });
});

describe('beside a fetch that is merging', () => {
  testOnPosix('another waits however long, and the undo of the first spares it', async () => {
    const first = await suspendedFetch([], { ...NEW, door: { symlink: '/' } });
    const second = fetchOther({ nodeArgs: fastClock(100_000) }, { 'lib/other': 'only copy' });
    await second.printed(/Waiting for another fetch/);
    expect(sources()).toEqual(['new.tar', 'other.tar']);

    expect((await first.resume()).errors).toEqual([expect.stringContaining('points outside')]);
    expectTree(await second, treeOf({ ...OLD, 'lib/other': 'only copy' }));
    expect(sources()).toEqual(['new.tar']);
  });

  testOnPosix('the undo also spares what another program wrote', async () => {
    const first = await suspendedFetch([], { ...NEW, door: { symlink: '/' } });
    writeFiles(out, { 'lib/sub/built': 'built' });
    const tree = treeOf({ ...OLD, 'lib/sub/built': 'built' });
    expectFailure(await first.resume(), 'points outside', tree);
  });

  testOnPosix('a directory that another program makes meanwhile is merged with', async () => {
    const first = await suspendedFetch([], NEW, /^renameSync \S*tree\/lib /);
    writeFiles(out, { 'lib/x': 'theirs', 'lib/built': 'built' });
    expectTree(await first.resume(), treeOf({ ...OLD, ...NEW, 'lib/built': 'built' }));
  });

  test('an owner on another machine keeps the lock for as long as it works', async () => {
    const archives = { 'new.tar': tar(noiseFiles(70, 1)) };
    // Together they take longer than the other's 30 s, and each far less.
    const nodeArgs = [...onMachine('elsewhere'), ...slowMoves(100)];
    const first = fetchLocal(archives, {}, { workspace, nodeArgs });
    await first.printed(/moving/);
    const second = await fetchOther({ nodeArgs: fastClock(6) });

    expect(second.log).toContain('Waiting for another fetch');
    expectTree(await first, treeOf({ ...OLD, ...OTHER, ...noiseFiles(70, 1) }));
  });

  testOnPosix('one that waits can be cancelled', async () => {
    const first = await suspendedFetch();
    const second = fetchOther({ nodeArgs: fastClock(100) });
    await second.printed(/Waiting for another fetch/);
    second.child.kill('SIGINT');

    expect((await second).errors).toEqual(['Cancelled by SIGINT.']);
    expectTree(await first.resume(), treeOf({ ...OLD, ...NEW }));
  });

  testOnPosix('an owner that was taken for dead can change nothing more', async () => {
    const first = await suspendedFetch(onMachine('elsewhere'));
    expect((await fetchOther({ nodeArgs: fastClock(30) }, { z: 'other' })).errors).toEqual([]);

    const tree = treeOf({ ...OLD, z: 'other' });
    expectFailure(await first.resume(), 'another fetch into the same "path" undid it', tree);
    expect(sources()).toEqual(['new.tar']);
  });
});

testOnPosix.each([
  ['SIGINT', { signal: 'SIGINT' }, 'Cancelled by SIGINT.'],
  ['a full disk', { fails: 'ENOSPC' }, 'No space left on device'],
  ['a failing disk', { fails: 'EIO' }, 'Cannot fetch "new.tar": EIO'],
])('%s in the middle of a merge undoes it', async (_, interruption, message) => {
  const result = await fetchNew(interruptedAt({ after: /tree\/d\/b /, ...interruption }));
  expectFailure(result, message, treeOf(OLD));
  expect(sources()).toEqual(['new.tar']);
});

testOnPosix('an undo spares what it never reached, also without inode numbers', async () => {
  await fetchNew();
  const { nodeArgs, env } = interruptedAt({ after: /^renameSync \S*tree\/a /, fails: 'EIO' });
  const noInodes = patchFs(
    'lstatSync',
    '(stats => stats && Object.assign(stats, { ino: 0 }))(real())',
  );
  const result = await fetchNew({ nodeArgs: [...nodeArgs, ...noInodes], env });
  expectFailure(result, 'EIO', treeOf({ ...OLD, ...NEW }));
});

test('a share that refuses the heartbeat is merged into all the same', async () => {
  const refuse = `String(args[0]).endsWith('${LOCK}') ? fs.accessSync('missing') : real()`;
  const nodeArgs = [...fastClock(100_000), ...patchFs('utimesSync', refuse)];
  expectTree(await fetchNew({ nodeArgs }), treeOf({ ...OLD, ...NEW }));
});

test('the lock is removed even if it cannot be opened', async () => {
  const refuse = `String(args[0]).endsWith('${LOCK}') ? fs.accessSync('missing') : real()`;
  const result = await fetchNew({ nodeArgs: patchFs('openSync', refuse) });
  expectTree(result, treeOf({ ...OLD, ...NEW }));
  expect(fs.existsSync(path.join(out, LOCK))).toBe(false);
});

describe("the lock's name", () => {
  test('cannot come from an archive', async () => {
    const result = await fetchOther({}, { [`${LOCK}/x`]: 'x' });
    expectFailure(result, 'has a name that ci-guard reserves', treeOf(OLD));
  });

  test.each([LOCK, `${LOCK}/notes`])("on a user's %s is an error, and it stays", async (name) => {
    writeFiles(out, { [name]: 'mine' });
    const result = await fetchOther({ nodeArgs: fastClock(100) });
    expectFailure(result, 'Cannot take the lock', treeOf({ ...OLD, [name]: 'mine' }));
  });
});

describe('archives that are merged in place', () => {
  const inPlace = (inner) => {
    writeFiles(out, { 'a.tar': tar({ 'b.tar': inner }), 'b.tar': tar(OTHER) });
    const inputs = { source: 'out/*.tar', 'merge-multiple': true, concurrency: 1 };
    return fetchInto({ ...inputs, 'delete-archives': false }, { workspace });
  };

  test('do not replace one another', async () => {
    const { errors } = await inPlace(tar({ inner: 'inner' }));
    expect(errors).toEqual([expect.stringContaining('"b.tar" would replace another archive')]);
    expect(fs.readFileSync(path.join(out, 'b.tar'))).toEqual(tar(OTHER));
  });

  test('may hold a copy of one another', async () => {
    expect((await inPlace(tar(OTHER))).errors).toEqual([]);
    expect(readTree(out)).toMatchObject(treeOf({ ...OTHER, 'b.tar': tar(OTHER) }));
  });
});

describe("clean, with a volume below the archive's folder", () => {
  const testMounting = testIf(smallDisksAllowed());
  const CLEAN = { clean: true, layout: 'separate' };
  const REFUSAL =
    /it would replace "new", which contains a filesystem mounted at ".*new\/a b\/cache"/;
  const volumeAt = () => {
    writeFiles(out, { 'new/stale': 'old' });
    fs.mkdirSync(path.join(out, 'new/a b/cache'), { recursive: true });
    return path.join(out, 'new/a b/cache');
  };
  const UNCHANGED = treeOf({ ...OLD, 'new/stale': 'old', 'new/a b/cache': { directory: true } });

  testMounting('of another filesystem is refused', async () => {
    const { prefix, view } = closeLater(await mountSmallDisk({ size: MiB, at: volumeAt() }));
    writeFiles(view, OTHER);
    expectFailure(await fetchNew({ prefix }, CLEAN), REFUSAL, UNCHANGED);
    expect(readTree(view)).toEqual(treeOf(OTHER));
  });

  testMounting('that is bound from the same filesystem is refused', async () => {
    const volume = scratch(OTHER);
    const script = 'mount --bind "$0" "$1" && exec "${@:2}"';
    const prefix = ['unshare', '-Urm', 'bash', '-c', script, volume, volumeAt()];
    expectFailure(await fetchNew({ prefix }, CLEAN), REFUSAL, UNCHANGED);
    expect([readTree(volume), sources()]).toEqual([treeOf(OTHER), ['new.tar']]);
  });
});

testOnPosix('links with ".." inside are not checked again for each later artifact', async () => {
  const body = zip({ 'lib/a': 'a', x: { symlink: 'lib/../lib64/x' } });
  const github = await runWith(
    Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`a${index}`, body])),
  );
  const nodeArgs = patchFs('readlinkSync', `console.error('readlink'), real()`);
  const { errors, stderr } = await github.fetch({ threads: 0 }, { nodeArgs });

  expect(errors).toEqual([]);
  expect(stderr.match(/readlink/g).length).toBeLessThan(60 * 10);
});

test("a source may lie in a directory that is only named like ci-guard's own", async () => {
  const staging = '.ci-guard-0123456789ab-1-0-abcdef';
  writeFiles(workspace, { '.ci-guard-cache/c.tar': tar(OTHER), [`${staging}/b.tar`]: tar(NEW) });
  for (const source of ['.ci-guard-cache/*.tar', '.ci-guard-*/*.tar']) {
    const result = await fetchInto({ source, 'delete-archives': false }, { workspace });
    expectTree(result, { ...treeOf(OLD), ...treeOf(OTHER, 'c') });
  }
});
