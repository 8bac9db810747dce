import { MiB, formatBytes } from '../../../platform/units.js';
import type { Entry, FileEntry } from '../../core/entry.js';
import {
  CorruptArchiveError,
  RejectedArchiveError,
  TrailingDataError,
  endsEarly,
} from '../../core/errors.js';
import {
  ByteReader,
  MAX_PADDING,
  MAX_SMALL_FILE,
  leadingZeros,
  readExactly,
  skipRest,
  skipZeros,
  streamTo,
} from '../byte-reader.js';
import { BLOCK, applyPax, corruptTar, padded, type TarOverrides } from './header.js';
import * as header from './header.js';
import { extentsOf, readOldMap, readPaxMap } from './sparse.js';

const TAR = 'the tar';

/** For all the headers of one entry: long names, attributes, a sparse map. */
const MAX_HEADER_BYTES = 8 * MiB;

/** pax (local, Solaris, global), GNU's long names, and labels and attributes that are ignored. */
const EXTENSION_TYPES = 'xXgLKVNAEI';

/** Types that have no data, whatever their size field says. POSIX makes unknown types files. */
const KINDS_WITHOUT_DATA = new Map<string, Exclude<Entry['kind'], 'file'>>([
  ['1', 'hardlink'],
  ['2', 'symlink'],
  ['3', 'special'],
  ['4', 'special'],
  ['5', 'directory'],
  ['6', 'special'],
]);

const notTar = () => new CorruptArchiveError('it is not a tar archive');

const isWholeHeader = (block: Buffer) => block.length === BLOCK && header.isHeader(block);

function checkHeaderBytes(bytes: number): void {
  if (bytes <= MAX_HEADER_BYTES) return;
  throw new RejectedArchiveError(
    `an entry in it has more than ${formatBytes(MAX_HEADER_BYTES)} of headers`,
  );
}

/** `trailing-data` is an end marker, and after it something that is neither zeros nor a tar. */
type TarEnding = 'marker' | 'no-marker' | 'trailing-data';

class TarParser {
  /** Where the next header is. */
  next = 0;
  ending: TarEnding = 'no-marker';
  private globals: TarOverrides = {};
  private overrides: TarOverrides = {};
  /** Whether an extension header is waiting for its entry. */
  private expectsEntry = false;
  private headerBytes = 0;
  private padding = 0;
  private started = false;

  constructor(private readonly reader: ByteReader) {}

  /** Handles a block that is not a header. Returns the header after the end marker, if any. */
  async handleNonHeader(block: Buffer): Promise<Buffer | undefined> {
    if (leadingZeros(block) < BLOCK) {
      if (this.next === 0) throw notTar();
      if (block.length === BLOCK) throw corruptTar(`a damaged header at byte ${this.next}`);
      if (block.length > 0 || this.expectsEntry) throw endsEarly(TAR);
      return undefined;
    }
    if (this.expectsEntry) throw corruptTar('an extended header without an entry');

    try {
      return await this.skipEndMarker();
    } catch (error) {
      if (!(error instanceof TrailingDataError)) throw error;
      this.ending = 'trailing-data';
      return undefined;
    }
  }

  /** Continues after a block of zeros. */
  private async skipEndMarker(): Promise<Buffer | undefined> {
    const { reader } = this;
    const zeros = await skipZeros(reader, MAX_PADDING - this.padding);
    this.padding += BLOCK + zeros;
    if ((await reader.peek(1)).length === 0) {
      this.ending = 'marker';
      return undefined;
    }
    const anotherTar = zeros >= BLOCK && zeros % BLOCK === 0;
    if (anotherTar && isWholeHeader(await reader.peek(BLOCK))) return reader.read(BLOCK);
    if (!this.started) throw notTar();

    // An end marker is two blocks. One alone, with more of the tar to come, is a zeroed header.
    if (zeros < BLOCK && !(await this.restIsPadding())) {
      throw corruptTar(`a zeroed header at byte ${this.next}`);
    }
    await skipRest(reader);
    this.ending = 'trailing-data';
    return undefined;
  }

  /** Whether the bytes end within the limit for padding, with no header and no end marker. */
  private async restIsPadding(): Promise<boolean> {
    const { reader } = this;
    await reader.skipTo(padded(reader.position));
    for (let zeroBlocks = 0; reader.position < this.next + MAX_PADDING;) {
      const block = reader.readBuffered(BLOCK) ?? (await reader.read(BLOCK));
      if (block.length < BLOCK) return zeroBlocks < 2;
      if (header.isHeader(block)) return false;
      zeroBlocks = leadingZeros(block) === BLOCK ? zeroBlocks + 1 : 0;
    }
    return false;
  }

  /** The length of an extension header's data, checked to be small enough to buffer. */
  extensionLength(block: Buffer): number {
    const length = header.sizeOf(block);
    checkHeaderBytes((this.headerBytes += BLOCK + length));
    this.next = this.reader.position + padded(length);
    return length;
  }

  applyExtension(type: string, data: Buffer): void {
    if (type === 'g') {
      applyPax(this.globals, data);
      delete this.globals.sparse;
    }
    if (type === 'L') this.overrides.path = header.textAt(data, 0, data.length);
    else if (type === 'K') this.overrides.target = header.textAt(data, 0, data.length);
    else if (type === 'x' || type === 'X') applyPax(this.overrides, data);
    else return;
    this.expectsEntry = true;
  }

  /** Returns a promise only if it has to wait for bytes. */
  entry(block: Buffer, type: string): Entry | Promise<Entry> {
    const local = this.overrides;
    const globals = this.globals;
    this.overrides = {};
    this.expectsEntry = false;
    this.headerBytes = 0;
    this.started = true;

    const path = local.sparse?.path ?? local.path ?? globals.path ?? header.pathOf(block);
    const mode = header.modeOf(block);
    const mtime = local.mtime ?? globals.mtime ?? header.mtimeOf(block);
    this.next = this.reader.position;

    const kind = KINDS_WITHOUT_DATA.get(type);
    if (kind === 'symlink' || kind === 'hardlink') {
      const target = local.target ?? globals.target ?? header.targetOf(block);
      return { kind, path, mode, mtime, target };
    }
    if (kind) return { kind, path, mode, mtime };
    if (type === 'M')
      throw new RejectedArchiveError(
        'it is one volume of a multi-volume tar, which is not supported',
      );

    const size = local.size ?? globals.size ?? header.sizeOf(block);
    this.next += padded(size);
    // `D` is a directory in GNU's incremental dumps. In v7 a slash marks one.
    if (type === 'D' || path.endsWith('/')) {
      return this.directory({ kind: 'directory', path, mode, mtime }, type, size);
    }

    const plain = type !== 'S' && !local.sparse;
    const content = plain && size <= MAX_SMALL_FILE ? this.reader.readBuffered(size) : undefined;
    if (content) return { kind: 'file', path, mode, mtime, size, content };
    return this.file({ kind: 'file', path, mode, mtime, size }, block, local);
  }

  /**
   * A directory has no data, whatever its size says. But an incremental dump lists its contents
   * there, and a few writers store data anyway, so what follows decides.
   */
  private async directory(entry: Entry, type: string, size: number): Promise<Entry> {
    if (size === 0) return entry;
    const following = await this.reader.peek(BLOCK);
    const mayBeEnd = type !== 'D' && leadingZeros(following) === following.length;
    if (mayBeEnd || isWholeHeader(following)) this.next = this.reader.position;
    else checkHeaderBytes(size);
    return entry;
  }

  private async file(
    file: Omit<FileEntry, 'content'>,
    block: Buffer,
    local: TarOverrides,
  ): Promise<Entry> {
    const { reader } = this;
    const old = header.typeOf(block) === 'S' ? await readOldMap(reader, block) : undefined;
    // The stored size excludes an old map's blocks, and includes a pax map's.
    const end = reader.position + file.size;
    this.next = reader.position + padded(file.size);
    const sparse = old ?? (local.sparse && (await readPaxMap(reader, local.sparse)));

    const stored = end - reader.position;
    const holes = sparse && { size: sparse.size, extents: extentsOf(sparse, stored) };
    const content =
      stored <= MAX_SMALL_FILE
        ? await readExactly(reader, stored, TAR)
        : streamTo(reader, end, TAR);
    return { ...file, ...holes, content };
  }
}

export async function* readTar(
  bytes: AsyncIterable<Buffer>,
): AsyncGenerator<Entry, { ending: TarEnding }> {
  const reader = new ByteReader(bytes);
  const tar = new TarParser(reader);
  try {
    while (true) {
      if (!reader.skipBuffered(tar.next) && !(await reader.skipTo(tar.next))) throw endsEarly(TAR);
      const found = reader.readBuffered(BLOCK) ?? (await reader.read(BLOCK));
      const block = isWholeHeader(found) ? found : await tar.handleNonHeader(found);
      if (!block) return { ending: tar.ending };

      const type = header.typeOf(block);
      if (EXTENSION_TYPES.includes(type)) {
        const length = tar.extensionLength(block);
        tar.applyExtension(
          type,
          reader.readBuffered(length) ?? (await readExactly(reader, length, TAR)),
        );
      } else {
        yield tar.entry(block, type);
      }
    }
  } finally {
    await reader.close();
  }
}
