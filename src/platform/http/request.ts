import http from 'node:http';
import https from 'node:https';
import { codeOf, messageOf } from '../errors.js';
import { redactUrl } from '../redact.js';
import { KiB, formatDuration } from '../units.js';
import { WRITE_SIZE, sizeOf, watchSendQueue, writeChunks } from './body.js';
import { HttpError, NetworkError, StalledUploadError, isTransientStatus } from './errors.js';
import { agentFor, proxyFor } from './proxy.js';
import { HttpResponse, IdleTimer } from './response.js';

export interface HttpRequest {
  url: URL;
  method?: 'GET' | 'HEAD' | 'POST' | 'PUT' | 'DELETE';
  /** With lower-case names. */
  headers?: Record<string, string>;
  /** Text, or bytes in any number of chunks. */
  body?: string | Buffer[];
  /** `manual` returns a redirect instead of following it. */
  redirect?: 'manual';
  /** May give the request to send to a redirect's target, in place of one without credentials. */
  onRedirect?: (response: HttpResponse, target: URL) => Promise<HttpRequest | undefined>;
}

export interface Timeouts {
  idleTimeout: number;
  signal: AbortSignal;
}

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const SEE_OTHER = 303;
const MAX_REDIRECTS = 10;
const HEADERS_FOR_ANY_HOST = new Set(['accept', 'range', 'if-range']);
const UNTRUSTED_CERTIFICATE = /CERT|UNABLE_TO_VERIFY/;
const PROXY_LOGIN_REQUIRED = 407;

const statusLine = (status: number) =>
  `HTTP ${status} ${http.STATUS_CODES[status] ?? ''}`.trimEnd();

const through = (proxy: URL | undefined) => (proxy ? ` (through the proxy ${proxy.host})` : '');

function proxyRefusal(proxy: URL, url: URL, status: number): NetworkError {
  const refusal = `The proxy ${proxy.host} refused to connect to ${url.host} (${statusLine(status)})`;
  if (isTransientStatus(status)) return new NetworkError(refusal);
  const remedy =
    status === PROXY_LOGIN_REQUIRED
      ? `Check the user name and password in ${url.protocol.replace(':', '_proxy')}.`
      : 'Allow that host on the proxy, or add it to no_proxy.';
  return new NetworkError(`${refusal}. ${remedy}`, false);
}

function asNetworkError(error: unknown, url: URL, proxy: URL | undefined): NetworkError {
  const code = codeOf(error) ?? '';
  if (UNTRUSTED_CERTIFICATE.test(code)) {
    const remedy = 'For a private certificate authority, set NODE_EXTRA_CA_CERTS.';
    return new NetworkError(`${url.host} is not trusted: ${messageOf(error)}. ${remedy}`, false);
  }
  const reason = code === 'ECONNRESET' ? 'connection reset (ECONNRESET)' : messageOf(error);
  return new NetworkError(`The connection to ${url.host} failed: ${reason}${through(proxy)}`);
}

/** A firewall that has dropped one idle connection has dropped the rest. Each would cost a retry. */
function closeIdleConnections(agent: http.Agent): void {
  for (const socket of Object.values(agent.freeSockets).flat()) socket?.destroy();
}

async function exchange(request: HttpRequest, timeouts: Timeouts): Promise<HttpResponse> {
  const { url, method = 'GET', body } = request;
  const { idleTimeout, signal } = timeouts;
  const proxy = proxyFor(url);
  const agent = await agentFor(url, proxy);
  signal.throwIfAborted();

  return new Promise((resolve, reject) => {
    // Only a download needs its bytes as they are stored.
    const encoding = body === undefined && { 'accept-encoding': 'identity' };
    const headers = { 'user-agent': 'ci-guard', ...encoding, ...request.headers };
    const outgoing = (url.protocol === 'https:' ? https : http).request(url, {
      method,
      headers,
      agent,
    });

    let ourReason: Error | undefined;
    const stop = (reason: Error) => {
      ourReason = reason;
      idle.close();
      // Given the reason, a socket that is on its way back to the pool would throw it uncaught.
      outgoing.destroy();
      // A request that still waits for a proxy's tunnel emits no error.
      reject(reason);
    };
    const explainFailure = (error: unknown) => ourReason ?? asNetworkError(error, url, proxy);
    const cancel = () => stop(signal.reason as Error);
    const isUpload = Array.isArray(body) && sizeOf(body) > WRITE_SIZE;
    const timeOut = () => {
      const reason = `nothing ${isUpload ? 'moved' : 'arrived'} for ${formatDuration(idleTimeout)}`;
      const message = `The connection to ${url.host} timed out: ${reason}${through(proxy)}`;
      if (outgoing.reusedSocket) closeIdleConnections(agent);
      stop(isUpload ? new StalledUploadError(message) : new NetworkError(message));
    };
    const idle = new IdleTimer(
      idleTimeout,
      timeOut,
      isUpload ? watchSendQueue(outgoing) : undefined,
    );
    let isAnswered = false;

    signal.addEventListener('abort', cancel, { once: true });
    outgoing.on('close', () => signal.removeEventListener('abort', cancel));
    outgoing.on('error', (error) => {
      if (!ourReason && outgoing.reusedSocket) closeIdleConnections(agent);
      idle.close();
      reject(explainFailure(error));
    });
    // The agent replays a refused CONNECT as if the server itself had answered.
    outgoing.on('proxyConnect', ({ statusCode }: { statusCode: number }) => {
      if (proxy && statusCode !== 200) ourReason ??= proxyRefusal(proxy, url, statusCode);
    });
    outgoing.on('response', (message) => {
      isAnswered = true;
      idle.stopWaiting();
      // A server that answers early may never read the rest, which would hold the connection.
      message.on('close', () => outgoing.writableFinished || outgoing.destroy());
      const response = new HttpResponse(url, message, idle, explainFailure, () => !!ourReason);
      if (proxy && response.status === PROXY_LOGIN_REQUIRED) {
        ourReason ??= proxyRefusal(proxy, url, response.status);
      }
      if (response.status < 300 && !outgoing.writableEnded) {
        ourReason ??= new NetworkError(`${url.host} answered before it had received the data`);
      }
      if (ourReason) {
        response.discard();
        reject(ourReason);
      } else resolve(response);
    });
    idle.startWaiting();
    if (Array.isArray(body)) writeChunks(outgoing, body, () => isAnswered || idle.startWaiting());
    else outgoing.end(body);
  });
}

/** Where a response redirects to, if it does. */
export function redirectTarget(response: HttpResponse): URL | undefined {
  const { location } = response.headers;
  if (!REDIRECTS.has(response.status) || !location) return undefined;
  const target = URL.parse(location, response.url.href);
  const allowed = ['https:', response.url.protocol];
  if (target && allowed.includes(target.protocol)) return target;
  response.discard();
  throw new NetworkError(`${redactUrl(response.url)} redirects to an insecure URL.`, false);
}

/** The request as it may be sent to `url`: credentials stay with the origin they were meant for. */
export function redirected(request: HttpRequest, url: URL): HttpRequest {
  if (url.origin === request.url.origin) return { ...request, url };
  const harmless = Object.entries(request.headers ?? {}).filter(([name]) =>
    HEADERS_FOR_ANY_HOST.has(name),
  );
  return { ...request, url, headers: Object.fromEntries(harmless), onRedirect: undefined };
}

async function asHttpError(response: HttpResponse): Promise<HttpError> {
  const { status, headers, url } = response;
  const body = await response.bytes(64 * KiB).then(String, () => '');
  // Without a tunnel, the answer may be the proxy's own.
  const proxy = url.protocol === 'http:' ? proxyFor(url) : undefined;
  const message = `${redactUrl(url)} answered ${statusLine(status)}${through(proxy)}`;
  return new HttpError(message, status, headers, body);
}

/** One attempt. Follows redirects, and throws an HttpError for any response that is not a success. */
export async function send(request: HttpRequest, timeouts: Timeouts): Promise<HttpResponse> {
  let current = request;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const response = await exchange(current, timeouts);
    if (response.status < 300) return response;
    const target = redirectTarget(response);
    if (!target) throw await asHttpError(response);
    if (request.redirect === 'manual') return response;
    const next = await current.onRedirect?.(response, target);
    response.discard();
    current = next ?? redirected(current, target);
    if (response.status === SEE_OTHER && current.method === 'POST') {
      current = { ...current, method: 'GET', body: undefined };
    }
  }
  throw new NetworkError(
    `${redactUrl(request.url)} redirects more than ${MAX_REDIRECTS} times.`,
    false,
  );
}
