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
      description:
        'YAML or JSON: `label: weight` pairs, or a list of entries with a `label`, `labels` or `group`, and a `weight`. Weights are relative: `0.8`, `80` and `80%` all work.',
      type: block,
    },
    'config-file': {
      description:
        'A JSON or YAML file of pools. If it cannot be fetched or read, `pools` is the fallback, with a warning.',
      type: filePath,
    },
    'config-path': {
      description: 'Dotted paths into `config-file`, one a line. The first that exists wins.',
      type: lines(text),
    },
    'config-repository': {
      description: '`owner/repo@ref` to read `config-file` from, with no checkout.',
      type: configRepository,
    },
    key: {
      description:
        'Separates draws within one run. By default the first `config-path`, else `default`.',
      type: text,
    },
    'on-rerun': {
      description: '`rotate` moves each rerun to another pool; `same` keeps it where it was.',
      type: choice('rotate', 'same'),
      default: 'rotate',
    },
    'rerun-pools': {
      description:
        'The only pools for attempts after the first; by default all with a weight above 0. It may name a standby with the weight 0.',
      type: list(text),
    },
    exclude: {
      description:
        'Pools to drain, for example from a repository variable. It beats every other input.',
      type: list(text),
    },
    force: { description: 'One configured pool for every attempt.', type: text },
    legs: {
      description: 'How many plans `plans` holds.',
      type: integer(1, MAX_LEGS),
      default: '1',
    },
    record: {
      description: 'Save the choice in the Actions cache, and read earlier ones.',
      type: boolean,
      default: 'true',
      cli: false,
    },
    'github-token': {
      description:
        'Optional. Reads `config-repository`, and earlier jobs if it has `actions: read`.',
      type: secret,
      expression: '${{ github.token }}',
      cli: { env: ['GH_TOKEN', 'GITHUB_TOKEN'] },
    },
    'run-id': {
      description:
        "For other CI systems: any text that all attempts of one build share. By default the workflow run's id.",
      type: text,
    },
    attempt: {
      description:
        "For other CI systems: which attempt this is. By default the workflow run's, else 1.",
      type: integer(1, LAST_ATTEMPT),
    },
  },
  // Empty JSON on failure, so that a `runs-on` line with a fallback reaches the fallback.
  outputs: {
    plan: {
      description: `A JSON object with the keys "1" to "${LAST_ATTEMPT}". Each value is that attempt's \`runs-on\`.`,
      onFailure: {},
    },
    'plan-list': {
      description:
        'The same as an array with a filler at index 0, for jobs where a JSON secret masks braces.',
      onFailure: [],
    },
    plans: {
      description: 'A JSON array with a plan for each of `legs`, to index by `strategy.job-index`.',
      onFailure: [],
    },
    label: {
      description:
        "This attempt's pool, for display. In `runs-on` it would pin every rerun to one pool.",
    },
    record: {
      description:
        'JSON: the pools, their weights and order, what history was used, and why this pool.',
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
