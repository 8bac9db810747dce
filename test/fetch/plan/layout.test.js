import path from 'node:path';
import fc from 'fast-check';
import { FILE_TRAITS } from '../../../src/fetch/core/archive.js';
import { checkLayout } from '../../../src/fetch/plan/layout.js';
import { ARTIFACT_TRAITS } from '../../../src/fetch/sources/artifacts.js';

const artifact = (name) => ({
  archive: { traits: ARTIFACT_TRAITS, name, from: name },
  directory: name,
});
const file = (name, directory) => ({
  archive: { traits: FILE_TRAITS, name, from: `s3://b/${name}` },
  directory,
});
const check =
  (platform, ...planned) =>
  () =>
    checkLayout(planned, { skipDecompress: false }, platform);

test('directories that differ only by case clash on Windows and macOS only', () => {
  const pair = [artifact('Docs'), artifact('docs')];
  expect(check('linux', ...pair)).not.toThrow();
  expect(check('win32', ...pair)).toThrow('"Docs" and "docs" would share the directory');
  expect(check('darwin', ...pair)).toThrow('would share the directory');
});

test('macOS also folds the two spellings of an accent', () => {
  expect(check('darwin', artifact('caf\u00e9'), artifact('cafe\u0301'))).toThrow('would share');
});

test("a saved file cannot take an archive's directory, but may have the name of another file", () => {
  expect(check('linux', file('a'), file('a.zip', 'a'))).toThrow('would share the directory "a"');
  expect(check('linux', file('a'), file('a'))).not.toThrow();
});

test.each(['', '.', '..', 'a/b', 'a\0', '.ci-guard-0123456789ab-1-0-abcdef'])(
  '%j is never a directory',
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
])('on %s an accepted directory lies directly below path', (platform, paths, root) => {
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
