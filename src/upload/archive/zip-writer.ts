// The records of a zip. A small file's local header has its sizes. A large file is streamed, so its
// sizes follow it in a data descriptor, which Java allows only after deflated data.

const SIGNATURE = {
  localHeader: 0x04034b50,
  descriptor: 0x08074b50,
  directoryRecord: 0x02014b50,
  zip64End: 0x06064b50,
  zip64Locator: 0x07064b50,
  end: 0x06054b50,
};
const FLAG = { descriptor: 0x8, utf8: 0x800 };
const METHOD = { stored: 0, deflated: 8 };
const VERSION = { plain: 20, zip64: 45, madeOnUnix: (3 << 8) | 45 };
const ZIP64_EXTRA = 0x1;
const REGULAR_FILE = 0o100000;
/** In a field, these mean that the value is in a zip64 record. */
const MAX_16 = 0xffff;
const MAX_32 = 0xffffffff;
const DOS_TIME_RANGE = [Date.UTC(1980, 0, 1), Date.UTC(2107, 11, 31)] as const;

const LOCAL_HEADER_LENGTH = 30;

export interface ZipFile {
  name: string;
  permissions: number;
  mtimeMs: number;
}

export interface ZipRecord extends ZipFile {
  deflated: boolean;
  crc: number;
  size: number;
  compressedSize: number;
}

/** In UTC, as GitHub's client writes it. */
function dosTime(mtimeMs: number): number {
  const date = new Date(Math.min(Math.max(mtimeMs, DOS_TIME_RANGE[0]), DOS_TIME_RANGE[1]));
  const day =
    ((date.getUTCFullYear() - 1980) << 9) | ((date.getUTCMonth() + 1) << 5) | date.getUTCDate();
  const time =
    (date.getUTCHours() << 11) | (date.getUTCMinutes() << 5) | (date.getUTCSeconds() >> 1);
  return day * 0x10000 + time;
}

/** Little-endian fields, each as its width in bytes and its value. */
function fields(...values: [width: 2 | 4 | 8, value: number][]): Buffer {
  const bytes = Buffer.allocUnsafe(values.reduce((sum, [width]) => sum + width, 0));
  let at = 0;
  for (const [width, value] of values) {
    at =
      width === 8 ? bytes.writeBigUInt64LE(BigInt(value), at) : bytes.writeUIntLE(value, at, width);
  }
  return bytes;
}

/** The fields from "version needed" to "extra length", which both kinds of header have. */
function sharedFields(record: ZipRecord, flags: number, name: Buffer, extra: Buffer): Buffer {
  return fields(
    [2, extra.length > 0 ? VERSION.zip64 : VERSION.plain],
    [2, FLAG.utf8 | flags],
    [2, record.deflated ? METHOD.deflated : METHOD.stored],
    [4, dosTime(record.mtimeMs)],
    [4, record.crc],
    [4, record.compressedSize],
    [4, record.size],
    [2, name.length],
    [2, extra.length],
  );
}

const NO_EXTRA: Buffer = Buffer.alloc(0);
const SIZES_IN_EXTRA = { size: MAX_32, compressedSize: MAX_32 };

const zip64Extra = (...values: number[]) =>
  fields(
    [2, ZIP64_EXTRA],
    [2, 8 * values.length],
    ...values.map((value): [8, number] => [8, value]),
  );

export function localHeader(record: ZipRecord, flags = 0, extra = NO_EXTRA): Buffer[] {
  const name = Buffer.from(record.name);
  return [
    fields([4, SIGNATURE.localHeader]),
    sharedFields(record, flags, name, extra),
    name,
    extra,
  ];
}

function directoryRecord(record: ZipRecord, flags: number, offset: number): Buffer {
  const name = Buffer.from(record.name);
  const isZip64 = Math.max(record.size, record.compressedSize, offset) >= MAX_32;
  const extra = isZip64 ? zip64Extra(record.size, record.compressedSize, offset) : NO_EXTRA;
  return Buffer.concat([
    fields([4, SIGNATURE.directoryRecord], [2, VERSION.madeOnUnix]),
    sharedFields(isZip64 ? { ...record, ...SIZES_IN_EXTRA } : record, flags, name, extra),
    // No comment, the first disk, and no internal attributes.
    fields([2, 0], [2, 0], [2, 0]),
    fields([4, (REGULAR_FILE | record.permissions) * 0x10000], [4, isZip64 ? MAX_32 : offset]),
    name,
    extra,
  ]);
}

function endRecords(count: number, offset: number, size: number): Buffer {
  const shortCount = Math.min(count, MAX_16);
  const end = fields(
    [4, SIGNATURE.end],
    [4, 0],
    [2, shortCount],
    [2, shortCount],
    [4, Math.min(size, MAX_32)],
    [4, Math.min(offset, MAX_32)],
    [2, 0],
  );
  if (count < MAX_16 && Math.max(offset, size) < MAX_32) return end;
  const body = Buffer.concat([
    fields([2, VERSION.madeOnUnix], [2, VERSION.zip64], [8, 0]),
    fields([8, count], [8, count], [8, size], [8, offset]),
  ]);
  return Buffer.concat([
    fields([4, SIGNATURE.zip64End], [8, body.length]),
    body,
    fields([4, SIGNATURE.zip64Locator], [4, 0], [8, offset + size], [4, 1]),
    end,
  ]);
}

/** A streamed entry is a start, any number of `data` parts, and an end. */
export type ZipPart =
  /** Whole entries: the local header and the data of each record. */
  | { type: 'entries'; bytes: Buffer; records: ZipRecord[] }
  | { type: 'start'; file: ZipFile; expectedSize: number }
  | { type: 'data'; chunks: Buffer[] }
  | { type: 'end'; file: ZipFile; crc: number; size: number };

/** Lays out parts one after another, and keeps the central directory. */
export class ZipWriter {
  private offset = 0;
  private count = 0;
  private readonly directory: Buffer[] = [];
  private streamed = { headerOffset: 0, dataOffset: 0, isZip64: false };

  /** The next bytes of the zip. */
  add(part: ZipPart): Buffer[] {
    const chunks = this.encode(part);
    for (const chunk of chunks) this.offset += chunk.length;
    return chunks;
  }

  /** The last bytes of the zip. */
  finish(): Buffer[] {
    const size = this.directory.reduce((sum, records) => sum + records.length, 0);
    return [Buffer.concat([...this.directory, endRecords(this.count, this.offset, size)])];
  }

  private encode(part: ZipPart): Buffer[] {
    if (part.type === 'data') return part.chunks;
    if (part.type === 'start') return [this.startEntry(part.file, part.expectedSize)];
    if (part.type === 'end') return [this.endEntry(part.file, part.crc, part.size)];
    this.addToDirectory(part.records);
    return [part.bytes];
  }

  private addToDirectory(records: ZipRecord[]): void {
    let next = this.offset;
    const encoded = records.map((record) => {
      const offset = next;
      next += LOCAL_HEADER_LENGTH + Buffer.byteLength(record.name) + record.compressedSize;
      return directoryRecord(record, 0, offset);
    });
    this.directory.push(Buffer.concat(encoded));
    this.count += records.length;
  }

  /**
   * Java takes a descriptor to be zip64 only if a size needs it, whatever the header says. So the
   * header announces zip64 only when that is certain.
   */
  private startEntry(file: ZipFile, expectedSize: number): Buffer {
    const isZip64 = expectedSize > MAX_32;
    const sizes = isZip64 ? SIZES_IN_EXTRA : { size: 0, compressedSize: 0 };
    const record = { ...file, ...sizes, deflated: true, crc: 0 };
    const extra = isZip64 ? zip64Extra(0, 0) : NO_EXTRA;
    const header = Buffer.concat(localHeader(record, FLAG.descriptor, extra));
    this.streamed = { headerOffset: this.offset, dataOffset: this.offset + header.length, isZip64 };
    return header;
  }

  private endEntry(file: ZipFile, crc: number, size: number): Buffer {
    const { headerOffset, dataOffset, isZip64 } = this.streamed;
    const compressedSize = this.offset - dataOffset;
    const record = { ...file, deflated: true, crc, size, compressedSize };
    this.directory.push(directoryRecord(record, FLAG.descriptor, headerOffset));
    this.count++;
    const width = isZip64 || Math.max(size, compressedSize) > MAX_32 ? 8 : 4;
    return fields([4, SIGNATURE.descriptor], [4, crc], [width, compressedSize], [width, size]);
  }
}
