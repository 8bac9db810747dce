// Writes archives for tests and the demo. Nothing is checked, so names and links can be hostile.
//
// `entries` is an object, or an array of [name, value] pairs where a name repeats. A value is a
// string, a Buffer, { content, mode, mtime }, { symlink }, { hardlink }, { directory: true, mode }
// or { fifo: true }. In an array, a name may be a Buffer.
import zlib from 'node:zlib';

const BLOCK = 512;
const MTIME = 1_700_000_000;

const KINDS = {
  symlink: { flag: '2', type: 0o120000, mode: 0o777 },
  hardlink: { flag: '1', mode: 0o644 },
  directory: { flag: '5', type: 0o040000, mode: 0o755 },
  fifo: { flag: '6', type: 0o010000, mode: 0o644 },
  content: { flag: '0', type: 0o100000, mode: 0o644 },
};

const bytesOf = (value) => (Buffer.isBuffer(value) ? value : Buffer.from(value));

function normalize(entries) {
  return (Array.isArray(entries) ? entries : Object.entries(entries)).map(([name, value]) => {
    const given = typeof value === 'string' || Buffer.isBuffer(value) ? { content: value } : value;
    const kind = Object.keys(KINDS).find((key) => key in given) ?? 'content';
    const slash = kind === 'directory' && !String(name).endsWith('/') ? '/' : '';
    return {
      ...KINDS[kind],
      kind,
      name: Buffer.concat([bytesOf(name), Buffer.from(slash)]),
      mode: given.mode ?? KINDS[kind].mode,
      mtime: given.mtime ?? MTIME,
      content: bytesOf(given.content ?? ''),
      target: bytesOf(given.symlink ?? given.hardlink ?? ''),
    };
  });
}

const octal = (value, width) => `${value.toString(8).padStart(width - 1, '0')}\0`;

/** A ustar header and its padded data. `fields` maps offsets to bytes that overwrite the header. */
export function tarMember({ name, flag = '0', content = '', fields = {}, ...rest }) {
  const { mode = 0o644, mtime = MTIME, target = '', size = bytesOf(content).length } = rest;
  const data = bytesOf(content);
  const member = Buffer.alloc(BLOCK + Math.ceil(data.length / BLOCK) * BLOCK);
  bytesOf(name).copy(member, 0, 0, 100);
  member.write(octal(mode, 8) + octal(0, 8) + octal(0, 8) + octal(size, 12), 100);
  member.write(`${octal(Math.floor(mtime), 12)}        ${flag}`, 136);
  bytesOf(target).copy(member, 157, 0, 100);
  member.write('ustar\x0000', 257);
  for (const [offset, bytes] of Object.entries(fields)) bytesOf(bytes).copy(member, Number(offset));
  const sum = member.subarray(0, BLOCK).reduce((total, byte) => total + byte);
  member.write(octal(sum, 7), 148);
  data.copy(member, BLOCK);
  return member;
}

/** A pax header from [key, value] pairs. Its flag is `g` if it is global. */
export function paxMember(records, flag = 'x') {
  const lines = records.map(([key, value]) => {
    const line = Buffer.concat([` ${key}=`, value, '\n'].map(bytesOf));
    const length = line.length + String(line.length + String(line.length).length).length;
    return Buffer.concat([Buffer.from(String(length)), line]);
  });
  return tarMember({ name: 'PaxHeader', flag, content: Buffer.concat(lines) });
}

/** With `pax`, every entry has a pax header, as in what Python writes. */
export function tar(entries, { pax = false } = {}) {
  const members = normalize(entries).flatMap((entry) => {
    const records = [];
    if (entry.name.length > 100 || entry.name.includes(0)) records.push(['path', entry.name]);
    if (entry.target.length > 100) records.push(['linkpath', entry.target]);
    if (pax || !Number.isInteger(entry.mtime)) records.push(['mtime', String(entry.mtime)]);
    return records.length > 0 ? [paxMember(records), tarMember(entry)] : [tarMember(entry)];
  });
  return Buffer.concat([...members, Buffer.alloc(2 * BLOCK)]);
}

/** Little-endian numbers, each given as [width in bytes, value]. */
function pack(...fields) {
  const bytes = Buffer.alloc(fields.reduce((total, [width]) => total + width, 0));
  fields.reduce((at, [width, value]) => {
    bytes.writeUIntLE(value, at, Math.min(width, 6));
    return at + width;
  }, 0);
  return bytes;
}

/** Stands in a zip's field for a number that is given elsewhere. */
const IN_ZIP64 = 0xffffffff;

function zipEnd(count, length, offset) {
  const counts = (width, value) => [
    [width, value],
    [width, value],
  ];
  const short = counts(2, Math.min(count, 0xffff));
  const start = Math.min(offset, IN_ZIP64);
  const end = pack([4, 0x06054b50], [4, 0], ...short, [4, length], [4, start], [2, 0]);
  if (count < 0xffff && start < IN_ZIP64) return end;
  return Buffer.concat([
    pack([4, 0x06064b50], [8, 44], ...counts(2, 45), [8, 0]),
    pack(...counts(8, count), [8, length], [8, offset]),
    pack([4, 0x07064b50], [4, 0], [8, offset + length], [4, 1]),
    end,
  ]);
}

/** As upload-artifact writes them: sizes and CRC after the data, modes only in the directory. */
export function zip(entries, { level = 6 } = {}) {
  const body = [];
  const records = [];
  let offset = 0;
  for (const { kind, name, type, mode, content, target } of normalize(entries)) {
    if (kind === 'hardlink') throw new Error('A zip cannot hold a hard link.');
    const data = kind === 'symlink' ? target : content;
    const deflated = kind === 'content' && level > 0;
    const packed = deflated ? zlib.deflateRawSync(data, { level }) : data;
    // Version needed; flags for a data descriptor and UTF-8; method; time and date.
    const common = pack([2, 20], [2, 0x808], [2, deflated ? 8 : 0], [4, 0x576e0000]);
    const sizes = pack([4, zlib.crc32(data)], [4, packed.length], [4, data.length]);
    const lengths = pack([2, name.length], [2, 0]);

    const header = [pack([4, 0x04034b50]), common, Buffer.alloc(12), lengths, name];
    const parts = [...header, packed, pack([4, 0x08074b50]), sizes];
    const place = pack([8, 0], [2, type | mode], [4, offset]);
    const madeOnUnix = pack([4, 0x02014b50], [2, 0x032d]);
    records.push(Buffer.concat([madeOnUnix, common, sizes, lengths, place, name]));
    body.push(...parts);
    offset += parts.reduce((total, part) => total + part.length, 0);
  }
  const directory = Buffer.concat(records);
  return Buffer.concat([...body, directory, zipEnd(records.length, directory.length, offset)]);
}

/** The bytes before and after the data of `large`, in a stored zip64 that goes on with `files`. */
export function zip64Around(large, files) {
  const small = Object.entries(files).map(([name, text]) => {
    const data = bytesOf(text);
    return { name, data, size: data.length, crc: zlib.crc32(data) };
  });
  const body = [];
  const records = [];
  let offset = 0;
  for (const { name, size, crc, data = Buffer.alloc(0) } of [large, ...small]) {
    const common = pack([2, 45], [4, 0], [4, 0x576e0000], [4, crc], [4, IN_ZIP64], [4, IN_ZIP64]);
    const extra = (...numbers) =>
      pack([2, 1], [2, 8 * numbers.length], ...numbers.map((number) => [8, number]));
    const named = (between, field) => {
      const lengths = pack([2, bytesOf(name).length], [2, field.length]);
      return [common, lengths, between, bytesOf(name), field];
    };
    const header = Buffer.concat([pack([4, 0x04034b50]), ...named(pack(), extra(size, size))]);
    const place = pack([8, 0], [2, 0o100644], [4, IN_ZIP64]);
    records.push(pack([4, 0x02014b50], [2, 0x032d]), ...named(place, extra(size, size, offset)));
    body.push(header, data);
    offset += header.length + size;
  }
  const directory = Buffer.concat(records);
  const end = zipEnd(small.length + 1, directory.length, offset);
  return [body[0], Buffer.concat([...body.slice(1), directory, end])];
}

async function zstd(bytes, { level = 3, checksum = false, contentSize = false }) {
  const { Zstd } = await import('@hpcc-js/wasm-zstd');
  const encoder = await Zstd.load();
  encoder.reset();
  encoder.setCompressionLevel(level);
  const frame = Buffer.concat(
    contentSize
      ? [encoder.compress(bytes, level)]
      : [encoder.compressChunk(bytes), encoder.compressEnd()],
  );
  if (!checksum) return frame;

  // This encoder has no switch for it: set the flag, and append the low half of the XXH64.
  const { xxhash64 } = await import('hash-wasm');
  frame[4] |= 0x04;
  return Buffer.concat([frame, Buffer.from((await xxhash64(bytes)).slice(8), 'hex').reverse()]);
}

async function sevenZip(format, bytes, { level = 1, switches = [] }) {
  const { default: start } = await import('7z-wasm');
  const program = await start({ print: () => {} });
  program.FS.writeFile('plain', bytes);
  // It sets our exit code to its own.
  const { exitCode } = process;
  program.callMain(['a', `-t${format}`, `-mx${level}`, ...switches, 'packed.out', 'plain']);
  process.exitCode = exitCode;
  return Buffer.from(program.FS.readFile('packed.out'));
}

const ENCODERS = {
  gzip: (bytes, { level }) => zlib.gzipSync(bytes, { level }),
  zstd,
  xz: (bytes, options) => sevenZip('xz', bytes, options),
  bzip2: (bytes, options) => sevenZip('bzip2', bytes, options),
};

/**
 * Options: `level`. For zstd also `checksum` and `contentSize`, both off unless asked for.
 * For xz and bzip2 also 7-Zip's `switches`.
 */
export async function compress(format, bytes, options = {}) {
  return ENCODERS[format](bytesOf(bytes), options);
}

/** Sets the dictionary of the first block in what `compress` gave to 2 to the power `log`. */
export function withXzDictionary(bytes, log) {
  bytes[16] = (log - 12) * 2;
  bytes.writeUInt32LE(zlib.crc32(bytes.subarray(12, 20)), 20);
  return bytes;
}
