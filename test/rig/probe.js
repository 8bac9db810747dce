// Loaded into a program with `--import`, it prints at exit what cannot be seen from outside.
// See `PROBED` and `probeOf` in fetching.js.
import { subscribe } from 'node:diagnostics_channel';
import fs, { readFileSync, writeSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { isMainThread } from 'node:worker_threads';

const seen = { threadsAtWork: 0, rangesAtOnce: 0, namesListed: 0 };
/** For each file, so that `rangesAtOnce` is never the sum of several. */
const openRanges = new Map();

/** On Linux, maxRSS starts at the size of the process that forked this one. */
const peakKiB = () =>
  process.platform === 'linux'
    ? /^VmHWM:\s*(\d+)/m.exec(readFileSync('/proc/self/status', 'utf8'))[1]
    : process.resourceUsage().maxRSS;

function countListedNames() {
  const { readdir, readdirSync } = fs;
  const counted = (names) => {
    seen.namesListed += names?.length ?? 0;
    return names;
  };
  fs.readdirSync = (...args) => counted(readdirSync(...args));
  fs.readdir = (...args) => {
    const done = args.pop();
    readdir(...args, (error, names) => done(error, counted(names)));
  };
  syncBuiltinESMExports();
}

if (isMainThread) {
  countListedNames();
  process.on('worker', (worker) => worker.once('message', () => seen.threadsAtWork++));
  subscribe('http.client.request.start', ({ request }) => {
    if (!request.hasHeader('range')) return;
    const open = openRanges.get(request.path) ?? new Set();
    openRanges.set(request.path, open.add(request));
    seen.rangesAtOnce = Math.max(seen.rangesAtOnce, open.size);
    request.once('close', () => open.delete(request));
  });
  process.on('exit', () => {
    writeSync(2, `probe ${JSON.stringify({ ...seen, peakMemory: peakKiB() * 1024 })}\n`);
  });
}
