import { formatOfName, splitArchiveName } from '../../../src/fetch/formats/names.js';

const TARS = [
  'tar',
  'tar.zst',
  'tzst',
  'tar.zstd',
  'tar.gz',
  'tgz',
  'tar.xz',
  'txz',
  'tar.bz2',
  'tbz2',
  'tbz',
];

test.each([...TARS.map((extension) => [extension, 'tar']), ['zip', 'zip']])(
  '.%s is a %s in any letter case',
  (extension, kind) => {
    expect(splitArchiveName(`Lib-1.2.${extension}`)).toEqual({ stem: 'Lib-1.2', kind });
    expect(splitArchiveName(`a.${extension.toUpperCase()}`)).toEqual({ stem: 'a', kind });
  },
);

test('only the last extension is removed', () => {
  expect(splitArchiveName('a.tar.zip')).toEqual({ stem: 'a.tar', kind: 'zip' });
  expect(splitArchiveName('a.zip.tar.gz')).toEqual({ stem: 'a.zip', kind: 'tar' });
});

test.each([
  'a.whl',
  'a.jar',
  'a.xz',
  'a.zst',
  'a.gz',
  'tar',
  'guitar',
  'a.tar.lz4',
  'a.zip.sha256',
])('%s is not named like an archive', (name) => expect(splitArchiveName(name)).toBeUndefined());

test.each([
  ['a.TGZ', 'gzip'],
  ['a.tar.gz', 'gzip'],
  ['a.tar.zstd', 'zstd'],
  ['a.tar', 'tar'],
  ['a.zip', 'zip'],
  ['a.gz', undefined],
  ['a-tar-gz', undefined],
])('the name %s stands for the format %s', (name, format) => {
  expect(formatOfName(name)).toBe(format);
});
