import type { Inputs } from '../platform/inputs.js';
import { boolean, filePath } from '../platform/values.js';

/** The inputs that `classify-failure` and `safe-retry` share. */
export const classifyInputs = {
  offline: {
    description:
      'The job has no network by design, so network errors are not infrastructure failures.',
    type: boolean,
    default: 'false',
  },
  rules: {
    description: 'A YAML or JSON file of custom classification rules.',
    type: filePath,
  },
} as const satisfies Inputs;
