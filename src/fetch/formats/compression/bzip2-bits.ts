import { MiB } from '../../../platform/units.js';
import { CorruptArchiveError, endsEarly } from '../../core/errors.js';
import type { ByteReader } from '../byte-reader.js';

const BZIP2 = 'the bzip2 stream';

/** 900,000 symbols of the longest code, 20 bits, and their tables. */
const MAX_PACKED_BLOCK = 2.25 * MiB;

export const badBzip2 = (problem: string) =>
  new CorruptArchiveError(`${BZIP2} is damaged (${problem})`);

/** Lets synchronous code read a stream's bits, most significant first. */
export class BitReader {
  /** The low `count` bits of `held` were taken from the stream and are still unread. */
  private held = 0;
  private count = 0;
  private bytes: Buffer = Buffer.alloc(0);
  private at = 0;

  constructor(private readonly reader: ByteReader) {}

  /** Runs `decode` with a whole block at hand. */
  async withBlock<T>(decode: () => T): Promise<T> {
    this.bytes = await this.reader.some();
    if (this.bytes.length < MAX_PACKED_BLOCK) {
      this.reader.unread(this.bytes);
      this.bytes = await this.reader.read(2 * MAX_PACKED_BLOCK);
    }
    this.at = 0;
    const result = decode();
    this.reader.unread(this.bytes.subarray(this.at));
    return result;
  }

  /** At most 24 bits. */
  peek(count: number): number {
    for (; this.count < count; this.count += 8) {
      const byte = this.bytes[this.at++];
      if (byte === undefined) throw endsEarly(BZIP2);
      this.held = (this.held << 8) | byte;
    }
    return (this.held >>> (this.count - count)) & ((1 << count) - 1);
  }

  /** At most 24 bits. */
  read(count: number): number {
    const bits = this.peek(count);
    this.count -= count;
    return bits;
  }

  readInt32(): number {
    return (this.read(16) << 16) | this.read(16);
  }
}
