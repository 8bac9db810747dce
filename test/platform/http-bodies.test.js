// Large request bodies, against servers that read them slowly or not at all.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { HttpClient } from '../../src/platform/http/client.js';
import { KiB, MiB, testIf } from '../rig/fetching.js';
import { recordingReporter } from '../rig/reporter.js';

const BLOCK = randomBytes(MiB);
/** More than the kernel's buffers hold. */
const ENDLESS = Array(256).fill(BLOCK);

let server;
afterEach(() => server.close().closeAllConnections());

async function serve(handle, options) {
  server = createServer(handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = new URL(`http://127.0.0.1:${server.address().port}/`);
  const { signal } = new AbortController();
  const reporter = recordingReporter();
  const http = new HttpClient({ retries: 0, idleTimeout: 30_000, signal, reporter, ...options });
  return (body) => http.request({ url, method: 'PUT', body }, (response) => response.bytes());
}

const echo = async (request, response) => response.end(await buffer(request));

test.each([
  ['no chunks', []],
  ['empty chunks', [Buffer.alloc(0), BLOCK.subarray(0, 5), Buffer.alloc(0)]],
  ['exactly one write', [BLOCK.subarray(0, 128 * KiB)]],
  ['all sizes', Array.from({ length: 21 }, (_, i) => BLOCK.subarray(i, 2 ** i + i))],
])('%s arrive as they are', async (_, chunks) => {
  const put = await serve(echo);
  expect((await put(chunks)).equals(Buffer.concat(chunks))).toBe(true);
});

testIf(process.platform === 'linux')('a body that drains from the kernel is moving', async () => {
  const put = await serve(
    async (request, response) => {
      for await (const chunk of request) await sleep(chunk.length / KiB);
      response.end('stored');
    },
    { idleTimeout: 1000 },
  );
  expect(String(await put([BLOCK, BLOCK]))).toBe('stored');
});

test('a body that is not read times out', async () => {
  const put = await serve(() => {}, { idleTimeout: 100 });
  await expect(put(ENDLESS)).rejects.toThrow('nothing moved for 100ms');
});

test('bodies that timed out together are sent again one at a time', async () => {
  const events = [];
  let arrived = 0;
  const put = await serve(
    async (request, response) => {
      await buffer(request);
      if (++arrived <= 3) return;
      events.push('begin');
      await sleep(80);
      events.push('end');
      response.end();
    },
    { idleTimeout: 400, retries: 1 },
  );
  await Promise.all([put([BLOCK]), put([BLOCK]), put([BLOCK])]);
  expect(events).toEqual(['begin', 'end', 'begin', 'end', 'begin', 'end']);
});

test.each([
  [403, 'answered HTTP 403'],
  [201, 'answered before it had received the data'],
])(
  'a %i before the body is sent is a failure, and ends the connection',
  async (status, message) => {
    let socket;
    const put = await serve((request) => {
      ({ socket } = request);
      socket.write(`HTTP/1.1 ${status} Early\r\ncontent-length: 2\r\n\r\nno`);
    });
    await expect(put(ENDLESS)).rejects.toThrow(message);
    const closed = new Promise((resolve) => socket.on('close', resolve));
    socket.parser.incoming.resume();
    await closed;
    expect(socket.bytesRead).toBeLessThan(128 * MiB);
  },
);

test('connections that were dropped while idle cost one retry, not one each', async () => {
  const used = new Set();
  const put = await serve(
    (request, response) => {
      if (used.has(request.socket)) return void request.socket.resetAndDestroy();
      used.add(request.socket);
      return echo(request, response);
    },
    { retries: 1 },
  );
  const small = [Buffer.from('a')];
  await Promise.all([put(small), put(small), put(small)]);
  expect(String(await put(small))).toBe('a');
});
