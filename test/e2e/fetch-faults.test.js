// Each round fetches one archive over an older copy, from a server that fails in random ways.
// Starting the action costs more than a round, so one step plays several side by side.
import fc from 'fast-check';
import { rmSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { gzipSync } from 'node:zlib';
import { compress, tar, zip } from '../rig/archives.js';
import { toContent } from '../rig/content.js';
import { SKIP_STALLS, SKIP_WAITS } from '../rig/faults.js';
import { KiB, MiB, PROBED, fetchInto, inParallel, noise, noiseFiles } from '../rig/fetching.js';
import { probeOf, reportOf, sha256, treeOf } from '../rig/fetching.js';
import { startFileServer } from '../rig/file-server.js';
import { startGitHub } from '../rig/github/index.js';
import { startS3 } from '../rig/s3.js';
import { file, readTree } from '../rig/tree.js';

const LONG_RUN = process.env.ROUNDS ?? process.env.FAULT_ROUNDS;
const ROUNDS = Number(LONG_RUN ?? 200);
const AT_ONCE = 6;
const RETRIES = 2;
const CURABLE = ['cut', 'status', 'reset', 'intermediary', 'limit', 'stall'];
const KINDS = [...CURABLE, 'flip', 'expiry', 'etag', 'end', 'missing'];
const SERVERS = [{}, {}, { ranges: false }, { etag: false }, { etag: 'weak' }, { redirects: true }];
const GZIP = { 'content-encoding': 'gzip' };

const BEFORE = { 'bin/run': 'the old one', 'unrelated.txt': 'mine' };
const SMALL = {
  'bin/run': { content: '#!/bin/sh\n', mode: 0o755 },
  'notes.txt': 'All work and no play. '.repeat(2000),
  ...noiseFiles(12, 8 * KiB, 'lib/'),
  ...(process.platform !== 'win32' && { latest: { symlink: 'bin/run' } }),
};
/** Enough for three ranges, a zip directory that is read apart, and two slices of a zip. */
const LARGE = { ...SMALL, big: noise(3 * MiB), ...noiseFiles(24, 256 * KiB, 'data/') };

async function makeArchives() {
  const packed = async (extension, format, entries) => [
    `tar.${extension}`,
    await compress(format, tar(entries), { level: 1 }),
  ];
  const archives = [];
  for (const entries of [SMALL, LARGE]) {
    const large = entries === LARGE;
    const files = [
      ['zip', zip(entries, { level: 0 })],
      ['zip', zip(entries, { level: 1 })],
      ['tar', tar(entries)],
      await packed('gz', 'gzip', entries),
      await packed('zst', 'zstd', entries),
      ...(large ? [] : [await packed('xz', 'xz', entries), await packed('bz2', 'bzip2', entries)]),
    ];
    const tree = treeOf({ ...BEFORE, ...entries });
    archives.push(...files.map(([format, body]) => ({ format, body, large, tree })));
  }
  return archives.map((archive) => ({
    ...archive,
    digest: sha256(archive.body),
    encoded: gzipSync(archive.body, { level: 0 }),
  }));
}

function planRounds(archives) {
  const fault = fc.record({
    kind: fc.constantFrom(...KINDS),
    place: fc.nat(999_999).map((n) => n / 1e6),
    // Where a zip has its directory, and a stream its checksum.
    nearTheEnd: fc.constantFrom(true, false, false),
    lasting: fc.nat(9).map((n) => n === 0),
    status: fc.constantFrom(500, 502, 503),
  });
  const round = fc.record({
    archive: fc.constantFrom(...archives),
    server: fc.constantFrom(...SERVERS),
    gzip: fc.nat(4).map((n) => n === 0),
    faults: fc.array(fault, { minLength: 1, maxLength: RETRIES }),
  });
  return fc.sample(round, { numRuns: 3 * ROUNDS, unbiased: true });
}

/** Returns the rule whose `hits` tell whether the fault struck. */
function inject({ kind, place, nearTheEnd, lasting, status }, size, { server, aim }) {
  const at = nearTheEnd ? size - 1 - Math.floor(place * 900) : Math.floor(place * size);
  const add = (rule) => server.faults.add({ ...aim, times: lasting ? Infinity : 1, ...rule });
  if (kind === 'cut') return add({ cutAt: at });
  if (kind === 'stall') return add({ stallAt: at });
  if (kind === 'flip') return add({ flipAt: at });
  if (kind === 'status') return add({ status });
  if (kind === 'reset') return add({ reset: true });
  if (kind === 'end') return add({ endAt: at });
  if (kind === 'missing') return add({ status: 404, times: lasting ? Infinity : 2 });
  if (kind === 'intermediary') return add({ status: 403, body: 'Error from intermediary' });
  if (kind === 'limit') return add({ status: 403, body: 'a secondary rate limit' });

  // These two show only on a later request, which a cut brings about.
  add({ cutAt: at });
  if (kind === 'etag')
    return add({ skip: 1, decide: () => ({ etag: `"${server.requests.length}"` }) });
  const expire = () => (server.blobs ? (server.blobs.expireSignatures(), {}) : { status: 403 });
  return add({ skip: 1, decide: expire });
}

/** A flip can turn an archive into one that is refused. */
const mustRecover = ({ faults }) =>
  faults.every(({ kind, lasting }) => !lasting && CURABLE.includes(kind));

/** One failure stops a step, so the likelier a round is to fail, the fewer share its step. */
function companyOf(round) {
  if (mustRecover(round)) return 8;
  return round.faults.some(({ lasting }) => lasting) ? 1 : 4;
}

function planSteps(rounds) {
  const groups = [1, 4, 8].flatMap((size) => {
    const alike = rounds.filter((round) => companyOf(round) === size);
    return Array.from({ length: Math.ceil(alike.length / size) }, () => alike.splice(0, size));
  });
  return groups.map((group, index) => ({
    rounds: group.map((round, place) => ({ ...round, folder: `r${place}` })),
    asArtifacts: index % 2 === 0,
    threads: index % 4 < 2 ? 2 : 0,
  }));
}

async function hostAsFiles(rounds) {
  const hosts = await inParallel(rounds, 1, async ({ archive, folder, server: options }) => {
    const name = `${folder}.${archive.format}`;
    const server = await startFileServer({ [name]: archive.body }, options);
    return { server, line: `${server.urlOf(name)}#sha256=${archive.digest}` };
  });
  return { hosts, inputs: { source: hosts.map(({ line }) => line).join('\n') } };
}

async function hostAsArtifacts(rounds) {
  const server = await startGitHub();
  const hosts = rounds.map(({ archive: { format, body, digest }, folder }) => {
    const { blob } = server.addArtifact({
      name: folder,
      fileName: `${folder}.${format}`,
      contentType: format === 'zip' ? 'application/zip' : 'application/octet-stream',
      body,
      digest: `sha256:${digest}`,
    });
    return { server, aim: { path: new RegExp(blob) } };
  });
  return { hosts, inputs: { 'unpack-tarballs': true }, env: server.env };
}

const inFolders = (rounds, filesOf) =>
  Object.fromEntries(
    rounds.flatMap((round, index) =>
      Object.entries(filesOf(round, index)).map(([name, it]) => [`${round.folder}/${name}`, it]),
    ),
  );

async function play({ rounds, asArtifacts, threads }) {
  const { hosts, inputs, env } = await (asArtifacts ? hostAsArtifacts : hostAsFiles)(rounds);
  const rules = rounds.map(({ archive, faults, gzip }, index) => {
    const { server, aim } = hosts[index];
    const sent = gzip ? archive.encoded : archive.body;
    if (gzip) server.faults.add({ ...aim, times: Infinity, file: toContent(sent), headers: GZIP });
    return faults.map((fault) => inject(fault, sent.length, hosts[index]));
  });
  const patience = { retries: RETRIES, 'idle-timeout': '1h' };
  const result = await fetchInto(
    { ...inputs, ...patience, threads, layout: 'separate' },
    {
      env,
      before: inFolders(rounds, () => BEFORE),
      nodeArgs: [...PROBED.nodeArgs, ...SKIP_WAITS.nodeArgs, ...SKIP_STALLS.nodeArgs],
    },
  );
  for (const server of new Set(hosts.map((host) => host.server))) await server.close();

  const { status, errors, out } = result;
  const rows = reportOf(result).archives;
  const isComplete = (row) => row.status === 'complete';
  const expected = inFolders(rounds, ({ archive }, index) =>
    isComplete(rows[index]) ? archive.tree : treeOf(BEFORE),
  );
  const exact = isDeepStrictEqual(readTree(out), expected);
  rmSync(out, { recursive: true });

  const failed = rows.find((row) => row.status === 'failed');
  const honest = failed
    ? status === 1 && errors.length === 1 && errors[0].includes(`"${failed.name}"`)
    : status === 0 && errors.length === 0 && rows.every(isComplete);
  const played = rounds.map(({ archive: { format, large }, faults, server, gzip }, index) => ({
    ...{ format, large, faults, server, gzip, status: rows[index].status },
    struck: faults.filter((_, place) => rules[index][place].hits > 0).map(({ kind }) => kind),
  }));
  return { rounds: played, asArtifacts, threads, errors, exact, honest, ...probeOf(result) };
}

/** A round does not count if another's failure cut it short, or if its faults never struck. */
const counts = ({ status, struck }) => status !== 'not-fetched' && struck.length > 0;
const roundsOf = (steps) => steps.flatMap(({ rounds }) => rounds).filter(counts);

async function playEnough(planned) {
  const steps = [];
  while (roundsOf(steps).length < ROUNDS && planned.length > 0) {
    const next = planned.splice(0, 1.3 * (ROUNDS - roundsOf(steps).length));
    steps.push(...(await inParallel(planSteps(next), AT_ONCE, play)));
  }
  return steps;
}

const usedThreads = ({ threadsAtWork }) => threadsAtWork > 0;
/** Two could be no more than a zip's directory beside its body. */
const usedParallelRanges = ({ rangesAtOnce }) => rangesAtOnce > 2;

test('every round ends in the exact tree, or a named error and the old tree', async () => {
  const archives = await makeArchives();
  const steps = await playEnough(planRounds(archives));

  expect(steps.filter(({ exact, honest }) => !exact || !honest)).toEqual([]);
  expect(steps.filter(({ rounds, errors }) => rounds.every(mustRecover) && errors[0])).toEqual([]);

  const count = (holds) => roundsOf(steps).filter(holds).length;
  const formats = archives.map(({ format }) => format);
  const coverage = {
    complete: count(({ status }) => status === 'complete'),
    failed: count(({ status }) => status === 'failed'),
    onThreads: roundsOf(steps.filter(usedThreads)).length,
    largeOnThreadsAndRanges: roundsOf(steps.filter(usedThreads).filter(usedParallelRanges)).filter(
      ({ large }) => large,
    ).length,
    gzip: count(({ gzip }) => gzip),
    largeZip: count(({ large, format }) => large && format === 'zip'),
    ...Object.fromEntries(formats.map((format) => [format, count((r) => r.format === format)])),
    ...Object.fromEntries(KINDS.map((kind) => [kind, count((r) => r.struck.includes(kind))])),
  };
  if (LONG_RUN) console.log(steps.length, 'steps', coverage);
  expect(coverage.complete + coverage.failed).toBeGreaterThanOrEqual(ROUNDS);
  expect(Object.entries(coverage).filter(([, number]) => number < 10)).toEqual([]);
}, 900_000);

test('with no digest and no format to give it away, a file is still one whole version', async () => {
  const plan = fc.record({
    size: fc.constantFrom(100, 300 * KiB, 2 * MiB + 1),
    validator: fc.constantFrom('strong', 'weak', 'date', 'none'),
    ranges: fc.constantFrom(true, true, false),
    gzip: fc.boolean(),
    /** From this reply on, the object has its second content. */
    changesAt: fc.integer({ min: 1, max: 4 }),
    breaks: fc.array(fc.tuple(fc.constantFrom('cutAt', 'endAt'), fc.nat(99)), { maxLength: 2 }),
  });
  const s3 = await startS3();
  const headers = { 'last-modified': new Date(Date.now() + 3_600_000).toUTCString() };

  async function playBatch(plans) {
    s3.faults.clear();
    const versions = plans.map(({ size, validator, ranges, gzip, changesAt, breaks }, index) => {
      const contents = ['old', 'new'].map((seed) => noise(size, seed + index));
      const sent = contents.map((bytes) => toContent(gzip ? gzipSync(bytes, { level: 0 }) : bytes));
      const path = new RegExp(`/${index}$`);
      const etag = { weak: 'W/"1"', date: '', none: '' }[validator];
      const traits = { ...(gzip && GZIP), ...(validator === 'date' && headers) };
      let replies = 0;
      const decide = () => ({
        file: sent[++replies > changesAt ? 1 : 0],
        ...{ etag, headers: traits, serving: { ranges } },
      });
      s3.put(String(index), sent[0].bytes());
      s3.faults.add({ path, times: Infinity, decide });
      for (const [how, percent] of breaks) {
        s3.faults.add({ path, [how]: Math.floor((size * percent) / 100) + 20 });
      }
      return contents.map((bytes) => file(bytes));
    });
    const source = plans.map((_, index) => `s3://builds/${index}`).join('\n');
    const { errors, out } = await fetchInto({ source, 's3-endpoint': s3.url }, SKIP_WAITS);
    const tree = readTree(out);
    rmSync(out, { recursive: true, force: true });
    expect(errors).toEqual([]);
    expect(plans.filter((_, index) => !versions[index].includes(tree[index]))).toEqual([]);
  }

  const plans = fc.sample(plan, { numRuns: ROUNDS / 2, unbiased: true });
  try {
    while (plans.length > 0) await playBatch(plans.splice(0, 50));
  } finally {
    await s3.close();
  }
}, 900_000);
