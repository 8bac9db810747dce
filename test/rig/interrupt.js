// Loaded into a fetch with `--import`, it signals that fetch at a chosen change to the filesystem.
// See `interruptedAt` in merging.js.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { signal, change, after, fails } = JSON.parse(process.env.INTERRUPT);
const CHANGES = ['renameSync', 'linkSync', 'appendFileSync', 'unlinkSync', 'rmdirSync'];
let seen = 0;

for (const name of CHANGES) {
  const original = fs[name];
  fs[name] = (...args) => {
    const counts = seen > 0 || new RegExp(after).test(`${name} ${args[0]} ${args[1]}`);
    if (!counts || ++seen !== change) return original(...args);

    fs.writeSync(2, `interrupted at ${name}\n`);
    if (fails) throw Object.assign(new Error(`${fails}: ${name}`), { code: fails, syscall: name });
    if (name === 'appendFileSync' && signal === 'SIGKILL') {
      original(args[0], args[1].slice(0, args[1].length / 2));
    }
    process.kill(process.pid, signal);
    // As long as a large merge would take to notice.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60);
    return original(...args);
  };
}
syncBuiltinESMExports();
