import { closeSync, openSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** libuv's UV_FS_O_EXLOCK, which opens a file with no sharing at all. */
const EXCLUSIVE = 0x1000_0000;

/** Holds `file` open as a virus scanner does, until the returned function is called. */
export function hold(file) {
  const fd = openSync(file, EXCLUSIVE);
  return () => closeSync(fd);
}

/** Waits until `condition` is true. It is an error if the program `running` ends first. */
export async function until(condition, running) {
  let ended;
  running.then((result) => (ended = result));
  while (!condition()) {
    if (ended) throw new Error(`The program ended first:\n${ended.stdout}${ended.stderr}`);
    await sleep(5);
  }
}

/** Options for a run with preload.js, which explains `settings`. */
export const preloaded = (settings = {}, env = {}) => ({
  nodeArgs: ['--import', new URL('preload.js', import.meta.url).href],
  env: { ...env, PRELOAD: JSON.stringify(settings) },
});

export const NODE_20 = path.resolve(import.meta.dirname, process.env.WINDOWS_NODE_20, 'node.exe');
