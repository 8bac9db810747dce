import { createHash } from 'node:crypto';
import { CorruptArchiveError } from './formats/index.js';

export class DigestMismatchError extends CorruptArchiveError {
  constructor(expected: string, actual: string) {
    super(`its SHA-256 is ${actual}, but should be ${expected}`);
  }
}

/** Passes bytes through, and at their end tells `onEnd` their SHA-256. */
export async function* hashing(bytes: AsyncIterable<Buffer>, onEnd: (sha256: string) => void) {
  const hash = createHash('sha256');
  for await (const chunk of bytes) {
    hash.update(chunk);
    yield chunk;
  }
  onEnd(hash.digest('hex'));
}
