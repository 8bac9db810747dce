// Seeded faults on every call. SEED and ROUNDS choose other and more rounds.
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { GuardError } from '../../src/platform/errors.js';
import {
  CHECKSUM_KEY,
  KEY,
  PART_SIZE,
  checksumLine,
  filled,
  sha256,
  upload,
} from '../rig/s3-uploading.js';
import { callOf, refusal, startS3 } from '../rig/s3.js';

const ROUNDS = Number(process.env.ROUNDS ?? 200);
const AT_ONCE = 8;
const CALLS = ['head', 'get', 'put', 'create', 'part', 'complete', 'abort'];
const FAULTS = [
  { reset: true },
  { hang: true },
  { status: 500 },
  { status: 429, headers: { 'retry-after': '0' } },
  refusal(503, 'SlowDown', { headers: { 'retry-after': '0' } }),
  refusal(400, 'RequestTimeout'),
  { loseReply: 'reset' },
  { loseReply: 'hang' },
  { loseReply: 504 },
];
const CONFLICT = refusal(409, 'ConditionalRequestConflict');
const OWN_FAULTS = { put: [CONFLICT], complete: [CONFLICT, refusal(200, 'InternalError')] };

function version(size, text) {
  const bytes = filled(size, text);
  return { bytes, digest: sha256(bytes), line: checksumLine(bytes) };
}
const VERSIONS = Object.fromEntries(
  Object.entries({ small: 1000, large: PART_SIZE + 1000 }).map(([name, size]) => [
    name,
    { same: version(size, 'abcdefg'), different: version(size, 'gfedcba') },
  ]),
);

/** For each call, what happens to its first few requests. */
const faultsOn = (call) =>
  fc.array(fc.option(fc.constantFrom(...FAULTS, ...(OWN_FAULTS[call] ?? [])), { freq: 3 }), {
    maxLength: 3,
  });
const round = fc.record({
  size: fc.nat(6).map((number) => (number === 0 ? 'large' : 'small')),
  object: fc.constantFrom(null, null, null, 'same', 'different'),
  checksum: fc.constantFrom(null, 'same', 'different'),
  overwrite: fc.constantFrom(false, false, true),
  retries: fc.constantFrom(20, 20, 1),
  faults: fc.record(Object.fromEntries(CALLS.map((call) => [call, faultsOn(call)]))),
});

async function forEachRound(arbitrary, numRuns, play) {
  const waiting = fc.sample(arbitrary, { numRuns, unbiased: true }).values();
  async function player() {
    for (const each of waiting) {
      const s3 = await startS3();
      try {
        await play(s3, each);
      } catch (error) {
        throw new Error(`In the round ${JSON.stringify(each)}`, { cause: error });
      } finally {
        await s3.close();
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, player));
}

const stateOf = (s3) => ({
  digest: s3.keys().includes(KEY) ? sha256(s3.read(KEY)) : undefined,
  line: s3.read(CHECKSUM_KEY)?.toString(),
});

test('an upload ends with the exact object and checksum file, or with a named error', async () => {
  const struck = new Set();
  const endings = new Set();
  await forEachRound(round, ROUNDS, async (s3, { size, object, checksum, faults, ...options }) => {
    const versions = VERSIONS[size];
    const ours = versions.same;
    if (object) s3.put(KEY, versions[object].bytes);
    if (checksum) s3.put(CHECKSUM_KEY, versions[checksum].line);
    const initial = { digest: versions[object]?.digest, line: versions[checksum]?.line };
    const seen = Object.fromEntries(CALLS.map((call) => [call, 0]));
    s3.faults.add((request) => {
      const call = callOf(request);
      const fault = faults[call][seen[call]++];
      if (fault) struck.add(call);
      return fault;
    });

    const { result, error, warnings } = await upload(s3, ours.bytes, {
      ...options,
      idleTimeout: 400,
    });
    const state = stateOf(s3);
    if (error) expect(error).toBeInstanceOf(GuardError);
    if (object === 'different' && !options.overwrite) {
      endings.add('conflict');
      expect(error.message).toMatch(
        options.retries > 1 ? /different content/ : /different content|Gave up/,
      );
      expect(state).toEqual(initial);
    } else if (result) {
      endings.add('stored');
      expect(result).toMatchObject({ sha256: ours.digest, size: ours.bytes.length });
      expect(result.existed).toBe(object === 'same' && !options.overwrite);
      expect(state).toEqual({ digest: ours.digest, line: ours.line });
    } else {
      endings.add('gave up');
      expect([options.retries, error.message]).toEqual([1, expect.stringMatching(/Gave up/)]);
      expect([initial.digest, ours.digest]).toContain(state.digest);
      if (state.digest !== ours.digest) expect(state).toEqual(initial);
    }
    // Nobody learns the ID of an upload whose creation lost its reply, but it has no parts.
    for (const [id, { parts }] of s3.uploads) {
      if (parts.size > 0) expect(warnings.join()).toContain(id);
    }
  });
  expect([struck.size, endings.size]).toEqual([CALLS.length, 3]);
}, 600_000);

test('racing uploads leave one object with its own checksum', async () => {
  const racer = fc.record({ text: fc.constantFrom('a', 'b', 'c'), overwrite: fc.boolean() });
  const race = fc.record({
    racers: fc.array(racer, { minLength: 2, maxLength: 4 }),
    delays: fc.array(fc.constantFrom(0, 0, 5, 30), { minLength: 30, maxLength: 30 }),
  });
  await forEachRound(race, ROUNDS / 4, async (s3, { racers, delays }) => {
    s3.options.before = () => sleep(delays[s3.requests.length % delays.length]);
    const ends = await Promise.all(
      racers.map(({ text, overwrite }) => upload(s3, text, { overwrite })),
    );
    const winner = String(s3.read(KEY));
    expect(String(s3.read(CHECKSUM_KEY))).toBe(checksumLine(winner));
    const forced = racers.filter(({ overwrite }) => overwrite).map(({ text }) => text);
    if (forced.length > 0) expect(forced).toContain(winner);
    for (const [index, { text, overwrite }] of racers.entries()) {
      const { error } = ends[index];
      if (error) expect(error.message).toMatch(/different content/);
      if (overwrite || forced.length === 0) expect(!error).toBe(overwrite || text === winner);
    }
  });
}, 600_000);
