// The copies that `rollback` restores from. They are open, unlinked files, so the command cannot
// delete them and nothing is left behind, even after a crash.
import { randomUUID } from 'node:crypto';
import {
  closeSync,
  constants,
  copyFileSync,
  fchmodSync,
  fstatSync,
  openSync,
  readSync,
  unlinkSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import path from 'node:path';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { processLimit } from '../../platform/proc.js';
import { diskSpace } from '../../platform/disk.js';
import { GuardError, codeOf, isExpectedError } from '../../platform/errors.js';
import { encodeName, withFile } from '../../platform/file-names.js';
import { ensureDirectory } from '../../platform/paths.js';
import { KiB, MiB } from '../../platform/units.js';
import { statOf } from './entry.js';

/**
 * A range of the pack file, in which ordinary copies are concatenated, or a whole reflink clone.
 */
export interface FileCopy {
  fd: number;
  offset: number;
  size: number;
  isClone: boolean;
}

/** A regular file as it was when it was listed. */
interface FileToCopy {
  names: [string, ...string[]];
  dev: bigint;
  size: number;
  ctimeNs: bigint;
  copy?: FileCopy | undefined;
}

/** Copies use at most this fraction of the free space and of the free inodes. */
const MAX_FREE_FRACTION = 0.1;
/** A smaller file is cheaper to pack, so it is cloned only if it does not fit. */
const MIN_CLONE_SIZE = 128 * KiB;
/** Linux's flag for an unnamed file. Node accepts it, but has no constant for it. */
const O_TMPFILE = 0o20000000 | constants.O_DIRECTORY;
const READ_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
/** Signals are not handled while copying blocks the event loop. */
const MAX_BLOCKING_MS = 100;

const buffers = [Buffer.allocUnsafe(MiB), Buffer.allocUnsafe(MiB)] as const;

const pathOf = (fd: number) => `/proc/self/fd/${fd}`;

/** Each chunk is valid until the next one is requested. */
function* read({ fd, offset, size }: Omit<FileCopy, 'isClone'>, buffer = buffers[0]) {
  for (let done = 0; done < size; done += buffer.length) {
    const chunk = buffer.subarray(0, size - done);
    for (let filled = 0; filled < chunk.length;) {
      const count = readSync(fd, chunk, filled, chunk.length - filled, offset + done + filled);
      if (count === 0) throw new GuardError('the file was truncated');
      filled += count;
    }
    yield chunk;
  }
}

/** Copying is a precaution, so a full disk or a locked file must not fail the step. */
function ignoreFailure<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (isExpectedError(error)) return undefined;
    throw error;
  }
}

/** Creates `file`, with the copy's content. An empty file has no copy. */
export function writeCopy(copy: FileCopy | undefined, file: string): void {
  if (copy?.isClone) {
    const flags = constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE;
    copyFileSync(pathOf(copy.fd), encodeName(file), flags);
    return;
  }
  withFile(encodeName(file), 'wx', (fd) => {
    for (const chunk of copy ? read(copy) : []) writeFileSync(fd, chunk);
  });
}

/** Compares the copy with a file of the same size. Undefined if either cannot be read. */
export const matchesCopy = (copy: FileCopy, file: string) =>
  ignoreFailure(() =>
    withFile(encodeName(file), READ_FLAGS, (fd) => {
      const actual = read({ fd, offset: 0, size: copy.size }, buffers[1]);
      for (const expected of read(copy)) if (!actual.next().value?.equals(expected)) return false;
      return true;
    }),
  );

/** Each clone is an open file. Only Linux reports this limit, and only there are clones made. */
const maxOpenFiles = () => processLimit('open files') ?? 0;

export class CopyStore {
  private pack: { fd: number; size: number } | undefined;
  private readonly clones = new Set<FileCopy>();
  /** How many more clones each filesystem may take. */
  private readonly clonesLeft = new Map<bigint, number>();
  private readonly maxClones = (ignoreFailure(maxOpenFiles) ?? 0) / 2;
  private lastYield = performance.now();

  constructor(
    private readonly tempDir: string,
    private readonly limit: number,
    private readonly signal: AbortSignal,
  ) {}

  /** Copies each file that has no copy yet, as space allows, and drops copies of other files. */
  async update(files: FileToCopy[]): Promise<void> {
    if (this.limit === 0) return;
    const used = new Set(files.map(({ copy }) => copy));
    for (const clone of this.clones) if (!used.has(clone)) this.dropClone(clone);
    this.clonesLeft.clear();

    const bySize = files.filter(({ size }) => size > 0).sort((a, b) => a.size - b.size);
    const large = bySize.filter(({ size }) => size >= MIN_CLONE_SIZE);
    await this.copyEach(large, (file) => this.clone(file));
    await this.copyEach(this.selectForPack(bySize), (file) => this.append(file));
    await this.copyEach(bySize, (file) => this.clone(file));
  }

  close(): void {
    for (const clone of this.clones) this.dropClone(clone);
    this.dropPack();
  }

  private async copyEach(files: FileToCopy[], copy: (file: FileToCopy) => FileCopy | undefined) {
    for (const file of files) {
      if (performance.now() - this.lastYield > MAX_BLOCKING_MS) {
        await yieldToEventLoop();
        this.lastYield = performance.now();
      }
      if (this.signal.aborted) return;
      file.copy ??= ignoreFailure(() => copy(file));
    }
  }

  /** Selects the files for the pack file, and starts a new one if they would not fit. */
  private selectForPack(bySize: FileToCopy[]): FileToCopy[] {
    const packed = this.pack?.size ?? 0;
    const { free = 0, freeInodes = Infinity } = ignoreFailure(() => diskSpace(this.tempDir)) ?? {};
    const hasInode = this.pack !== undefined || freeInodes * MAX_FREE_FRACTION >= 1;
    const capacity = hasInode ? Math.min(this.limit, (free + packed) * MAX_FREE_FRACTION) : 0;

    const candidates = bySize.filter(({ copy }) => !copy?.isClone);
    let total = 0;
    const chosen = candidates.filter(({ size }) => (total += size) <= capacity);
    const added = chosen.reduce((sum, { size, copy }) => sum + (copy ? 0 : size), 0);
    if (added > 0 && packed + added > capacity) {
      this.dropPack();
      for (const file of candidates) file.copy = undefined;
    }
    return chosen;
  }

  private append({ names: [file], size, ctimeNs }: FileToCopy): FileCopy | undefined {
    const pack = (this.pack ??= { fd: this.openPack(), size: 0 });
    let end = pack.size;
    const isComplete = withFile(encodeName(file), READ_FLAGS, (fd) => {
      for (const chunk of read({ fd, offset: 0, size })) {
        // A short write means that the disk is full.
        if (writeSync(pack.fd, chunk, 0, chunk.length, end) < chunk.length) return false;
        end += chunk.length;
      }
      return fstatSync(fd, { bigint: true }).ctimeNs === ctimeNs;
    });
    if (!isComplete) return undefined;
    pack.size = end;
    return { fd: pack.fd, offset: end - size, size, isClone: false };
  }

  private openPack(): number {
    ensureDirectory(this.tempDir);
    const file = path.join(this.tempDir, `ci-guard-rollback-${randomUUID()}`);
    const fd = openSync(file, 'wx+', 0o600);
    try {
      unlinkSync(file);
    } catch (error) {
      closeSync(fd);
      unlinkSync(file);
      throw error;
    }
    return fd;
  }

  /** A clone shares the file's blocks, so it must be on the file's own filesystem. */
  private clone({ names: [file], dev, size, ctimeNs }: FileToCopy): FileCopy | undefined {
    if (this.clones.size >= this.maxClones) return undefined;
    const left =
      this.clonesLeft.get(dev) ?? (diskSpace(file).freeInodes ?? Infinity) * MAX_FREE_FRACTION;
    this.clonesLeft.set(dev, left);
    if (left < 1) return undefined;

    const fd = openSync(encodeName(path.dirname(file)), O_TMPFILE | constants.O_RDWR, 0o600);
    const copy = { fd, offset: 0, size, isClone: true };
    this.clones.add(copy);
    try {
      copyFileSync(encodeName(file), pathOf(fd), constants.COPYFILE_FICLONE_FORCE);
      fchmodSync(fd, 0o600);
      if (statOf(file)?.ctimeNs !== ctimeNs) throw new GuardError('the file has changed');
    } catch (error) {
      this.dropClone(copy);
      if (codeOf(error) === 'ENOTSUP') this.clonesLeft.set(dev, 0);
      throw error;
    }
    this.clonesLeft.set(dev, left - 1);
    return copy;
  }

  private dropClone(clone: FileCopy): void {
    this.clones.delete(clone);
    ignoreFailure(() => closeSync(clone.fd));
  }

  private dropPack(): void {
    const { pack } = this;
    this.pack = undefined;
    if (pack) ignoreFailure(() => closeSync(pack.fd));
  }
}
