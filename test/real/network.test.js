import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { createProxy } from 'proxy';
import { zip } from '../rig/archives.js';
import { startFileServer } from '../rig/file-server.js';
import { startBlobStore } from '../rig/github/blobs.js';
import { startGitHub } from '../rig/github/index.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';
import { file, readTree } from '../rig/tree.js';

// See ./hosts.
const HOST = 'files.test';
const LOGIN = 'builder:p@ss-w0rd';
const payload = randomBytes(12 << 20);
const files = { 'app.zip': zip({ 'app.bin': payload }) };
const expected = { 'app.bin': file(payload) };

const servers = {};
let tls;
let trusted;
let proxy;
let proxied;

function selfSign() {
  const cwd = scratch();
  const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key -out cert -subj /CN=${HOST}`;
  const names = ['-addext', `subjectAltName=DNS:${HOST}`];
  execFileSync('openssl', [...request.split(' '), ...names], { cwd, stdio: 'pipe' });
  return { key: path.join(cwd, 'key'), cert: path.join(cwd, 'cert') };
}

beforeAll(async () => {
  const { key, cert } = selfSign();
  trusted = { NODE_EXTRA_CA_CERTS: cert };
  tls = { key: readFileSync(key), cert: readFileSync(cert) };
  servers.http = await startFileServer(files);
  servers.https = await startFileServer(files, { tls });

  proxy = createProxy();
  proxy.authenticate = ({ method, headers }) => {
    proxied.push(method);
    return headers['proxy-authorization'] === `Basic ${btoa(LOGIN)}`;
  };
  await once(proxy.listen(3128, '127.0.0.1'), 'listening');
});
beforeEach(() => (proxied = []));
afterAll(async () => {
  proxy.close().closeAllConnections();
  await Promise.all([servers.http.close(), servers.https.close()]);
});

const viaProxy = (scheme, login = LOGIN) => ({
  [`${scheme}_proxy`]: `http://${login.replace('@', '%40')}@127.0.0.1:3128`,
});

async function fetchOver(scheme, env) {
  const source = servers[scheme].urlOf('app.zip').replace('127.0.0.1', HOST);
  const result = await runAction('safe-fetch', { source }, { env });
  return { ...result, tree: readTree(result.workspace) };
}

test('over TLS, resuming after a cut', async () => {
  const cut = servers.https.faults.add({ cutAt: 5 << 20 });
  expect(await fetchOver('https', trusted)).toMatchObject({ errors: [], tree: expected });
  expect(cut.hits).toBe(1);
});

test('a certificate that is not trusted is refused, with the remedy', async () => {
  const { errors, tree } = await fetchOver('https');
  expect(errors).toEqual([expect.stringMatching(/certificate[^]*NODE_EXTRA_CA_CERTS/)]);
  expect(tree).toEqual({});
});

test.each([
  ['http', 'GET'],
  ['https', 'CONNECT'],
])('%s through a proxy that wants a password', async (scheme, method) => {
  const result = await fetchOver(scheme, { ...trusted, ...viaProxy(scheme) });
  expect(result).toMatchObject({ errors: [], tree: expected });
  expect(proxied).toContain(method);
});

test.each(['http', 'https'])('%s with a wrong proxy password names the proxy', async (scheme) => {
  const { errors, log } = await fetchOver(scheme, {
    ...trusted,
    ...viaProxy(scheme, 'me:hunter2'),
  });
  expect(errors).toEqual([
    expect.stringMatching(/The proxy 127.0.0.1:3128 refused .* user name and password/),
  ]);
  expect(log).not.toContain('hunter2');
});

test('no_proxy goes around the proxy', async () => {
  const result = await fetchOver('https', { ...trusted, ...viaProxy('https'), no_proxy: HOST });
  expect(result).toMatchObject({ errors: [], tree: expected });
  expect(proxied).toEqual([]);
});

test.each([
  ['https', undefined],
  ['https', 'CONNECT'],
  ['http', 'PUT'],
])('an upload over %s (proxy: %s) survives a reset', async (scheme, method) => {
  const store = await startBlobStore({ tls: scheme === 'https' ? tls : undefined });
  const uploadUrl = (name) => store.uploadUrl(name).replace('127.0.0.1', HOST);
  const github = await startGitHub({ blobs: { ...store, uploadUrl } });
  const reset = store.faults.add({ call: 'PutBlock', reset: true });
  const { errors } = await runAction(
    'safe-upload',
    { path: 'app.bin', archive: false, unique: false },
    {
      workspace: scratch({ 'app.bin': payload }),
      env: { ...github.env, ...trusted, ...(method && viaProxy(scheme)) },
    },
  ).finally(github.close);
  expect(errors).toEqual([]);
  expect(github.readArtifact('app.bin').equals(payload)).toBe(true);
  expect([reset.hits, proxied[0]]).toEqual([1, method]);
});
