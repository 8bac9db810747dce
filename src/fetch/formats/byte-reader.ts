const NOTHING: Buffer = Buffer.alloc(0);

/** Reads a stream by the byte. It copies only what spans two chunks. */
export class ByteReader {
  private readonly source: AsyncIterator<Buffer>;
  private chunk = NOTHING;
  private at = 0;
  /** What comes after `chunk` and before the source's next, last first. */
  private readonly waiting: Buffer[] = [];
  /** Stays set after a failure, so that every later read fails alike. */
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

  /** The next bytes if they are at hand, which saves an `await`. */
  take(length: number): Buffer | undefined {
    return length <= this.atHand ? this.advance(length) : undefined;
  }

  /** Shorter only at the end. */
  async read(length: number): Promise<Buffer> {
    const end = this.offset + length;
    const first = await this.some(end);
    if (first.length === length || !(await this.fill())) return first;

    const joined = Buffer.allocUnsafe(length);
    let filled = first.copy(joined);
    while (filled < length && (await this.fill())) {
      filled += this.advance(Math.min(length - filled, this.atHand)).copy(joined, filled);
    }
    return joined.subarray(0, filled);
  }

  /** Shorter only at the end. */
  async peek(length: number): Promise<Buffer> {
    const bytes = await this.read(length);
    this.unread(bytes);
    return bytes;
  }

  /** What one chunk holds before the offset `end`. Empty there, and at the stream's end. */
  async some(end = Infinity): Promise<Buffer> {
    if (this.offset < end) await this.fill();
    return this.advance(this.atHandBefore(end));
  }

  /** Puts back the bytes that were read last. */
  unread(bytes: Buffer): void {
    this.offset -= bytes.length;
    if (bytes.length <= this.at) {
      this.at -= bytes.length;
      return;
    }
    this.waiting.push(this.chunk.subarray(this.at));
    this.chunk = bytes;
    this.at = 0;
  }

  /** Skips what is at hand, and tells whether that reached `offset`. */
  skipAtHand(offset: number): boolean {
    const length = this.atHandBefore(offset);
    this.at += length;
    this.offset += length;
    return this.offset >= offset;
  }

  /** False if the stream ends first. */
  async skipTo(offset: number): Promise<boolean> {
    while (!this.skipAtHand(offset)) if (!(await this.fill())) return false;
    return true;
  }

  /** Everything unread. Leaving it early closes the source. */
  rest(): AsyncIterable<Buffer> {
    const iterator: AsyncIterator<Buffer, undefined> = {
      next: async () => {
        const value = await this.some();
        return value.length > 0 ? { value } : { done: true, value: undefined };
      },
      return: async () => {
        await this.close();
        return { done: true, value: undefined };
      },
    };
    return { [Symbol.asyncIterator]: () => iterator };
  }

  /** The bytes before the offset `end`. Leaving them early keeps the source open. */
  async *upTo(end: number): AsyncGenerator<Buffer, void> {
    for (let chunk = await this.some(end); chunk.length > 0; chunk = await this.some(end)) {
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

  private get atHand(): number {
    return this.chunk.length - this.at;
  }

  private atHandBefore(end: number): number {
    return Math.max(0, Math.min(end - this.offset, this.atHand));
  }

  private advance(length: number): Buffer {
    this.offset += length;
    return this.chunk.subarray(this.at, (this.at += length));
  }

  /** False at the end. An abandoned read-ahead may be waiting here too, so the pull is shared. */
  private async fill(): Promise<boolean> {
    while (this.atHand === 0) {
      const next = this.waiting.pop();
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
    else this.waiting.unshift(next.value);
    this.pulling = undefined;
  }
}
