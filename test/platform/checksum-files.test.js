import fc from 'fast-check';
import { pairWithChecksums, parseChecksum } from '../../src/platform/checksum-files.js';
import { GuardError } from '../../src/platform/errors.js';

const HEX = '0123456789abcdef'.repeat(4);
const UPPER = HEX.toUpperCase();
const OTHER = 'f'.repeat(64);
const parse = (content, name = 'a b.zip') => parseChecksum(Buffer.from(content), name, 'sums');

const FORMS = {
  bare: HEX,
  sha256sum: `${HEX}  a b.zip\n`,
  'binary mode': `${HEX} *dist/a b.zip\n`,
  'standard input': `${HEX}  -\n`,
  'an escaped name': `\\${HEX}  dist\\\\a b.zip\n`,
  'a renamed file': `${HEX}  build.tmp\n`,
  BSD: `SHA256 (a b.zip) = ${HEX}\n`,
  openssl: `SHA2-256(a b.zip)= ${HEX}\n`,
  'openssl on a pipe': `(stdin)= ${HEX}\n`,
  prefixed: `sha256:${HEX}`,
  quoted: `"${HEX}" \n`,
  certutil: `SHA256 hash of a b.zip:\n${HEX}\nCertUtil: -hashfile command completed successfully.\n`,
  'old certutil': `SHA256 hash of file a b.zip:\n${HEX.match(/../g).join(' ')}\n`,
  'Get-FileHash': `\nAlgorithm  Hash  Path\n---------  ----  ----\nSHA256     ${UPPER}     D:\\a\\a b.zip\n\n`,
  'Format-List': `\nAlgorithm : SHA256\nHash      : ${UPPER}\nPath      : D:\\a\\a b.zip\n`,
  'Export-Csv': `"Algorithm","Hash","Path"\n"SHA256","${UPPER}","D:\\a\\a b.zip"\n`,
  'several files': `${OTHER}  xa b.zip\n${HEX}  ./a b.zip\n`,
  comments: `# was ${OTHER}\n\n  ${HEX}\ta b.zip  \n`,
};

test.each(Object.entries(FORMS))('reads %s in every encoding', (_, text) => {
  const windows = `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const utf16 = (content) => Buffer.from(content, 'utf16le');
  for (const saved of [text, windows, utf16(windows), utf16(text), utf16(windows).swap16()]) {
    expect(parse(saved)).toBe(HEX);
  }
});

test('a name in another case or Unicode form counts, unless the exact name is there', () => {
  expect(parse(`${OTHER}  b.zip\n${HEX}  CAFE\u0301.zip`, 'caf\u00e9.zip')).toBe(HEX);
  expect(parse(`${OTHER}  A.zip\n${HEX}  a.zip`, 'a.zip')).toBe(HEX);
  expect(() => parse(`${OTHER}  A.zip\n${HEX}  a.zip`, 'a.ZIP')).toThrow('several digests');
});

test('a name that is itself a digest is not taken for one', () => {
  expect(parse(`${HEX}  ${OTHER}`, OTHER)).toBe(HEX);
  expect(parse(`SHA256 (${OTHER}) = ${HEX}`, OTHER)).toBe(HEX);
});

test.each([
  ['nothing', ''],
  ['a truncated digest', HEX.slice(1)],
  ['a SHA-512', `${HEX}${HEX}  a b.zip`],
  ['an error page', '<html>Not found</html>'],
  ['only other files', `${HEX}  b.zip\n${OTHER}  c.zip`],
  ['two digests for the file', `${HEX}  a b.zip\n${OTHER}  a b.zip`],
])('%s is an error, not "no digest"', (_, text) => {
  expect(() => parse(text)).toThrow('The checksum file "sums" contains');
});

test('any bytes give a digest that they contain, or a clean error', () => {
  const piece = fc.oneof(fc.constantFrom(HEX, '\n', ' ', 'SHA256 (', ') = '), fc.string());
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      try {
        return parse(pieces.join('')) === HEX;
      } catch (error) {
        return error instanceof GuardError;
      }
    }),
  );
});

test('checksum files attach to their file and are never files themselves', () => {
  const names = ['a.zip.sha256', 'a.zip', 'a.zip.SHA256SUM', 'b.zip', 'gone.zip.sha256'];
  expect(Object.fromEntries(pairWithChecksums(names))).toEqual({
    'a.zip': ['a.zip.sha256', 'a.zip.SHA256SUM'],
    'b.zip': [],
  });
});
