// Loaded with `--import`, it makes `node:fs` behave as on Windows where Wine does not:
// a drive's root cannot be made, and a long path needs the prefix \\?\. PRELOAD holds, as JSON:
//
//   symlinks    `denied`, as without the privilege; or `allowed`, and then a link is really a
//               file that holds "symlink TYPE TARGET"
//   announce    a pattern for "FROM TO"; "renaming" is printed before each such rename
//   pauseUntil  that rename then waits until this file exists
//   slowTimers  a factor for the delay of every setTimeout
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';

const { symlinks, announce, pauseUntil, slowTimers } = JSON.parse(process.env.PRELOAD);
const MAX_PATH = 260;

function wrap(name, wrapper) {
  const original = fs[name];
  fs[name] = Object.assign((...args) => wrapper(original, ...args), original);
}

function fail(code, syscall, file) {
  throw Object.assign(new Error(`${code}: ${syscall} '${file}'`), { code, syscall, errno: -1 });
}

wrap('mkdirSync', (mkdir, file, options) =>
  /^[a-z]:[\\/]$/i.test(file) ? fail('EPERM', 'mkdir', file) : mkdir(file, options),
);

// Node 20 adds the prefix to a string, but not to a Buffer.
if (process.version.startsWith('v20.')) {
  for (const name of Object.keys(fs).filter((name) => /^(?!write|append).*Sync$/.test(name))) {
    wrap(name, (original, file, ...rest) => {
      const bare = Buffer.isBuffer(file) && !String(file).startsWith('\\\\?\\');
      return bare && file.length >= MAX_PATH ? fail('ENOENT', name, file) : original(file, ...rest);
    });
  }
}

if (announce) {
  wrap('renameSync', (rename, from, to) => {
    if (new RegExp(announce).test(`${from} ${to}`)) {
      fs.writeSync(2, 'renaming\n');
      const nothing = new Int32Array(new SharedArrayBuffer(4));
      while (pauseUntil && !fs.existsSync(pauseUntil)) Atomics.wait(nothing, 0, 0, 20);
    }
    rename(from, to);
  });
}

if (slowTimers) {
  const original = setTimeout;
  globalThis.setTimeout = (run, delay = 0, ...args) => original(run, delay * slowTimers, ...args);
}

if (symlinks === 'denied') wrap('symlinkSync', (_, target) => fail('EPERM', 'symlink', target));

if (symlinks === 'allowed') {
  const { lstatSync, constants } = fs;
  const targetOf = (file) =>
    lstatSync(file, { throwIfNoEntry: false })?.isFile()
      ? /^symlink \w+ (.*)/.exec(fs.readFileSync(file, 'utf8'))?.[1]
      : undefined;
  const resolve = (link, target) => path.resolve(String(link), '..', String(target));

  wrap('symlinkSync', (_, target, link, type) => {
    // Node's own choice when it is given none.
    const stats = fs.statSync(resolve(link, target), { throwIfNoEntry: false });
    type ??= stats?.isDirectory() ? 'dir' : 'file';
    fs.writeFileSync(link, `symlink ${type} ${target}`, { flag: 'wx' });
  });
  wrap('lstatSync', (lstat, file, options) => {
    const stats = lstat(file, options);
    if (targetOf(file)) stats.mode = stats.mode.constructor(constants.S_IFLNK | 0o777);
    return stats;
  });
  wrap('statSync', (stat, file, options) => {
    const target = targetOf(file);
    return target ? fs.statSync(resolve(file, target), options) : stat(file, options);
  });
  wrap('readlinkSync', (readlink, file, options) => {
    const target = targetOf(file);
    if (!target) return readlink(file, options);
    return (options?.encoding ?? options) === 'buffer' ? Buffer.from(target) : target;
  });
}

syncBuiltinESMExports();
