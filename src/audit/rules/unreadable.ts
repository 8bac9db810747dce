// The model of a run reports these two, so they have no check of their own.
import type { Rule } from '../rule.js';

export const invalidWorkflow: Rule = {
  id: 'invalid-workflow',
  title: 'A file cannot be read as a workflow',
  severity: 'Error.',
  description:
    'The file is not valid YAML, needs a job that does not exist, calls itself, or has a matrix of over 256 jobs. GitHub rejects it too. The other files are still checked. The audit does not check the rest of the syntax, which actionlint does.',
  remedy: 'Correct the file, so that it can run and be checked.',
};

export const limitExceeded: Rule = {
  id: 'limit-exceeded',
  title: 'A file or run is too large to check',
  severity: 'Error.',
  description:
    'It is past one of the [limits](audit-workflows.md#limits), so its steps were not checked.',
  remedy: 'Split the workflow, or add "limit-exceeded" to "ignore".',
};
