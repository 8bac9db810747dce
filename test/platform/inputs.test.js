import fc from 'fast-check';
import { UsageError } from '../../src/platform/errors.js';
import { readInputs } from '../../src/platform/inputs.js';
import { block, boolean, integer, lines, secret, size, text } from '../../src/platform/values.js';

const INPUTS = {
  'min-free-disk': { type: size, default: '1k' },
  clean: { type: boolean, default: 'true' },
  count: { type: integer(0) },
  source: { type: lines(text), default: 'artifacts', ifEmpty: 'Leave it out instead.' },
  script: { type: block },
  token: { type: secret },
};
const read = (given, inputs = INPUTS) =>
  readInputs(inputs, { read: (name) => given[name], label: (name) => `<${name}>` });

test('absent and empty inputs take their defaults, under camel-case names', () => {
  const defaults = { minFreeDisk: 1024, clean: true, source: ['artifacts'] };
  expect(read({})).toEqual(defaults);
  expect(read({ 'min-free-disk': '', clean: ' \r\n', count: '\ufeff', script: '\n' })).toEqual(
    defaults,
  );
});

test('false and 0 are values, not gaps', () => {
  expect(read({ clean: 'false', 'min-free-disk': '0', count: '0' })).toMatchObject({
    clean: false,
    minFreeDisk: 0,
    count: 0,
  });
});

test('a script keeps its indentation, and loses only CR and the byte-order mark', () => {
  expect(read({ script: '\ufeff  a\r\n  b\r\n' }).script).toBe('  a\n  b\n');
});

test('blank lines, spaces, CRLF and a byte-order mark change no list', () => {
  const padding = fc.string({
    unit: fc.constantFrom(' ', '\t', '\u00a0', '\n', '\r\n'),
    maxLength: 3,
  });
  const item = fc
    .string({ unit: 'grapheme', minLength: 1 })
    .filter((typed) => typed === typed.trim());
  const rows = fc.array(fc.tuple(padding, item, padding), { minLength: 1 });
  fc.assert(
    fc.property(
      rows,
      fc.constantFrom('', '\ufeff'),
      fc.constantFrom('\n', '\r\n', '\r'),
      (padded, mark, newline) => {
        const source = mark + padded.map((row) => row.join('')).join(newline);
        expect(read({ source }).source).toEqual(padded.map(([, typed]) => typed));
      },
    ),
  );
});

test.each([
  [{ clean: 'ture' }, '<clean> cannot be "ture". It takes true or false.'],
  [{ source: ' ' }, '<source> is empty. Leave it out instead.'],
  [{ token: 'ghs_a b' }, '<token> is not valid. It takes a token with no spaces or line breaks.'],
  [
    { count: 'https://me:pw@host/a?sig=x' },
    '<count> cannot be "https://host/a". It takes a whole number of 0 or more.',
  ],
])('%j is a usage error', (given, message) => {
  expect(() => read(given)).toThrow(new UsageError(message));
  expect(() => read(given)).toThrow(UsageError);
});

test('a required input that is empty says what it is for', () => {
  const inputs = { command: { type: block, required: true, description: 'A script.' } };
  expect(() => read({ command: '' }, inputs)).toThrow('<command> is required. A script.');
});
