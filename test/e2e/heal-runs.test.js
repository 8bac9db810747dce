import { readFileSync } from 'node:fs';
import { SKIP_WAITS, waitedBefore } from '../rig/faults.js';
import { startGitHub } from '../rig/github/index.js';
import { queuedSince, timestamp } from '../rig/github/runs.js';
import { runCli } from '../rig/process.js';
import { runAction } from '../rig/runner.js';
import { shownBy } from '../rig/shown.js';

const EXIT = '##[error]Process completed with exit code 1.\n';
const DISK_FULL = `cp: error writing out/a.bin: No space left on device\n${EXIT}`;
const COMPILE_ERROR = `src/main.c:3:5: error: 'x' undeclared (first use in this function)\n${EXIT}`;
const RUNNING = { status: 'in_progress', runner_name: 'east-1' };
const OWN_WORKFLOW = '.github/workflows/heal.yml';
const COMMAND = 'gh run rerun 7 --failed --repo acme/widgets';

const minutesAgo = (minutes) => Date.now() - minutes * 60_000;
const ago = (minutes) => timestamp(minutesAgo(minutes));
const queued = (minutes = 40) => ({
  labels: ['self-hosted', 'East'],
  ...queuedSince(minutesAgo(minutes)),
});
const failure = (log) => ({ conclusion: 'failure', labels: ['east'], log });

let github;
beforeEach(async () => (github = await startGitHub()));
afterEach(() => github.close());

function finishedRun(id, job = failure(DISK_FULL), run = {}) {
  github.setRun({ id, created_at: ago(50), updated_at: ago(10), ...run });
  return github.addJob({ runId: id, attempt: run.run_attempt, name: 'build', ...job });
}

/** Returns its queued job. */
function stuckRun(id, otherJobs = [], run = {}) {
  github.setRun({ id, status: 'queued', created_at: ago(50), run_started_at: ago(50), ...run });
  const place = { runId: id, attempt: run.run_attempt };
  for (const job of otherJobs) github.addJob({ ...place, ...job });
  return github.addJob({ ...place, name: 'build', ...queued() });
}

const startSweep = (inputs, options) =>
  runAction(
    'heal-runs',
    { workflows: 'ci.yml', 'stuck-pools': 'east', ...inputs },
    {
      env: { ...github.env, GITHUB_WORKFLOW_REF: `acme/widgets/${OWN_WORKFLOW}@refs/heads/main` },
      token: github.token,
      ...SKIP_WAITS,
      ...options,
    },
  );

function withReport(result) {
  const report = JSON.parse(readFileSync(result.outputs.report, 'utf8'));
  const reasons = Object.fromEntries(report.runs.map(({ id, reason }) => [id, reason]));
  return { ...result, report, reasons };
}

const sweep = async (inputs, options) => withReport(await startSweep(inputs, options));
const posts = () =>
  github.requests.filter(({ method }) => method === 'POST').map(({ route }) => route);

/** Runs `act` just before GitHub handles the `nth` request to `route`. */
const before = (route, act, nth = 1) =>
  github.faults.add({ route, skip: nth - 1, decide: () => (act(), {}) });

test('reruns only the finished runs that qualify, and gives every run its reason', async () => {
  finishedRun(1);
  finishedRun(2, failure(COMPILE_ERROR));
  finishedRun(3, undefined, { run_attempt: 3 });
  finishedRun(4, undefined, { updated_at: ago(1) });
  finishedRun(5, undefined, { updated_at: ago(61) });
  finishedRun(6, undefined, { head_repository: { full_name: 'someone/widgets' } });
  finishedRun(7, undefined, { head_repository: null });
  finishedRun(8, undefined, { event: 'merge_group' });
  finishedRun(9, undefined, { head_branch: 'main' });
  finishedRun(10, {}, { head_branch: 'main', created_at: ago(20) });
  // A job with continue-on-error.
  finishedRun(11, undefined, { conclusion: 'success' });
  finishedRun(12, undefined, { path: '.github/workflows/docs.yml' });
  finishedRun(13);
  github.addJob({ runId: 13, name: 'gate', ...failure(EXIT) });

  const result = await sweep({ 'ignore-jobs': 'gate', workflows: '.github/workflows/ci.yml' });
  expect(result.reasons).toEqual({
    1: 'requested',
    2: 'not-infra',
    3: 'attempt-limit',
    4: 'cool-down',
    6: 'fork',
    7: 'fork',
    8: 'merge-queue',
    9: 'superseded',
    13: 'requested',
  });
  expect(github.reruns.map(({ runId }) => runId).sort()).toEqual([1, 13]);
  expect(result).toMatchObject({ status: 0, outputs: { rerun: '2', rescued: '0' } });
  expect(result.warnings).toEqual([expect.stringMatching(/^Run 3 .*"max-attempts" is 3/)]);
  expect(result.summary.match(/<tr><td>/g)).toHaveLength(9);
  expect(result.summary).toContain('3 infrastructure failures on &#34;east&#34;: 3 disk-full.');
});

test('rescues only the active runs that qualify', async () => {
  const byPerson = [{ message: 'The run was canceled by @someone.' }];
  stuckRun(1, [{}, failure(DISK_FULL), { name: 'gate', ...failure(EXIT) }]);
  stuckRun(2, [{ ...queued(), ...RUNNING }]);
  stuckRun(3, [{ ...queued(), status: 'waiting' }]);
  stuckRun(4, [{ ...queued(), runner_name: 'east-1' }]);
  stuckRun(5, [{ completed_at: ago(29) }]);
  stuckRun(6, [queued(29)]);
  stuckRun(7).labels = ['east-large'];
  stuckRun(8, [failure(COMPILE_ERROR)]);
  stuckRun(9, [], { run_attempt: 3 });
  stuckRun(10, [], { head_branch: 'main' });
  finishedRun(11, {}, { head_branch: 'main', created_at: ago(20) });
  stuckRun(12, [], { head_repository: { full_name: 'someone/widgets' } });
  stuckRun(13, [], { event: 'merge_group' });
  stuckRun(14, [{ conclusion: 'cancelled', annotations: byPerson }]);
  stuckRun(15, [], { created_at: ago(30 * 24 * 60) });
  stuckRun(16, [...Array(120).fill({}), { ...queued(), ...RUNNING }]);
  stuckRun(1001);

  const result = await sweep({ 'ignore-jobs': 'gate' });
  expect(result.reasons).toEqual({
    1: 'rescued',
    ...Object.fromEntries([2, 3, 4, 5, 6, 16].map((id) => [id, 'not-stuck'])),
    7: 'pool-not-listed',
    8: 'not-infra',
    9: 'attempt-limit',
    10: 'superseded',
    12: 'fork',
    13: 'merge-queue',
    14: 'cancelled',
    15: 'too-old',
  });
  expect(posts()).toEqual(['cancel', 'rerun-failed-jobs']);
  expect(github.reruns).toEqual([{ runId: 1, attempt: 2 }]);
  expect(result).toMatchObject({ status: 0, outputs: { rerun: '0', rescued: '1' } });
});

test('stuck-pools takes labels joined by +, and warns of unlikely ones', async () => {
  const pools = [['GPU', 'linux', 'self-hosted'], ['self-hosted'], ['c++'], ['big box'], ['c']];
  pools.forEach((labels, index) => (stuckRun(index + 1).labels = labels));
  const names = 'self-hosted+gpu, c++, big box, gpu=80, gpu;east';
  const result = await sweep({ 'stuck-pools': names, 'dry-run': true });
  expect(result.reasons).toEqual({
    1: 'dry-run',
    2: 'pool-not-listed',
    3: 'dry-run',
    4: 'dry-run',
    5: 'pool-not-listed',
  });
  expect(result.warnings.filter((each) => each.includes('as one label'))).toEqual([
    expect.stringContaining('"gpu=80"'),
    expect.stringContaining('"gpu;east"'),
  ]);
});

test('without stuck-pools nothing is cancelled, and with dry-run nothing changes', async () => {
  stuckRun(7);
  expect((await sweep({ 'stuck-pools': '' })).reasons).toEqual({});
  finishedRun(8);
  const result = await sweep({ 'dry-run': true });
  expect(result.reasons).toEqual({ 7: 'dry-run', 8: 'dry-run' });
  expect(result.outputs).toMatchObject({ rerun: '0', rescued: '0' });
  expect(posts()).toEqual([]);
});

test('max-runs takes the runs that are closest to max-age', async () => {
  finishedRun(5);
  finishedRun(6, undefined, { updated_at: ago(50) });
  stuckRun(7);
  const result = await sweep({ 'max-runs': 1 });
  expect(result.reasons).toEqual({ 5: 'max-runs', 6: 'requested', 7: 'max-runs' });
  expect([posts(), result.warnings.length]).toEqual([['rerun-failed-jobs'], 2]);
});

test('max-runs counts a rerun whose outcome is unknown', async () => {
  finishedRun(5);
  finishedRun(6, undefined, { updated_at: ago(50) });
  github.faults.add({ route: 'rerun-failed-jobs', loseReply: 'reset' });
  github.faults.add({ route: 'run', path: /runs\/6$/, skip: 1, times: Infinity, status: 500 });
  expect((await sweep({ 'max-runs': 1 })).reasons).toEqual({ 5: 'max-runs', 6: 'error' });
  expect(github.reruns).toEqual([{ runId: 6, attempt: 2 }]);
});

test.each([
  ['cancel', 409, 'Cannot cancel a workflow run that has not been queued yet.', stuckRun],
  ['rerun-failed-jobs', 403, 'This workflow run cannot be retried', finishedRun],
])('runs that refuse %s with %d do not hold up the others', async (route, status, message, add) => {
  for (const id of [1, 2, 3]) add(id);
  stuckRun(7, [], { run_started_at: ago(45) });
  github.faults.add({ route, path: /runs\/[123]\//, times: Infinity, status, body: { message } });
  const result = await sweep({ 'max-runs': 1 });
  expect(result.reasons).toEqual({ 1: 'error', 2: 'error', 3: 'error', 7: 'rescued' });
  expect([result.status, result.errors]).toEqual([1, [expect.stringContaining(message)]]);
});

test('a token that may not cancel stops the sweep after three runs', async () => {
  for (const id of [1, 2, 3, 4]) stuckRun(id);
  await sweep({}, { token: github.addToken({ actions: 'read' }) });
  expect(posts()).toEqual(['cancel', 'cancel', 'cancel']);
});

test('a run that ended as cancelled is rerun only if a job lost its runner', async () => {
  const cancelled = (...messages) => ({
    conclusion: 'cancelled',
    annotations: messages.map((message) => ({ message })),
  });
  const lost = 'The runner has received a shutdown signal.';
  const run = { conclusion: 'cancelled' };
  finishedRun(5, cancelled(lost), run);
  finishedRun(6, cancelled(lost, 'The run was canceled by @someone.'), run);
  finishedRun(7, cancelled('The operation was canceled.'), run);
  expect((await sweep()).reasons).toEqual({ 5: 'requested', 6: 'cancelled', 7: 'cancelled' });
  expect(github.reruns).toEqual([{ runId: 5, attempt: 2 }]);
});

describe('the log of a cancelled job', () => {
  const SHUTDOWN = 'The runner has received a shutdown signal.';
  const CANCELED = 'The operation was canceled.';
  const FAIL_FAST = 'The strategy configuration was canceled because "build" failed';
  const INTERRUPTED = `make: *** [Makefile:4: all] Interrupt\n##[error]${CANCELED}\n`;
  const SHUT_DOWN = `##[error]${SHUTDOWN}\n##[error]${CANCELED}\n`;
  const cancelled = (step, log, message) => ({
    conclusion: 'cancelled',
    steps: [{ name: 'make', conclusion: step }],
    log,
    annotations: [{ message }],
  });

  test('prevents a rerun only if a failed step has a cause of its own', async () => {
    const run = { conclusion: 'cancelled' };
    for (const id of [1, 2, 3]) finishedRun(id);
    github.addJob({ runId: 1, ...cancelled('failure', COMPILE_ERROR, FAIL_FAST) });
    github.addJob({ runId: 2, ...cancelled('failure', INTERRUPTED, FAIL_FAST) });
    const unread = github.addJob({ runId: 3, ...cancelled('cancelled', COMPILE_ERROR, FAIL_FAST) });
    finishedRun(4, cancelled('failure', COMPILE_ERROR + SHUT_DOWN, SHUTDOWN), run);
    finishedRun(5, cancelled('failure', INTERRUPTED, SHUTDOWN), run);
    expect((await sweep()).reasons).toEqual({
      1: 'not-infra',
      2: 'requested',
      3: 'requested',
      4: 'not-infra',
      5: 'requested',
    });
    expect(
      github
        .requestsTo('job-log')
        .map(({ path }) => path)
        .join(),
    ).not.toContain(`/${unread.id}/`);
  });

  test('can be the only sign of a lost runner', async () => {
    const run = { conclusion: 'cancelled' };
    finishedRun(1, cancelled('cancelled', SHUT_DOWN, CANCELED), run);
    // Fail-fast leaves no annotation on a job that has not started.
    github.addJob({ runId: 1, conclusion: 'cancelled', runner_name: null });
    finishedRun(2, cancelled('failure', SHUT_DOWN, CANCELED), run);
    finishedRun(3, cancelled('cancelled', SHUT_DOWN, 'The run was canceled by @someone.'), run);
    finishedRun(4, cancelled('cancelled', DISK_FULL, CANCELED), run);
    const { reasons } = await sweep();
    expect(reasons).toEqual({ 1: 'requested', 2: 'requested', 3: 'cancelled', 4: 'cancelled' });
  });
});

test('without checks: read, a cancelled job must have ended with a failure', async () => {
  for (const id of [6, 7]) finishedRun(id);
  github.addJob({ runId: 6, conclusion: 'cancelled' });
  github.addJob({ runId: 7, conclusion: 'cancelled', completed_at: ago(10) });
  const result = await sweep({}, { token: github.addToken({ actions: 'write' }) });
  expect(result.reasons).toEqual({ 6: 'requested', 7: 'cancelled' });
  expect(result.warnings).toContainEqual(expect.stringMatching(/^Run 7 .*"checks: read"/));
});

test('ignore-jobs warns of a list on one line, but not of a name with a comma', async () => {
  finishedRun(6);
  finishedRun(7);
  github.addJob({ runId: 6, name: 'build, then test', ...failure(EXIT) });
  github.addJob({ runId: 7, name: 'gate', ...failure(EXIT) });
  github.addJob({ runId: 7, name: 'build, then test' });
  const result = await sweep({ 'ignore-jobs': 'gate, lint\nbuild, then test\ne2e (a, gate, b)' });
  expect(result.reasons).toEqual({ 6: 'requested', 7: 'not-infra' });
  expect(result.warnings).toEqual([expect.stringMatching(/"gate, lint" as one name.*own line/)]);
});

test('rerun-superseded allows a rerun and a rescue of older commits', async () => {
  const branch = { head_branch: 'main' };
  finishedRun(6, undefined, branch);
  stuckRun(7, [], branch);
  finishedRun(8, {}, { ...branch, created_at: ago(20) });
  expect((await sweep()).reasons).toEqual({ 6: 'superseded', 7: 'superseded' });
  const { reasons } = await sweep({ 'rerun-superseded': true });
  expect(reasons).toEqual({ 6: 'requested', 7: 'rescued' });
});

test('finds old runs behind many newer ones', async () => {
  for (let id = 100; id < 350; id++) {
    github.setRun({ id, created_at: ago(id), conclusion: 'failure' });
  }
  finishedRun(6, undefined, { created_at: ago(25 * 60) });
  stuckRun(7, [], { created_at: ago(3 * 24 * 60) });
  expect((await sweep()).reasons).toEqual({ 6: 'requested', 7: 'rescued' });
});

test('warns of a run that passed max-age while no sweep ran', async () => {
  github.setRun({ id: 900, path: OWN_WORKFLOW, run_started_at: ago(90) });
  finishedRun(6, undefined, { updated_at: ago(100) });
  finishedRun(7, undefined, { updated_at: ago(70) });
  const result = await sweep();
  expect([result.reasons, posts()]).toEqual([{ 7: 'too-old' }, []]);
  expect(result.warnings).toEqual([expect.stringContaining(COMMAND)]);
});

test("a runner's fast clock does not make a job look stuck", async () => {
  stuckRun(7, [queued(5)]);
  const fast = 'data:text/javascript,const { now } = Date; Date.now = () => now() + 3600_000';
  expect((await sweep({}, { nodeArgs: ['--import', fast] })).reasons).toEqual({ 7: 'not-stuck' });
});

describe('a rescue', () => {
  let job;
  beforeEach(() => (job = stuckRun(7)));

  function expectNotRerun(result, cause, command = COMMAND) {
    expect(result).toMatchObject({ status: 1, outputs: { rescued: '0' } });
    expect(result.reasons[7]).toBe('cancelled-not-rerun');
    expect(result.errors).toEqual([expect.stringMatching(cause)]);
    expect(result.errors[0]).toContain(command);
    expect(result.summary).toContain(command);
  }

  test('does not begin if the job starts before the second read', async () => {
    before('jobs', () => Object.assign(job, RUNNING), 2);
    expect([(await sweep()).reasons, posts()]).toEqual([{ 7: 'not-stuck' }, []]);
  });

  test('reports a job that starts between the last read and the cancellation', async () => {
    before('cancel', () => Object.assign(job, RUNNING));
    const result = await sweep();
    expect(result.reasons).toEqual({ 7: 'rescued' });
    expect(result.warnings).toEqual([expect.stringContaining('"build" started just before')]);
  });

  test('does not begin without the quota to finish', async () => {
    github.quota.remaining = 60;
    const result = await sweep();
    expect([result.reasons, posts()]).toEqual([{ 7: 'quota' }, []]);
    expect(result.warnings).toEqual([expect.stringContaining('requests left')]);
  });

  test('force-cancels after 90 seconds, and the next has no time left', async () => {
    github.addJob({ runId: 7, name: 'cleanup', always: true, ...queued() });
    stuckRun(8, [], { run_started_at: ago(45) });
    expect((await sweep({ timeout: '11m' })).reasons).toEqual({ 7: 'rescued', 8: 'timeout' });
    expect(posts()).toEqual(['cancel', 'force-cancel', 'rerun-failed-jobs']);
    expect(waitedBefore(github.requestsTo('force-cancel')[0])).toBeGreaterThanOrEqual(90);
  });

  test('never force-cancels a job that runs', async () => {
    const cleanup = github.addJob({ runId: 7, name: 'cleanup', always: true, ...queued() });
    before('cancel', () => Object.assign(cleanup, RUNNING));
    expectNotRerun(await sweep(), /did not stop within 6m/);
    expect(posts()).toEqual(['cancel']);
  });

  test.each([
    ['cancel', { status: 409 }],
    ['cancel', { status: 500 }],
    ['cancel', { loseReply: 'reset' }],
    ['cancel', { loseReply: 500 }],
    ['rerun-failed-jobs', { loseReply: 'reset' }],
    ['rerun-failed-jobs', { status: 403, body: { message: 'This workflow is already running' } }],
    ['run', { skip: 1, times: 7, status: 502 }],
  ])('cancels once and reruns once when %s gets %j', async (route, fault) => {
    github.faults.add({ route, ...fault });
    expect((await sweep()).reasons).toEqual({ 7: 'rescued' });
    expect([github.cancellations.length, github.reruns.length]).toEqual([1, 1]);
  });

  test('does not repeat a failed cancellation once the job has started', async () => {
    github.faults.add({ route: 'cancel', status: 500 });
    before('cancel', () => Object.assign(job, RUNNING));
    expectNotRerun(await sweep(), /may have been cancelled/);
    expect(posts()).toEqual(['cancel']);
  });

  test('fails, with nothing changed, if GitHub keeps refusing to cancel', async () => {
    github.faults.add({ route: 'cancel', status: 409, times: Infinity });
    const result = await sweep();
    expect([result.status, result.reasons, github.reruns]).toEqual([1, { 7: 'error' }, []]);
    expect(result.errors).toEqual([expect.stringMatching(/^Run 7: Cannot cancel it.*409/)]);
  });

  test('names the permission that it lacks', async () => {
    const result = await sweep({}, { token: github.addToken({ actions: 'read' }) });
    expect(result.errors).toEqual([expect.stringMatching(/cancel run 7.*"actions: write"/)]);
  });

  test('gives the command when the rerun is refused', async () => {
    const body = { message: 'This workflow run cannot be retried' };
    github.faults.add({ route: 'rerun-failed-jobs', status: 403, body });
    expectNotRerun(await sweep(), /was cancelled but not rerun.*cannot be retried/);
  });

  test('gives the command when other workflows use up the quota', async () => {
    before('run', () => (github.quota.remaining = 0), 2);
    expectNotRerun(await sweep(), /rate limit/);
  });

  test('never falls back to a full rerun when GitHub leaves cancelled jobs out', async () => {
    github.options.keepsCancelledJobs = true;
    stuckRun(8, [], { run_started_at: ago(45) });
    const result = await sweep();
    expectNotRerun(result, /did not start "build"/, 'gh run rerun 7 --repo acme/widgets');
    expect(result.reasons[8]).toBe('rescues-stopped');
    expect(posts()).toEqual(['cancel', 'rerun-failed-jobs']);
  });

  test('does not rerun a run that is superseded while it stops', async () => {
    before('cancel', () => github.setRun({ id: 8, head_branch: 'branch-7', created_at: ago(0) }));
    expectNotRerun(await sweep(), /Run 8 of the same branch is newer/);
    expect(github.reruns).toEqual([]);
  });

  test('does not rerun a run that a person cancels at the same moment', async () => {
    before('cancel', () => github.cancelRun(7, 'The run was canceled by @someone.'));
    expect([(await sweep()).reasons, github.reruns]).toEqual([{ 7: 'not-stuck' }, []]);
  });

  test.each([
    ['is not force-cancelled', false],
    ['is not rerun', true],
  ])('%s once a person has cancelled it too', async (_, force) => {
    const byPerson = 'The run was canceled by @someone.';
    const addCleanup = () =>
      github.addJob({ runId: 7, name: 'cleanup', always: true, ...queued() });
    before('cancel', addCleanup);
    before(
      'run',
      () => (github.addJob({ runId: 7, ...queued() }), github.cancelRun(7, byPerson, force)),
      2,
    );
    expectNotRerun(await sweep(), /cancelled by someone/);
    expect(posts()).toEqual(['cancel']);
  });

  test('notices that a job cancelled by fail-fast was left out of the rerun', async () => {
    const annotations = [{ message: 'The job was canceled because "linux" failed.' }];
    github.addJob({ runId: 7, name: 'linux', ...failure(DISK_FULL) });
    github.addJob({ runId: 7, name: 'macos', conclusion: 'cancelled', annotations });
    job.name = 'gate';
    github.options.keepsCancelledJobs = true;
    const result = await sweep({ 'ignore-jobs': 'gate' });
    expectNotRerun(result, /did not start "gate", "macos"/, 'gh run rerun 7 --repo acme/widgets');
  });

  test.each([
    EXIT,
    `Tests failed\n${EXIT}`,
    '##[error]Unable to download artifact(s): Artifact not found for name: dist\n',
  ])('is not stopped by a job that follows the cancellation and fails with %j', async (log) => {
    before('run', () => github.addJob({ runId: 7, name: 'report', ...failure(log) }), 2);
    expect((await sweep()).reasons).toEqual({ 7: 'rescued' });
  });

  test('is stopped by a code failure in a job that was already queued', async () => {
    const other = github.addJob({ runId: 7, log: COMPILE_ERROR, ...queued() });
    before('cancel', () => Object.assign(other, { status: 'completed', conclusion: 'failure' }));
    expectNotRerun(await sweep(), /compile-error/);
    expect(github.reruns).toEqual([]);
  });

  test('is stopped by a code failure in a later job if the stuck job did run', async () => {
    before('cancel', () => Object.assign(job, RUNNING));
    before('run', () => github.addJob({ runId: 7, ...failure(COMPILE_ERROR) }), 2);
    expectNotRerun(await sweep(), /compile-error/);
    expect(github.reruns).toEqual([]);
  });

  test('waits for a list of jobs that lags behind the cancelled run', async () => {
    const body = { total_count: 1, jobs: [{ ...job }] };
    github.faults.add({ route: 'jobs', skip: 2, times: 3, status: 200, body });
    expect((await sweep()).reasons).toEqual({ 7: 'rescued' });
    expect(posts()).toEqual(['cancel', 'rerun-failed-jobs']);
  });

  test.each([
    ['queued', queued()],
    ['skipped', { conclusion: 'skipped' }],
  ])('gives the command if the cancelled run lists its job as %s', async (_, listed) => {
    before('run', () => Object.assign(job, listed), 2);
    expectNotRerun(await sweep(), /does not show which jobs/);
    expect(posts()).toEqual(['cancel']);
  });

  const listInAttempt2 = (...jobs) =>
    github.faults.add({
      route: 'jobs',
      path: /attempts\/2/,
      times: Infinity,
      status: 200,
      body: { total_count: jobs.length, jobs },
    });

  test('has worked if the job is renamed, or waits for one that reruns', async () => {
    listInAttempt2({ id: 1, name: 'another name', ...RUNNING });
    expect(await sweep()).toMatchObject({ status: 0, reasons: { 7: 'rescued' }, warnings: [] });
  });

  test('has failed if the job is missing from an attempt that runs nothing', async () => {
    listInAttempt2({ id: 1, name: 'lint', status: 'completed', conclusion: 'success' });
    expectNotRerun(await sweep(), /did not start "build"/, 'gh run rerun 7 --repo acme/widgets');
  });

  test('confirms a stuck job that is in ignore-jobs too', async () => {
    github.options.keepsCancelledJobs = true;
    const result = await sweep({ 'ignore-jobs': 'build' });
    expectNotRerun(result, /did not start "build"/, 'gh run rerun 7 --repo acme/widgets');
  });

  test('by two sweeps at once starts one attempt, and does not cancel that', async () => {
    const { promise: bothReady, resolve } = deferred();
    before('cancel', resolve, 2);
    github.faults.add({ route: 'cancel', repliesAfter: bothReady });
    const results = await Promise.all([sweep(), sweep()]);
    expect(results.map(({ status }) => status)).toEqual([0, 0]);
    expect([github.cancellations.length, github.reruns.length]).toEqual([1, 1]);
  });

  /** Signals a sweep once it has cancelled the run. */
  async function interrupt(signal) {
    const { promise: hasCancelled, resolve } = deferred();
    github.faults.add({ route: 'run', skip: 1, decide: () => (resolve(), { hang: true }) });
    const running = startSweep();
    await hasCancelled;
    running.child.kill(signal);
    return running;
  }

  const testOnUnix = process.platform === 'win32' ? test.skip : test;
  testOnUnix('that is itself cancelled gives the command, and touches no other run', async () => {
    stuckRun(8, [], { run_started_at: ago(45) });
    expectNotRerun(withReport(await interrupt('SIGINT')), /Cancelled by SIGINT/);
    expect(posts()).toEqual(['cancel']);
  });

  test('that is killed has logged the command, and the next sweep repeats it', async () => {
    expect((await interrupt('SIGKILL')).log).toContain(COMMAND);
    const next = await sweep({ 'cool-down': '0' });
    expect(next.warnings).toEqual([expect.stringContaining(COMMAND)]);
    expect(github.reruns).toEqual([]);
  });
});

test('an unfinished rescue of an ignored job that has no annotation gets the command', async () => {
  const job = { ...queued(), status: 'completed', conclusion: 'cancelled', completed_at: ago(5) };
  finishedRun(7, job, { conclusion: 'cancelled' });
  const result = await sweep({ 'ignore-jobs': 'build' });
  expect([result.warnings, posts()]).toEqual([[expect.stringContaining(COMMAND)], []]);
});

describe('a stuck job that was cancelled', () => {
  const cancelledBy = (account) => ({
    ...queued(),
    status: 'completed',
    conclusion: 'cancelled',
    completed_at: ago(5),
    annotations: [{ message: `The run was canceled by @${account}.` }],
  });

  test('by a person may be an unfinished rescue only with a personal token', async () => {
    finishedRun(7, cancelledBy('ci-robot'), { conclusion: 'cancelled' });
    expect((await sweep()).warnings).toEqual([]);
    const token = github.addToken({ actions: 'write', checks: 'read' }, 'ghp_');
    expect((await sweep({}, { token })).warnings).toEqual([expect.stringContaining(COMMAND)]);
    expect(posts()).toEqual([]);
  });

  test('may be an unfinished rescue if a job failed after it, but not before', async () => {
    for (const id of [6, 7]) finishedRun(id, cancelledBy('github-actions[bot]'));
    github.addJob({ runId: 6, ...failure(COMPILE_ERROR) });
    github.addJob({ runId: 7, ...failure(EXIT), created_at: ago(4) });
    expect([(await sweep()).warnings, posts()]).toEqual([[expect.stringContaining(COMMAND)], []]);
  });
});

describe('a run is left alone', () => {
  const cancelled = (log, message, ...conclusions) => ({
    conclusion: 'cancelled',
    steps: conclusions.map((conclusion) => ({ name: conclusion, conclusion })),
    annotations: [{ message }],
    log,
  });
  const expectLeft = async (reason, warnings, inputs) => {
    const result = await sweep(inputs);
    expect([result.reasons, posts()]).toEqual([{ 7: reason }, []]);
    expect(result.warnings).toEqual(warnings.map((text) => expect.stringContaining(text)));
  };

  test('if GitHub never shows how a job ended', async () => {
    finishedRun(7);
    github.addJob({ runId: 7, name: 'test', ...RUNNING, conclusion: null, completed_at: null });
    await expectLeft('not-infra', ['does not show how "test" ended']);
  });

  test('if a step failed for no known cause before the runner was lost', async () => {
    const lost = 'The runner has received a shutdown signal.';
    const job = cancelled(`no luck\n${EXIT}`, lost, 'failure', 'cancelled');
    finishedRun(7, job, { conclusion: 'cancelled' });
    await expectLeft('not-infra', []);
  });

  test("if only an ignored job's own failure could explain its cancellation", async () => {
    const job = cancelled(COMPILE_ERROR, 'The operation was canceled.', 'failure');
    stuckRun(7, [{ name: 'optional', ...job, completed_at: ago(35) }]);
    await expectLeft('cancelled', ['does not say by whom'], { 'ignore-jobs': 'optional' });
  });

  test('without a warning if a person cancelled it while it was stuck', async () => {
    const job = cancelled('', 'The run was canceled by @someone.');
    finishedRun(7, { ...queued(), ...job, status: 'completed', completed_at: ago(5) });
    github.addJob({ runId: 7, name: 'gate', ...failure(EXIT), created_at: ago(4) });
    await expectLeft('not-infra', []);
  });
});

test('a run that ended cancelled because an ignored job lost its runner is rerun', async () => {
  finishedRun(7, undefined, { conclusion: 'cancelled' });
  const annotations = [{ message: 'The runner has received a shutdown signal.' }];
  github.addJob({ runId: 7, name: 'gate', conclusion: 'cancelled', annotations });
  expect((await sweep({ 'ignore-jobs': 'gate' })).reasons).toEqual({ 7: 'requested' });
});

test('a rescue fails if the new attempt ends without the stuck job', async () => {
  stuckRun(7, [{ name: 'pack', ...failure(DISK_FULL) }]);
  const states = [RUNNING];
  const decide = () => {
    const state = states.pop() ?? { status: 'completed', conclusion: 'success' };
    return { status: 200, body: { total_count: 1, jobs: [{ id: 1, name: 'pack', ...state }] } };
  };
  github.faults.add({ route: 'jobs', path: /attempts\/2/, times: Infinity, decide });
  expect((await sweep()).reasons).toEqual({ 7: 'cancelled-not-rerun' });
});

function deferred() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}

test('stops reading before the quota is gone', async () => {
  for (let id = 1; id <= 9; id++) finishedRun(id, failure(COMPILE_ERROR));
  github.quota.remaining = 16;
  const result = await sweep();
  expect(new Set(Object.values(result.reasons))).toEqual(new Set(['not-infra', 'quota']));
  expect([result.status, github.quota.remaining > 0]).toEqual([0, true]);
});

test('a workflow or a run that cannot be read fails the step, but not the others', async () => {
  finishedRun(6);
  finishedRun(7);
  github.faults.add({ route: 'jobs', path: /runs\/6\//, status: 500, times: Infinity });
  const result = await sweep({ workflows: 'renamed.yml, ci.yml' });
  expect(result).toMatchObject({ status: 1, reasons: { 6: 'error', 7: 'requested' } });
  expect(result.errors).toEqual([expect.stringMatching(/^Run 6: .*500.*\n.*"renamed.yml"/)]);
});

test('names of jobs, branches and pools stay text', async () => {
  const text = '<img src=x>\n::error::injected ##[error]injected';
  finishedRun(6, { ...failure(COMPILE_ERROR), name: text }, { head_branch: text });
  Object.assign(stuckRun(7), { name: text, labels: ['east', text] });
  const result = await sweep();
  expect(result.reasons).toEqual({ 6: 'not-infra', 7: 'rescued' });
  expect(result.commands.filter(({ name }) => name !== 'debug')).toEqual([]);
  expect(result.summary).not.toContain('<img');
  expect(shownBy(result)).not.toContain(github.token);
});

test.each([
  [{ workflows: '' }, /"workflows" is required/],
  [{ workflows: 'Nightly' }, /"workflows" cannot be "Nightly".*file name/],
  [{ 'stuck-pools': '[east, west]' }, /"stuck-pools" cannot be/],
  [{ 'max-wait': '30' }, /"max-wait" cannot be "30".*with a unit/],
  [{ 'max-wait': '0m' }, /"max-wait" cannot be 0/],
  [{ 'cool-down': '1h' }, /"cool-down" must be shorter than "max-age"/],
  [{ timeout: '5m' }, /"timeout" must be more than 10m/],
])('%j is an error', async (inputs, message) => {
  const result = await startSweep(inputs);
  expect(result.errors).toEqual([expect.stringMatching(message)]);
  expect(result.outputs).toEqual({ rerun: '0', rescued: '0', report: 'none' });
  expect(github.requests).toEqual([]);
});

test('ci-guard heal does the same from a shell', async () => {
  finishedRun(6);
  stuckRun(7);
  const flags = ['--repository', 'acme/widgets', '--workflows', 'ci.yml', '--stuck-pools', 'east'];
  const env = { GITHUB_API_URL: github.url, GH_TOKEN: github.token };
  const { status, stdout } = await runCli(['heal', ...flags, '--json'], { env, ...SKIP_WAITS });
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { rerun: 1, rescued: 1 }]);
});
