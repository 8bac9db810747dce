import { checkArtifactName, checkReadable, checkZipNames } from '../../src/upload/index.js';

test.each(['wheels', 'My build (x64) #1', 'größe', '.hidden', 'x'.repeat(256)])(
  'the name %j is accepted',
  (name) => expect(() => checkArtifactName(name)).not.toThrow(),
);

test.each([...'":<>|*?\\/\r\n\x1b\0', '##[error]', '##vso[task.x]', 'x'.repeat(255)])(
  'a name that contains %j is rejected',
  (part) => expect(() => checkArtifactName(`a${part}b`)).toThrow(/cannot be named/),
);

test.each(['.', '..'])('the name %j is rejected, since it cannot be a directory', (name) => {
  expect(() => checkArtifactName(name)).toThrow(/cannot be named/);
});

test('every path that a zip cannot contain is listed, on one line', () => {
  const entries = ['fine/a b', '12:00.log', 'a\\b', 'c\nd'].map((name) => ({ name }));
  expect(() => checkZipNames(entries)).toThrow('contain "12:00.log", "a\\\\b", "c\\nd": ');
});

test('a file that cannot be read is named before the upload starts', () => {
  const entry = { file: 'no-such-file', stats: { isFile: () => true } };
  expect(() => checkReadable([entry])).toThrow('Cannot read "no-such-file" (ENOENT)');
});
