// Fetches that share a path are killed or signalled inside their merges, and then one more runs.
// SEED and ROUNDS choose the cases.
import fc from 'fast-check';
import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { tar } from '../rig/archives.js';
import { fetchInto, inParallel, reportOf, testOnPosix, treeOf } from '../rig/fetching.js';
import { interruptedAt } from '../rig/merging.js';
import { scratch, writeFiles } from '../rig/scratch.js';
import { readTree } from '../rig/tree.js';

const ROUNDS = Number(process.env.ROUNDS ?? 12);

const record = (fields) => fc.record(fields, { noNullPrototype: true });
const anArchive = record({
  // `lib` and `lib/deep` are there before. The archives race to make the others.
  entries: fc.array(
    record({
      folder: fc.constantFrom('', 'lib/', 'lib/deep/', 'new/', 'new/deep/', 'lib/new/'),
      kind: fc.constantFrom('added', 'replacing', 'replacing', 'symlink', 'hard link', 'shared'),
    }),
    { minLength: 2, maxLength: 8 },
  ),
  // A clash is found before the first move, and a link that leads outside after the last.
  fault: fc.constantFrom(...Array(6).fill(undefined), 'clash', 'outside link'),
});
const aFetch = record({
  archives: fc.array(anArchive, { minLength: 1, maxLength: 3 }),
  clean: fc.constantFrom(false, false, true),
  deleting: fc.constantFrom(true, true, false),
  signal: fc.constantFrom('SIGKILL', 'SIGKILL', 'SIGKILL', 'SIGINT', 'SIGTERM', undefined),
  change: fc.integer({ min: 2, max: 24 }),
});
const aRound = fc.array(aFetch, { minLength: 2, maxLength: 4 });

/** What an archive holds, and what lies in its way before. Only `shared` files are not its own. */
function layOut({ entries, fault }, name, clean) {
  const [held, old] = [{ [name]: name }, clean ? { 'stale/file': 'stale' } : {}];
  for (const [index, { folder, kind }] of entries.entries()) {
    const file = `${folder}${name}-${index}`;
    if (kind === 'shared') held[`${folder}shared`] = 'the same in all';
    else if (kind === 'symlink') held[file] = { symlink: 'somewhere' };
    else held[file] = kind === 'hard link' ? { hardlink: name } : `new ${file}`;
    if (kind === 'replacing' && !folder.includes('new')) old[file] = `old ${file}`;
  }
  if (fault === 'outside link') held[`${name}-link`] = { symlink: '/' };
  if (fault === 'clash' && !clean) {
    held[`${name}-clash`] = 'a file';
    old[`${name}-clash/inside`] = 'a directory';
  }
  const refused = fault === 'outside link' || (fault === 'clash' && !clean);
  return { name, held, old, refused, folder: clean ? name : '' };
}

async function play(fetches) {
  const mine = { 'lib/mine': 'mine', 'lib/deep/mine': 'mine', 'lib/shared': 'old' };
  const workspace = scratch({ 'last/last.tar': tar({ 'lib/last': 'last' }) });
  const out = path.join(workspace, 'out');
  writeFiles(out, mine);
  const plans = fetches.map(({ archives, clean }, index) =>
    archives.map((archive, number) => {
      const plan = layOut(archive, `a${index}${number}`, clean);
      writeFiles(path.join(out, plan.folder), plan.old);
      writeFiles(workspace, { [`in${index}/${plan.name}.tar`]: tar(plan.held) });
      return plan;
    }),
  );

  // Every fetch with `clean` also replaces one and the same directory.
  const common = (version) => ({ [`${version}/a`]: version, b: version });
  writeFiles(path.join(out, 'common'), common('old'));
  const cleaning = [...fetches.keys()].filter((index) => fetches[index].clean).map(String);
  for (const index of cleaning) {
    writeFiles(workspace, { [`in${index}/common.tar`]: tar(common(index)) });
  }

  const results = await Promise.all(
    fetches.map(({ clean, deleting, signal, change }, index) => {
      const inputs = { clean, 'merge-multiple': !clean, 'delete-archives': deleting };
      return fetchInto(
        { source: `in${index}`, 'outside-links': 'error', ...inputs },
        { workspace, ...(signal && interruptedAt({ signal, change })) },
      );
    }),
  );
  const last = await fetchInto({ source: 'last/last.tar' }, { workspace });
  expect(last).toMatchObject({ status: 0, errors: [] });

  const tree = readTree(out);
  const expected = treeOf({ ...mine, 'lib/last': 'last' });
  const version = cleaning.find((index) => `common/${index}/a` in tree) ?? 'old';
  Object.assign(expected, treeOf(common(version), 'common'));
  const kept = cleaning.every((index) => existsSync(path.join(workspace, `in${index}/common.tar`)));
  if (!kept) expect(version).not.toBe('old');

  for (const [index, result] of results.entries()) {
    const { signal, deleting } = fetches[index];
    const reported = result.outputs.report?.endsWith('.json') ? reportOf(result).archives : [];
    for (const { name, held, old, refused, folder } of plans[index]) {
      const arrived = path.posix.join(folder, name) in tree;
      Object.assign(expected, treeOf(arrived ? held : old, folder));

      const sourceGone = !existsSync(path.join(workspace, `in${index}`, `${name}.tar`));
      const status = reported.find((each) => each.name === `${name}.tar`)?.status;
      if (sourceGone) expect([name, arrived, deleting]).toEqual([name, true, true]);
      if (status) expect([name, arrived]).toEqual([name, status === 'complete']);
      if (refused) expect([name, arrived]).toEqual([name, false]);
    }
    const spared = !signal || !result.stderr.includes('interrupted at');
    if (spared && !plans[index].some(({ refused }) => refused)) {
      expect(result).toMatchObject({ status: 0, errors: [] });
    }
    expect(result.log).not.toContain('probably a bug');
  }
  expect(tree).toEqual(expected);
  expect([...results, last].flatMap(({ warnings }) => warnings)).toEqual([]);

  rmSync(workspace, { recursive: true });
  const count = (text) => [...results, last].filter(({ log }) => log.includes(text)).length;
  return { interrupted: count('interrupted at'), recovered: count('Undoing the unfinished merge') };
}

testOnPosix(
  'each archive is wholly there or wholly absent, and no earlier file or needed source is lost',
  async () => {
    const rounds = [...fc.sample(aRound, { numRuns: ROUNDS, unbiased: true }).entries()];
    const outcomes = await inParallel(rounds, 2, ([index, round]) =>
      play(round).catch((error) => {
        throw new Error(`Round ${index}, ${JSON.stringify(round)}: ${error.message}`);
      }),
    );

    const total = (key) => outcomes.reduce((sum, outcome) => sum + outcome[key], 0);
    const [interrupted, recovered] = [total('interrupted'), total('recovered')];
    if (process.env.ROUNDS) console.log({ rounds: ROUNDS, interrupted, recovered });
    expect(recovered).toBeGreaterThan(ROUNDS / 10);
  },
  120_000 + ROUNDS * 10_000,
);
