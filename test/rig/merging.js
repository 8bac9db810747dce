// Options for a fetch that is to be stopped in the middle of its merge.
const preload = (file) => ['--import', new URL(file, import.meta.url).href];

/**
 * The fetch gets `signal`, or the error code `fails`, just before its `change`th change to the
 * filesystem. The count starts at the first that matches `after`, as "renameSync FROM TO".
 */
export const interruptedAt = ({ signal = 'SIGKILL', change = 1, after = /^rename/, fails }) => ({
  nodeArgs: preload('interrupt.js'),
  env: { INTERRUPT: JSON.stringify({ signal, change, after: after.source, fails }) },
});

const inline = (code) => ['--import', `data:text/javascript,${encodeURIComponent(code)}`];

/** To this fetch, all others seem to run on another machine, and it to them. */
export const onMachine = (name) =>
  inline(`import os from 'node:os'; import { syncBuiltinESMExports } from 'node:module';
    os.hostname = () => '${name}'; syncBuiltinESMExports();`);

/** Its clock runs `factor` times as fast, so that it does not really wait for a lock to expire. */
export const fastClock = (factor) =>
  inline(`const now = performance.now.bind(performance);
    performance.now = () => now() * ${factor};`);

/** Replaces a function of `node:fs` by `expression`, which can use `args` and call `real()`. */
export const patchFs = (name, expression) =>
  inline(`import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
    const original = fs.${name};
    fs.${name} = (...args) => { const real = () => original(...args); return (${expression}); };
    syncBuiltinESMExports();`);

/** Each move of a merge prints "moving", and takes this long. */
export const slowMoves = (milliseconds) =>
  patchFs(
    'renameSync',
    `String(args[0]).includes('tree') && (console.error('moving'),
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${milliseconds})), real()`,
  );
