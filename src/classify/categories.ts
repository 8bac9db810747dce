const INFRASTRUCTURE = [
  'disk-full',
  'out-of-memory',
  'network',
  'rate-limit',
  'runner-lost',
] as const;

export const CATEGORIES = [
  ...INFRASTRUCTURE,
  'compile-error',
  'test-failure',
  'lint',
  'environment',
  'timeout',
  'unknown',
] as const;

export type Category = (typeof CATEGORIES)[number];

/** On a machine that is meant to be offline, using the network is the build's mistake. */
export function isInfra(category: Category, offline = false): boolean {
  if (category === 'network') return !offline;
  return INFRASTRUCTURE.some((each) => each === category);
}

export const isTransient = (category: Category) =>
  category === 'network' || category === 'rate-limit';

export const blamesCode = (category: Category) =>
  category === 'compile-error' || category === 'test-failure' || category === 'lint';
