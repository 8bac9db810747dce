import { runComposite } from '../rig/composite.js';
import { SKIP_WAITS } from '../rig/faults.js';
import { startGitHub } from '../rig/github/index.js';

const DISK_FULL = 'cp: error writing out/a.bin: No space left on device\n';
const COMPILE_ERROR = "src/main.c:3:5: error: 'x' undeclared (first use in this function)\n";
const SHUTDOWN = 'The runner has received a shutdown signal.';
const EXIT = '##[error]Process completed with exit code 1.\n';

let github;
beforeEach(async () => (github = await startGitHub()));
afterEach(() => github.close());

const fail = (name, log, attempt = 1) =>
  github.addJob({ runId: 7, name, attempt, conclusion: 'failure', log: log + EXIT });

function autoRerun(inputs = {}, { token = github.token, ...run } = {}) {
  const event = { workflow_run: { id: 7, run_attempt: 1, conclusion: 'failure', ...run } };
  // With no PATH, there is no node, gh or shell to be found.
  const env = { ...github.env, PATH: '' };
  return runComposite('actions/auto-rerun', inputs, { env, token, event, ...SKIP_WAITS });
}

function expectNoRerun(result, reason) {
  expect(result.outputs).toMatchObject({ rerun: 'false', reason });
  expect(result.status).toBe(reason === 'error' ? 1 : 0);
  expect(github.reruns).toEqual([]);
}

test('reruns an infrastructure failure, but only once for one attempt', async () => {
  fail('package', DISK_FULL);
  fail('gate', '');
  const inputs = { 'ignore-jobs': 'gate', 'max-attempts': '', 'dry-run': '', 'github-token': '' };

  const first = await autoRerun(inputs);
  expect(first.outputs).toEqual({
    rerun: 'true',
    reason: 'requested',
    category: 'disk-full',
    infra: 'true',
  });
  expect(first.summary).toMatch(/Rerunning run 7.*attempt 2 of at most 3/s);

  github.setRun({ id: 7, status: 'completed' });
  expect((await autoRerun(inputs)).outputs.reason).toBe('already-rerun');
  expect(github.reruns).toEqual([{ runId: 7, attempt: 2 }]);
});

test('not a mix of causes', async () => {
  fail('package', DISK_FULL);
  fail('build', COMPILE_ERROR);
  expectNoRerun(await autoRerun(), 'not-infra');
});

test.each([
  ['dry-run', { 'dry-run': 'True' }, {}],
  ['attempt-limit', { 'max-attempts': 2 }, { run_attempt: 2 }],
  ['cancelled', {}, { conclusion: 'cancelled' }],
  ['not-failed', {}, { conclusion: 'success' }],
])('no rerun: %s', async (reason, inputs, run) => {
  fail('package', DISK_FULL, run.run_attempt);
  expectNoRerun(await autoRerun(inputs, run), reason);
});

test.each([
  [{ 'dry-run': 'yes' }, {}, /"dry-run" cannot be "yes"/],
  [{ 'max-attempts': '0' }, {}, /"max-attempts" cannot be "0".*from 1 to 51/],
  [{}, { id: null, conclusion: null }, /"workflow_run" with "types: \[completed\]"/],
])('%j and %j is an error', async (inputs, run, message) => {
  fail('package', DISK_FULL);
  const result = await autoRerun(inputs, run);
  expectNoRerun(result, 'error');
  expect(result.errors).toEqual([expect.stringMatching(message)]);
});

test('a missing permission is named', async () => {
  fail('package', DISK_FULL);
  const result = await autoRerun({}, { token: github.addToken({ actions: 'read' }) });
  expectNoRerun(result, 'error');
  expect(result.errors).toEqual([expect.stringContaining('"actions: write"')]);
});

const cancel = (name, minute, ...messages) =>
  github.addJob({
    runId: 7,
    name,
    conclusion: 'cancelled',
    completed_at: `2026-01-01T01:${minute}:00Z`,
    annotations: messages.map((message) => ({ message })),
  });

const BY_OTHERS = [
  'The run was canceled by @someone.',
  'The run was canceled forcefully by @someone.',
  'The run was canceled by @github-actions[bot].',
  'Canceling since a higher priority waiting request for nightly exists',
  'The operation was canceled.',
];

describe('a run that ended as cancelled when a spot machine was reclaimed', () => {
  const event = { conclusion: 'cancelled' };
  beforeEach(() => cancel('test', 10, SHUTDOWN, 'The operation was canceled.'));

  test('is rerun, with the jobs that fail-fast cancelled', async () => {
    cancel('running', 14, 'The strategy configuration was canceled because "test" failed');
    cancel('not started', 10);
    const { outputs, warnings } = await autoRerun({}, event);
    expect(outputs).toMatchObject({ rerun: 'true', category: 'runner-lost', infra: 'true' });
    expect([github.reruns, warnings]).toEqual([[{ runId: 7, attempt: 2 }], []]);
    expect(github.requestsTo('annotations')).toHaveLength(3);
  });

  test.each(BY_OTHERS)('is not rerun if another job later ended with "%s"', async (message) => {
    cancel('other', 20, message);
    expectNoRerun(await autoRerun({}, event), 'cancelled');
  });

  test('is not rerun if only an ignored job shows that a person cancelled it', async () => {
    cancel('gate', 10, BY_OTHERS[0]);
    expectNoRerun(await autoRerun({ 'ignore-jobs': 'gate' }, event), 'cancelled');
  });

  test('is not rerun if its code failed too', async () => {
    fail('build', COMPILE_ERROR);
    expectNoRerun(await autoRerun({}, event), 'not-infra');
  });

  test('is not rerun if annotations cannot be read', async () => {
    const result = await autoRerun({}, { ...event, token: github.addToken({ actions: 'write' }) });
    expectNoRerun(result, 'cancelled');
    expect(result.warnings).toEqual([expect.stringContaining('"checks: read"')]);
  });

  test('gets a warning, and no full rerun, if GitHub leaves the job out', async () => {
    github.options.keepsCancelledJobs = true;
    const { warnings } = await autoRerun({}, event);
    expect(warnings).toEqual([
      expect.stringMatching(/"test".*gh run rerun 7 --repo acme.widgets$/),
    ]);
    expect(github.requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
  });
});

describe('a failed run with cancelled jobs', () => {
  beforeEach(() => {
    fail('linux', DISK_FULL);
    cancel('macos', 10, 'The job was canceled because "linux" failed.');
  });

  test('is rerun after fail-fast', async () => {
    expect((await autoRerun()).outputs.reason).toBe('requested');
  });

  test('gets a warning if nothing explains a cancelled job', async () => {
    cancel('windows', 20);
    const result = await autoRerun();
    expectNoRerun(result, 'cancelled');
    expect(result.warnings).toEqual([expect.stringContaining('does not say by whom')]);
  });

  test('is rerun although an ignored job lost its runner', async () => {
    cancel('gate', 20, SHUTDOWN);
    expect((await autoRerun({ 'ignore-jobs': 'gate' })).outputs.reason).toBe('requested');
  });

  test('is rerun when annotations cannot be read', async () => {
    const result = await autoRerun({}, { token: github.addToken({ actions: 'write' }) });
    expect(result.outputs.reason).toBe('requested');
    expect(result.warnings).toEqual([expect.stringContaining('"checks: read"')]);
  });

  test.each(BY_OTHERS)('is not rerun after "%s"', async (message) => {
    cancel('windows', 20, message);
    expectNoRerun(await autoRerun(), 'cancelled');
  });
});

describe("a lost runner, while a newer commit's run is in progress", () => {
  const branch = { head_branch: 'fix/a&b #1' };
  const newer = { id: 8, ...branch, status: 'in_progress', created_at: '2026-01-01T01:01:00Z' };
  beforeEach(() => {
    github.addJob({ runId: 7, conclusion: 'failure', annotations: [{ message: SHUTDOWN }] });
    github.setRun({ id: 7, ...branch });
  });

  test('is superseded, unless rerun-superseded allows it', async () => {
    github.setRun(newer);
    const result = await autoRerun();
    expectNoRerun(result, 'superseded');
    expect(result.outputs.category).toBe('runner-lost');
    expect((await autoRerun({ 'rerun-superseded': true })).outputs.reason).toBe('requested');
  });

  test("is superseded by a run behind a page of forks' runs", async () => {
    github.setRun(newer);
    const head_repository = { full_name: 'someone/widgets' };
    for (let id = 9; id < 120; id++) github.setRun({ ...newer, id, head_repository });
    expectNoRerun(await autoRerun(), 'superseded');
  });

  test('is not superseded by a run of another workflow, event, branch or repository', async () => {
    const others = [
      { path: '.github/workflows/docs.yml' },
      { event: 'pull_request' },
      { head_branch: 'fix/a' },
      { head_repository: { full_name: 'someone/widgets' } },
      { created_at: '2026-01-01T00:59:00Z' },
    ];
    others.forEach((other, index) => github.setRun({ ...newer, id: 8 + index, ...other }));
    expect((await autoRerun()).outputs.reason).toBe('requested');
  });
});

test('a code failure that is still listed as running is waited for', async () => {
  const late = { ...fail('build', COMPILE_ERROR), status: 'in_progress', conclusion: null };
  const body = { total_count: 2, jobs: [late, fail('package', DISK_FULL)] };
  github.faults.add({ route: 'jobs', status: 200, body });
  expectNoRerun(await autoRerun(), 'not-infra');
});

test('a code failure that was copied from an earlier attempt is not rerun', async () => {
  fail('build', COMPILE_ERROR, 2).completed_at = '2026-01-01T01:05:00Z';
  fail('package', DISK_FULL, 2);
  expectNoRerun(await autoRerun({}, { run_attempt: 2 }), 'not-infra');
});

describe('the request', () => {
  const route = 'rerun-failed-jobs';
  beforeEach(() => fail('package', DISK_FULL));

  test.each([
    { status: 502 },
    { loseReply: 'reset' },
    { status: 403, body: { message: 'This workflow is already running' } },
  ])('starts one attempt after %j', async (fault) => {
    github.faults.add({ route, ...fault });
    expect((await autoRerun()).outputs.reason).toBe('requested');
    expect(github.reruns).toHaveLength(1);
  });

  test('is not repeated after a lost reply, even if that attempt has already failed', async () => {
    github.faults.add({ route, loseReply: 504 });
    github.faults.add(() => void github.setRun({ id: 7, status: 'completed' }));
    expect((await autoRerun()).outputs.reason).toBe('requested');
    expect(github.requestsTo(route)).toHaveLength(1);
  });

  test('is no error if a rerun starts between the check and the request', async () => {
    github.faults.add((asked) => {
      if (asked.route === route) github.setRun({ id: 7, status: 'queued', run_attempt: 2 });
    });
    expectNoRerun(await autoRerun(), 'already-rerun');
    expect(github.requestsTo(route)).toHaveLength(1);
  });

  test('waits for an API that still shows the attempt as running', async () => {
    github.setRun({ id: 7, status: 'in_progress' });
    let asks = 0;
    github.faults.add((asked) => {
      if (asked.route === 'run' && ++asks === 3) github.setRun({ id: 7, status: 'completed' });
    });
    expect((await autoRerun()).outputs.reason).toBe('requested');
  });

  test('for a run that is too old is not blamed on the token', async () => {
    const message = 'Unable to retry this workflow run because it was created over a month ago';
    github.faults.add({ route, status: 403, body: { message } });
    const result = await autoRerun();
    expectNoRerun(result, 'error');
    expect(result.errors).toEqual([
      expect.stringMatching(/^GitHub will not rerun run 7: .*a month/),
    ]);
  });
});
