import { noteGarbage } from '../../platform/memory.js';
import { KiB, MiB, formatBytes } from '../../platform/units.js';
import { RejectedArchiveError, endsEarly } from '../core/errors.js';

const EMPTY: Buffer = Buffer.alloc(0);

/** A buffered reader for a stream. It copies only reads that span chunks. */
export class ByteReader {
  private readonly source: AsyncIterator<Buffer>;
  private chunk = EMPTY;
  private at = 0;
  /** Chunks to read after `chunk` and before the source's next one, as a stack. */
  private readonly queued: Buffer[] = [];
  /** Stays set after a failure, so that every later read fails the same way. */
  private pulling: Promise<void> | undefined;
  private ended = false;
  private offset: number;

  constructor(bytes: AsyncIterable<Buffer>, position = 0) {
    this.source = bytes[Symbol.asyncIterator]();
    this.offset = position;
  }

  /** The offset of the next byte. */
  get position(): number {
    return this.offset;
  }

  /** The next bytes if they are already buffered, which saves an `await`. */
  readBuffered(length: number): Buffer | undefined {
    return length <= this.buffered ? this.advance(length) : undefined;
  }

  /** Returns fewer bytes only at the end of the stream. */
  async read(length: number): Promise<Buffer> {
    const end = this.offset + length;
    const first = await this.readChunk(end);
    if (first.length === length || !(await this.fill())) return first;

    const joined = Buffer.allocUnsafe(length);
    let filled = first.copy(joined);
    while (filled < length && (await this.fill())) {
      filled += this.advance(Math.min(length - filled, this.buffered)).copy(joined, filled);
    }
    return joined.subarray(0, filled);
  }

  /** Returns fewer bytes only at the end of the stream. */
  async peek(length: number): Promise<Buffer> {
    const bytes = await this.read(length);
    this.unread(bytes);
    return bytes;
  }

  /** Up to one chunk, stopping at the offset `end`. Empty at `end` or the end of the stream. */
  async readChunk(end = Infinity): Promise<Buffer> {
    if (this.offset < end) await this.fill();
    return this.advance(this.bufferedBefore(end));
  }

  /** Puts back the bytes that were read last. */
  unread(bytes: Buffer): void {
    this.offset -= bytes.length;
    if (bytes.length <= this.at) {
      this.at -= bytes.length;
      return;
    }
    this.queued.push(this.chunk.subarray(this.at));
    this.chunk = bytes;
    this.at = 0;
  }

  /** Skips buffered bytes only. True if that reached `offset`. */
  skipBuffered(offset: number): boolean {
    const length = this.bufferedBefore(offset);
    this.at += length;
    this.offset += length;
    return this.offset >= offset;
  }

  /** False if the stream ends first. */
  async skipTo(offset: number): Promise<boolean> {
    while (!this.skipBuffered(offset)) if (!(await this.fill())) return false;
    return true;
  }

  /** All unread bytes. Stopping early closes the source. */
  rest(): AsyncIterable<Buffer> {
    const iterator: AsyncIterator<Buffer, undefined> = {
      next: async () => {
        const value = await this.readChunk();
        return value.length > 0 ? { value } : { done: true, value: undefined };
      },
      return: async () => {
        await this.close();
        return { done: true, value: undefined };
      },
    };
    return { [Symbol.asyncIterator]: () => iterator };
  }

  /** The bytes before the offset `end`. Stopping early keeps the source open. */
  async *upTo(end: number): AsyncGenerator<Buffer, void> {
    for (
      let chunk = await this.readChunk(end);
      chunk.length > 0;
      chunk = await this.readChunk(end)
    ) {
      yield chunk;
    }
  }

  async close(): Promise<void> {
    if (this.ended) return;
    this.ended = true;
    const closing = this.source.return?.();
    // A generator returns only after its pending read, which may have stalled.
    if (this.pulling) closing?.catch(() => undefined);
    else await closing;
  }

  private get buffered(): number {
    return this.chunk.length - this.at;
  }

  private bufferedBefore(end: number): number {
    return Math.max(0, Math.min(end - this.offset, this.buffered));
  }

  private advance(length: number): Buffer {
    this.offset += length;
    const bytes = this.chunk.subarray(this.at, (this.at += length));
    // The caller may give its memory to another thread.
    if (this.buffered === 0) [this.chunk, this.at] = [EMPTY, 0];
    return bytes;
  }

  /** False at the end. An abandoned read-ahead may be waiting here too, so the pull is shared. */
  private async fill(): Promise<boolean> {
    while (this.buffered === 0) {
      const next = this.queued.pop();
      if (next) {
        this.chunk = next;
        this.at = 0;
      } else if (this.ended) return false;
      else await (this.pulling ??= this.pull());
    }
    return true;
  }

  private async pull(): Promise<void> {
    const next = await this.source.next();
    if (next.done) this.ended = true;
    else this.queued.unshift(next.value);
    this.pulling = undefined;
  }
}

/** A file up to this size is returned as one buffer, and a larger one as a stream. */
export const MAX_SMALL_FILE = MiB;

/** Exactly `length` bytes. `what` names the archive or stream in the error if it ends first. */
export async function readExactly(reader: ByteReader, length: number, what: string) {
  const bytes = await reader.read(length);
  if (bytes.length < length) throw endsEarly(what);
  return bytes;
}

/** The bytes up to the offset `end`. Stopping early keeps the reader open. */
export async function* streamTo(reader: ByteReader, end: number, what: string) {
  while (reader.position < end) {
    const chunk = await reader.readChunk(end);
    if (chunk.length === 0) throw endsEarly(what);
    yield chunk;
  }
}

const ZEROS = Buffer.alloc(64 * KiB);

/** Tapes and disk images are padded with megabytes. Only a decompression bomb has more. */
export const MAX_PADDING = 256 * MiB;

export function leadingZeros(bytes: Buffer): number {
  let at = 0;
  while (at < bytes.length && bytes[at] === 0) {
    const length = Math.min(bytes.length - at, ZEROS.length);
    if (ZEROS.compare(bytes, at, at + length, 0, length) !== 0) {
      while (bytes[at] === 0) at++;
      break;
    }
    at += length;
  }
  return at;
}

const tooMuchPadding = () =>
  new RejectedArchiveError(`it has more than ${formatBytes(MAX_PADDING)} of padding`);

/** Reads to the end, because a decoder or a zip verifies its last checksum only there. */
export async function skipRest(reader: ByteReader): Promise<void> {
  if (await reader.skipTo(reader.position + MAX_PADDING)) throw tooMuchPadding();
}

/** Moves to the next byte that is not zero, or to the end, and returns the number skipped. */
export async function skipZeros(reader: ByteReader, limit = MAX_PADDING): Promise<number> {
  for (let skipped = 0; ;) {
    const chunk = await reader.readChunk();
    const zeros = leadingZeros(chunk);
    skipped += zeros;
    noteGarbage(zeros);
    if (skipped > limit) throw tooMuchPadding();
    if (zeros === chunk.length && zeros > 0) continue;
    reader.unread(chunk.subarray(zeros));
    return skipped;
  }
}
