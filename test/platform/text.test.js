import fc from 'fast-check';
import { decodeText } from '../../src/platform/encoding.js';
import { renderSummary } from '../../src/platform/summary.js';
import { redactUrlsIn, redactUrl } from '../../src/platform/redact.js';
import { asLogText, printable, quote, quoteAll, truncate } from '../../src/platform/text.js';

const made = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 });

describe('text for a log', () => {
  test('is never a command to a runner or an agent', () => {
    const pieces = [
      ':',
      '::',
      '#',
      '##',
      '[',
      'vso[',
      'error',
      ' ',
      '\t',
      '\u00a0',
      '\x85',
      '\n',
      '\r',
      '\x1b[0m',
      '\x1b',
    ];
    fc.assert(
      fc.property(made(...pieces), (text) => {
        expect(asLogText(text)).not.toMatch(/^[\s\x85]*::|##(vso)?\[|\r/im);
      }),
      { numRuns: 3000 },
    );
  });

  test('is otherwise unchanged', () => {
    const text = 'std::vector\t## Zoë 日本\n  a:b';
    expect(asLogText(text)).toBe(text);
  });

  test('loses colours, and shows other control characters', () => {
    expect(printable('\x1b[31mred\x1b[0m\r\na\rb\0\u202e')).toBe('red\na\\u000db\\u0000\\u202e');
  });
});

test('truncate keeps to its length and splits no character', () => {
  fc.assert(
    fc.property(made('a', '😀'), fc.integer({ min: 1, max: 20 }), (text, length) => {
      const cut = truncate(text, length);
      expect(cut.length).toBeLessThanOrEqual(length);
      expect(cut.isWellFormed()).toBe(true);
      expect(cut === text).toBe(text.length <= length);
    }),
  );
});

test('quoted text is one short line', () => {
  expect(quote(`a\n"${'b'.repeat(999)}`)).toMatch(/^"a\\n\\"b{296}…"$/);
  expect(quoteAll(['a', 'b', 'c'], 2)).toBe('"a", "b" and 1 more');
});

test('a URL is shown without its password and signature', () => {
  expect(redactUrl(new URL('https://me:pw@host:8443/a.zip?sig=x#y'))).toBe(
    'https://host:8443/a.zip',
  );
});

describe('a summary', () => {
  const everywhere = (text) =>
    renderSummary({
      title: text,
      paragraphs: [text],
      table: { columns: [text], rows: [[text]] },
      excerpt: `x${text}`,
      link: { text, url: text },
    });
  const skeleton = (html) => html.match(/[<>"]|\r?\n|\r/g);

  test('has the same tags and lines whatever its text', () => {
    fc.assert(
      fc.property(
        made('<', '>', '"', '</pre>', '&', '&lt;', '\n', '\r', '```', '[a](b)'),
        (text) => {
          expect(skeleton(everywhere(text))).toEqual(skeleton(everywhere('plain')));
          expect(everywhere(text)).not.toMatch(/&(?!#\d+;)/);
        },
      ),
    );
  });

  test('shows an excerpt only if it adds to the table', () => {
    const long = 'x'.repeat(400);
    const table = { columns: ['Error'], rows: [['failed'], [long]] };
    const shown = (excerpt) => renderSummary({ title: '', table, excerpt }).includes('<pre>');
    expect(['failed', 'failed\nbadly', long].map(shown)).toEqual([false, true, true]);
  });

  test("stays below GitHub's 1 MiB, and counts the rows that it leaves out", () => {
    const long = '<'.repeat(1e5);
    const table = { columns: ['a', 'b', 'c'], rows: Array(761).fill([long, long, long]) };
    const html = renderSummary({ title: long, table, excerpt: long });
    expect(Buffer.byteLength(html)).toBeLessThan(2 ** 20);
    expect(html).toContain('and 701 more');
  });
});

describe('a saved text file', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  test('with a byte-order mark reads the same in every encoding', () => {
    fc.assert(
      fc.property(fc.array(fc.string({ unit: 'grapheme' })), (lines) => {
        const saved = `\ufeff${lines.join('\r\n')}`;
        const files = [Buffer.from(saved), utf16(saved), utf16(saved).swap16()];
        expect(files.map(decodeText)).toEqual(Array(3).fill(lines.join('\n')));
      }),
    );
  });

  test.each(['', 'a', 'pool: east\n'])('ASCII %j without a mark does too', (text) => {
    const files = [Buffer.from(text), utf16(text), utf16(text).swap16()];
    expect(files.map(decodeText)).toEqual(Array(3).fill(text));
  });
});

test.each([
  ['PUT https://me:pw@host/a?sig=x&b failed', 'PUT https://host/a failed'],
  ['Request timeout: /a?sig=x', 'Request timeout: /a'],
  ['is dist/a?.txt there?', 'is dist/a?.txt there?'],
])('%j is shown as %j', (text, shown) => expect(redactUrlsIn(text)).toBe(shown));
