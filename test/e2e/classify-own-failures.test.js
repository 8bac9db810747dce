// Whatever an action prints when the network, the service or the disk fails is classified as that.
import { classify, jobLog } from '../classify/classifying.js';
import { zip } from '../rig/archives.js';
import { SKIP_WAITS_AND_STALLS } from '../rig/faults.js';
import { MiB, noise, sha256, testIf } from '../rig/fetching.js';
import { startFileServer } from '../rig/file-server.js';
import { startGitHub } from '../rig/github/index.js';
import { runAction } from '../rig/runner.js';
import { startS3 } from '../rig/s3.js';
import { scratch } from '../rig/scratch.js';
import { mountSmallDisk, smallDisksAllowed } from '../rig/small-disk.js';

const ZIP = zip({ 'a.bin': noise(2 * MiB) });
const PATIENCE = { retries: 1, 'idle-timeout': '1h' };

async function gitHub() {
  const github = await startGitHub();
  github.addArtifact({ name: 'sdk', body: ZIP });
  github.addJob({ conclusion: 'failure', log: 'no luck' });
  return github;
}
const bucket = () => startS3({ 'run/sdk.zip': ZIP });
const files = () => startFileServer({ 'sdk.zip': ZIP });

const fetching = (inputs) => ['safe-fetch', { path: 'out', ...PATIENCE, ...inputs }];
const uploading = (inputs) => ['safe-upload', { path: 'app.txt', ...PATIENCE, ...inputs }];
const fromS3 = (s3) => fetching({ source: 's3://builds/run/', 's3-endpoint': s3.url });
const fromUrl = (server) =>
  fetching({ source: `${server.urlOf('sdk.zip')}#sha256=${sha256(ZIP)}` });

/** Each has a server, the action with its inputs, and the route that fails, if only one does. */
const CALLS = {
  'a URL': [files, fromUrl],
  'a list of artifacts': [gitHub, () => fetching({ name: 'sdk' })],
  'an artifact': [gitHub, () => fetching({ name: 'sdk' }), 'blob'],
  'a list of objects': [bucket, fromS3],
  'an object': [bucket, fromS3, 'object'],
  'the start of an upload': [gitHub, () => uploading()],
  'the data of an upload': [gitHub, () => uploading(), 'blob-upload'],
  'the end of an upload': [gitHub, () => uploading(), 'FinalizeArtifact'],
  'an overwrite': [
    gitHub,
    () => uploading({ name: 'sdk', unique: false, overwrite: true }),
    'DeleteArtifact',
  ],
  'an upload to S3': [
    bucket,
    (s3) => uploading({ destination: 's3://builds/new/', 's3-endpoint': s3.url }),
  ],
  'a pool file': [
    gitHub,
    () => [
      'weighted-runner-select',
      { 'config-file': 'pools.yml', 'config-repository': 'acme/widgets@main' },
    ],
  ],
  'a run to classify': [gitHub, () => ['classify-failure', { 'run-id': 1001 }]],
  'a sweep': [gitHub, () => ['heal-runs', { workflows: 'ci.yml' }]],
};

const FAULTS = [
  ['a reset', 'network', { reset: true }],
  ['HTTP 500', 'network', { status: 500, body: '<html>Sorry</html>' }],
  [
    'HTTP 429',
    'rate-limit',
    { status: 429, headers: { 'retry-after': '1' }, body: { msg: 'slow down' } },
  ],
];

/** Runs the action, and classifies its log as the runner would store it. */
async function verdictOn([folder, inputs], server, options) {
  const { env, token } = server;
  const workspace = scratch({ 'app.txt': 'content' });
  const settings = { env, token, workspace, ...SKIP_WAITS_AND_STALLS, ...options };
  const { status, log } = await runAction(folder, inputs, settings).finally(server.close);
  const lines = log.replace(/^::(\w+)(?: [^:]*)?::/gm, '##[$1]').split(/\n|%0A/);
  return { status, ...(await classify(jobLog(lines))) };
}

describe.each(Object.entries(CALLS))('%s', (_, [start, call, route]) => {
  test.concurrent.each(FAULTS)('after %s is %s', async (_, category, fault) => {
    const server = await start();
    server.faults.add({ ...fault, route, times: Infinity });
    expect(await verdictOn(call(server), server)).toMatchObject({ status: 1, category });
  });
});

test.concurrent.each([
  ['a URL', { hang: true }],
  ['a URL', { stallAt: 0 }],
  ['an artifact', { cutAt: 0 }],
  ['an object', { status: 408 }],
  ['the data of an upload', { hang: true }],
  ['the end of an upload', { status: 200, body: '<html>Sign in to the proxy</html>' }],
  ['an upload to S3', { hang: true }],
])('%s after %j is network', async (name, fault) => {
  const [start, call, route] = CALLS[name];
  const server = await start();
  server.faults.add({ ...fault, route, times: Infinity });
  expect(await verdictOn(call(server), server)).toMatchObject({ status: 1, category: 'network' });
});

testIf(smallDisksAllowed()).each([
  ['a URL', { size: MiB }],
  ['an artifact', { size: MiB }],
  ['an object', { size: 8 * MiB, inodes: 3 }],
])('%s on a disk of %j is disk-full', async (name, limits) => {
  const [start, call] = CALLS[name];
  const [server, disk] = await Promise.all([start(), mountSmallDisk(limits)]);
  const place = { workspace: disk.path, prefix: disk.prefix };
  const result = await verdictOn(call(server), server, place).finally(disk.close);
  expect(result).toMatchObject({ status: 1, category: 'disk-full' });
});
