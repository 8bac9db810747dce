// Lines of `source` that name local files: how they are spelled, and very many of them.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { tar, zip } from '../rig/archives.js';
import { PROBED, expectFailure, expectTree, fetchInto, probeOf } from '../rig/fetching.js';
import { reportOf, sha256, standIns, testIf, treeOf } from '../rig/fetching.js';
import { startS3 } from '../rig/s3.js';
import { scratch, writeFiles } from '../rig/scratch.js';
import { foldingDisksAllowed, mountFoldingDisk } from '../rig/small-disk.js';

const { closeLater, serve } = standIns();
const FILES = { x: 'x' };
const digestsOf = (result) => reportOf(result).archives.map(({ digest }) => digest);

describe('where case is folded', () => {
  const testFolding = testIf(foldingDisksAllowed());
  const BODY = zip(FILES);

  async function fetchTool(source, checksums) {
    const disk = closeLater(await mountFoldingDisk());
    writeFiles(disk.view, { 'cache/tool.zip': BODY, 'cache/tool.zip.sha256': checksums });
    const result = await fetchInto({ source, 'merge-multiple': true }, { disk });
    return { ...result, cache: readdirSync(path.join(disk.view, 'cache')).sort() };
  }

  testFolding.each(['cache/Tool.zip', 'cache/Tool.{zip,tar}'])('%s is verified', async (source) => {
    const result = await fetchTool(source, `${sha256('')}  other.zip\n${sha256(BODY)}  tool.zip`);
    // This disk shows every file as executable.
    expectTree(result, treeOf({ x: { content: 'x', mode: 0o755 } }));
    expect([digestsOf(result), result.cache]).toEqual([['verified'], ['tool.zip.sha256']]);
  });

  testFolding('a wrong digest fails the fetch, and the archive stays', async () => {
    const result = await fetchTool('cache/Tool.zip', sha256(''));
    expectFailure(result, 'failed its digest check');
    expect(result.cache).toEqual(['tool.zip', 'tool.zip.sha256']);
  });
});

describe('many lines', () => {
  const BODY = tar(FILES);
  const DIGEST = sha256(BODY);
  const numbers = (count) => [...Array(count).keys()];

  // A variable holds at most 32,767 characters on Windows.
  const MOST = process.platform === 'win32' ? 2000 : 4000;

  // All lines are listed, but only one shard is extracted, to save time.
  test.each([
    ['files in one directory', MOST, (n) => `c/${n}.tar`],
    ['files in many directories', 400, (n) => `c/${n % 20}/${n}.tar`],
    ['globs in one directory', 400, (n) => `c/${n}.tar`, (n) => `c/${n}.t?r`],
  ])('of %s do not list it again for each', async (_, count, fileOf, lineOf = fileOf) => {
    const hasChecksum = (n) => n % 3 === 0;
    const workspace = scratch();
    for (const n of numbers(count)) {
      const checksum = hasChecksum(n) && { [`${fileOf(n)}.sha256`]: DIGEST };
      writeFiles(workspace, { [fileOf(n)]: BODY, ...checksum });
    }
    const source = numbers(count).map(lineOf).join('\n');
    const inputs = { source, 'min-count': count, shard: `1/${count / 20}` };
    const result = await fetchInto(inputs, { workspace, ...PROBED });

    const fetched = reportOf(result).archives.map(({ name }) => parseInt(name));
    expect([result.errors, fetched.length]).toEqual([[], 20]);
    expect(digestsOf(result)).toEqual(fetched.map((n) => (hasChecksum(n) ? 'verified' : 'none')));
    expect(probeOf(result).namesListed).toBeGreaterThan(count);
    expect(probeOf(result).namesListed).toBeLessThan(4 * count);
  });

  const COUNT = 50;
  const names = numbers(COUNT).map((n) => `${n}.tar`);

  test('of URLs take one request each', async () => {
    const server = await serve(Object.fromEntries(names.map((name) => [name, BODY])));
    const result = await fetchInto({ source: server.source });

    expect(digestsOf(result)).toEqual(Array(COUNT).fill('verified'));
    expect(server.requests).toHaveLength(COUNT);
  });

  test('of S3 keys take one listing each, of that key alone', async () => {
    const s3 = closeLater(await startS3({}, { pageSize: 2 }));
    for (const name of names) {
      s3.put(name, BODY);
      s3.put(`${name}.sha256`, DIGEST);
    }
    const source = names.map((name) => `s3://builds/${name}`).join('\n');
    const inputs = { source, 's3-endpoint': s3.url, 's3-region': 'us-east-1' };
    const result = await fetchInto(inputs, { env: s3.env });

    expect(digestsOf(result)).toEqual(Array(COUNT).fill('verified'));
    // The listing, the checksum file and the archive; and once to learn that it must sign.
    expect(s3.requests.length).toBeLessThanOrEqual(3 * COUNT + 1);
  });
});
