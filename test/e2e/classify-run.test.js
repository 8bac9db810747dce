import {
  COMPILE_ERROR,
  EXITED,
  NO_HOST,
  NO_SPACE,
  jobLog,
  minute,
  reportOf,
  step,
} from '../classify/classifying.js';
import { startGitHub } from '../rig/github/index.js';
import { runCli } from '../rig/process.js';
import { runAction } from '../rig/runner.js';
import { shownBy } from '../rig/shown.js';

const LOST = 'The self-hosted runner: east-7 lost communication with the server.';

const failed = (name, line) => ({
  name,
  conclusion: 'failure',
  log: jobLog(step('make', line, EXITED)),
});
const annotated = (conclusion, message) => ({ conclusion, annotations: [{ message }] });

/** A test with a GitHub of its own, whose run 1001 has `jobs`. */
function withRun(name, jobs, check) {
  test.concurrent(name, async () => {
    const github = await startGitHub();
    for (const job of jobs) github.addJob(job);
    const classify = (inputs, token = github.token) =>
      runAction('classify-failure', { 'run-id': 1001, ...inputs }, { env: github.env, token });
    await check(classify, github).finally(github.close);
  });
}

const verdicts = ({ outputs }) => reportOf(outputs).jobs.map((each) => [each.job, each.category]);

withRun(
  'a failed job is found on the third page, and its log behind a redirect',
  [...Array(230).fill({}), failed('package', NO_SPACE)],
  async (classify, github) => {
    const result = await classify();
    const verdict = {
      category: 'disk-full',
      infra: true,
      rule: 'no-space',
      evidence: [NO_SPACE],
      firstError: NO_SPACE,
      excerpt: [NO_SPACE, 'Process completed with exit code 1.'],
      step: null,
    };
    const job = { job: 'package', url: expect.stringMatching(/runs\/1001\/job\/\d+$/), ...verdict };
    expect(reportOf(result.outputs)).toEqual({ version: 1, ...verdict, attempt: 1, jobs: [job] });
    expect(github.requestsTo('jobs')).toHaveLength(3);
    expect(github.requestsTo('blob').map(({ headers }) => headers.authorization)).toEqual([
      undefined,
    ]);
    expect(shownBy(result)).not.toContain(github.token);
  },
);

withRun(
  'one failure of the code makes a run not infrastructure, unless ignore-jobs names it',
  [
    failed('fetch', NO_HOST),
    failed('gate (linux)', 'A job that this one needs has failed'),
    failed('nightly-gcc / build', COMPILE_ERROR),
  ],
  async (classify) => {
    const results = await Promise.all(
      ['', 'nightly-*', 'nightly-*\nGate', 'nightly\ngat'].map((names) =>
        classify({ 'ignore-jobs': names }),
      ),
    );
    expect(results.map(({ outputs }) => [outputs.category, outputs.infra])).toEqual([
      ['compile-error', 'false'],
      ['unknown', 'false'],
      ['network', 'true'],
      ['compile-error', 'false'],
    ]);
  },
);

withRun(
  'a matrix job that fail-fast cancelled does not count, but one that ran out of time does',
  [
    failed('linux', NO_SPACE),
    { ...failed('macos', COMPILE_ERROR), ...annotated('cancelled', 'The operation was canceled.') },
    {
      name: 'windows',
      ...annotated('cancelled', 'The job has exceeded the maximum execution time'),
    },
  ],
  async (classify) => {
    const result = await classify();
    expect(verdicts(result)).toEqual([
      ['linux', 'disk-full'],
      ['windows', 'timeout'],
    ]);
    expect(result.outputs).toMatchObject({ category: 'timeout', infra: 'false' });
  },
);

withRun(
  'a job that was copied from an earlier attempt is skipped',
  [
    failed('lint', COMPILE_ERROR),
    { ...failed('lint', COMPILE_ERROR), attempt: 2, completed_at: `${minute(5)}Z` },
    { ...failed('package', NO_SPACE), attempt: 2 },
  ],
  async (classify) => {
    expect(verdicts(await classify())).toEqual([['package', 'disk-full']]);
    expect(verdicts(await classify({ attempt: 1 }))).toEqual([['lint', 'compile-error']]);
  },
);

withRun(
  'annotations report a lost runner, but do not override a failed step',
  [
    { name: 'no log', ...annotated('failure', LOST) },
    { name: 'cut log', log: jobLog(step('make', 'cc a.c')), ...annotated('failure', LOST) },
    {
      name: 'cut log, harmless error',
      log: jobLog(step('make', 'sh: 1: ccache: not found', 'cc a.c')),
      ...annotated('failure', LOST),
    },
    {
      ...failed('failed first', 'no luck'),
      ...annotated('failure', LOST),
      steps: [{ conclusion: 'failure', started_at: `${minute(0)}Z` }],
    },
  ],
  async (classify) => {
    expect(verdicts(await classify())).toEqual([
      ['no log', 'runner-lost'],
      ['cut log', 'runner-lost'],
      ['cut log, harmless error', 'runner-lost'],
      ['failed first', 'unknown'],
    ]);
  },
);

withRun(
  'a step with continue-on-error is not the cause',
  [
    {
      conclusion: 'failure',
      log: jobLog(step('warm-cache', NO_HOST, EXITED), step('check', 'no luck', EXITED)),
      steps: [{ conclusion: 'success' }, { conclusion: 'failure', started_at: `${minute(1)}Z` }],
    },
  ],
  async (classify) => expect((await classify()).outputs.category).toBe('unknown'),
);

/** Steps as the jobs API lists them, each in its own minute. */
const listed = (conclusions) =>
  Object.entries(conclusions).map(([name, conclusion], at) => ({
    name,
    conclusion,
    started_at: `${minute(at)}Z`,
    completed_at: `${minute(at + 1)}Z`,
  }));

withRun(
  'a Docker action that fails without an annotation is not excused by a later outage',
  [
    {
      conclusion: 'failure',
      log: jobLog(
        ['##[group]Run ./run-tests', '##[endgroup]', '--- FAIL: TestRender (0.01s)'],
        step('upload', NO_HOST, EXITED),
      ),
      steps: listed({ 'Test <b>': 'failure', Upload: 'failure' }),
    },
  ],
  async (classify) => {
    const { outputs, summary } = await classify();
    expect(outputs).toMatchObject({ category: 'test-failure', infra: 'false', step: 'Test <b>' });
    expect(outputs.excerpt).toBe(`--- FAIL: TestRender (0.01s)\n${NO_HOST}`);
    expect(summary).toContain('Test &#60;b&#62;');
  },
);

withRun(
  'a pull that fills the disk is found between the job hooks',
  [
    {
      conclusion: 'failure',
      log: jobLog(
        ['A job started hook has been configured', ...step("'/hooks/start.sh'", 'ready')],
        [
          '##[group]Checking docker version',
          '##[endgroup]',
          '##[command]/usr/bin/docker pull acme/base:1',
          'failed to register layer: write /usr/lib/libcore.a: no space left on device',
          '##[error]Docker pull failed with exit code 1',
        ],
        ['A job completed hook has been configured', ...step("'/hooks/end.sh'", 'cleaned')],
      ),
      steps: listed({
        'Set up runner': 'success',
        'Initialize containers': 'failure',
        'Complete runner': 'success',
      }),
    },
  ],
  async (classify) => {
    const { outputs } = await classify();
    expect(outputs).toMatchObject({ category: 'disk-full', step: 'Initialize containers' });
  },
);

withRun(
  'an allowed outage in the same second as the failure is not the cause',
  [
    {
      conclusion: 'failure',
      log: jobLog([...step('warm-cache', NO_HOST, EXITED), ...step('check', 'no luck', EXITED)]),
      steps: ['success', 'failure'].map((conclusion) => ({
        conclusion,
        started_at: `${minute(0)}Z`,
        completed_at: `${minute(0)}Z`,
      })),
    },
  ],
  async (classify) => expect((await classify()).outputs.infra).toBe('false'),
);

withRun(
  'a runner that is lost during the tests is not a failed test',
  [
    {
      log: jobLog(step('pytest', 'tests/test_mesh.py ....')),
      steps: [{ name: 'Test', conclusion: null, started_at: `${minute(0)}Z` }],
      ...annotated('failure', LOST),
    },
  ],
  async (classify, github) => {
    const excerpt = `tests/test_mesh.py ....\n${LOST}`;
    expect((await classify()).outputs).toMatchObject({
      category: 'runner-lost',
      step: 'Test',
      excerpt,
    });
    const noChecks = await classify({}, github.addToken({ actions: 'read' }));
    expect(noChecks.outputs.category).toBe('unknown');
  },
);

withRun('a missing permission is named', [annotated('failure', LOST)], async (classify, github) => {
  const noActions = await classify({}, github.addToken({ checks: 'read' }));
  expect(noActions.errors).toEqual([expect.stringContaining('"actions: read"')]);
  expect([noActions.status, noActions.outputs.infra]).toEqual([1, 'false']);

  const noChecks = await classify({}, github.addToken({ actions: 'read' }));
  expect(noChecks.warnings).toEqual([expect.stringContaining('"checks: read"')]);
  expect([noChecks.status, noChecks.outputs.category]).toEqual([0, 'unknown']);
});

withRun('a run with no failed job is not infrastructure', [{}], async (classify) => {
  const { outputs, summary } = await classify();
  expect(outputs).toMatchObject({ category: 'unknown', infra: 'false' });
  expect(summary).toContain('No failed job');
  expect((await classify({ 'run-id': 7 })).errors).toEqual([
    expect.stringContaining('run 7 of acme/widgets'),
  ]);
});

withRun(
  'ci-guard classify reads a log again when its download breaks',
  [failed('build', COMPILE_ERROR)],
  async (_, github) => {
    const cut = github.faults.add({ route: 'blob', cutAt: 50 });
    const flags = ['--repository', 'acme/widgets', '--run-id', '1001', '--print', 'category'];
    const env = { GITHUB_API_URL: github.url, GH_TOKEN: github.token };
    const { stdout } = await runCli(['classify', ...flags], { env });
    expect([stdout, cut.hits]).toEqual(['compile-error\n', 1]);
  },
);
