// Writes a request's body so that a slow upload can be told from a stalled one.
import type { ClientRequest } from 'node:http';
import { readProc } from '../proc.js';
import { KiB } from '../units.js';

/** Progress shows in steps of about this size. A smaller body is written in one. */
export const WRITE_SIZE = 128 * KiB;

export const sizeOf = (chunks: Buffer[]) => chunks.reduce((sum, chunk) => sum + chunk.length, 0);

function* slicesOf(chunks: Buffer[]): Generator<Buffer, undefined> {
  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += WRITE_SIZE) yield chunk.subarray(at, at + WRITE_SIZE);
  }
}

/** Calls `onProgress` each time that the kernel has taken another part. */
export function writeChunks(outgoing: ClientRequest, chunks: Buffer[], onProgress: () => void) {
  const slices = slicesOf(chunks);
  let left = sizeOf(chunks);
  outgoing.setHeader('content-length', left);

  function writeNext(error?: Error | null): void {
    if (error || outgoing.destroyed) return;
    onProgress();
    if (outgoing.writableEnded) return;
    // Small chunks that are written in one tick share a system call.
    for (let size = 0; size < WRITE_SIZE && left > 0;) {
      const slice = slices.next().value as Buffer;
      size += slice.length;
      left -= slice.length;
      outgoing.write(slice, size >= WRITE_SIZE || left === 0 ? writeNext : undefined);
    }
    if (left === 0) outgoing.end();
  }
  // http-proxy-agent rebuilds the headers as it connects. After an earlier write, Node would send
  // them a second time, inside the body.
  outgoing.once('socket', () => writeNext());
}

/** How much of what was written the peer has yet to acknowledge. Only Linux tells. */
function unacknowledged({ socket }: ClientRequest): string | undefined {
  if (!socket?.localPort || !socket.remotePort) return undefined;
  const [local, remote] = [socket.localPort, socket.remotePort].map((port) =>
    port.toString(16).toUpperCase().padStart(4, '0'),
  );
  const table = readProc(socket.remoteFamily === 'IPv6' ? 'self/net/tcp6' : 'self/net/tcp');
  const established = new RegExp(`:${local} \\w+:${remote} 01 (\\w+):`);
  return established.exec(table)?.[1];
}

/**
 * The kernel takes megabytes at once, and a slow link then drains them without any event. The
 * returned function says whether that queue has changed since it was last called.
 */
export function watchSendQueue(outgoing: ClientRequest): () => boolean {
  let last: string | undefined;
  return () => {
    const before = last;
    last = unacknowledged(outgoing);
    return before !== undefined && last !== before;
  };
}
