import { FILE_TRAITS } from '../../../src/fetch/core/archive.js';
import { ARTIFACT_TRAITS } from '../../../src/fetch/sources/artifacts/store.js';
import path from 'node:path';
import fc from 'fast-check';
import { checkPlaces } from '../../../src/fetch/plan/places.js';

const artifact = (name) => ({
  archive: { traits: ARTIFACT_TRAITS, name, from: name },
  folder: name,
});
const file = (name, folder) => ({
  archive: { traits: FILE_TRAITS, name, from: `s3://b/${name}` },
  folder,
});
const check =
  (platform, ...placed) =>
  () =>
    checkPlaces(placed, { skipDecompress: false }, platform);

test('folders that differ only by case clash on Windows and macOS alone', () => {
  const pair = [artifact('Docs'), artifact('docs')];
  expect(check('linux', ...pair)).not.toThrow();
  expect(check('win32', ...pair)).toThrow('"Docs" and "docs" would share the folder');
  expect(check('darwin', ...pair)).toThrow('would share the folder');
});

test('macOS also folds the two spellings of an accent', () => {
  expect(check('darwin', artifact('caf\u00e9'), artifact('cafe\u0301'))).toThrow('would share');
});

test("a saved file cannot take an archive's folder, but may meet another file", () => {
  expect(check('linux', file('a'), file('a.zip', 'a'))).toThrow('would share the folder "a"');
  expect(check('linux', file('a'), file('a'))).not.toThrow();
});

test.each(['', '.', '..', 'a/b', 'a\0', '.ci-guard-0123456789ab-1-0-abcdef'])(
  '%j is never a folder',
  (name) => {
    expect(check('linux', artifact(name))).toThrow('is not safe');
    expect(check('linux', file('x.zip', name))).toThrow('is not safe');
  },
);

test.each(['a:b', 'a\\b', 'NUL', 'com1.x', 'a.', 'a '])('%j is refused on Windows only', (name) => {
  expect(check('linux', artifact(name), file(`x${name}`))).not.toThrow();
  expect(check('win32', artifact(name))).toThrow('is not safe');
  expect(check('win32', file(name))).toThrow('is not safe');
});

test('on Windows, a name that is never created may hold a colon', () => {
  expect(check('win32', file('gfx90a:xnack+.tar.zst'))).not.toThrow();
});

test.each([
  ['linux', path.posix, '/out'],
  ['win32', path.win32, 'C:\\out'],
])('on %s an accepted folder lies directly below path', (platform, paths, root) => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'aC../\\: '), maxLength: 4 }), (name) => {
      try {
        check(platform, artifact(name))();
      } catch (error) {
        return error.message.includes('is not safe');
      }
      return paths.dirname(paths.resolve(root, name)) === root;
    }),
    { numRuns: 500 },
  );
});
