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
    description: 'The base name, shared by all matrix jobs.',
    type: text,
    default: 'artifact',
  },
  matrix: {
    description: 'The matrix values, as a JSON object or `key=value` pairs of strings.',
    type: matrixValue,
    expression: '${{ toJSON(matrix) }}',
    ifEmpty:
      'Every matrix job would get the same name. Omit it, or pass the matrix values of this job.',
  },
  job: {
    description: 'The ID of the job that uploads the artifact.',
    type: text,
    expression: '${{ github.job }}',
    cli: { env: ['GITHUB_JOB'] },
  },
  key: {
    description: 'Extra text that distinguishes uploads. It is hashed and never shown.',
    type: text,
  },
  show: {
    description: 'The matrix keys to show in the name, in order. Defaults to all, sorted.',
    type: list(text),
  },
  'include-attempt': {
    description: 'Add the run attempt to the name.',
    type: boolean,
    default: 'false',
  },
  'max-length': {
    description: `The maximum name length, from ${MIN_LENGTH_LIMIT} to ${MAX_LENGTH_LIMIT}.`,
    type: integer(MIN_LENGTH_LIMIT, MAX_LENGTH_LIMIT),
    default: '128',
  },
  'job-workflow-ref': {
    description: 'Detects reusable workflows. Do not set it.',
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
