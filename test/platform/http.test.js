import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { HttpClient } from '../../src/platform/http/client.js';
import { GitHubApi, explainRefusal } from '../../src/services/github/client.js';
import { startGitHub } from '../rig/github/index.js';
import { recordingReporter } from '../rig/reporter.js';
import { startServer } from '../rig/server.js';

const BODY = 'x'.repeat(1000);
const ROUTES = [
  ['file', /^\w+ \/file$/, (request) => ((request.arrived = performance.now()), { body: BODY })],
  ['loop', /^GET \/loop$/, () => ({ status: 302, headers: { location: '/loop' } })],
  [
    'go',
    /^\w+ \/go\/(\d+)$/,
    ({ query }, status) => ({ status: Number(status), headers: { location: query.get('to') } }),
  ],
];

let server, other, reporter;
beforeEach(async () => {
  [server, other] = await Promise.all([startServer(ROUTES), startServer(ROUTES)]);
  reporter = recordingReporter();
});
afterEach(() => Promise.all([server.close(), other.close()]));

const client = (options) =>
  new HttpClient({
    retries: 1,
    idleTimeout: 30_000,
    signal: new AbortController().signal,
    reporter,
    ...options,
  });
const get = (path, { http = client(), ...request } = {}) =>
  http.request({ url: new URL(path, server.url), ...request }, async (response) =>
    String(await response.bytes()),
  );
const holdEventLoop = (milliseconds) =>
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

describe('redirects', () => {
  const headers = { authorization: 'Bearer t', 'x-amz-security-token': 's', range: 'bytes=0-' };

  test('keep credentials on their own origin', async () => {
    expect(await get('/go/302?to=/file', { headers })).toBe(BODY);
    expect(server.requestsTo('file')[0].headers).toMatchObject(headers);
  });

  test('drop them for another origin, and do not bring them back', async () => {
    const url = `http://me:pw@${new URL(server.url).host}/go/302?to=${other.url}/go/307?to=${server.url}/file`;
    expect(await get(url, { headers })).toBe(BODY);
    for (const request of [...other.requests, ...server.requestsTo('file')]) {
      expect(Object.keys(headers).filter((name) => name in request.headers)).toEqual(['range']);
    }
  });

  test.each([
    [307, 'POST', '{}'],
    [303, 'GET', ''],
  ])('a %i turns a POST into a %s', async (status, method, body) => {
    await get(`/go/${status}?to=/file`, { method: 'POST', body: '{}' });
    expect(
      server.requestsTo('file').map((request) => [request.method, String(request.body)]),
    ).toEqual([[method, body]]);
  });

  test('end, and lead only to HTTP', async () => {
    await expect(get('/loop')).rejects.toThrow('redirects more than 10 times');
    await expect(get('/go/302?to=ftp://127.0.0.1/a')).rejects.toThrow('insecure URL');
    expect(reporter.infos).toEqual([]);
  });
});

describe('retries', () => {
  test.each([
    { reset: true },
    { cutAt: 500 },
    { status: 500 },
    { status: 429, headers: { 'retry-after': '0' } },
    { status: 403, headers: { 'retry-after': '0' } },
  ])('%j is tried again', async (fault) => {
    server.faults.add(fault);
    expect(await get('/file')).toBe(BODY);
    expect(server.requests).toHaveLength(2);
  });

  test.each([401, 403, 404, 501])('a plain %i is not', async (status) => {
    server.faults.add({ status });
    await expect(get('/file')).rejects.toMatchObject({ status });
    expect(server.requests).toHaveLength(1);
  });

  test('giving up names the cause and never the signature', async () => {
    server.faults.add({ status: 502, body: 'bad sig=hush', times: Infinity });
    await expect(get('/file?sig=hush')).rejects.toThrow(
      `${server.url}/file answered HTTP 502 Bad Gateway. Gave up after 2 tries.`,
    );
    expect(reporter.infos).toEqual([expect.not.stringContaining('hush')]);
  });

  test('Retry-After holds back every request to that host', async () => {
    const http = client();
    server.faults.add({ status: 429, headers: { 'retry-after': '0.5' } });
    const began = performance.now();
    await expect(http.send({ url: new URL('/file', server.url) })).rejects.toMatchObject({
      status: 429,
    });
    await Promise.all([get('/file', { http }), get('/file', { http })]);
    expect(server.requests.slice(1).map(({ arrived }) => arrived - began >= 500)).toEqual([
      true,
      true,
    ]);
  });

  const inAnHour = Date.now() + 3_600_000;
  test.each([
    { 'retry-after': '3600' },
    { 'retry-after': new Date(inAnHour).toUTCString() },
    { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': Math.floor(inAnHour / 1000) },
  ])('a wait of an hour is an error at once (%#)', async (headers) => {
    server.faults.add({ status: 403, headers });
    await expect(get('/file')).rejects.toThrow(
      /rate limit exceeded. It asks for a wait of (1h0m|5\dm)/,
    );
  });

  test.each([{ hang: true }, { stallAt: 500 }, { status: 429, headers: { 'retry-after': '100' } }])(
    'cancelling ends %j',
    async (fault) => {
      const abort = new AbortController();
      const rule = server.faults.add(fault);
      const request = get('/file', {
        http: client({ signal: abort.signal, idleTimeout: 600_000 }),
      });
      while (rule.hits === 0) await sleep(10);
      await sleep(20);
      abort.abort(new Error('cancelled'));
      await expect(request).rejects.toBe(abort.signal.reason);
    },
  );
});

describe('a body that is read in chunks', () => {
  const open = () => client().send({ url: new URL('/file', server.url) });

  test('gives all that arrived before it was cut, however late it is read', async () => {
    server.faults.add({ cutAt: 900, rate: 20_000 });
    let received = '';
    const read = async () => {
      for await (const chunk of (await open()).chunks()) {
        if (received === '') await sleep(100);
        received += chunk;
      }
    };
    await expect(read()).rejects.toThrow('connection reset');
    expect(received).toBe(BODY.slice(0, 900));
  });

  test.each([280, 300, 320])('never ends early if cancelled with %d KiB waiting', async (size) => {
    const parts = [1, 260, size - 260].map((kibibytes) => Buffer.alloc(kibibytes << 10));
    const slow = createServer(async (_, response) => {
      for (const part of parts) await sleep(20, response.write(part));
      response.end();
    });
    await once(slow.listen(0, '127.0.0.1'), 'listening');
    const cancel = new AbortController();
    const read = async () => {
      const url = new URL(`http://127.0.0.1:${slow.address().port}`);
      let received = 0;
      for await (const { length } of (await client().send({ url }, cancel.signal)).chunks()) {
        if (received === 0) cancel.abort(await sleep(150, new Error('cancelled')));
        received += length;
      }
      return received;
    };
    const outcome = await read().catch(({ message }) => message);
    slow.close().closeAllConnections();
    expect(['cancelled', (size + 1) << 10]).toContain(outcome);
  });

  test('stops arriving while nobody reads it', async () => {
    server.faults.add({ status: 200, body: Buffer.alloc(8 << 20) });
    const lengths = [];
    for await (const { length } of (await open()).chunks()) {
      if (lengths.push(length) === 1) await sleep(100);
    }
    expect(lengths.reduce((sum, length) => sum + length)).toBe(8 << 20);
    expect(Math.max(...lengths)).toBeLessThan(512 << 10);
  });
});

describe('the idle timeout', () => {
  const impatient = (idleTimeout) => client({ idleTimeout, retries: 0 });

  test.each([{ hang: true }, { stallAt: 500 }])('ends %j', async (fault) => {
    server.faults.add(fault);
    await expect(get('/file', { http: impatient(100) })).rejects.toThrow(
      'nothing arrived for 100ms',
    );
  });

  test('does not count time in which we held the event loop', async () => {
    server.faults.add({ latency: 100 });
    const request = get('/file', { http: impatient(600) });
    // Held before the request has even left, so the reply cannot be waiting afterwards.
    setImmediate(holdEventLoop, 700);
    expect(await request).toBe(BODY);
  });

  test('does not count time in which the reader was busy', async () => {
    server.faults.add({ rate: 20_000 });
    const response = await impatient(400).send({ url: new URL('/file', server.url) });
    let received = '';
    for await (const chunk of response.chunks()) {
      if (received === '') await sleep(550);
      received += chunk;
    }
    expect(received).toBe(BODY);
  });
});

describe('a proxy', () => {
  const saved = { ...process.env };
  beforeEach(() => {
    for (const name of Object.keys(process.env))
      if (/_proxy$/i.test(name)) delete process.env[name];
  });
  afterEach(() => (process.env = { ...saved }));

  // Our own server, spelled so that it is not exempt from the proxy as 127.0.0.1 is.
  const target = () => `${server.url.replace('127.0.0.1', '[::ffff:7f00:1]')}/file`;
  const withPort = (address, { url }) => address.replace('PORT', new URL(url).port);

  test.each(['http://me:pw@127.0.0.1:PORT', 'me:pw@127.0.0.1:PORT', ' localhost:PORT/\r'])(
    '%j carries the request',
    async (address) => {
      const proxy = await startServer([['relay', /^GET http:/, () => ({ body: 'relayed' })]]);
      process.env.HTTP_PROXY = withPort(address, proxy);
      expect(await get(target()).finally(proxy.close)).toBe('relayed');
      expect(proxy.requests[0].url).toBe(target());
      expect(proxy.requests[0].headers['proxy-authorization']).toBe(
        address.includes('@') ? `Basic ${btoa('me:pw')}` : undefined,
      );
    },
  );

  const BYTES = Buffer.alloc(1 << 20, 'abcdefg');
  const put = (url) =>
    client().request({ url: new URL(url), method: 'PUT', body: [BYTES] }, (reply) => reply.bytes());

  test('gets a body of many writes unchanged', async () => {
    const proxy = await startServer([['relay', /^PUT http:/, () => ({})]]);
    process.env.http_proxy = proxy.url;
    await put(target()).finally(proxy.close);
    expect(proxy.requests.map(({ body }) => body.equals(BYTES))).toEqual([true]);
  });

  test.each([
    ['https', 403, 1, 'Allow that host on the proxy, or add it to no_proxy.', put],
    ['https', 403, 1, 'Allow that host on the proxy, or add it to no_proxy.'],
    ['https', 407, 1, 'Check the user name and password in https_proxy.'],
    ['http', 407, 1, 'Check the user name and password in http_proxy.'],
    ['https', 502, 2, 'Gave up after 2 tries.'],
  ])('that refuses %s with %i is named', async (...row) => {
    const [scheme, status, tries, remedy, send = get] = row;
    let asked = 0;
    const refuse = ({ socket }) => {
      asked++;
      socket.end(`HTTP/1.1 ${status} No\r\ncontent-length: 0\r\n\r\n`);
    };
    const proxy = createServer(refuse).on('connect', refuse);
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const address = `127.0.0.1:${proxy.address().port}`;
    process.env[`${scheme}_proxy`] = `me:hush@${address}`;
    const error = await send(target().replace('http', scheme)).catch((thrown) => thrown);
    proxy.close();

    expect(error.message).toMatch(`The proxy ${address} refused to connect to [::ffff:7f00:1]`);
    expect(error.message).toMatch(remedy);
    expect(error.message).not.toMatch('hush');
    expect(asked).toBe(tries);
  });

  test('that is not there is named', async () => {
    process.env.http_proxy = '127.0.0.1:1';
    await expect(get(target())).rejects.toThrow('(through the proxy 127.0.0.1:1)');
  });

  test.each(['http://me:pw@', 'socks5://me:pw@127.0.0.1:PORT'])(
    '%s is refused without its password',
    async (address) => {
      process.env.http_proxy = withPort(address, other);
      await expect(get(target())).rejects.toThrow(/^http_proxy is not valid\. It takes (?!.*pw)/);
    },
  );
});

test("GitHub's API is paged to the end, and a refusal names the permission", async () => {
  const github = await startGitHub();
  const list = (token) =>
    new GitHubApi(client(), github.url, token).list(
      '/repos/acme/widgets/actions/runs/1001/jobs',
      'jobs',
    );
  try {
    const ids = Array.from({ length: 250 }, () => github.addJob({}).id);
    expect((await list(github.token)).map(({ id }) => id)).toEqual(ids);
    const refusal = await list(github.addToken({})).catch((error) =>
      explainRefusal(error, 'list jobs', 'actions: read'),
    );
    expect(refusal.message).toBe(
      'Cannot list jobs (HTTP 403): "github-token" needs the permission "actions: read".',
    );
  } finally {
    await github.close();
  }
});
