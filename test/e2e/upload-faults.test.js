// Each round uploads one artifact to services that fail in random ways. Starting the action costs
// far more than a round, so by default most rounds call the destination in this process.
import fc from 'fast-check';
import { rmSync } from 'node:fs';
import { GuardError } from '../../src/platform/errors.js';
import { uploadBytes } from '../rig/artifact-uploads.js';
import { SKIP_WAITS_AND_STALLS, callOf } from '../rig/faults.js';
import { KiB, MiB, noise, sha256 } from '../rig/fetching.js';
import { startGitHub } from '../rig/github/index.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';

const NAME = 'app.bin';
const RETRIES = 3;
const BYTES = noise(9 * MiB);
const NAMED_ERROR = /^(The upload of "app.bin" failed: |This run already has an artifact named)/;

const CALLS = [
  'CreateArtifact',
  'PutBlock',
  'PutBlockList',
  'FinalizeArtifact',
  'ListArtifacts',
  'DeleteArtifact',
];
const FAULTS = {
  reset: { reset: true },
  stall: { hang: true },
  500: { status: 500, body: { code: 'internal', msg: 'oops' } },
  503: { status: 503, body: '<html>Unavailable</html>' },
  429: { status: 429, headers: { 'retry-after': '1' }, body: { msg: 'slow down' } },
  intermediary: { status: 403, body: { msg: 'Error from intermediary with HTTP status code 403' } },
  'lost in a reset': { loseReply: 'reset' },
  'lost in a stall': { loseReply: 'hang' },
  'lost in a 504': { loseReply: 504 },
};
const STRIKES = CALLS.flatMap((call) => Object.keys(FAULTS).map((kind) => ({ call, kind })));

const oneIn = (count) => fc.nat(count - 1).map((n) => n === 0);

function planRounds(count) {
  const fault = fc.record({
    call: fc.constantFrom(...CALLS),
    kind: fc.constantFrom(...Object.keys(FAULTS)),
    skip: fc.constantFrom(0, 0, 1, 2),
    times: oneIn(8).map((lasting) => (lasting ? Infinity : 1)),
  });
  const round = fc.record({
    size: fc.oneof(
      { arbitrary: fc.integer({ min: 1, max: 100 * KiB }), weight: 20 },
      { arbitrary: fc.constantFrom(4 * MiB + 1, BYTES.length), weight: 1 },
      { arbitrary: fc.constant(0), weight: 1 },
    ),
    overwrite: oneIn(4),
    existing: fc.oneof(
      { arbitrary: fc.constant(undefined), weight: 6 },
      fc.constantFrom('this job', 'another job', 'an earlier attempt'),
    ),
    deletesPending: oneIn(6).map((rare) => !rare),
    finalizeAgain: fc.constantFrom('duplicate', 'not_found', 'already_exists'),
    // A call that seems to stall, and acts when this many more requests have arrived.
    late: fc.option(
      fc.record({
        call: fc.constantFrom(...CALLS.slice(0, 3)),
        after: fc.integer({ min: 1, max: 4 }),
      }),
      { freq: 2 },
    ),
    faults: fc.array(fault, { maxLength: 3 }),
  });
  // The rounds take turns to begin with each fault on each call, so that none is left to chance.
  return fc.sample(round, { numRuns: count, unbiased: true }).map((planned, index) => {
    const first = STRIKES[(index * 7) % STRIKES.length];
    const needsCause = /^(List|Delete)/.test(first.call) && !planned.existing;
    const cause = needsCause ? [{ call: 'CreateArtifact', kind: 'lost in a reset' }] : [];
    return { ...planned, faults: [first, ...cause, ...planned.faults] };
  });
}

/** A request suffers the first fault that is due, and no other. */
function addFaults(github, { faults, late }, struck) {
  const rules = faults.map((fault) => ({ skip: 0, times: 1, ...fault }));
  let delayed;
  github.faults.add((request) => {
    if (delayed && --delayed.after === 0) delayed.act();
    const call = callOf(request);
    const rule = rules.find((each) => each.call === call && each.skip-- <= 0 && each.times-- > 0);
    if (rule) struck.push(`${call} ${rule.kind}`);
    if (rule || delayed || call !== late?.call) return FAULTS[rule?.kind];
    struck.push(`${call} late`);
    return { actsAfter: new Promise((act) => (delayed = { after: late.after, act })) };
  });
}

async function inProcess(env, content, overwrite) {
  const options = { name: NAME, fileName: NAME, overwrite, retries: RETRIES };
  const { stored, error } = await uploadBytes(env, content, options);
  if (error && !(error instanceof GuardError)) throw error;
  return { id: stored?.id, digest: stored?.sha256, errors: error ? [error.message] : [] };
}

async function throughDist(env, content, overwrite) {
  const workspace = scratch({ [NAME]: content });
  const inputs = { path: NAME, archive: false, unique: false, overwrite, retries: RETRIES };
  const { outputs, errors, status } = await runAction(
    'safe-upload',
    { ...inputs, 'idle-timeout': '1h' },
    { workspace, env, ...SKIP_WAITS_AND_STALLS },
  );
  rmSync(workspace, { recursive: true });
  expect(status).toBe(errors.length);
  return { id: Number(outputs['artifact-id']), digest: outputs['artifact-digest'], errors };
}

async function play(round, upload, github) {
  const { size, overwrite, existing } = round;
  const content = BYTES.subarray(0, size);
  const env = github.envFor({ attempt: existing === 'an earlier attempt' ? 2 : 1 });
  if (existing === 'this job') await uploadBytes(env, 'old', { name: NAME });
  else if (existing) github.addArtifact({ name: NAME, body: 'old' });
  const [old] = github.artifacts;
  const bystander = github.addArtifact({ name: 'bystander', body: 'x' });

  const struck = [];
  addFaults(github, round, struck);
  const { id, digest, errors } = await upload(env, content, overwrite);

  const isBlocked = !overwrite && existing && existing !== 'an earlier attempt';
  const created = github.artifacts.filter((each) => each !== old && each !== bystander);
  const exact = { name: NAME, size, digest: `sha256:${sha256(content)}` };
  expect(github.artifacts).toContain(bystander);
  if (old && !overwrite) expect(github.artifacts).toContain(old);
  // A failed step may have finalized without learning of it.
  expect(created.length).toBeLessThanOrEqual(isBlocked ? 0 : 1);
  for (const artifact of created) {
    expect(artifact).toMatchObject(exact);
    expect(github.blobs.read(artifact.blob).equals(content)).toBe(true);
  }

  if (errors.length === 0) {
    expect(created).toMatchObject([{ id, digest: `sha256:${digest}` }]);
    if (overwrite) expect(github.artifacts).not.toContain(old);
  } else {
    expect(errors).toEqual([expect.stringMatching(NAMED_ERROR)]);
    if (!isBlocked) expect(errors[0]).not.toMatch('already has an artifact');
    const mayFail = isBlocked || !round.deletesPending || struck.length > RETRIES;
    expect({ errors, mayFail: Boolean(mayFail) }).toEqual({ errors, mayFail: true });
  }
  return { round, struck, isBlocked, succeeded: errors.length === 0 };
}

async function playAll(count, upload) {
  const results = [];
  for (const [index, round] of planRounds(count).entries()) {
    const { deletesPending, finalizeAgain } = round;
    const github = await startGitHub({ deletesPending, finalizeAgain });
    try {
      results.push(await play(round, upload, github));
    } catch (error) {
      const requests = github.requests.map((each) => `${callOf(each)} ${each.status ?? '-'}`);
      throw new Error(`Round ${index}: ${JSON.stringify(round)}\n${requests}`, { cause: error });
    } finally {
      await github.close();
    }
  }

  const possible = results.filter(({ isBlocked }) => !isBlocked);
  const succeeded = possible.filter((each) => each.succeeded).length;
  if (count < 200) return expect(succeeded).toBeGreaterThan(0);
  expect(succeeded / possible.length).toBeGreaterThan(0.6);
  expect(succeeded).toBeLessThan(possible.length);
  for (const overwrite of [false, true]) {
    const kinds = results.filter(({ round }) => round.overwrite === overwrite);
    expect(kinds.some(({ round }) => round.existing)).toBe(true);
  }
  expect(results.some(({ round, succeeded }) => succeeded && round.size > 4 * MiB)).toBe(true);
  const struck = new Set(results.flatMap((each) => each.struck));
  expect(STRIKES.filter(({ call, kind }) => !struck.has(`${call} ${kind}`))).toEqual([]);
}

test.each([
  ['in this process', Number(process.env.ROUNDS ?? 200), inProcess],
  ['through dist', Number(process.env.ROUNDS ?? 3), throughDist],
])(
  'a round %s ends in one exact artifact or a named error (%i rounds)',
  (_, count, upload) => playAll(count, upload),
  120_000 + 2000 * Number(process.env.ROUNDS ?? 0),
);
