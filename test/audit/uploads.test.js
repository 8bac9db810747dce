// The rules about uploads: when each fires, and when it must not.
import {
  auditFiles,
  call,
  composite,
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

const OS = { os: ['ubuntu-latest', 'windows-latest'] };
const inMatrix = (steps, matrix = OS, more = {}) =>
  workflow({ build: matrixJob(matrix, steps, more) });
const twoJobs = (a, b, on) => workflow({ a: job(upload('app'), a), b: job(upload('app'), b) }, on);
const plan = job(
  { id: 'plan', run: './plan' },
  { outputs: { list: x('steps.plan.outputs.list') } },
);
const LIST = x('fromJSON(needs.plan.outputs.list)');
const dynamic = (matrix, steps) =>
  workflow({ plan, build: matrixJob(matrix, steps, { needs: 'plan' }) });
const DISPATCH = { workflow_dispatch: { inputs: { target: {}, fast: { type: 'boolean' } } } };
const withEnv = (step) => inMatrix([step, upload(x('env.NAME'))], OS, { env: { NAME: 'app' } });
const PLATFORM_PAIR = [
  { run: `p=${x('matrix.p')}\necho "PAIR=\${p//\\//-}" >> $GITHUB_ENV` },
  upload(x('env.PAIR')),
];
const overwrite = { with: { overwrite: true } };

testCases('name-collision', [
  ['a fixed name in a matrix', inMatrix(upload('app')), 'error'],
  ['the default name', inMatrix(upload(undefined)), 'error'],
  ['a name for each job', inMatrix(upload(`app-${x('matrix.os')}`)), 'sound'],
  ['the job index', inMatrix(upload(`app-${x('strategy.job-index')}`)), 'sound'],
  ['a variable is missing', inMatrix(upload(x('matrix.os')), { ...OS, py: [1, 2] }), 'error'],
  ['a misspelt variable', inMatrix(upload(`app-${x('matrix.system')}`)), 'error'],
  [
    '3.10 is the number 3.1',
    {
      '.github/workflows/a.yml': `on: push\njobs:\n  a:\n    strategy: { matrix: { v: [3.1, 3.10] } }\n    steps:\n      - uses: actions/upload-artifact@v7\n        with:\n          name: ${x('matrix.v')}`,
    },
    'error',
  ],
  ['a value that all jobs share', inMatrix(upload(`app-${x('github.sha')}`)), 'error'],
  [
    'a shared value and the variable',
    inMatrix(upload(`${x('github.sha')}-${x('matrix.os')}-${x('vars.V')}`)),
    'sound',
  ],
  [
    'a computed value that all jobs share',
    inMatrix(upload(x("format('a-{0}', vars.V || 'dev')"))),
    'error',
  ],
  [
    'runner.os of two systems',
    inMatrix(upload(x('runner.os')), OS, { 'runs-on': x('matrix.os') }),
    'sound',
  ],
  [
    'runner.os of one system',
    inMatrix(
      upload(x('runner.os')),
      { os: ['ubuntu-22.04', 'ubuntu-24.04'] },
      { 'runs-on': x('matrix.os') },
    ),
    'error',
  ],
  [
    'runner.arch',
    inMatrix(
      upload(x('runner.arch')),
      { os: ['ubuntu-24.04', 'ubuntu-24.04-arm'] },
      { 'runs-on': x('matrix.os') },
    ),
    'sound',
  ],
  [
    'runner.os of pools',
    inMatrix(upload(x('runner.os')), { os: ['east', 'west'] }, { 'runs-on': x('matrix.os') }),
    'undecided',
  ],
  ['"if" picks one job', inMatrix(upload('app', { if: "matrix.os == 'Ubuntu-latest'" })), 'sound'],
  [
    '"if" on a key from "include"',
    inMatrix(upload('app', { if: 'matrix.main' }), {
      ...OS,
      include: [{ os: 'ubuntu-latest', main: true }],
    }),
    'sound',
  ],
  [
    '"if" holds for all jobs or none',
    inMatrix(upload('app', { if: "github.ref == 'refs/heads/main'" })),
    'error',
  ],
  [
    '"if" reads what a step found',
    inMatrix([{ id: 's', run: './s' }, upload('app', { if: 'steps.s.outputs.yes' })]),
    'undecided',
  ],
  [
    '"if" only needs a step to pass',
    inMatrix([
      { id: 's', run: './s' },
      upload('app', { if: "always() && steps.s.outcome == 'success'" }),
    ]),
    'error',
  ],
  [
    'an input picks one job',
    workflow({ a: matrixJob(OS, upload('app', { if: 'inputs.target == matrix.os' })) }, DISPATCH),
    'sound',
  ],
  [
    'an input picks one job or all',
    workflow(
      {
        a: matrixJob(
          OS,
          upload('app', { if: "inputs.target == matrix.os || inputs.target == 'all'" }),
        ),
      },
      DISPATCH,
    ),
    'error',
  ],
  ['only after a failure', inMatrix(upload('logs', { if: 'failure()' })), 'warning'],
  [
    'only after a step that may fail',
    inMatrix([
      { id: 's', run: './s', 'continue-on-error': true },
      upload('logs', { if: "steps.s.outcome == 'failure'" }),
    ]),
    'warning',
  ],
  ['always', inMatrix(upload('logs', { if: x('!cancelled()') })), 'error'],
  [
    'files that may be absent',
    inMatrix(upload('cores', { with: { 'if-no-files-found': 'ignore' } })),
    'warning',
  ],
  [
    'a second try of the upload',
    workflow({
      a: job([
        upload('app', { id: 'u', 'continue-on-error': true }),
        upload('app', { if: "steps.u.outcome == 'failure'" }),
      ]),
    }),
    'undecided',
  ],

  [
    'a second and a third try',
    workflow({
      a: job([
        { id: 's', run: './s' },
        upload('app', { id: 'u', if: "steps.s.outcome == 'failure'" }),
        upload('app', { if: "steps.u.outcome == 'failure'" }),
      ]),
    }),
    'undecided',
  ],
  ['a name from env', inMatrix(upload(x('env.NAME')), OS, { env: { NAME: 'app' } }), 'error'],
  [
    'a name from env, with the variable',
    inMatrix(upload(x('env.NAME')), OS, { env: { NAME: x('matrix.os') } }),
    'sound',
  ],
  [
    'env that a script replaces',
    inMatrix([{ run: 'echo "NAME=$(uname)" >> "$GITHUB_ENV"' }, upload(x('env.NAME'))], OS, {
      env: { NAME: 'app' },
    }),
    'undecided',
  ],
  [
    'env that a file may replace',
    inMatrix([{ run: 'cat vars >> "$GITHUB_ENV"' }, upload(x('env.NAME'))], OS, {
      env: { NAME: 'app' },
    }),
    'undecided',
  ],
  [
    'a script exports something else',
    inMatrix([{ run: 'echo "CC=$(which cc)" >> "$GITHUB_ENV"' }, upload(x('env.NAME'))], OS, {
      env: { NAME: 'app' },
    }),
    'error',
  ],
  [
    'env that changes between two steps',
    workflow({ a: job([{ run: './a' }, upload(x('env.N')), { run: './b' }, upload(x('env.N'))]) }),
    'undecided',
  ],
  [
    "a name from a step's output",
    inMatrix([{ id: 's', run: './name' }, upload(x('steps.s.outputs.name'))]),
    'undecided',
  ],
  [
    'a name that is only echoed',
    inMatrix([
      { id: 's', run: 'echo "name=app-$GITHUB_SHA" >> "$GITHUB_OUTPUT"' },
      upload(x('steps.s.outputs.name')),
    ]),
    'error',
  ],
  [
    'an echoed name with the variable',
    inMatrix([
      { id: 's', run: `echo "name=${x('matrix.os')}" >> $GITHUB_OUTPUT` },
      upload(x('steps.s.outputs.name')),
    ]),
    'sound',
  ],
  [
    'an echoed shell variable',
    inMatrix([
      { id: 's', run: 'echo "name=app-$RANDOM" >> $GITHUB_OUTPUT' },
      upload(x('steps.s.outputs.name')),
    ]),
    'undecided',
  ],
  ["a name from another job's output", dynamic(OS, upload(x('needs.plan.outputs.list'))), 'error'],

  ['a dynamic matrix', dynamic(LIST, upload('app')), 'warning'],
  [
    'a dynamic matrix with its value in the name',
    dynamic(LIST, upload(x('matrix.os'))),
    'undecided',
  ],
  [
    'a dynamic list that the name lacks',
    dynamic({ ...OS, py: LIST }, upload(x('matrix.os'))),
    'warning',
  ],
  [
    'a fixed list that the name lacks',
    dynamic({ ...OS, py: LIST }, upload(x('matrix.py'))),
    'error',
  ],
  ['a dynamic "include"', dynamic({ include: LIST }, upload('app')), 'warning'],
  [
    'a key that a dynamic "include" may set',
    dynamic({ ...OS, include: LIST }, upload(x('matrix.label'))),
    'undecided',
  ],
  ['a dynamic "exclude"', dynamic({ ...OS, exclude: LIST }, upload('app')), 'undecided'],

  [
    'env that a program may replace',
    withEnv({ run: './vars --target=a >> "$GITHUB_ENV"' }),
    'undecided',
  ],
  ['env that PowerShell replaces', withEnv({ run: '"NAME=$pid" >> $env:github_env' }), 'undecided'],
  ['env that an action may replace', withEnv({ uses: 'acme/dotenv@v1' }), 'undecided'],
  [
    'a name that a script derives from one variable',
    inMatrix(PLATFORM_PAIR, { p: ['a/b'], app: ['x', 'y'] }),
    'error',
  ],
  [
    'a name that a script derives from the only variable',
    inMatrix(PLATFORM_PAIR, { p: ['a/b', 'a/c'] }),
    'undecided',
  ],
  [
    'jobs for a push and for an action of another event',
    twoJobs({ if: "github.event_name == 'push'" }, { if: "github.event.action == 'published'" }, [
      'push',
      'release',
    ]),
    'sound',
  ],
  [
    'jobs for one event and for a field of another',
    twoJobs({ if: "github.event_name == 'push'" }, { if: 'github.event.label' }, ['push', 'label']),
    'undecided',
  ],
  [
    'jobs for the only branch and for other refs',
    twoJobs(
      { if: "github.event_name == 'push'" },
      { if: "github.ref != 'refs/heads/main'" },
      { push: { branches: ['main'] }, pull_request: null },
    ),
    'sound',
  ],
  [
    'jobs for the filtered tags and for other refs',
    twoJobs(
      { if: "github.ref_type == 'tag'" },
      { if: x("!startsWith(github.ref, 'refs/tags/v')") },
      { push: { tags: ['v*'], branches: ['**'] } },
    ),
    'sound',
  ],
  [
    'one job only keeps forks out',
    twoJobs({ if: "github.repository == 'a/b'" }, { if: 'vars.B' }),
    'error',
  ],
  [
    'jobs for the repository and for forks',
    twoJobs({ if: "github.repository == 'a/b'" }, { if: "github.repository_owner != 'a'" }),
    'undecided',
  ],
  [
    'logs of a job, and of one that needs it',
    workflow({
      a: job(upload('logs', { if: 'failure()' })),
      b: job(upload('logs', { if: 'failure()' }), { needs: 'a' }),
    }),
    'sound',
  ],
  [
    'a step for when the other job fails',
    workflow({
      a: job(upload('app')),
      b: job(upload('app', { if: "needs.a.result == 'failure'" }), { needs: 'a', if: 'always()' }),
    }),
    'undecided',
  ],
  ['two jobs', twoJobs(), 'error'],
  ['two jobs in order', twoJobs({}, { needs: 'a' }), 'error'],
  ['two steps', workflow({ a: job([upload('app'), upload('app')]) }), 'error'],
  [
    'jobs for different events',
    twoJobs({ if: "github.event_name == 'push'" }, { if: "github.event_name == 'release'" }, [
      'push',
      'release',
    ]),
    'sound',
  ],
  [
    'jobs for tags and branches',
    twoJobs(
      { if: "startsWith(github.ref, 'refs/tags/')" },
      { if: "github.ref == 'refs/heads/main'" },
    ),
    'sound',
  ],
  [
    'jobs with opposite conditions',
    twoJobs({ if: 'inputs.fast' }, { if: x('!inputs.fast') }, DISPATCH),
    'sound',
  ],
  ['jobs with unrelated conditions', twoJobs({ if: 'vars.A' }, { if: 'vars.B' }), 'undecided'],
  ['one job with a condition', twoJobs({ if: 'vars.A' }), 'error'],
  [
    'a job for when the other is skipped',
    twoJobs({ if: 'vars.A' }, { needs: 'a', if: "always() && needs.a.result == 'skipped'" }),
    'sound',
  ],
  ['a job for when the other fails', twoJobs({}, { needs: 'a', if: 'failure()' }), 'undecided'],
  [
    'a job that needs a skipped one',
    workflow({
      a: job(upload('app')),
      off: job({ run: 'true' }, { if: false }),
      b: job(upload('app'), { needs: 'off' }),
    }),
    'sound',
  ],
  [
    'the artifact is deleted in between',
    workflow({
      a: job([
        upload('app'),
        { uses: 'acme/delete-artifact@v1', with: { name: 'a*' } },
        upload('app'),
      ]),
    }),
    'sound',
  ],
  [
    'another artifact is deleted in between',
    workflow({
      a: job([
        upload('app'),
        { uses: 'acme/delete-artifact@v1', with: { name: 'b' } },
        upload('app'),
      ]),
    }),
    'error',
  ],
  [
    'a script deletes something in between',
    workflow({ a: job([upload('app'), { run: 'gh api -X DELETE "$artifacts"' }, upload('app')]) }),
    'undecided',
  ],
  [
    'env that a group of commands may replace',
    withEnv({ run: '{\n  ./vars\n} >> "$GITHUB_ENV"' }),
    'undecided',
  ],
  [
    'a merge into the name of a part',
    workflow({ a: job([upload('app'), merge({ name: 'app' })]) }),
    'error',
  ],
  ['a well-known action', inMatrix({ uses: 'actions/upload-pages-artifact@v4' }), 'error'],
  [
    'version 3, which adds to the artifact',
    inMatrix(upload('app', { uses: 'actions/upload-artifact@v3' })),
    ['error retired-version'],
  ],
  [
    'one file without a zip',
    inMatrix(upload(x('matrix.os'), { with: { archive: false, path: 'out/app.tgz' } })),
    'error',
  ],

  ...[
    ['two calls with one input', { a: call('build', { name: 'app' }), b: call('build') }, 'error'],
    [
      'two calls with different inputs',
      { a: call('build', { name: 'a' }), b: call('build') },
      'sound',
    ],
    [
      'a call that turns the upload off',
      { a: call('build'), b: call('build', { upload: false }) },
      'sound',
    ],
    ['a matrix of calls', { a: call('build', {}, { strategy: { matrix: OS } }) }, 'error'],
    [
      'a matrix that passes its variable',
      { a: call('build', { name: x('matrix.os') }, { strategy: { matrix: OS } }) },
      'sound',
    ],
    [
      'a call with $/',
      { a: job(upload('app')), b: { uses: '$/.github/workflows/build.yml' } },
      'error',
    ],
  ].map(([title, jobs, expected]) => [
    title,
    {
      ...workflow(jobs),
      ...reusable(
        'build',
        { name: 'app', upload: true },
        { inner: job(upload(x('inputs.name'), { if: 'inputs.upload' })) },
      ),
    },
    expected,
  ]),
  [
    'a workflow that others call',
    reusable('build', { name: '' }, { a: matrixJob(OS, upload(x('inputs.name'))) }),
    'error',
  ],
  ...[
    ['a composite action with its default', undefined, 'error'],
    ['a composite action with an input', { Name: x('matrix.os') }, 'sound'],
  ].map(([title, inputs, expected]) => [
    title,
    {
      ...inMatrix({ uses: './.github/actions/save', with: inputs }),
      ...composite('save', upload(x('inputs.name')), { inputs: { name: { default: 'app' } } }),
    },
    expected,
  ]),

  ['safe-upload', inMatrix(ours('safe-upload', { path: 'out' })), 'sound'],
  [
    'safe-upload with "unique: false"',
    inMatrix(ours('safe-upload', { path: 'out', unique: false })),
    'error',
  ],
  [
    'safe-upload to S3',
    inMatrix(ours('safe-upload', { path: 'out', unique: false, destination: 's3://b/' })),
    'sound',
  ],
  [
    'safe-upload in a fork with another name',
    inMatrix({ uses: 'acme/guard/safe-upload@main', with: { path: 'out', unique: false } }),
    'error',
  ],
  [
    'safe-upload in two calls',
    {
      ...workflow({ a: call('build'), b: call('build') }),
      ...reusable('build', {}, { inner: matrixJob(OS, ours('safe-upload', { path: 'out' })) }),
    },
    'error',
  ],
  [
    'unique-artifact-name',
    inMatrix([ours('unique-artifact-name', {}, { id: 'n' }), upload(x('steps.n.outputs.name'))]),
    'sound',
  ],
]);

testCases('overwrite-race', [
  ['a matrix', inMatrix(upload('app', overwrite)), 'error'],
  [
    'one of two jobs',
    workflow({ a: job(upload('app')), b: job(upload('app', overwrite)) }),
    'error',
  ],
  ['a dynamic matrix', dynamic(LIST, upload('app', overwrite)), 'warning'],
  [
    'a later job',
    workflow({ a: job(upload('app')), b: job(upload('app', overwrite), { needs: 'a' }) }),
    'sound',
  ],
  [
    'a later job, through a third',
    workflow({
      c: job(upload('app', overwrite), { needs: 'b' }),
      b: job({ run: 'true' }, { needs: 'a' }),
      a: job(upload('app')),
    }),
    'sound',
  ],
  [
    'only the earlier job overwrites',
    workflow({ a: job(upload('app', overwrite)), b: job(upload('app'), { needs: 'a' }) }),
    ['error name-collision'],
  ],
  ['a name for each job', inMatrix(upload(x('matrix.os'), overwrite)), 'sound'],
  [
    'one job at a time',
    workflow({ a: job(upload('app', overwrite), { strategy: { matrix: OS, 'max-parallel': 1 } }) }),
    'undecided',
  ],
  [
    'an unknown "overwrite"',
    inMatrix(upload('app', { with: { overwrite: x('vars.REPLACE') } })),
    'undecided',
  ],
]);

const named = (name, on, more) => workflow({ a: job(upload(name, more)) }, on);

testCases('illegal-name', [
  ...[...'":<>|*?\\/\n'].map((character) => [
    JSON.stringify(character),
    named(`a${character}b`),
    'error',
  ]),
  ['spaces, brackets and a last line break', named('Test results (a, b) [1]\n'), 'sound'],
  ['256 characters', named('a'.repeat(256)), 'sound'],
  ['257 characters', named('a'.repeat(257)), 'error'],
  ['a matrix value', inMatrix(upload(x('matrix.p')), { p: ['arm', 'linux/arm64'] }), 'error'],
  [
    'a matrix value in safe-upload',
    inMatrix(ours('safe-upload', { path: 'out', name: x('matrix.p') }), { p: ['a/b'] }),
    'sound',
  ],
  ['github.repository', named(x('github.repository')), 'error'],
  [
    'github.ref_name of a pull request',
    named(x('github.ref_name'), ['push', 'pull_request']),
    'error',
  ],
  [
    'github.ref_name of open and merged pull requests',
    named(x('github.ref_name'), { pull_request: { types: ['opened', 'closed'] } }),
    'error',
  ],
  [
    'github.ref_name of a branch with a slash',
    named(x('github.ref_name'), { push: { branches: ['main', 'release/**'] } }),
    'error',
  ],
  ['github.ref_name of a push', named(x('github.ref_name')), 'sound'],
  [
    'github.ref_name of a merged pull request',
    named(x('github.ref_name'), { pull_request: { types: ['closed'] } }),
    'sound',
  ],
  [
    'github.ref_name where "if" may skip pull requests',
    named(x('github.ref_name'), ['push', 'pull_request'], { if: 'vars.RELEASE' }),
    'undecided',
  ],
]);

const SHA = '1234567890'.repeat(4);
const withUses = (uses, more = '') => ({
  '.github/workflows/a.yml': `on: workflow_call\njobs:\n  a:\n    steps:\n      - uses: ${uses}\n        ${more}`,
});

testCases('retired-version', [
  ...[
    'v1',
    'v2.3.1',
    'v3',
    'v3-node20',
    `${SHA} # v3.1.2`,
    `${SHA} # tag=v2`,
    `${SHA}  #3.0.1`,
  ].map((ref) => [ref, withUses(`actions/upload-artifact@${ref}`), 'error']),
  ...['v4', 'v10', 'main', SHA, `${SHA} # v4.6.2`, `${SHA} # 2.5 GB of logs`].map((ref) => [
    ref,
    withUses(`actions/upload-artifact@${ref}`),
    'sound',
  ]),
  [
    'a release with no comment',
    withUses(`Actions/Download-Artifact@9bc31d5${SHA.slice(7)}`),
    'error',
  ],
  [
    'a release with a stale comment',
    withUses(`actions/upload-artifact@ea165f8${SHA.slice(7)} # v3`),
    'sound',
  ],
  ['in a step that is skipped', withUses('actions/upload-artifact@v3', 'if: false'), 'error'],
  [
    'for Enterprise Server',
    withUses('actions/upload-artifact@v3', "if: github.server_url != 'https://github.com'"),
    'sound',
  ],
  [
    'in an action that no workflow uses',
    composite('old', upload('a', { uses: 'actions/upload-artifact@v3' })),
    'error',
  ],
]);

test.each([
  [
    inMatrix(upload(x('matrix.os')), { ...OS, py: ['3.12', '3.13'] }),
    'Jobs "build" (py: 3.12) and "build" (py: 3.13) both upload "ubuntu-latest",',
  ],
  [
    inMatrix(upload(`v${x('github.sha')}`), { cfg: [{ arch: 'x64' }, { arch: 'x64' }] }),
    `Jobs "build" (matrix job 1) and "build" (matrix job 2) both upload "v${x('github.sha')}",`,
  ],
  [
    {
      ...workflow({ a: call('build'), b: call('build') }),
      ...reusable('build', {}, { inner: job(upload('app')) }),
    },
    'Jobs "a" / "inner" and "b" / "inner" both upload "app",',
  ],
  [
    workflow({ a: job([upload('app'), upload('app')]) }),
    'The steps on lines 6 and 10 of "a" both upload "app",',
  ],
])('the message names both sides and the name, %#', (files, sentence) => {
  expect(auditFiles(files).messages).toEqual([expect.stringContaining(sentence)]);
});
