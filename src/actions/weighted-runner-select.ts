import {
  block,
  boolean,
  choice,
  filePath,
  integer,
  lines,
  list,
  secret,
  text,
} from '../platform/values.js';
import { LAST_ATTEMPT } from '../platform/workflow-run.js';
import { configRepository, selectPool } from '../select/index.js';
import { defineAction } from './define.js';

/** The most jobs that a matrix may have. */
const MAX_LEGS = 256;

export default defineAction({
  inputs: {
    pools: {
      description: 'Runner pools, each with a weight or `standby: true`, in YAML or JSON.',
      type: block,
    },
    'config-file': {
      description: 'A YAML or JSON file of pools. `pools` is the fallback.',
      type: filePath,
    },
    'config-path': {
      description: 'Dotted paths in `config-file`, one per line. The first that exists is used.',
      type: lines(text),
    },
    'config-repository': {
      description: 'The `owner/repo@ref` to read `config-file` from, without a checkout.',
      type: configRepository,
    },
    key: {
      description:
        'Distinguishes selections in one run. Defaults to the first `config-path`, or `default`.',
      type: text,
    },
    'on-rerun': {
      description: '`rotate` moves each rerun to another pool. `same` does not.',
      type: choice('rotate', 'same'),
      default: 'rotate',
    },
    'rerun-pools': {
      description:
        'The pools that reruns can use, besides standbys. Defaults to all with a weight above 0.',
      type: list(text),
    },
    exclude: {
      description: 'Pools to take out of use. This overrides all other inputs.',
      type: list(text),
    },
    force: { description: 'A configured pool to use for every attempt.', type: text },
    legs: {
      description: 'The number of matrix jobs to create `plans` for.',
      type: integer(1, MAX_LEGS),
      default: '1',
    },
    record: {
      description: 'Save the selection in the Actions cache, and read earlier ones.',
      type: boolean,
      default: 'true',
      cli: false,
    },
    'github-token': {
      description: 'An optional token for reading `config-repository` and earlier jobs.',
      type: secret,
      expression: '${{ github.token }}',
      cli: { env: ['GH_TOKEN', 'GITHUB_TOKEN'] },
    },
    'run-id': {
      description: "An ID that all attempts of a build share. Defaults to the workflow run's ID.",
      type: text,
    },
    attempt: {
      description: "The attempt number. Defaults to the workflow run's attempt, or 1.",
      type: integer(1, LAST_ATTEMPT),
    },
  },
  // Empty JSON on failure, so that a `runs-on` line with a fallback reaches the fallback.
  outputs: {
    plan: {
      description: `A JSON object that maps attempts 1 to ${LAST_ATTEMPT} to \`runs-on\` values.`,
      onFailure: {},
    },
    'plan-list': {
      description: 'The plan as a JSON array. Index 0 is unused.',
      onFailure: [],
    },
    plans: {
      description: 'A JSON array with one plan per matrix job.',
      onFailure: [],
    },
    label: {
      description: 'The pool for this attempt, for display only. Do not use it in `runs-on`.',
    },
    record: {
      description: 'The selection and the reason for it, as JSON.',
      onFailure: {},
    },
  },
  examples: [
    'ci-guard select --pools "east: 80, west: 20" --run-id "$BUILD_ID" --attempt 2 --print label',
    'ci-guard select --config-file pools.json --config-path linux.small --json',
  ],
  async run(inputs, context) {
    const options = { ...inputs, record: inputs.record && context.host !== 'cli' };
    const { plans, record, summary } = await selectPool(options, context);
    const [plan = {}] = plans;
    return {
      outputs: {
        plan,
        'plan-list': ['unused', ...Object.values(plan)],
        plans,
        label: record.pool,
        record,
      },
      summary,
    };
  },
});
