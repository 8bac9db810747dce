import { sniff } from '../../../src/fetch/formats/index.js';
import { FORMATS } from '../../../src/fetch/formats/table.js';
import { compress, tar, tarMember, zip } from '../../rig/archives.js';
import { noise } from './reading.js';

test.each(['gzip', 'zstd', 'xz', 'bzip2'])(
  'detects %s, even with empty content',
  async (format) => {
    expect(sniff(await compress(format, noise(600)))).toBe(format);
    expect(sniff(await compress(format, ''))).toBe(format);
  },
);

test.each([
  ['a zip', zip({ a: 'a' }), 'zip'],
  ['an empty zip', zip({}), 'zip'],
  ['a tar', tar({ a: 'a' }), 'tar'],
  ['an empty tar', tar({}), 'tar'],
  ['a v7 tar', tarMember({ name: 'a', fields: { 257: Buffer.alloc(8) } }), 'tar'],
  ['a tar that starts like a zip', tar({ 'PK\x03\x04': '' }), 'tar'],
  ['a tar that starts like bzip2', tar({ 'BZh91AY&SY': '' }), 'tar'],
  ['a skippable frame', Buffer.from('5e2a4d1800000000', 'hex'), 'zstd'],
  ['nothing', Buffer.alloc(0), undefined],
  ['a few zeros', Buffer.alloc(511), undefined],
  ['text', Buffer.from('BZh is how it starts'), undefined],
  ['noise', noise(512), undefined],
])('%s', (_, bytes, format) => {
  expect(sniff(bytes.subarray(0, 512))).toBe(format);
});

test('every extension is in lower case, starts with a dot and belongs to one format', () => {
  const extensions = Object.values(FORMATS).flatMap((format) => format.extensions);
  for (const extension of extensions) expect(extension).toMatch(/^(\.[a-z\d]+)+$/);
  expect(new Set(extensions).size).toBe(extensions.length);
});
