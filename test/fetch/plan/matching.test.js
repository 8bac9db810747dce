import fc from 'fast-check';
import { minimatch } from 'minimatch';
import { nameFilter } from '../../../src/fetch/plan/matching.js';

const NAMES = ['docs', 'wheel-linux', 'wheel-linux-debug', 'wheel-mac'];

test.each([
  [['wheel-*'], ['wheel-linux', 'wheel-linux-debug', 'wheel-mac']],
  [
    ['docs', '*-mac'],
    ['docs', 'wheel-mac'],
  ],
  [
    ['wheel-*', '!*-debug'],
    ['wheel-linux', 'wheel-mac'],
  ],
  [
    ['!*-debug', 'wheel-*'],
    ['wheel-linux', 'wheel-mac'],
  ],
  [['!wheel-linux*', '!docs'], ['wheel-mac']],
  [['wheel-{linux,mac}'], ['wheel-linux', 'wheel-mac']],
  [['WHEEL-*'], []],
])('%j selects %j', async (globs, expected) => {
  expect(NAMES.filter(await nameFilter(globs))).toEqual(expected);
});

test('one glob selects what it does in download-artifact', async () => {
  const spelled = (characters) =>
    fc.string({ unit: fc.constantFrom(...characters), minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(spelled('ab.**?!#[]'), spelled('ab.'), async (glob, name) => {
      expect((await nameFilter([glob]))(name)).toBe(minimatch(name, glob));
    }),
    { numRuns: 500 },
  );
});
