import fc from 'fast-check';
import { createLister } from '../../../src/fetch/sources/url.js';
import { recordingReporter } from '../../rig/reporter.js';
import { choose } from '../plan/choose.js';

const HEX = 'ab'.repeat(32);

async function read(line) {
  const reporter = recordingReporter();
  const [archive] = createLister({}, { reporter })(line).archives;
  const { url, headers } = await archive.file.request();
  return {
    ...archive,
    href: url.href,
    headers,
    sha256: await archive.digest(),
    masks: reporter.masks,
  };
}

test('the query is sent but neither shown nor part of the name', async () => {
  expect(
    await read(
      `https://example.com/x/a%20b+c.zip?v=12345678&sig=top%2Bsecret#SHA256=${HEX.toUpperCase()}`,
    ),
  ).toMatchObject({
    name: 'a b+c.zip',
    from: 'https://example.com/x/a%20b+c.zip',
    href: 'https://example.com/x/a%20b+c.zip?v=12345678&sig=top%2Bsecret',
    sha256: HEX,
    masks: ['top%2Bsecret', 'top+secret'],
  });
});

test('a user and password become a header', async () => {
  const basic = btoa('me:p@ss/word');
  expect(await read('https://me:p%40ss%2Fword@example.com/a.zip')).toMatchObject({
    from: 'https://example.com/a.zip',
    href: 'https://example.com/a.zip',
    headers: { authorization: `Basic ${basic}` },
    masks: expect.arrayContaining(['p@ss/word', basic]),
  });
});

test.each([
  ['https://example.com/files%2Fa.zip', 'a.zip'],
  ['http://example.com:4873/@acme/lib@v1.2/a@b.tgz', 'a@b.tgz'],
  ['https://example.com/100%.zip', '100%.zip'],
])('%s is named %s', async (line, name) => expect((await read(line)).name).toBe(name));

test.each([
  ['https://example.com/a.zip#sha256=abc', '64 hex digits'],
  ['https://example.com/a.zip#sha256=', '64 hex digits'],
  [`https://example.com/a.zip#md5=${HEX}`, 'must be "sha256="'],
  ['https://example.com/builds/', 'has no file name'],
  ['https://', 'is not a valid URL'],
])('%s is refused', (line, message) => expect(read(line)).rejects.toThrow(message));

test.each([
  'host/a.zip?sig=SECRET',
  `host/${'a'.repeat(300)}.zip?sig=SECRET`,
  'me:SECRET@host/a.zip',
  'me:a/SECRET@host/a.zip',
  'me:SECRET@https://host/a.zip',
  'SECRET@host/a.zip',
  'https://127.0.0.1/a.zip, https://127.0.0.1/b.zip?sig=SECRET',
  'a/long/local/folder/a.tar https://host/a.zip?sig=SECRET',
  'https://127.0.0.1/a.zip me:SECRET@host/b.zip',
  's3://bucket/../a.zip https://host/a.zip?sig=SECRET',
])('the mistyped source %# is refused without its secret', async (line) => {
  const { message } = await choose({ source: [line] }).catch((error) => error);
  expect(message).toMatch(/^A line of "source" .* its own line/);
  expect(message).not.toContain('SECRET');
});

test.each(['none/a?.zip', 'none/@scope/a@1.tgz'])('the mistyped path %s is shown', (line) =>
  expect(choose({ source: [line] })).rejects.toThrow(line.split('/').pop()),
);

test('no password reaches a name, an origin or an error', async () => {
  const odd = fc.string({ unit: fc.constantFrom(...'a1/?#@:% '), maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(odd, odd, async (before, after) => {
      const shown = await read(`https://me:${before}hunter2${after}@example.com/a.zip`).then(
        ({ name, from }) => name + from,
        ({ message }) => message,
      );
      expect(shown).not.toContain('hunter2');
    }),
    { numRuns: 500 },
  );
});
