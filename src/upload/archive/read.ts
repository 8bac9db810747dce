// Reads files that a running process may still write, replace or delete. A file is read up to the
// size that it had when it was selected, unless another file has taken its name.
import { closeSync, constants, fstatSync, openSync, readSync, type Stats } from 'node:fs';
import { GuardError, codeOf } from '../../platform/errors.js';
import { retryWhileHeld } from '../../platform/remove.js';
import { quote } from '../../platform/text.js';
import { KiB, MiB, formatBytes } from '../../platform/units.js';
import type { UploadEntry } from '../select/index.js';

/** The names of the files that were no longer as they were selected. */
export interface FileChanges {
  vanished: string[];
  changed: string[];
}

export const noChanges = (): FileChanges => ({ vanished: [], changed: [] });

/** A file that has been replaced by a pipe must not block the open. Windows has no such flag. */
const OPEN_FLAGS = constants.O_RDONLY | constants.O_NONBLOCK;
const MAX_UNSIZED_FILE = 64 * MiB;

export const openFile = (file: string) => retryWhileHeld(() => openSync(file, OPEN_FLAGS));

export const isGone = (error: unknown) => ['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '');

export function unreadable(file: string, error: unknown): GuardError {
  if (error instanceof GuardError) return error;
  const remedy = 'Make it readable, or exclude it with a "!" line in "path".';
  return new GuardError(`Cannot read ${quote(file)} (${codeOf(error) ?? 'error'}). ${remedy}`);
}

/** Files such as /proc/cpuinfo have content, but report a size of 0. */
function readUnsized(fd: number, file: string): Buffer {
  const chunks = [];
  for (let size = 0; size <= MAX_UNSIZED_FILE;) {
    const chunk = Buffer.allocUnsafe(2 * KiB);
    const length = readSync(fd, chunk);
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, length));
    size += length;
  }
  throw new GuardError(
    `${quote(file)} reports no size, but has more than ${formatBytes(MAX_UNSIZED_FILE)}. ` +
      'Upload a copy of it instead.',
  );
}

export class SourceFile {
  /** The most that will be read. */
  readonly size: number;
  /** It is another file than the one that was selected, as after an atomic rename. */
  readonly isReplaced: boolean;
  private readonly content: Buffer | undefined;
  private position = 0;

  private constructor(
    private readonly entry: UploadEntry,
    private readonly fd: number,
    { ino, birthtimeMs, size }: Stats,
    private readonly changes: FileChanges,
  ) {
    // A new file often gets the inode of the one that was just deleted.
    this.isReplaced = ino !== entry.ino || birthtimeMs !== entry.birthtimeMs;
    if (size === 0 && entry.size === 0) this.content = readUnsized(fd, entry.file);
    this.size = this.content?.length ?? (this.isReplaced ? size : entry.size);
  }

  /** Undefined if the file has vanished, or its name is now that of something else. */
  static open(entry: UploadEntry, changes: FileChanges): SourceFile | undefined {
    let fd, source;
    try {
      fd = openFile(entry.file);
      const stats = fstatSync(fd);
      if (stats.isFile()) source = new SourceFile(entry, fd, stats, changes);
    } catch (error) {
      if (!isGone(error)) throw unreadable(entry.file, error);
    } finally {
      if (fd !== undefined && !source) closeSync(fd);
    }
    if (!source) changes.vanished.push(entry.name);
    return source;
  }

  /** Fills `buffer` unless the file ends first, and returns the part that was filled. */
  read<Memory extends ArrayBufferLike>(buffer: Buffer<Memory>): Buffer<Memory> {
    const wanted = Math.min(buffer.length, this.size - this.position);
    let length = this.content?.copy(buffer, 0, this.position) ?? 0;
    try {
      for (let read = -1; read !== 0 && length < wanted; length += read) {
        read = readSync(this.fd, buffer, length, wanted - length, this.position + length);
      }
    } catch (error) {
      throw unreadable(this.entry.file, error);
    }
    this.position += length;
    return buffer.subarray(0, length);
  }

  /** The rest of the file, in buffers that the caller may keep or send to a thread. */
  *pieces(pieceSize: number): Generator<Buffer<ArrayBuffer>> {
    while (this.position < this.size) {
      const wanted = Math.min(pieceSize, this.size - this.position);
      const piece = this.read(Buffer.allocUnsafeSlow(wanted));
      const isCutShort = piece.length < wanted;
      if (piece.length > 0) yield piece;
      if (isCutShort) return;
    }
  }

  /** Closes a file that has been read, and notes whether it has changed. */
  finish(): void {
    const { name, size, mtimeMs } = this.entry;
    try {
      const now = fstatSync(this.fd);
      const isSame = this.position === this.size && now.size === size && now.mtimeMs === mtimeMs;
      if (!isSame) this.changes.changed.push(name);
    } finally {
      this.close();
    }
  }

  close(): void {
    closeSync(this.fd);
  }
}

/** The permission bits to store. Windows has none, and the 0666 that Node reports is too open. */
export function permissionsOf({ kind, mode }: UploadEntry): number {
  if (process.platform !== 'win32') return mode & 0o7777;
  return kind === 'directory' ? 0o755 : mode & 0o755;
}
