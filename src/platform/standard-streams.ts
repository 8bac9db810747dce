// Standard output and standard error: a reader may go away, but a disk may not lose bytes unseen.
import { closeSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import { isatty, WriteStream as TerminalStream } from 'node:tty';
import { codeOf, messageOf } from './errors.js';

/** EPIPE, and its forms on a socket and on Windows. */
const READER_GONE = ['EPIPE', 'ECONNRESET', 'EOF'];

/** False when nobody is left to read, as after `| head` or once a terminal has hung up. */
export function isLostOutput(stream: Writable, error: unknown): boolean {
  const code = codeOf(error) ?? '';
  // It only follows another error, which decides.
  if (code === 'ERR_STREAM_DESTROYED') return false;
  return !READER_GONE.includes(code) && !(code === 'EIO' && stream instanceof TerminalStream);
}

export const describeLostOutput = (name: 'stdout' | 'stderr', error: unknown) =>
  `Standard ${name === 'stdout' ? 'output' : 'error'} is incomplete: ${messageOf(error)}. ` +
  'Check the file or disk that it is redirected to.';

/** Call it before the first write. No failed write ends the process after that. */
export function prepareStandardStreams(): void {
  // At exit Node 20 resets each terminal that is still open, and aborts if one has hung up.
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    for (const fd of terminals) if (!isatty(fd)) closeSync(fd);
  });

  for (const [fd, stream] of [
    [1, process.stdout],
    [2, process.stderr],
  ] as [number, Writable][]) {
    stream.on('error', () => undefined);
    if (stream instanceof Socket) continue;
    // Node takes a short write to a file, which is how a disk fills up, for a complete one.
    stream._write = (chunk: Buffer, _, done) => {
      try {
        writeFileSync(fd, chunk);
      } catch (error) {
        done(error as Error);
        return;
      }
      done();
    };
  }
}

/** Settles once all that was written has left, or has failed to. */
export const flush = (stream: Writable) => new Promise((resolve) => stream.write('', resolve));
