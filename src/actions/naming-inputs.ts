import {
  MAX_LENGTH_LIMIT,
  MIN_LENGTH_LIMIT,
  matrixValue,
  nameMatrixJob,
  type UniqueName,
} from '../naming/index.js';
import type { Inputs, Values } from '../platform/inputs.js';
import { boolean, integer, list, text } from '../platform/values.js';
import type { Context } from './define.js';

/** The inputs that unique-artifact-name and safe-upload share. */
export const namingInputs = {
  name: {
    description: 'The base of the name, shared by all legs.',
    type: text,
    default: 'artifact',
  },
  matrix: {
    description: "This leg's values: a JSON object, or `key=value` pairs, which are strings.",
    type: matrixValue,
    expression: '${{ toJSON(matrix) }}',
    ifEmpty: 'Every leg would get the same name. Leave it out, or give the values of this leg.',
  },
  job: {
    description:
      "The job's id. A consumer with the same matrix sets the producer's to get the same name.",
    type: text,
    expression: '${{ github.job }}',
    cli: { env: ['GITHUB_JOB'] },
  },
  key: {
    description: 'Anything else that tells uploads apart. It is hashed and never shown.',
    type: text,
  },
  show: {
    description:
      'The matrix keys to show in the name, in this order; by default all, sorted. The hash always covers all.',
    type: list(text),
  },
  'include-attempt': {
    description:
      'End the name with the attempt, for logs that people read. A rerun consumer cannot find such a name, and `pattern` matches every attempt.',
    type: boolean,
    default: 'false',
  },
  'max-length': {
    description: `The longest name, from ${MIN_LENGTH_LIMIT} to ${MAX_LENGTH_LIMIT}.`,
    type: integer(MIN_LENGTH_LIMIT, MAX_LENGTH_LIMIT),
    default: '128',
  },
  'job-workflow-ref': {
    description: 'Tells whether this job is in a called workflow. Leave it as it is.',
    type: text,
    expression: '${{ job.workflow_ref }}',
    cli: false,
  },
} as const satisfies Inputs;

const workflowFile = (ref: string | undefined) => ref?.split('@')[0];

function settingOf(jobWorkflowRef: string | undefined, { host, run }: Context) {
  if (host === 'cli') return 'shell';
  const [own, topLevel] = [jobWorkflowRef, run.workflowRef].map(workflowFile);
  return own && topLevel && own !== topLevel ? 'called-workflow' : 'workflow';
}

export function nameFromInputs(inputs: Values<typeof namingInputs>, context: Context): UniqueName {
  const { run, reporter } = context;
  return nameMatrixJob(
    {
      base: inputs.name,
      matrix: inputs.matrix ?? {},
      job: inputs.job ?? run.job ?? '',
      key: inputs.key ?? '',
      show: inputs.show,
      attempt: inputs.includeAttempt ? run.attempt : undefined,
      maxLength: inputs.maxLength,
      setting: settingOf(inputs.jobWorkflowRef, context),
    },
    reporter,
  );
}
