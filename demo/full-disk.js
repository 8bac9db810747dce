import assert from 'node:assert/strict';
import { lstatSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Zstd } from '@hpcc-js/wasm-zstd';
import { Parser } from 'tar';
import { evaluate } from '../test/rig/expressions.js';
import { startFileServer } from '../test/rig/file-server.js';
import { buildRelease } from '../test/rig/release.js';
import { scratch, writeFiles } from '../test/rig/scratch.js';
import { mountSmallDisk, smallDisksAllowed } from '../test/rig/small-disk.js';
import { readTree } from '../test/rig/tree.js';
import { print, runStep } from './scenario.js';

const MIB = 1 << 20;
const BLOCK_SIZE = 4096;
const DISK_SIZE = 64 * MIB;
const SMALL_POOL = 'west-small';
const POOLS = `east-large: 80\n${SMALL_POOL}: 20`;

const mib = (bytes) => `${(bytes / MIB).toFixed(1)} MiB`;

/** The space that the files would use on the small disk. They can move while they are counted. */
function diskUsage(entry) {
  try {
    const stats = lstatSync(entry);
    if (!stats.isDirectory()) return Math.ceil(stats.size / BLOCK_SIZE) * BLOCK_SIZE;
    return readdirSync(entry).reduce((total, name) => total + diskUsage(path.join(entry, name)), 0);
  } catch {
    return 0;
  }
}

function unlimitedDisk() {
  const directory = scratch();
  return {
    path: directory,
    view: directory,
    usage: () => ({ used: diskUsage(directory) }),
    close() {},
  };
}

/** Runs `work` on a real disk of `size` bytes, if one can be mounted, and samples its usage. */
async function watchDisk(size, work) {
  const limited = smallDisksAllowed();
  const disk = limited ? await mountSmallDisk({ size }) : unlimitedDisk();
  let peak = 0;
  const sample = () => (peak = Math.max(peak, disk.usage().used));
  const timer = setInterval(sample, limited ? 5 : 250);
  try {
    const result = await work(disk);
    return { result, peak: sample(), limited };
  } finally {
    clearInterval(timer);
    await disk.close();
  }
}

/** Without ci-guard: download every archive into a cache, then extract them one by one. */
async function downloadThenExtract(urls, directory) {
  const zstd = await Zstd.load();
  const cached = (url) => path.join(directory, 'cache', path.posix.basename(url));
  mkdirSync(path.join(directory, 'cache'));
  let extracted = 0;
  try {
    for (const url of urls) {
      writeFileSync(cached(url), Buffer.from(await (await fetch(url)).arrayBuffer()));
    }
    for (const url of urls) {
      zstd.reset();
      const target = path.join(directory, 'out', path.posix.basename(url, '.tar.zst'));
      const entries = [];
      const parser = new Parser({
        onReadEntry: (entry) => entries.push(entry.concat().then((bytes) => [entry.path, bytes])),
      });
      parser.end(Buffer.from(zstd.decompressChunk(readFileSync(cached(url)), MIB)));
      writeFiles(target, Object.fromEntries(await Promise.all(entries)));
      extracted++;
    }
  } catch (error) {
    if (error.code !== 'ENOSPC') throw error;
  }
  return extracted;
}

/** The outputs of weighted-runner-select in the first run that gets the small pool. */
async function selectSmallPool() {
  for (let runId = 1001; ; runId++) {
    const env = { GITHUB_RUN_ID: String(runId) };
    const outputs = await runStep(
      'weighted-runner-select',
      { pools: POOLS, record: false },
      { env },
    );
    if (outputs.label === SMALL_POOL) return outputs;
  }
}

/** The pools of attempts 1 to 4, from GitHub's own evaluator, if the `pick` job does not rerun. */
const poolsByAttempt = (runsOn, outputs) =>
  ['1', '2', '3', '4'].map((run_attempt) =>
    evaluate(runsOn, { needs: { pick: { outputs } }, github: { run_attempt } }),
  );

async function run() {
  const { archives, tree } = await buildRelease();
  const server = await startFileServer(archives);
  const urls = Object.keys(archives).map(server.urlOf);
  const packed = Object.values(archives).reduce((total, bytes) => total + bytes.length, 0);
  const picked = await selectSmallPool();

  const baseline = await watchDisk(DISK_SIZE, ({ view }) => downloadThenExtract(urls, view));
  print.setup(
    `A job needs ${urls.length} .tar.zst archives (${mib(packed)}). Runners in ${SMALL_POOL} have a ${mib(DISK_SIZE)} disk.`,
    baseline.limited
      ? 'The disk is a real filesystem of that size.'
      : 'A small disk cannot be mounted here, so peak disk usage is compared with that size.',
  );
  assert(baseline.limited ? baseline.result < urls.length : baseline.peak > DISK_SIZE);
  print.problem(
    baseline.limited
      ? `Downloading and then extracting fills the disk after ${baseline.result} of ${urls.length} archives.`
      : `Downloading and then extracting needs ${mib(baseline.peak)}, which does not fit.`,
    `"Re-run failed jobs" uses the same pool every time: ${poolsByAttempt('needs.pick.outputs.label', picked).join(', ')}.`,
  );

  const streamed = await watchDisk(DISK_SIZE, async ({ path: workspace, view, prefix }) => {
    const inputs = { source: urls.join('\n'), path: 'out' };
    const outputs = await runStep('safe-fetch', inputs, { workspace, prefix });
    assert.deepEqual(readTree(path.join(view, 'out')), tree);
    return outputs;
  });
  await server.close();
  const pools = poolsByAttempt('fromJSON(needs.pick.outputs.plan)[github.run_attempt]', picked);
  assert(streamed.peak <= DISK_SIZE && pools.every((pool, i) => pool !== pools[i - 1]));
  print.solution(
    `safe-fetch extracts all ${streamed.result.count} archives correctly, using at most ${mib(streamed.peak)}.`,
    `weighted-runner-select changes the pool on each rerun: ${pools.join(', ')}.`,
  );
}

export default { title: '"No space left on device", and reruns on the same runners', run };
