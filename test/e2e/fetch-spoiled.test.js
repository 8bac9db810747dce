// Valid archives, cut or changed, with no digest to catch it, go through threads and parallel ranges.
import fc from 'fast-check';
import { readdirSync, rmSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { compress, tar, zip } from '../rig/archives.js';
import { KiB, MiB, PROBED, fetchInto, inParallel, noise, noiseFiles } from '../rig/fetching.js';
import { probeOf, treeOf } from '../rig/fetching.js';
import { startFileServer } from '../rig/file-server.js';
import { readTree } from '../rig/tree.js';

const ROUNDS = Number(process.env.FUZZ_RUNS ?? 21);
const BEFORE = { 'lib/0': 'old' };
const SMALL = { ...noiseFiles(6, KiB, 'lib/'), [`${'long/'.repeat(30)}name`]: 'x' };
const LARGE = { ...SMALL, big: noise(5 * MiB), ...noiseFiles(4, MiB, 'z') };

/** `checked` if the format's own checksums cover every name and content. */
async function makeArchives() {
  const packed = (format, entries) => compress(format, tar(entries), { level: 1, checksum: true });
  return [
    { name: 'a.zip', entries: LARGE, body: zip(LARGE, { level: 0 }) },
    { name: 'a.zip', entries: LARGE, body: zip(LARGE, { level: 1 }) },
    { name: 'a.tar', entries: LARGE, body: tar(LARGE, { pax: true }), checked: false },
    { name: 'a.tar.gz', entries: LARGE, body: await packed('gzip', LARGE) },
    { name: 'a.tar.zst', entries: LARGE, body: await packed('zstd', LARGE) },
    { name: 'a.tar.xz', entries: SMALL, body: await packed('xz', SMALL) },
    { name: 'a.tar.bz2', entries: SMALL, body: await packed('bzip2', SMALL) },
  ];
}

/** Headers and directories lie near the ends. A negative place counts from the end. */
const place = fc.oneof(
  fc.integer({ min: -1500, max: 16 * KiB }),
  fc.integer({ min: -1500, max: 0 }),
  fc.nat(),
);
const spoiling = fc.record({
  changes: fc.array(fc.tuple(place, fc.integer({ min: 1, max: 255 })), {
    minLength: 1,
    maxLength: 3,
  }),
  cutAt: fc.option(place, { freq: 2 }),
});

function spoil(body, { changes, cutAt }) {
  const within = (at) => ((at % body.length) + body.length) % body.length;
  if (cutAt !== null) return body.subarray(0, within(cutAt));
  const copy = Buffer.from(body);
  for (const [at, mask] of changes) copy[within(at)] ^= mask;
  return copy;
}

const withoutModes = (tree) => JSON.parse(JSON.stringify(tree).replaceAll('"exec:', '"file:'));

async function play({ archive: { name, entries, body, checked = true }, how }) {
  const server = await startFileServer({ [name]: spoil(body, how) });
  const inputs = { source: server.urlOf(name), threads: 2, retries: 0 };
  const result = await fetchInto(inputs, { before: BEFORE, ...PROBED });
  await server.close();

  const { status, errors, out, workspace } = result;
  const holds = (files) => isDeepStrictEqual(withoutModes(readTree(out)), treeOf(files));
  const named = errors.length === 1 && /^"a\.[\w.]+" (is damaged|was rejected)/.test(errors[0]);
  const sound = status === 0 ? !checked || holds(entries) : named && holds(BEFORE);
  const contained = readdirSync(workspace).join() === 'out';
  rmSync(out, { recursive: true });
  return { name, how, status, errors, sound, contained, ...probeOf(result) };
}

test('each gives its files or a named error, in bounded memory and inside path', async () => {
  const archives = await makeArchives();
  const plans = fc
    .sample(spoiling, { numRuns: ROUNDS, unbiased: true })
    .map((how, index) => ({ how, archive: archives[index % archives.length] }));
  const rounds = await inParallel(plans, 3, play);

  const isGood = ({ sound, contained, peakMemory }) => sound && contained && peakMemory < 300 * MiB;
  expect(rounds.filter((round) => !isGood(round))).toEqual([]);
  const withBoth = rounds.filter((round) => round.threadsAtWork > 0 && round.rangesAtOnce > 2);
  expect(withBoth.length).toBeGreaterThan(ROUNDS / 5);
}, 900_000);
