// Node's gunzip treats whatever follows a member as another member, and if that fails it drops its
// buffered output. So each member's header and trailer are parsed here (RFC 1952).
import { crc32, createInflateRaw } from 'node:zlib';
import { endsEarly } from '../core/errors.js';
import { readExactly, type ByteReader } from './byte-reader.js';
import { OUTPUT_CHUNK, corruptStream, pump, type Decoder } from './decoder.js';

const GZIP = 'the gzip stream';

const FIXED_HEADER = 10;
const TRAILER = 8;
const FLAG = { headerCrc: 0x02, extra: 0x04, name: 0x08, comment: 0x10, reserved: 0xe0 };

const corrupt = (problem: string) => corruptStream('gzip', problem);

async function skipHeader(reader: ByteReader): Promise<void> {
  let crc = 0;
  async function read(length: number): Promise<Buffer> {
    const bytes = await readExactly(reader, length, GZIP);
    if (length > 0) crc = crc32(bytes, crc);
    return bytes;
  }
  async function skipString(): Promise<void> {
    for (let nul = -1; nul < 0;) {
      const chunk = await reader.readChunk();
      if (chunk.length === 0) throw endsEarly(GZIP);
      nul = chunk.indexOf(0);
      reader.unread(chunk);
      await read(nul < 0 ? chunk.length : nul + 1);
    }
  }

  const flags = (await read(FIXED_HEADER)).readUInt8(3);
  if (flags & FLAG.reserved) throw corrupt('unknown header flags');
  if (flags & FLAG.extra) await read((await read(2)).readUInt16LE());
  if (flags & FLAG.name) await skipString();
  if (flags & FLAG.comment) await skipString();
  if (flags & FLAG.headerCrc) {
    const expected = crc & 0xffff;
    if ((await read(2)).readUInt16LE() !== expected) throw corrupt('wrong header checksum');
  }
}

async function* inflate(reader: ByteReader): AsyncGenerator<Buffer> {
  const unused = yield* pump(createInflateRaw({ chunkSize: OUTPUT_CHUNK }), reader.rest(), GZIP);
  for (const chunk of unused.reverse()) reader.unread(chunk);
}

/** Decodes one member, whose magic number has been checked. */
async function* decodeMember(reader: ByteReader): AsyncGenerator<Buffer> {
  await skipHeader(reader);
  let crc = 0;
  let length = 0;
  for await (const chunk of inflate(reader)) {
    crc = crc32(chunk, crc);
    length += chunk.length;
    yield chunk;
  }
  const trailer = await readExactly(reader, TRAILER, GZIP);
  if (trailer.readUInt32LE(0) !== crc) throw corrupt('wrong checksum');
  if (trailer.readUInt32LE(4) !== length % 2 ** 32) throw corrupt('wrong length');
}

export const createDecoder = (): Decoder => ({ decode: decodeMember });
