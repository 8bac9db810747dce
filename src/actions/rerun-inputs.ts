import type { Inputs } from '../platform/inputs.js';
import { boolean, integer, lines, text } from '../platform/values.js';
import { LAST_ATTEMPT } from '../platform/workflow-run.js';
import { classifyInputs } from './classify-inputs.js';

/** The inputs that `auto-rerun` and `heal-runs` share. */
export const rerunInputs = {
  'max-attempts': {
    description: 'The maximum number of attempts, including the first run and manual reruns.',
    type: integer(1, LAST_ATTEMPT),
    default: '3',
  },
  'ignore-jobs': {
    description: 'Names of jobs whose failures to ignore, one per line. `*` matches any text.',
    type: lines(text),
  },
  ...classifyInputs,
  'rerun-superseded': {
    description: 'Rerun even if the branch has a newer run, which the rerun can cancel.',
    type: boolean,
    default: 'false',
  },
  'dry-run': {
    description: 'Report each decision without acting on it.',
    type: boolean,
    default: 'false',
  },
} as const satisfies Inputs;
