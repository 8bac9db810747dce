import { errorMessage, parsePage } from '../../../src/services/s3/xml.js';

const page = (content) => `<ListBucketResult>${content}</ListBucketResult>`;

test('an incomplete page is not mistaken for a short one', () => {
  expect(parsePage(page('<Contents><Key>a</Key></Contents>').slice(0, -3))).toBeUndefined();
  expect(parsePage(page('<IsTruncated>true</IsTruncated>'))).toBeUndefined();
});

test('named and numeric entities are decoded once, however many there are', () => {
  const object = '<Contents><Key>&lt;&#34;&#x1F600;&apos;&amp;amp;&amp;#34;</Key></Contents>';
  const { objects } = parsePage(page(object.repeat(1000)));
  expect(objects.map(({ key }) => key)).toEqual(Array(1000).fill(`<"😀'&amp;&#34;`));
});

test.each(['', '<?xml version="1.0" encoding="UTF-8"?>\n'])(
  'control characters in a key are kept after %j',
  (declaration) => {
    const { objects } = parsePage(
      declaration + page('<Contents><Key>a&#x1;&#27;\x85b</Key></Contents>'),
    );
    expect(objects.map(({ key }) => key)).toEqual(['a\x01\x1b\x85b']);
  },
);

test('the message of an error is read from a truncated body', () => {
  expect(errorMessage({ body: '<Error><Message>&quot;a&#34;</Message><Stri' })).toBe('"a"');
  expect(errorMessage({ body: 'Bad Gateway' })).toBe('');
});
