// Loaded into a program with `--import`, it skips the waits between retries. The program's clock
// jumps instead, and each request tells a stand-in by how much, in the header `x-waited` (ms).
import http from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';

const { setTimeout: sleep } = timers;
const { request } = http;
const now = performance.now.bind(performance);
let waited = 0;

timers.setTimeout = async (milliseconds, ...rest) => {
  const until = waited + milliseconds;
  await sleep(1, ...rest);
  waited = Math.max(waited, until);
};
performance.now = () => now() + waited;
http.request = (...args) => request(...args).setHeader('x-waited', Math.round(waited));
syncBuiltinESMExports();
