// The rules about downloads: when each fires, and when it must not.
import {
  auditFiles,
  call,
  composite,
  download,
  job,
  matrixJob,
  merge,
  ours,
  reusable,
  testCases,
  upload,
  workflow,
  x,
} from './auditing.js';

const OS = { os: ['linux', 'macos'] };
const WHEELS = upload(`wheels-${x('matrix.os')}`);
/** A job with `steps` after a matrix of `producer`. */
const after = (steps, producer = WHEELS, more = {}, on = undefined) =>
  workflow({ build: matrixJob(OS, producer), use: job(steps, { needs: 'build', ...more }) }, on);
const script = { id: 's', run: './s' };
const onPush = (steps) =>
  after(steps, { ...WHEELS, if: "github.event_name == 'push'" }, {}, ['push', 'pull_request']);
const TOKEN = { 'github-token': x('github.token') };

testCases('no-producer', [
  ['a name', after(download({ name: 'wheels-linux' })), 'sound'],
  ['a wrong name', after(download({ name: 'wheels' })), 'error'],
  ['a name in another case', after(download({ name: 'Wheels-linux' })), 'undecided'],
  ...['wheels-*', '*-{linux,bsd}', 'wheels-!(macos)', '!sdist', '*-l[a-z]nu?', '**'].map(
    (pattern) => [pattern, after(download({ pattern })), 'sound'],
  ),
  ...['*.whl', 'wheel-*', 'wheels-*, sdist', '!wheels-*', 'wheels-!(macos|linux)'].map(
    (pattern) => [pattern, after(download({ pattern })), 'error'],
  ),
  [
    'lines in safe-fetch',
    after(ours('safe-fetch', { pattern: 'sdist\nwheels-*\n!*-macos' })),
    'sound',
  ],
  ['lines that exclude all', after(ours('safe-fetch', { pattern: 'wheels-l*\n!*x' })), 'error'],
  ['a merge of nothing', after(merge({ pattern: 'merged-*' })), 'error'],
  ['the result of a merge', after([merge(), download({ name: 'merged-artifacts' })]), 'sound'],
  [
    'a part that the merge deleted',
    after([merge({ 'delete-merged': true }), download({ name: 'wheels-linux' })]),
    'error',
  ],
  ['a part that the merge kept', after([merge(), download({ name: 'wheels-linux' })]), 'sound'],
  ['everything, of nothing', workflow({ a: job(download()) }), 'error'],
  [
    'one matrix job has no upload',
    workflow({
      a: matrixJob(OS, WHEELS),
      b: matrixJob({ os: ['linux', 'bsd'] }, download({ name: `wheels-${x('matrix.os')}` }), {
        needs: 'a',
      }),
    }),
    'error',
  ],
  ['a name that may match', after(download({ name: `wheels-${x('vars.OS')}` })), 'undecided'],
  ['a name that cannot match', after(download({ name: `sdist-${x('vars.OS')}` })), 'error'],
  [
    'an upload that may match',
    after(download({ pattern: '*.whl' }), [script, upload(`w-${x('steps.s.outputs.n')}`)]),
    'undecided',
  ],
  [
    'an upload that cannot match',
    after(download({ pattern: 'x-*' }), [script, upload(`w-${x('steps.s.outputs.n')}`)]),
    'error',
  ],
  [
    'a path, which no name can match',
    after(download({ name: './dist' }), [script, upload(x('steps.s.outputs.n'))]),
    'error',
  ],
  [
    'a name passed through an output',
    workflow({
      a: job([script, upload(x('steps.s.outputs.n'))], { outputs: { n: x('steps.s.outputs.n') } }),
      b: job(download({ name: x('needs.a.outputs.n') }), { needs: 'a' }),
    }),
    'sound',
  ],
  [
    'another run',
    workflow({ a: job(download({ name: 'app', 'run-id': 7, ...TOKEN })) }),
    'undecided',
  ],
  [
    'this run, with a token',
    workflow({ a: job(download({ name: 'app', 'run-id': x('github.run_id'), ...TOKEN })) }),
    'error',
  ],
  ['IDs', workflow({ a: job(download({ 'artifact-ids': '7' })) }), 'undecided'],
  [
    'a URL',
    workflow({ a: job(ours('safe-fetch', { source: 'https://example.com/a.zip' })) }),
    'sound',
  ],
  ['uploaded for one event only', onPush(download({ name: 'wheels-linux' })), 'error'],
  [
    'downloaded for that event only',
    onPush(download({ name: 'wheels-linux' }, { if: "github.ref == 'refs/heads/main'" })),
    'sound',
  ],
  [
    'an unknown condition may skip the other event',
    onPush(download({ name: 'wheels-linux' }, { if: 'vars.DEPLOY' })),
    'undecided',
  ],
  [
    'a pattern may be meant to find nothing then',
    onPush(download({ pattern: 'wheels-*' })),
    'undecided',
  ],
  [
    'a Docker build record is no producer',
    after(download({ pattern: 'digests-*' }), [{ uses: 'docker/build-push-action@v6' }, WHEELS]),
    'error',
  ],
  [
    'a pattern for Docker build records',
    after(download({ pattern: 'acme*.dockerbuild' }), { uses: 'docker/build-push-action@v6' }),
    'undecided',
  ],
  [
    'an unknown name that is uploaded later',
    after([download({ name: 'docs' }), script, upload(x('steps.s.outputs.n'))]),
    'error',
  ],
  [
    'a remote workflow that the job does not need',
    workflow({
      a: { uses: 'acme/ci/.github/workflows/lint.yml@v1' },
      b: job(download({ name: 'app' })),
    }),
    'warning',
  ],
  [
    'an action that only ends like a familiar one',
    after(download({ name: 'docs' }), { uses: 'acme/ci/build-and-cache@v1' }),
    'warning',
  ],
  [
    'the step may fail',
    after(download({ name: 'docs' }, { 'continue-on-error': true })),
    'warning',
  ],
  [
    'a familiar action',
    after([
      { uses: 'actions/checkout@v6' },
      { uses: 'acme/setup-tool@v1' },
      { uses: 'nick-fields/retry@v3' },
      download({ name: 'docs' }),
    ]),
    'error',
  ],
  ['an unfamiliar action', after(download({ name: 'docs' }), { uses: 'acme/build@v1' }), 'warning'],
  [
    'an unfamiliar action that comes later',
    after([download({ name: 'docs' }), { uses: 'acme/build@v1' }]),
    'error',
  ],
  [
    'a well-known action',
    workflow({
      a: job([
        { uses: 'hynek/build-and-inspect-python-package@v2' },
        download({ name: 'Packages' }),
      ]),
    }),
    'sound',
  ],
  [
    'a well-known action with another name',
    workflow({
      a: job([
        { uses: 'actions/upload-pages-artifact@v4', with: { name: 'site' } },
        download({ name: 'github-pages' }),
      ]),
    }),
    'error',
  ],
  [
    'a wrapper around upload-artifact',
    after(download({ name: 'docs' }), {
      uses: 'acme/retry@v1',
      with: { action: 'actions/upload-artifact@v7' },
    }),
    'undecided',
  ],
  [
    'a missing local action',
    after(download({ name: 'docs' }), { uses: './checkout/save' }),
    'undecided',
  ],
  [
    'an action outside the repository',
    after(download({ name: 'docs' }), { uses: './../save' }),
    'undecided',
  ],
  [
    'a remote workflow',
    workflow({
      a: { uses: 'acme/ci/.github/workflows/build.yml@v1' },
      b: job(download({ name: 'app' }), { needs: 'a' }),
    }),
    'undecided',
  ],
  [
    "a workflow that gets its caller's artifacts",
    reusable('test', {}, { a: job(download({ name: 'app' })) }),
    'undecided',
  ],
  [
    'a workflow that is called or started by hand',
    workflow({ a: job(download({ name: 'app' })) }, ['workflow_call', 'workflow_dispatch']),
    'warning',
  ],
  [
    'a caller that has none',
    {
      ...workflow({ a: call('test') }),
      ...reusable('test', {}, { a: job(download({ name: 'app' })) }),
    },
    'error',
  ],
  [
    'an action that gets the artifacts of its user',
    composite('get', download({ name: 'app' })),
    'undecided',
  ],
  [
    'an upload among parallel steps',
    workflow({ a: job([{ parallel: [upload('app')] }, download({ name: 'app' })]) }),
    'sound',
  ],
  [
    "safe-upload's pattern",
    after(
      ours('safe-fetch', { pattern: 'app--*' }),
      ours('safe-upload', { name: 'app', path: 'out' }),
    ),
    'sound',
  ],
  [
    "safe-upload's base name",
    after(ours('safe-fetch', { name: 'app' }), ours('safe-upload', { name: 'app', path: 'out' })),
    'error',
  ],
]);

const beside = (steps, producer = WHEELS, more = {}) =>
  workflow({ build: matrixJob(OS, producer, more), use: job(steps) });
const partly = (steps, more) =>
  workflow({
    a: job(upload('dist-a')),
    b: job(upload('dist-b')),
    use: job(steps, { needs: 'a' }),
    ...more,
  });

testCases('missing-needs', [
  ['a name', beside(download({ name: 'wheels-linux' })), 'error'],
  [
    'a name that may fail',
    beside(download({ name: 'wheels-linux' }, { 'continue-on-error': true })),
    'error',
  ],
  ['a pattern', beside(download({ pattern: 'wheels-*' })), 'error'],
  ['everything', beside(download()), 'warning'],
  ['one of two producers', partly(download({ pattern: 'dist-*' })), 'error'],
  [
    'the other is there for another job',
    partly(download({ pattern: 'dist-*' }), {
      all: job(download({ pattern: 'dist-*' }), { needs: ['a', 'b'] }),
    }),
    'warning',
  ],
  [
    'another job only checks the other',
    partly(download({ pattern: 'dist-*' }), {
      check: job(download({ name: 'dist-b' }), { needs: 'b' }),
    }),
    'error',
  ],
  ['the other does not match', partly(download({ pattern: '*-a' })), 'sound'],
  [
    'a job in between',
    workflow({
      a: job(upload('app')),
      b: job(script, { needs: 'a' }),
      c: job(download({ name: 'app' }), { needs: ['B'] }),
    }),
    'sound',
  ],
  [
    'logs of a failure',
    workflow({
      a: job(upload('app')),
      t: job(upload('logs', { if: 'failure()' })),
      b: job(download(), { needs: 'a' }),
    }),
    'sound',
  ],
  [
    'a result that matches the pattern',
    after([download({ pattern: 'wheels-*' }), upload('wheels-all')]),
    'sound',
  ],
  [
    'the other is made from the same artifacts',
    partly(download({ pattern: 'dist-*' }), {
      b: job([download({ pattern: '*-a' }), upload('dist-b')], { needs: 'a' }),
    }),
    'warning',
  ],
  [
    'a name that a script computes',
    beside(download({ name: 'wheels-linux' }), [
      script,
      upload(`wheels-${x('steps.s.outputs.os')}`),
    ]),
    'warning',
  ],
  [
    'unrelated conditions',
    workflow({
      a: job(upload('app'), { if: 'vars.A' }),
      b: job(download({ name: 'app' }), { if: 'vars.B' }),
    }),
    'error',
  ],
  [
    'a wait for something else',
    beside([{ name: 'Wait for the database', run: './db' }, download({ name: 'wheels-linux' })]),
    'error',
  ],
  [
    'a pattern for what an earlier attempt left',
    workflow({ a: job([download({ pattern: 'state*' }), upload('state')]) }),
    'undecided',
  ],
  [
    'a later job',
    workflow({ a: job(download({ name: 'app' })), b: job(upload('app'), { needs: 'a' }) }),
    'error',
  ],
  ['a later step', workflow({ a: job([download({ name: 'app' }), upload('app')]) }), 'error'],
  [
    'the state of an earlier attempt',
    workflow({
      a: job([download({ name: 'state' }, { if: 'github.run_attempt > 1' }), upload('state')]),
    }),
    'undecided',
  ],
  [
    'another job of the same matrix',
    workflow({
      a: matrixJob(OS, [upload('app', { if: "matrix.os == 'linux'" }), download({ name: 'app' })]),
    }),
    'error',
  ],
  [
    'an action that waits for a port',
    beside([{ uses: 'acme/wait-on@v1' }, download({ name: 'wheels-linux' })]),
    'error',
  ],
  [
    'a job that polls',
    beside([{ uses: 'acme/wait-for-jobs@v1' }, download({ name: 'wheels-linux' })]),
    'undecided',
  ],
  ...[
    ['a call that does not wait', {}, 'error'],
    ['a call that waits', { needs: 'a' }, 'sound'],
  ].map(([title, more, expected]) => [
    title,
    {
      ...workflow({ a: call('build'), b: call('test', {}, more) }),
      ...reusable('build', {}, { j: job(upload('app')) }),
      ...reusable('test', {}, { j: job(download({ name: 'app' })) }),
    },
    expected,
  ]),
]);

const ATTEMPT = `app-${x('github.run_attempt')}`;
const consumer = (step, more) =>
  workflow(
    { a: job(upload(ATTEMPT), { outputs: { name: ATTEMPT } }), b: job(step, { needs: 'a' }) },
    'push',
    more,
  );

testCases('attempt-in-name', [
  ['in the name', consumer(download({ name: ATTEMPT })), 'error'],
  ['in the pattern', consumer(download({ pattern: `*-${x('github.run_attempt')}` })), 'error'],
  [
    "in the workflow's env",
    consumer(download({ name: x('env.NAME') }), { env: { NAME: ATTEMPT } }),
    'error',
  ],
  [
    'in a script',
    consumer([
      { id: 's', run: 'echo "n=app-${GITHUB_RUN_ATTEMPT}" >> $GITHUB_OUTPUT' },
      download({ name: x('steps.s.outputs.n') }),
    ]),
    'error',
  ],
  ['passed through an output', consumer(download({ name: x('needs.a.outputs.name') })), []],
  [
    'only as a fallback',
    consumer(download({ name: `app-${x('vars.ATTEMPT || github.run_attempt')}` })),
    'undecided',
  ],
  [
    'only in the first attempt',
    consumer(download({ name: ATTEMPT }, { if: 'github.run_attempt == 1' })),
    'sound',
  ],
  ['a pattern for all attempts', consumer(download({ pattern: 'app-*' })), 'sound'],
  [
    'in the same job',
    workflow({ a: job([upload(ATTEMPT), download({ name: ATTEMPT })]) }),
    'sound',
  ],
]);

function apps(values, separator = '-', more = {}) {
  const name = (ending) => `${x('matrix.app')}${separator}${ending}`;
  return workflow({
    build: matrixJob({ app: values, ...OS }, upload(name(x('matrix.os')))),
    pack: matrixJob({ app: values, ...more }, download({ pattern: name('*') }), { needs: 'build' }),
  });
}
const calls = (pattern, matrix = ['web', 'api']) => ({
  ...workflow({
    all: call('app', { app: x('matrix.app') }, { strategy: { matrix: { app: matrix } } }),
  }),
  ...reusable(
    'app',
    { app: '' },
    {
      build: matrixJob(OS, upload(`pkg-${x('inputs.app')}-${x('matrix.os')}`)),
      pack: job(download({ pattern }), { needs: 'build' }),
    },
  ),
});

testCases('pattern-overlap', [
  ['one value starts with another', apps(['app', 'app-api']), 'error'],
  ['a separator that no value has', apps(['app', 'app-api'], '--'), 'sound'],
  ['unrelated values', apps(['web', 'api']), 'sound'],
  ['jobs that share a pattern', apps(['web', 'api'], '-', { format: ['deb', 'rpm'] }), 'sound'],
  [
    'a part that all jobs take',
    workflow({
      a: matrixJob({ p: ['common', 'x', 'y'] }, upload(`${x('matrix.p')}-1`)),
      b: matrixJob({ p: ['x', 'y'] }, download({ pattern: `{common,${x('matrix.p')}}-*` }), {
        needs: 'a',
      }),
    }),
    'sound',
  ],
  [
    'a value that is a wildcard',
    workflow({
      a: matrixJob(OS, WHEELS),
      b: matrixJob({ os: ['*', 'linux'] }, download({ pattern: `*-${x('matrix.os')}` }), {
        needs: 'a',
      }),
    }),
    'sound',
  ],
  [
    'two steps with different patterns',
    after([download({ pattern: 'wheels-*' }), download({ pattern: 'wheels-l*' })]),
    'sound',
  ],
  [
    'an empty value that means all',
    workflow({
      a: matrixJob(OS, WHEELS),
      b: matrixJob({ os: ['', ...OS.os] }, download({ pattern: `wheels-${x('matrix.os')}*` }), {
        needs: 'a',
      }),
    }),
    'sound',
  ],
  [
    'a pattern from env',
    workflow({
      a: matrixJob({ app: ['a', 'a-b'] }, upload(`${x('matrix.app')}-1`)),
      b: matrixJob({ app: ['a', 'a-b'] }, download({ pattern: x('env.P') }), {
        needs: 'a',
        env: { P: `${x('matrix.app')}-*` },
      }),
    }),
    'error',
  ],
  [
    'calls in order that delete their parts',
    {
      ...workflow({ a: call('app', { app: 'a' }), b: call('app', { app: 'b' }, { needs: 'a' }) }),
      ...reusable(
        'app',
        { app: '' },
        {
          j: job([
            upload(`part-${x('inputs.app')}`),
            merge({ name: x('inputs.app'), pattern: 'part-*', 'delete-merged': true }),
          ]),
        },
      ),
    },
    'sound',
  ],
  ['a fixed pattern in two calls', calls('pkg-*'), 'error'],
  ['in a dynamic matrix of calls', calls('pkg-*', x('fromJSON(vars.APPS)')), 'warning'],
  ['in one call', calls('pkg-*', ['web']), 'sound'],
  ['a pattern for each call', calls(`pkg-${x('inputs.app')}-*`), 'sound'],
  ['one input starts with another', calls(`pkg-${x('inputs.app')}-*`, ['web', 'web-ui']), 'error'],
]);

const holding = (path, step = download({ 'merge-multiple': true })) =>
  after(step, { ...WHEELS, with: { ...WHEELS.with, path } });

testCases('merge-conflict', [
  ['one file', holding('build/report.xml'), 'warning'],
  ...['.coverage', 'out.7z', 'SHA256SUMS'].map((path) => [path, holding(path), 'warning']),
  [
    'the directory differs, but is not in the artifact',
    holding(`${x('matrix.os')}/report.xml`),
    'warning',
  ],
  ['one of several lines', holding('out/*.whl\nout/sums.txt'), 'warning'],
  ['the merge action', holding('report.xml', merge()), 'warning'],
  [
    'the directory is in the artifact',
    holding(`out/${x('matrix.os')}/report.xml\nout/*.log`),
    'sound',
  ],
  ['a name for each job', holding(`report-${x('matrix.os')}.xml`), 'sound'],
  ...['dist', 'dist/*.whl', 'Tool.app', 'Lib.Native', 'v1.2', '.next', 'LICENSE.txt'].map(
    (path) => [path, holding(path), 'sound'],
  ),
  ['no merge', holding('report.xml', download()), 'sound'],
  ['separate directories', holding('report.xml', merge({ 'separate-directories': true })), 'sound'],
  [
    'a choice of files',
    holding('report.xml', ours('safe-fetch', { 'merge-multiple': true, files: '!report.xml' })),
    'sound',
  ],
  [
    'a chosen winner',
    holding('report.xml', ours('safe-fetch', { 'merge-multiple': true, 'on-conflict': 'last' })),
    'sound',
  ],
]);

testCases('ignored-input', [
  [
    '"pattern" beside "name"',
    after(download({ name: 'wheels-linux', pattern: 'wheels-*' })),
    'error',
  ],
  [
    '"pattern" beside an empty "name"',
    after(download({ name: x('matrix.none'), pattern: 'wheels-*' })),
    'sound',
  ],
  [
    '"pattern" beside an unknown "name"',
    after(download({ name: x('vars.NAME'), pattern: 'wheels-*' })),
    'undecided',
  ],
  ['"name" of a merge', after(merge({ name: 'all', pattern: 'wheels-*' })), 'sound'],
  ['a glob in "name"', after(download({ name: 'wheels-*' })), 'error'],
  ['several lines', after(download({ pattern: 'wheels-l*\nwheels-m*' })), 'error'],
  ['one line in a block', after(download({ pattern: 'wheels-*\n' })), 'sound'],
  ['"run-id" with no token', after(download({ name: 'a', 'run-id': x('vars.RUN') })), 'error'],
  ['"workflow" with no token', after(ours('safe-fetch', { workflow: 'nightly.yml' })), 'error'],
  ['"run-id" of this run', after(download({ 'run-id': x('github.run_id') })), 'sound'],
  [
    "another action's input",
    after(ours('safe-retry', { command: 'make', timeout_minutes: 5 })),
    'error',
  ],
  [
    'an input of the official merge',
    after(ours('actions/merge-artifacts', { 'include-hidden-files': true })),
    'error',
  ],
  ['an input in capitals', after(ours('safe-retry', { Command: 'make' })), 'sound'],
  [
    "someone else's action with our name",
    after({ uses: 'acme/tools/actions/auto-rerun@v1', with: { tries: 2 } }),
    'sound',
  ],
]);

const built = (step, more, take = download()) =>
  workflow({ a: job([step, upload('app')], more), b: job(take, { needs: 'a' }) });
const BUILD = { uses: 'docker/build-push-action@v6' };

testCases('docker-build-record', [
  ['version 6', built(BUILD), 'warning'],
  ['bake', built({ uses: 'docker/bake-action@v6' }), 'warning'],
  ['version 5', built({ uses: 'docker/build-push-action@v5' }), 'sound'],
  [
    'turned off in the step',
    built({ ...BUILD, env: { DOCKER_BUILD_RECORD_UPLOAD: false } }),
    'sound',
  ],
  ['turned off in the job', built(BUILD, { env: { DOCKER_BUILD_SUMMARY: 'false' } }), 'sound'],
  ['a pattern', built(BUILD, {}, download({ pattern: 'a*' })), 'sound'],
  ['a build after the download', workflow({ a: job([upload('app'), download(), BUILD]) }), 'sound'],
]);

test.each([
  [
    partly(download({ pattern: 'dist-*' })),
    'Job "use" downloads the pattern "dist-*", but does not wait for "b", which uploads "dist-b".',
    'Add "b" to "needs" of the job "use".',
  ],
  [
    apps(['app', 'app-api']),
    'Job "pack" (app: app) downloads the pattern "app-*", which also takes "app-api-linux". That belongs to "pack" (app: app-api).',
    'separator',
  ],
  [
    onPush(download({ name: 'wheels-linux' })),
    'Job "use" downloads "wheels-linux", but no step uploads it on pull_request.',
    'Use the name',
  ],
  [
    after(download({ name: 'wheels' })),
    'Job "use" downloads "wheels", but no step uploads it. The run uploads "wheels-linux", "wheels-macos".',
    'Use the name',
  ],
  [
    holding('a.xml'),
    'Job "use" downloads all artifacts into one directory, but "wheels-linux" from "build" (os: linux) and "wheels-macos" from "build" (os: macos) both hold "a.xml".',
    'different name',
  ],
  [
    after(ours('safe-retry', { command: 'make', timeout_minutes: 5 })),
    'safe-retry has no input "timeout_minutes", so it is ignored.',
    'Use "timeout"',
  ],
])('the message names both sides, %#', (files, message, remedy) => {
  expect(auditFiles(files).findings).toMatchObject([
    { message, remedy: expect.stringContaining(remedy) },
  ]);
});
