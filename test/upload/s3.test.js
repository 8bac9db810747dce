import {
  CHECKSUM_KEY,
  KEY,
  PART_SIZE,
  checksumLine,
  filled,
  sha256,
  upload,
} from '../rig/s3-uploading.js';
import { callOf, refusal, startS3 } from '../rig/s3.js';

const SMALL = Buffer.from('one small package');
const OTHER = Buffer.from('any other package');
const LARGE = filled(PART_SIZE + 1);
const BOTH = [
  ['put', SMALL],
  ['complete', LARGE],
];
const OBJECT = /app\.zip$/;

let s3;
beforeEach(async () => (s3 = await startS3()));
afterEach(() => s3.close());

const count = (call) => s3.calls().filter((each) => each === call).length;
const writes = () => s3.requestsTo('write').map((request) => `${callOf(request)} ${request.path}`);
const writeOnly = ({ action }) => action === 'put' || action === 'abort';

function expectPublished(bytes) {
  expect(s3.read(KEY).equals(bytes)).toBe(true);
  expect(String(s3.read(CHECKSUM_KEY))).toBe(checksumLine(bytes));
  expect(s3.uploads.size).toBe(0);
}

/** Runs `act` just before the bucket handles the first such call. */
function before(call, path, act) {
  s3.options.before = async (request) => {
    if (callOf(request) !== call || !path.test(request.path)) return;
    s3.options.before = undefined;
    await act(request);
  };
}

describe('a new object', () => {
  test.each([
    [0, []],
    [PART_SIZE, []],
    [2 * PART_SIZE, [PART_SIZE, PART_SIZE]],
    [2 * PART_SIZE + 1, [1, PART_SIZE, PART_SIZE]],
  ])('of %i bytes has the parts %j', async (size, parts) => {
    const bytes = filled(size);
    const { result, warnings } = await upload(s3, bytes);
    const location = `s3://builds/${KEY}`;
    expect(result).toEqual({ size, sha256: sha256(bytes), location, existed: false });
    expect(warnings).toEqual([]);
    expectPublished(bytes);
    const sent = s3.requests.filter((request) => callOf(request) === 'part');
    expect(sent.map(({ body }) => body.length).sort()).toEqual(parts);
    expect(writes().at(-1)).toBe(`put /builds/${CHECKSUM_KEY}`);
  });

  test('that may be huge gets parts of which 10,000 are enough', async () => {
    await upload(s3, filled(10 << 20), { payload: { maxSize: 10_000 * PART_SIZE + 1 } });
    const first = s3.requests.find(({ query }) => query.get('partNumber') === '1');
    expect(first.body.length).toBe(9 << 20);
  });

  test('has its parts sent side by side', async () => {
    const waiting = [];
    s3.options.storingPart = () =>
      new Promise((resolve) => waiting.push(resolve) === 2 && waiting.forEach((go) => go()));
    await upload(s3, LARGE);
    expectPublished(LARGE);
  });

  test.each([
    ['s3://builds', 'app.zip', 'app.zip', '$  app.zip\n'],
    ['s3://builds/a b', "ü+%?#&'.zip", "a b/ü+%?#&'.zip", "$  ü+%?#&'.zip\n"],
  ])('in %s named %j', async (destination, fileName, key, line) => {
    const { result } = await upload(s3, SMALL, { destination, payload: { fileName } });
    expect(result.location).toBe(`s3://builds/${key}`);
    expect(String(s3.read(`${key}.sha256sum`))).toBe(line.replace('$', sha256(SMALL)));
  });

  test.each([
    ['s3://builds/v1.0', 0],
    ['s3://builds/app.zip/', 0],
    ['s3://builds/app.zip', 1],
  ])('in %s gets %i warnings that this is a prefix', async (destination, warned) => {
    const { warnings } = await upload(s3, SMALL, { destination });
    expect(warnings).toEqual(Array(warned).fill(expect.stringContaining('app.zip/app.zip"')));
  });

  test.each([
    { destination: `s3://builds/${'é'.repeat(505)}/` },
    { payload: { fileName: 'a'.repeat(246) } },
  ])('is refused if its key leaves no room for the checksum file (%#)', async (options) => {
    const { error } = await upload(s3, SMALL, options);
    expect(error.message).toMatch(/is too long\. It can have 1024/);
    expect(s3.requests).toEqual([]);
  });

  test.each(BOTH)(
    'needs only s3:PutObject, where a policy demands conditions (%s)',
    async (_, bytes) => {
      Object.assign(s3.options, { allows: writeOnly, conditions: 'required' });
      expect((await upload(s3, bytes)).error).toBeUndefined();
      expectPublished(bytes);
    },
  );

  test.each([
    ['put', 'signed', SMALL],
    ['put', 'unsigned', SMALL],
    ['part', 'signed', LARGE],
  ])('is sent again if a %s, %s, is damaged on the way', async (call, how, bytes) => {
    before(call, OBJECT, ({ body }) => (body[0] ^= 1));
    const { infos } = await upload(how === 'signed' ? s3 : { url: s3.url }, bytes);
    expect(infos).toEqual([expect.stringMatching(/Mismatch|BadDigest/)]);
    expect(s3.requests[0].signed).toBe(how === 'signed');
    expectPublished(bytes);
  });
});

describe('an object that is there', () => {
  test.each([
    ['missing', undefined, 1],
    ['stale', checksumLine(OTHER), 1],
    ['right', checksumLine(SMALL), 0],
  ])('with the same bytes is kept, and a %s checksum file ends up right', async (_, line, puts) => {
    s3.options.conditions = 'required';
    s3.put(KEY, SMALL);
    if (line) s3.put(CHECKSUM_KEY, line);
    expect((await upload(s3, SMALL)).result).toMatchObject({ existed: true, size: SMALL.length });
    expect(writes()).toEqual(Array(puts).fill(`put /builds/${CHECKSUM_KEY}`));
    expectPublished(SMALL);
  });

  test.each([
    ['the same size', OTHER, 1],
    ['another size', Buffer.from('short'), 0],
  ])(
    'with other bytes of %s is a conflict, whatever its checksum file says',
    async (_, theirs, gets) => {
      s3.options.conditions = 'ignored';
      s3.put(KEY, theirs);
      s3.put(CHECKSUM_KEY, checksumLine(SMALL));
      expect((await upload(s3, SMALL)).error.message).toBe(
        '"s3://builds/run/app.zip" already exists with different content. ' +
          'Use another "name" or "destination", or set "overwrite" to replace it.',
      );
      expect(writes()).toEqual([]);
      expect(count('get')).toBe(gets);
    },
  );

  test.each(BOTH)('by the time of the %s is compared too', async (call, bytes) => {
    before(call, OBJECT, () => s3.put(KEY, OTHER));
    expect((await upload(s3, bytes)).error.message).toMatch(/different content/);
    expect([s3.keys(), s3.read(KEY), s3.uploads.size]).toEqual([[KEY], OTHER, 0]);

    s3.remove(KEY);
    before(call, OBJECT, () => s3.put(KEY, bytes));
    expect((await upload(s3, bytes)).result.existed).toBe(true);
    expectPublished(bytes);
  });

  test('after the last part is kept, although the server ignores conditions', async () => {
    s3.options.conditions = 'ignored';
    before('part', OBJECT, () => s3.put(KEY, OTHER));
    expect((await upload(s3, LARGE)).error.message).toMatch(/different content/);
    expect([s3.keys(), String(s3.read(KEY)), s3.uploads.size]).toEqual([[KEY], String(OTHER), 0]);
  });

  test('but is deleted before it can be compared is uploaded', async () => {
    s3.put(KEY, OTHER);
    before('get', OBJECT, () => s3.remove(KEY));
    expect((await upload(s3, SMALL)).result.existed).toBe(false);
    expectPublished(SMALL);
  });

  test('cannot be compared without s3:GetObject', async () => {
    s3.options.allows = writeOnly;
    s3.put(KEY, SMALL);
    const { error } = await upload(s3, SMALL);
    expect(error.message).toMatch(/^Cannot compare .* existing "s3:.*app\.zip".* s3:GetObject\.$/);
    expect(s3.keys()).toEqual([KEY]);
  });

  test.each(BOTH)('is replaced with "overwrite" (%s)', async (_, bytes) => {
    await upload(s3, OTHER);
    expect((await upload(s3, bytes, { overwrite: true })).result.existed).toBe(false);
    expectPublished(bytes);
  });
});

describe('the checksum file', () => {
  test("is the winner's when the loser of two overwrites writes it last", async () => {
    before('put', /sha256sum$/, () => upload(s3, OTHER, { overwrite: true }));
    const { result, warnings } = await upload(s3, SMALL, { overwrite: true });
    expect(result.sha256).toBe(sha256(SMALL));
    expect(warnings).toEqual(['Another upload has already replaced "s3://builds/run/app.zip".']);
    expectPublished(OTHER);
  });

  test("is the winner's when an overwrite overtakes a conditional upload, which fails", async () => {
    before('get', /sha256sum$/, () => upload(s3, OTHER, { overwrite: true }));
    expect((await upload(s3, SMALL)).error.message).toMatch(/different content/);
    expectPublished(OTHER);
  });

  test('of a deleted object is replaced by credentials that cannot read it', async () => {
    s3.options.allows = writeOnly;
    s3.put(CHECKSUM_KEY, checksumLine(OTHER));
    await upload(s3, SMALL);
    expectPublished(SMALL);
  });

  test.each([
    ['lists other files', `${sha256(OTHER)}  a\n${sha256(LARGE)}  b\n`],
    ['gives our digest to another file', `${sha256(SMALL)}  a\n${checksumLine(OTHER)}`],
    ['is no checksum file', 'notes'],
    ['has one digest among other text', `Signed by us\n${sha256(OTHER)}  a\n`],
  ])('that %s is replaced only with "overwrite"', async (_, content) => {
    s3.put(CHECKSUM_KEY, content);
    expect((await upload(s3, SMALL)).error.message).toMatch(/is stored, but .* has other content/);
    expect(String(s3.read(CHECKSUM_KEY))).toBe(content);
    await upload(s3, SMALL, { overwrite: true });
    expectPublished(SMALL);
  });

  test('of another tool that cannot be read fails only an overwrite', async () => {
    s3.faults.add({ path: /\.sha256$/, status: 500, times: Infinity });
    expect((await upload(s3, SMALL)).error).toBeUndefined();
    expect((await upload(s3, SMALL, { overwrite: true })).error.message).toMatch(/HTTP 500/);
  });

  test('of another tool gets a warning if it is wrong, and "overwrite" corrects it', async () => {
    s3.put(`${KEY}.sha256`, Buffer.from(`\ufeff${sha256(SMALL).toUpperCase()}`, 'utf16le'));
    expect((await upload(s3, SMALL)).warnings).toEqual([]);

    s3.put(`${KEY}.sha256`, sha256(OTHER));
    const { warnings } = await upload(s3, SMALL);
    expect(warnings).toEqual([expect.stringMatching(/app\.zip\.sha256" does not hold the digest/)]);
    expect(String(s3.read(`${KEY}.sha256`))).toBe(sha256(OTHER));

    expect((await upload(s3, SMALL, { overwrite: true })).warnings).toEqual([]);
    expect(String(s3.read(`${KEY}.sha256`))).toBe(checksumLine(SMALL));
  });

  test('that cannot be written is an error which says that the object is stored', async () => {
    s3.options.allows = ({ action, key }) => action !== 'put' || key === KEY;
    const { error } = await upload(s3, SMALL);
    expect(error.message).toMatch(/^"s3:.*app\.zip" is stored, but .*sha256sum".* s3:PutObject\.$/);
    expect(s3.keys()).toEqual([KEY]);
  });
});

describe('a fault', () => {
  const late = (code) => refusal(200, code);

  test.each([
    ['put', 'RequestTimeout', refusal(400, 'RequestTimeout'), SMALL, { put: 3 }],
    ['put', 'a 409', refusal(409, 'ConditionalRequestConflict'), SMALL, { put: 3 }],
    ['put', 'a lost reply', { loseReply: 'reset' }, SMALL, { put: 3, get: 3 }],
    ['part', 'SlowDown', refusal(503, 'SlowDown'), LARGE, { create: 1, part: 3 }],
    ['part', 'no ETag', { status: 200 }, LARGE, { create: 1, part: 3 }],
    ['complete', 'an error in a 200', late('InternalError'), LARGE, { create: 1, complete: 2 }],
    ['complete', 'an empty 200', { status: 200, body: '  ' }, LARGE, { create: 1, complete: 2 }],
    ['complete', 'a lost reply', { loseReply: 502 }, LARGE, { create: 1, complete: 2 }],
    [
      'complete',
      'a 409',
      refusal(409, 'ConditionalRequestConflict'),
      LARGE,
      { create: 2, abort: 1 },
    ],
    ['complete', 'a 409 in a 200', late('ConditionalRequestConflict'), LARGE, { create: 2 }],
  ])('on a %s is survived: %s', async (call, _, fault, bytes, counts) => {
    s3.failOn(call, fault);
    expect(await upload(s3, bytes)).toMatchObject({ result: { existed: false }, warnings: [] });
    expectPublished(bytes);
    for (const [each, times] of Object.entries(counts))
      expect([each, count(each)]).toEqual([each, times]);
  });

  test('on a completion is survived where a missing key is forbidden', async () => {
    s3.options.allows = ({ action }) => action !== 'list';
    s3.failOn('complete', refusal(409, 'ConditionalRequestConflict'));
    expect((await upload(s3, LARGE)).error).toBeUndefined();
    expectPublished(LARGE);
  });

  test.each([false, true])('of answering 200 to all is no success (%s)', async (overwrite) => {
    s3.faults.add({ status: 200, body: '<html>Sign in</html>', times: Infinity });
    expect((await upload(s3, SMALL, { overwrite })).error.message).toMatch(/"s3-endpoint" may not/);
  });

  test('that hides whether the object was replaced says so', async () => {
    s3.failOn('put', { loseReply: 504, times: Infinity });
    const { warnings } = await upload(s3, SMALL, { overwrite: true });
    expect(warnings).toEqual([expect.stringMatching(/may be stored, but .* Run the upload again/)]);
  });

  const quota = { details: '<Message>Bucket quota exceeded</Message>' };
  const kms = { details: '<Message>not authorized to perform: kms:GenerateDataKey</Message>' };
  test.each([
    ['put', refusal(403, 'AccessDenied'), /^Cannot write "s3:.*app\.zip" .* s3:PutObject\.$/],
    ['put', refusal(403, 'AccessDenied', kms), /need kms:GenerateDataKey and kms:Decrypt/],
    ['put', refusal(400, 'QuotaExceeded', quota), /S3 says "Bucket quota exceeded"/],
    ['put', refusal(404, 'NoSuchBucket'), /the bucket does not exist/],
    ['put', refusal(501, 'NotImplemented'), /not support conditional writes\. Set "overwrite"/],
    ['create', refusal(403, 'AccessDenied'), /s3:PutObject/],
    ['part', refusal(403, 'ExpiredToken'), /credentials have expired/],
    ['complete', late('InvalidPart'), /InvalidPart/],
    ['complete', refusal(409, 'ConditionalRequestConflict'), /interfered.*Gave up after 2 tries/],
  ])('on every %s is an error, and leaves nothing (%#)', async (call, fault, message) => {
    s3.failOn(call, { ...fault, times: Infinity });
    const { error } = await upload(s3, call === 'put' ? SMALL : LARGE, { retries: 1 });
    expect(error.message).toMatch(message);
    expect([s3.keys(), s3.uploads.size]).toEqual([[], 0]);
    expect(s3.requests.filter(({ signed }) => signed === false)).toEqual([]);
  });
});

describe('another address', () => {
  test('for the region is found before anything is written', async () => {
    Object.assign(s3.options, { region: 'eu-west-1', conditions: 'ignored' });
    s3.put(KEY, OTHER);
    const { error, infos } = await upload(s3, SMALL);
    expect(infos).toEqual(['The bucket builds is in eu-west-1, not us-east-1.']);
    expect(error.message).toMatch(/different content/);
  });

  test('gets the write with its signature and condition, or not at all', async () => {
    const other = await startS3();
    const headers = { location: `${other.url}/builds/${KEY}` };
    s3.failOn('put', { status: 302, headers });
    const { error } = await upload(s3, SMALL);
    s3.failOn('put', refusal(307, 'TemporaryRedirect', { headers }));
    await upload(s3, SMALL);
    await other.close();
    expect(error.message).toMatch(/HTTP 302.*"s3-endpoint"/);
    expect(other.requests).toMatchObject([{ signed: true, headers: { 'if-none-match': '*' } }]);
    expect(other.read(KEY)).toEqual(SMALL);
  });
});

describe('an upload that stops', () => {
  const reason = new Error('stopped');
  function cancelledBefore(call, path = OBJECT) {
    const controller = new AbortController();
    before(call, path, () => controller.abort(reason));
    return { signal: controller.signal };
  }

  test.each([
    ['before', SMALL, []],
    ['after', LARGE, ['create', 'abort']],
  ])('on a read error %s its first block passes that error on', async (_, bytes, calls) => {
    const created = new Promise((resolve) => before('create', OBJECT, resolve));
    const { error } = await upload(s3, async function* () {
      yield bytes;
      if (calls.length > 0) await created;
      throw reason;
    });
    expect(error).toBe(reason);
    expect([...new Set(s3.calls())]).toEqual(['head', ...calls]);
    expect(s3.uploads.size).toBe(0);
  });

  test.each(['create', 'part'])('on a cancellation during a %s leaves no parts', async (call) => {
    const { error, warnings } = await upload(s3, LARGE, cancelledBefore(call));
    expect(error).toBe(reason);
    expect([s3.keys(), s3.uploads.size, warnings]).toEqual([[], 0, []]);
  });

  test('removes a part that lands after the abort', async () => {
    const controller = new AbortController();
    const aborted = new Promise((resolve) => before('abort', OBJECT, () => setImmediate(resolve)));
    s3.options.storingPart = () => {
      controller.abort(reason);
      return aborted;
    };
    await upload(s3, LARGE, { signal: controller.signal });
    await aborted;
    expect(s3.uploads.size).toBe(0);
  });

  test('retries the abort', async () => {
    s3.failOn('part', refusal(403, 'AccessDenied'));
    s3.failOn('abort', { reset: true, times: 2 });
    expect((await upload(s3, LARGE)).warnings).toEqual([]);
    expect(s3.uploads.size).toBe(0);
  });

  test.each([
    [refusal(403, 'AccessDenied'), /s3:AbortMultipartUpload/],
    [{ status: 500 }, /HTTP 500/],
  ])('names the upload that it cannot abort (%#)', async (fault, cause) => {
    s3.failOn('abort', { ...fault, times: Infinity });
    const { error, warnings } = await upload(s3, LARGE, cancelledBefore('part'));
    expect(error).toBe(reason);
    expect(warnings).toEqual([expect.stringMatching(cause)]);
    expect(warnings[0]).toContain(`upload ID "${[...s3.uploads.keys()]}"`);
  });

  test.each(BOTH)('during its %s still leaves a matching checksum file', async (call, bytes) => {
    await upload(s3, OTHER);
    const { error, infos } = await upload(s3, bytes, { overwrite: true, ...cancelledBefore(call) });
    expect(error).toBe(reason);
    expect(infos).toEqual([expect.stringContaining('was stored before the upload could stop')]);
    expectPublished(bytes);
  });

  test('after its last part completes nothing', async () => {
    const controller = new AbortController();
    before('part', OBJECT, () => before('head', OBJECT, () => controller.abort(reason)));
    const { error, warnings } = await upload(s3, LARGE, { signal: controller.signal });
    expect([error, s3.keys(), s3.uploads.size, warnings]).toEqual([reason, [], 0, []]);
  });

  test('sends no refused write again', async () => {
    await upload(s3, OTHER);
    const controller = new AbortController();
    s3.faults.add({
      route: 'write',
      decide: () => (controller.abort(reason), refusal(503, 'SlowDown')),
    });
    const { error } = await upload(s3, SMALL, { overwrite: true, signal: controller.signal });
    expect(error).toBe(reason);
    expectPublished(OTHER);
  });

  test('while its checksum file stalls says so', async () => {
    s3.faults.add({ path: /sha256sum$/, hang: true });
    const { error, warnings } = await upload(s3, SMALL, cancelledBefore('put'));
    expect(error).toBe(reason);
    expect(warnings).toEqual([expect.stringMatching(/is stored, but .* Run the upload again/)]);
  });
});
