import { parseConfig } from '../../src/platform/config-file.js';
import { decodeText } from '../../src/platform/encoding.js';

const saved = (text, encoding) => decodeText(Buffer.from(text, encoding));

describe.each([{}, { freeText: true }])('with the options %j', (options) => {
  const parse = (text) => parseConfig(text, options).data;

  test.each([
    '{"a": 1.10, "b": "x // y"} // end',
    '// start\n{"a":/* one */1.10,// "two\n"b": "x // y",}',
    '/* two\nlines */ {"a": 1.10// one\n, "b": "x // y"}',
    '{"a": 1.10,\n  // not quite JSON\n  b: "x // y"}',
    'a:\u00a01.10 # one\nb: x // y',
  ])('%j is read', (text) => {
    expect(parse(text)).toEqual({ a: '1.10', b: 'x // y' });
  });

  test('URLs and globs in YAML are not comments', () => {
    expect(parse('[{a: http://host/*/x}]')).toEqual([{ a: 'http://host/*/x' }]);
    expect(parse('a: rm /*\nb: ls */')).toEqual({ a: 'rm /*', b: 'ls */' });
  });

  test.each([
    ['// one\n/* two\n*/\n{"a": 1,\n"a": 2}', /"a" is listed twice, again on line 5/],
    ['{"a": 1, // one\n"b": "\\d"}', /not valid JSON or YAML on line 2/],
    ['a: 1\n---\nb: 2', /second YAML document starts on line 2/],
  ])('the error for %j names the line', (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });

  test.each(['a: 1 # café', '{"a": 1} // café', '{"owner": "José", "a": 1}'])(
    'the encoding of the unused text in %j does not matter',
    (text) => {
      expect(parse(saved(text, 'latin1')).a).toBe('1');
      expect(parse(saved(text, 'utf16le')).a).toBe('1');
    },
  );

  test('tabs and escaped control characters are allowed', () => {
    expect(parse('a: "x\ty\\u001b\\ufffd"')).toEqual({ a: 'x\ty\u001b\ufffd' });
  });
});

test('in free text, null is a word and slashes in a YAML value are kept', () => {
  expect(parseConfig("[{a: null, b: 'x // y', c: x /* y}]", { freeText: true }).data).toEqual([
    { a: 'null', b: 'x // y', c: 'x /* y' },
  ]);
});

test('otherwise null is a value, and a YAML key may start with slashes', () => {
  expect(parseConfig('[{a: null, // note\n b: 2}]').data).toEqual([{ a: null, b: '2' }]);
  expect(parseConfig('//src/app: 1').data).toEqual({ '//src/app': '1' });
});
