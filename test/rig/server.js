// The base of every stand-in: routes, a record of requests, and faults (see faults.js).
//
//   const server = await startServer([
//     ['hello', /^GET \/hello\/(.+)$/, (request, name) => ({ body: { hello: name } })],
//     ['file', /^GET \/file$/, () => ({ file: content })],
//   ]);
//   server.url; server.requests; server.faults; await server.close();
//
// A route is a name, a pattern for "METHOD /decoded/path" (HEAD counts as GET) and a handler. A
// reply is `{ status, headers, body }`, where an object is sent as JSON, or `{ file, headers }` with
// a content (see content.js) and the switches `ranges`, `suffixRanges`, `etag` and `length`.
// A request is `{ route, method, url, path, query, headers, body }`, and later `status` and `sent`.
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { unescape } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import { toContent } from './content.js';
import { createFaults } from './faults.js';
import { negotiate } from './ranges.js';

const NO_ROUTE = ['unknown', /^/, () => ({ status: 404, body: { message: 'Not Found' } })];
const PACED_WRITES_A_SECOND = 100;

async function readRequest(incoming) {
  const { method, url, headers } = incoming;
  const parts = [];
  for await (const part of incoming) parts.push(part);
  const [, path, search] = /^([^?]*)(.*)$/.exec(url);
  const query = new URLSearchParams(search);
  return { method, url, path: unescape(path), query, headers, body: Buffer.concat(parts), sent: 0 };
}

function planReply(request, reply, fault) {
  const { file, body = '', status = 200 } = reply;
  if (file) {
    const content = fault.file ?? file;
    const strong = fault.etag ?? content.etag;
    const etag = reply.etag === false ? undefined : reply.etag === 'weak' ? `W/${strong}` : strong;
    const plan = negotiate(request.headers, content.size, { ...reply, ...fault.serving, etag });
    return { ...plan, content, headers: { ...reply.headers, ...fault.headers, ...plan.headers } };
  }
  const isJson = typeof body === 'object' && !ArrayBuffer.isView(body);
  const content = toContent(isJson ? JSON.stringify(body) : body);
  const headers = { ...(isJson && { 'content-type': 'application/json' }), ...reply.headers };
  return { status, headers, content, start: 0, end: content.size };
}

function flipped(chunk, index) {
  if (!(index >= 0 && index < chunk.length)) return chunk;
  const copy = Buffer.from(chunk);
  copy[index] ^= 0xff;
  return copy;
}

function write(response, chunk) {
  return new Promise((resolve) => {
    const done = () => resolve(void response.off('close', done));
    response.on('close', done).write(chunk, done);
  });
}

async function sendBody(request, response, { content, start, end }, fault) {
  const { cutAt, endAt, stallAt, flipAt, rate } = fault;
  const stop = Math.min(end, ...[cutAt, endAt, stallAt].filter((offset) => offset >= start));
  const began = performance.now();
  const chunkSize = rate && Math.ceil(rate / PACED_WRITES_A_SECOND);
  for (const chunk of content.chunks(start, stop, chunkSize)) {
    const due = rate ? began + ((request.sent + chunk.length) / rate) * 1000 : 0;
    if (due > performance.now()) await sleep(due - performance.now());
    if (response.destroyed) return;
    await write(response, flipped(chunk, flipAt - start - request.sent));
    request.sent += chunk.length;
  }
  if (stop === end || stop === endAt) return void response.end();
  response.flushHeaders();
  if (stop === cutAt) response.socket?.end();
}

/** `tls` is `{ key, cert }`. Servers may share their `faults` and `requests`. */
export async function startServer(routes, { tls, faults = createFaults(), requests = [] } = {}) {
  async function respond(incoming, response) {
    const request = await readRequest(incoming);
    const line = `${request.method === 'HEAD' ? 'GET' : request.method} ${request.path}`;
    const [route, pattern, handle] = routes.find((r) => r[1].test(line)) ?? NO_ROUTE;
    requests.push(Object.assign(request, { route }));

    const fault = faults.forRequest(request);
    if (fault.latency) await sleep(fault.latency);
    if (fault.repliesAfter) await fault.repliesAfter;
    const staysSilent = fault.hang || fault.actsAfter || fault.loseReply === 'hang';
    // For skip-stalls.js. A client reads this only after a handler that is not async has acted.
    if (staysSilent && request.headers['x-skips-stalls']) response.writeProcessing();
    if (fault.hang) return;
    const reset = () => incoming.socket[tls ? 'destroy' : 'resetAndDestroy']();
    if (fault.reset) return void reset();

    if (fault.actsAfter) await fault.actsAfter;
    let reply = fault.status
      ? { ...fault, file: undefined }
      : await handle(request, ...pattern.exec(line).slice(1));
    if (staysSilent) return;
    if (fault.loseReply === 'reset') return void reset();
    if (fault.loseReply) reply = { status: fault.loseReply };
    const plan = planReply(request, reply, fault);
    const isHead = request.method === 'HEAD';
    if (!isHead) Object.assign(fault, faults.forBytes(request, plan.start, plan.end));
    if (reply.length !== false && fault.endAt === undefined) {
      plan.headers['content-length'] = plan.end - plan.start;
    }
    if (fault.stallAt !== undefined) plan.headers['x-stalls-after'] = fault.stallAt - plan.start;
    response.writeHead((request.status = plan.status), plan.headers);
    if (isHead) return void response.end();
    await sendBody(request, response, plan, fault);
  }

  const server = tls ? https.createServer(tls) : http.createServer();
  server.keepAliveTimeout = 120_000;
  server.on('request', (incoming, response) =>
    respond(incoming, response).catch((error) => {
      // A client may hang up at any time. Anything else is a bug in the stand-in.
      if (error.code !== 'ECONNRESET') throw error;
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `${tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}`,
    faults,
    requests,
    requestsTo: (route) => requests.filter((request) => request.route === route),
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
