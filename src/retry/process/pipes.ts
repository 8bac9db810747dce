// Node gives a child sockets where a shell gives it pipes, and Linux cannot open a socket as
// `/dev/stderr` or `/dev/stdin`, so `echo … > /dev/stderr` would fail. These are real pipes, made by
// way of a name that is gone again at once. They are undefined where Node's own will have to do.
import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { removeTrees } from '../../platform/remove.js';

interface Pipe {
  ours: Socket;
  /** The child's end. */
  theirs: number;
}

const { O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;
const WAKE_INTERVAL = 50;

function openEnds(name: string): { reader: number; writer: number } | undefined {
  if (process.platform !== 'linux') return undefined;
  try {
    execFileSync('mkfifo', ['-m', '600', name], { stdio: 'ignore' });
  } catch {
    return undefined;
  }
  let reader: number | undefined;
  try {
    reader = openSync(name, O_RDONLY | O_NONBLOCK);
    return { reader, writer: openSync(name, O_WRONLY) };
  } catch {
    if (reader !== undefined) closeSync(reader);
    return undefined;
  } finally {
    removeTrees([name]);
  }
}

/** Close `theirs` once the child has started. */
export function openOutputPipe(name: string): Pipe | undefined {
  const ends = openEnds(name);
  return ends && { ours: new Socket({ fd: ends.reader, writable: false }), theirs: ends.writer };
}

/** Call `close` once the child has ended. */
export function openInputPipe(name: string): (Pipe & { close(): void }) | undefined {
  const ends = openEnds(name);
  if (!ends) return undefined;
  const { reader, writer } = ends;
  const ours = new Socket({ fd: writer, readable: false });
  // Opening `/dev/stdin` waits for a writer, as this pipe once had a name, and ours may have closed.
  const waking = setInterval(() => {
    try {
      closeSync(openSync(`/proc/self/fd/${reader}`, O_WRONLY | O_NONBLOCK));
    } catch {
      // Without /proc there is no /dev/stdin either.
    }
  }, WAKE_INTERVAL).unref();
  const close = () => {
    clearInterval(waking);
    ours.destroy();
    closeSync(reader);
  };
  return { ours, theirs: reader, close };
}
