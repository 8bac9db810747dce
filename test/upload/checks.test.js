import { checkArtifactName, checkReadable, checkZipNames } from '../../src/upload/checks.js';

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

test.each([false, true])('an unreadable file is named, but not one that is gone (%s)', (opens) => {
  const check = (file) => () => checkReadable([{ file, kind: 'file' }], opens);
  expect(check('no\0name')).toThrow(/^Cannot read "no.*name"/);
  expect(check('no-such-file')).not.toThrow();
  expect(check('package.json')).not.toThrow();
});
