import { diskSpace, mountPoint, type DiskSpace } from '../../platform/disk.js';
import { GuardError, codeOf } from '../../platform/errors.js';
import { KiB, MiB, formatBytes, plural } from '../../platform/units.js';
import { DiskFullError } from './errors.js';

/** `12.0 GiB and 9,000 inodes` */
export const bytesAndInodes = ({ free, freeInodes }: DiskSpace) =>
  formatBytes(free) + (freeInodes === undefined ? '' : ` and ${plural(freeInodes, 'inode')}`);

/** By the time that we look, other archives may have given a few inodes back, or a few blocks. */
const lacksInodes = ({ free, freeInodes = Infinity }: DiskSpace) =>
  freeInodes < 1000 && freeInodes * 4 * KiB <= free;

/** Follows the free space of the filesystem that a fetch writes to. */
export class DiskWatch {
  readonly before: DiskSpace;
  lowest: number;
  private whenFull: DiskSpace | undefined;

  constructor(
    private readonly folder: string,
    private readonly minFree: number,
  ) {
    this.before = diskSpace(folder);
    this.lowest = this.before.free;
  }

  measure(): DiskSpace {
    const space = diskSpace(this.folder);
    this.lowest = Math.min(this.lowest, space.free);
    return space;
  }

  /** Bytes that may still be written. Some FUSE filesystems report no size at all. */
  room({ size, free } = this.measure()): number {
    return size === 0 ? Infinity : free - this.minFree;
  }

  /** Refuses what is known in advance not to fit. */
  require(bytes: number, entries: number): void {
    const space = this.measure();
    if (bytes > this.room(space)) {
      const floor = this.minFree > 0 ? `, and min-free-disk is ${formatBytes(this.minFree)}` : '';
      throw new DiskFullError(`it unpacks to ${formatBytes(bytes)}${floor}`);
    }
    if (entries > (space.freeInodes ?? Infinity)) {
      throw new DiskFullError(`it needs ${plural(entries, 'inode')}`);
    }
  }

  /** Call on a full disk before cleaning up, which would hide how things stood. */
  noteFull(): DiskSpace {
    return (this.whenFull ??= this.measure());
  }

  /** The one message for a full disk. `doing` and `progress` are clauses. */
  explainFull(error: unknown, doing: string, progress: string): GuardError {
    const space = this.noteFull();
    let why = '';
    if (error instanceof DiskFullError) why = `: ${error.message}`;
    else if (codeOf(error) === 'EDQUOT') why = ': the disk quota is used up';
    else if (lacksInodes(space)) why = ': the inodes ran out';

    return new GuardError(
      `No space left on device while ${doing}${why}. ` +
        `The filesystem at ${mountPoint(this.folder)} holds ${formatBytes(space.size)}; ` +
        `${bytesAndInodes(this.before)} were free at the start, ${bytesAndInodes(space)} when the fetch stopped. ` +
        `${progress}. Use a larger disk, free some space first, or fetch less with pattern or shard.`,
    );
  }
}

/** Even an empty file or a folder can take a block. */
const BLOCK = 4 * KiB;

/** Keeps one writer above `min-free-disk`. It looks at the disk more often as that comes nearer. */
export class FreeSpaceGuard {
  private unchecked = 0;

  constructor(
    private readonly folder: string,
    private readonly minFree: number,
    /** How many threads may be writing to the same disk at this moment. */
    private readonly writers: number,
  ) {}

  /** Call before writing `bytes`. */
  claim(bytes: number): void {
    if (this.minFree === 0) return;
    this.unchecked -= bytes + BLOCK;
    if (this.unchecked >= 0) return;

    const headroom = diskSpace(this.folder).free - this.minFree - (bytes + BLOCK) * this.writers;
    if (headroom < 0) {
      throw new DiskFullError(
        `going on would leave less than min-free-disk (${formatBytes(this.minFree)})`,
      );
    }
    this.unchecked = Math.min(headroom / 128, 16 * MiB);
  }
}
