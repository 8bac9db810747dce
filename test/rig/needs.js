// Tests that need more than `npm ci` skip where it is missing, except under .ci/run.
//
//   const testWithMake = available('make', canRun('make', '--version')) ? test : test.skip;
import { spawnSync } from 'node:child_process';

/** Returns `possible`. Throws if it is false although NO_SKIPS is set, as .ci/run sets it. */
export function available(what, possible) {
  if (!possible && process.env.NO_SKIPS) {
    throw new Error(
      `Cannot use ${what}, and NO_SKIPS forbids skipping the tests that need it. ` +
        'CONTRIBUTING.md says what each test needs.',
    );
  }
  return possible;
}

export const canRun = (program, ...args) => spawnSync(program, args).status === 0;
