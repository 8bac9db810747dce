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
