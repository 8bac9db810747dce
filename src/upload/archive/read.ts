// Reads files that a running process may still write or delete. A file is read up to the size that
// it had when it was selected.
import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { GuardError, codeOf } from '../../platform/errors.js';
import { retryWhileHeld } from '../../platform/remove.js';
import { quote } from '../../platform/text.js';
import type { UploadEntry } from '../select/index.js';

/** The names of the files that were no longer as they were selected. */
export interface FileChanges {
  vanished: string[];
  changed: string[];
}

export const noChanges = (): FileChanges => ({ vanished: [], changed: [] });

/** A file that has been replaced by a pipe must not block the open. Windows has no such flag. */
const OPEN_FLAGS = constants.O_RDONLY | constants.O_NONBLOCK;

export const isGone = (error: unknown) => ['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '');

export function unreadable(file: string, error: unknown): GuardError {
  const remedy = 'Make it readable, or exclude it with a "!" line in "path".';
  return new GuardError(`Cannot read ${quote(file)} (${codeOf(error) ?? 'error'}). ${remedy}`);
}

export class SourceFile {
  private position = 0;

  private constructor(
    private readonly entry: UploadEntry,
    private readonly fd: number,
    private readonly changes: FileChanges,
  ) {}

  /** Undefined if the file has vanished. */
  static open(entry: UploadEntry, changes: FileChanges): SourceFile | undefined {
    try {
      const fd = retryWhileHeld(() => openSync(entry.file, OPEN_FLAGS));
      return new SourceFile(entry, fd, changes);
    } catch (error) {
      if (!isGone(error)) throw unreadable(entry.file, error);
      changes.vanished.push(entry.name);
      return undefined;
    }
  }

  /** Fills `buffer` unless the file ends first, and returns the part that was filled. */
  read<Memory extends ArrayBufferLike>(buffer: Buffer<Memory>): Buffer<Memory> {
    const wanted = Math.min(buffer.length, this.entry.size - this.position);
    let length = 0;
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
    while (this.position < this.entry.size) {
      const wanted = Math.min(pieceSize, this.entry.size - this.position);
      const piece = this.read(Buffer.allocUnsafeSlow(wanted));
      const isCutShort = piece.length < wanted;
      if (piece.length > 0) yield piece;
      if (isCutShort) return;
    }
  }

  close(): void {
    const { name, size, mtimeMs } = this.entry;
    try {
      const now = fstatSync(this.fd);
      const isSame = this.position === size && now.size === size && now.mtimeMs === mtimeMs;
      if (!isSame) this.changes.changed.push(name);
    } finally {
      closeSync(this.fd);
    }
  }
}

/** The permission bits to store. Windows has none, and the 0666 that Node reports is too open. */
export function permissionsOf({ kind, mode }: UploadEntry): number {
  if (process.platform !== 'win32') return mode & 0o7777;
  return kind === 'directory' ? 0o755 : mode & 0o755;
}
