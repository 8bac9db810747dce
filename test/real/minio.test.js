import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { buildRelease } from '../rig/release.js';
import { runAction } from '../rig/runner.js';
import { readTree } from '../rig/tree.js';
import { startMinio } from './minio.js';

const BUCKET = 'releases';
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

let minio;
let release;

beforeAll(async () => {
  minio = await startMinio({ region: 'eu-west-2' });
  release = await buildRelease({ target: 'gpu9:ecc+' });
  const objects = { '77-linux/logs/build.tar.zst': 'in a subfolder, so never fetched' };
  for (const [index, [name, bytes]] of Object.entries(release.archives).entries()) {
    objects[`77-linux/${name}`] = bytes;
    objects[`77-linux/${name}.sha256sum`] = `${sha256(bytes)}${index % 2 ? `  ${name}` : ''}\n`;
  }
  const [bytes] = Object.values(release.archives);
  objects['78-linux/bad.tar.zst'] = bytes;
  objects['78-linux/bad.tar.zst.sha256sum'] = sha256('something else');
  await minio.fill(BUCKET, objects);
});
afterEach(() => minio.makePrivate(BUCKET));
afterAll(() => minio.close());

async function fetchFrom(prefix, env) {
  const inputs = { source: `s3://${BUCKET}/${prefix}`, path: 'out', 's3-endpoint': minio.url };
  const result = await runAction('safe-fetch', inputs, { env });
  return { ...result, tree: readTree(path.join(result.workspace, 'out')) };
}

const signedFor = (region) => ({ ...minio.credentials, AWS_REGION: region });

test.each([
  ['signed', 'eu-west-2'],
  ['signed for the wrong region', 'us-west-1'],
  ['anonymous', undefined],
])('761 archives with checksum files, %s', async (_, region) => {
  if (!region) await minio.makePublic(BUCKET);
  const { errors, outputs, tree, log } = await fetchFrom('77-linux/', region && signedFor(region));
  expect(errors).toEqual([]);
  expect(outputs.count).toBe('761');
  expect(tree).toEqual(release.tree);
  const shown = log.replace(/^::add-mask::.*/gm, '') + readFileSync(outputs.report, 'utf8');
  expect(shown).not.toContain(minio.credentials.AWS_SECRET_ACCESS_KEY);
});

test("a public bucket is read although the credentials are another service's", async () => {
  await minio.makePublic(BUCKET);
  const [name] = Object.keys(release.archives);
  const env = { ...signedFor('eu-west-2'), AWS_ACCESS_KEY_ID: 'unrelated' };
  const { errors, log } = await fetchFrom(`77-linux/${name}`, env);
  expect(errors).toEqual([]);
  expect(log).toMatch(/Reading it without them[^]*SHA-256 verified/);
});

test('an archive that differs from its checksum file is refused', async () => {
  const { errors, tree } = await fetchFrom('78-linux/', signedFor('eu-west-2'));
  expect(errors).toEqual([expect.stringContaining(sha256('something else'))]);
  expect(tree).toEqual({});
});

test('a private bucket without credentials says that none were found', async () => {
  const { errors } = await fetchFrom('77-linux/');
  expect(errors).toEqual([expect.stringMatching(/credentials/)]);
});
