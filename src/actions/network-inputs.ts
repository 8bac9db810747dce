import type { Inputs } from '../platform/inputs.js';
import { duration, integer, text, type ValueType } from '../platform/values.js';

const positiveDuration: ValueType<number> = {
  ...duration,
  accepts: `${duration.accepts}, greater than zero`,
  parse: (typed) => duration.parse(typed) || undefined,
};

/** The inputs that safe-fetch and safe-upload share. */
export const networkInputs = {
  retries: {
    description: 'How many times to retry a request that makes no progress.',
    type: integer(0, 100),
    default: '5',
  },
  'idle-timeout': {
    description: 'Reconnect after this long without data.',
    type: positiveDuration,
    default: '30s',
  },
  's3-region': {
    description: 'The region of the S3 bucket.',
    type: text,
  },
  's3-endpoint': {
    description: 'The URL of an S3-compatible server.',
    type: text,
  },
} as const satisfies Inputs;
