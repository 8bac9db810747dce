// The rules about how the outputs of our actions are used.
import { call, composite, job, ours, reusable, testCases, workflow, x } from './auditing.js';

const pick = job(ours('weighted-runner-select', { pools: 'a, b' }, { id: 'p' }), {
  outputs: {
    label: x('steps.p.outputs.label'),
    plan: x('steps.p.outputs.plan'),
    own: x('vars.POOL'),
  },
});
const runsOn = (value) =>
  workflow({ pick, build: job({ run: 'make' }, { needs: 'pick', 'runs-on': value }) });

testCases('pinned-runner', [
  ['the label', runsOn(x('needs.pick.outputs.label')), 'error'],
  ['the label in a list', runsOn(['self-hosted', x('needs.pick.outputs.label')]), 'error'],
  ['the label as JSON', runsOn(x('fromJSON(needs.pick.outputs.label)')), 'error'],
  [
    'the label through an input',
    {
      ...workflow({
        pick,
        build: call('build', { runner: x('needs.pick.outputs.label') }, { needs: 'pick' }),
      }),
      ...reusable(
        'build',
        { runner: '' },
        { a: job({ run: 'make' }, { 'runs-on': x('inputs.runner') }) },
      ),
    },
    'error',
  ],
  [
    'the plan, by attempt',
    runsOn(x("fromJSON(needs.pick.outputs.plan || '{}')[github.run_attempt] || 'safe'")),
    'sound',
  ],
  [
    'the label for the first attempt only',
    runsOn(x("github.run_attempt == 1 && needs.pick.outputs.label || 'safe'")),
    'sound',
  ],
  ['the plan, with a fixed index', runsOn(x("fromJSON(needs.pick.outputs.plan)['1']")), 'note'],
  ['another output', runsOn(x('needs.pick.outputs.own')), 'note'],
  ['a variable', runsOn(x('vars.POOL')), 'sound'],
]);

const URL = 'steps.u.outputs.artifact-url';
const UPLOAD = ours('safe-upload', { path: 'out' }, { id: 'u' });
const then = (step, first = UPLOAD) => workflow({ a: job([first, { run: 'true', ...step }]) });
const RETRY = ours('safe-retry', { command: 'make' }, { id: 'u' });

testCases('none-is-not-empty', [
  ...[
    `${URL} != ''`,
    `'' == ${URL}`,
    `${URL} != null`,
    URL,
    x(`!${URL}`),
    `always() && (${URL})`,
    "steps['U'].outputs['artifact-id']",
  ].map((condition) => [condition, then({ if: condition }), 'error']),
  ...[
    `${URL} != 'none'`,
    `${URL} != '' && ${URL} != 'none'`,
    `startsWith(${URL}, 'https')`,
    'steps.u.outputs.artifact-id > 0',
    'steps.u.outcome',
  ].map((condition) => [condition, then({ if: condition }), 'sound']),
  ['a fallback', then({ run: `echo ${x(`${URL} || 'no report'`)}` }), 'error'],
  [
    'a fallback for a skipped step',
    then({ run: `echo ${x(`${URL} || 'skipped'`)}` }, { ...UPLOAD, if: 'vars.X' }),
    'sound',
  ],
  ['a choice', then({ env: { TEXT: x(`${URL} && 'yes' || 'no'`) } }), 'error'],
  ['the value', then({ run: `echo ${x(URL)}` }), 'sound'],
  [
    'another value is compared with none',
    then({ if: `${URL} != '' && vars.MODE != 'none'` }),
    'error',
  ],
  [
    'a step that may be skipped, and may give none',
    then({ if: `${URL} != ''` }, { ...UPLOAD, if: 'vars.X' }),
    'error',
  ],
  [
    'a condition on its own job',
    workflow({
      a: job([RETRY, { run: 'true', if: "steps.u.outputs.attempts != ''" }], { if: 'vars.X' }),
    }),
    'error',
  ],
  [
    'whether a step was skipped',
    then({ if: "steps.u.outputs.attempts != ''" }, { ...RETRY, if: 'vars.X' }),
    'sound',
  ],
  ['a name that every object has', then({ if: 'steps.u.outputs.constructor' }), 'sound'],
  ['"false" as a condition', then({ if: 'steps.u.outputs.flaky' }, RETRY), 'error'],
  ['"true" compared', then({ if: "steps.u.outputs.flaky == 'true'" }, RETRY), 'sound'],
  ["an output of safe-retry's command", then({ if: 'steps.u.outputs.version' }, RETRY), 'sound'],
  [
    'the official action',
    then({ if: URL }, { ...UPLOAD, uses: 'actions/upload-artifact@v7' }),
    'sound',
  ],
  ['through env', then({ env: { LINK: x(URL) }, if: "env.LINK != ''" }), 'error'],
  [
    'through a job',
    workflow({
      a: job(UPLOAD, { outputs: { url: x(URL) } }),
      b: job({ run: 'true' }, { needs: 'a', if: 'needs.a.outputs.url' }),
    }),
    'error',
  ],
  [
    'through a composite action',
    {
      ...then({ if: 'steps.u.outputs.link' }, { id: 'u', uses: './.github/actions/save' }),
      ...composite('save', UPLOAD, { outputs: { link: { value: x(URL) } } }),
    },
    'error',
  ],
  [
    'through a called workflow',
    {
      ...workflow({
        a: call('build'),
        b: job({ run: 'true' }, { needs: 'a', if: 'needs.a.outputs.link' }),
      }),
      ...reusable(
        'build',
        {},
        { j: job(UPLOAD, { outputs: { url: x(URL) } }) },
        { link: { value: x('jobs.j.outputs.url') } },
      ),
    },
    'error',
  ],
]);
