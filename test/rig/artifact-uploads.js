// The artifact destination in jest's own process, on real sockets. As with SKIP_WAITS and
// SKIP_STALLS, no time passes between retries, and only a request that stalls times out.
//
//   const { stored, error, infos, warnings, masks } = await uploadBytes(github.env, bytes, options);
//
// Options: those of the destination, any field of the payload, and `signal`.
import { jest } from '@jest/globals';
import http from 'node:http';
import timers from 'node:timers/promises';
import { recordingReporter } from './reporter.js';

const HOUR = 3_600_000;
const CHUNK_SIZE = 300_000;
const realClock = performance;
let waited = 0;

async function skipWait(milliseconds, ...rest) {
  const until = waited + milliseconds;
  await timers.setTimeout(1, ...rest);
  waited = Math.max(waited, until);
}

// These two belong to the test file. Node's `http` is shared with the next one.
jest.unstable_mockModule('node:timers/promises', () => ({ ...timers, setTimeout: skipWait }));
globalThis.performance = { now: () => realClock.now() + waited };
const { request } = http;
afterAll(() => void (http.request = request));
await import('./skip-stalls.js');

const { HttpClient } = await import('../../src/platform/http/client.js');
const { currentRun } = await import('../../src/platform/workflow-run.js');
const { openDestination } = await import('../../src/upload/destinations/artifacts.js');

/** Calls `open` with a destination's context, while the variables of a job are set. */
export function inJob(env, open, { retries = 2, signal = new AbortController().signal } = {}) {
  const reporter = recordingReporter();
  const context = {
    http: new HttpClient({ retries, idleTimeout: HOUR, signal, reporter }),
    reporter,
    run: currentRun(env),
    signal,
    entry: new URL('skip-stalls-thread.js', import.meta.url),
  };
  const saved = process.env;
  process.env = { ...env };
  const running = (async () => open(context))();
  return running.finally(() => (process.env = saved));
}

async function* inChunks(bytes) {
  for (let at = 0; at < bytes.length; at += CHUNK_SIZE) yield bytes.subarray(at, at + CHUNK_SIZE);
}

/** One at a time, since threads take the job from `process.env`. */
export function uploadBytes(env, content, given = {}) {
  const { overwrite = false, retentionDays = 0, retries = 2, idleTimeout = HOUR } = given;
  const bytes = Buffer.from(content);
  const { name = 'app', fileName = `${name}.zip`, maxSize = bytes.length } = given;
  const payload = { name, fileName, maxSize, read: given.read ?? (() => inChunks(bytes)) };

  async function upload(context) {
    try {
      const send = openDestination({ overwrite, retentionDays, retries, idleTimeout }, context);
      return { ...context.reporter, stored: await send(payload) };
    } catch (error) {
      return { ...context.reporter, error };
    }
  }
  return inJob(env, upload, { retries, signal: given.signal });
}
