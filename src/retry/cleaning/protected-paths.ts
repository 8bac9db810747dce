import { fstatSync, type BigIntStats, type Stats } from 'node:fs';
import path from 'node:path';
import { inodeOf, readLink, statOf } from './entry.js';
import { FOLDS_CASE } from './glob.js';

/** Where Linux gives up too. */
const MAX_LINKS = 40;

const keyOf = (file: string) => (FOLDS_CASE ? file.normalize().toLowerCase() : file);

/** The paths that cleaning must leave, with every link and directory needed to reach them. */
export class ProtectedPaths {
  private readonly whole = new Set<string>();
  private readonly onTheWay = new Set<string>();
  /** Our own output may have been sent to a file, such as a batch job's log. */
  private readonly outputs = [1, 2]
    .map((fd) => fstatSync(fd, { bigint: true }))
    .filter((stats) => stats.isFile());

  constructor(private readonly root: string) {}

  /** Takes absolute paths, and walks each as the system would. */
  add(files: string[]): void {
    for (const file of files) this.follow(file);
  }

  /** The entry must stay as it is, with all that it holds. */
  covers(file: string, stats?: Stats | BigIntStats): boolean {
    if (stats && !stats.isDirectory() && (this.needs(file) || this.isOutput(file, stats))) {
      return true;
    }
    if (this.whole.size === 0) return false;
    for (let each = file; each.length > this.root.length; each = path.dirname(each)) {
      if (this.whole.has(keyOf(each))) return true;
    }
    return false;
  }

  /** The entry itself must stay, whatever becomes of the things in it. */
  needs(file: string): boolean {
    return this.onTheWay.has(keyOf(file));
  }

  private isOutput(file: string, { ino }: Stats | BigIntStats): boolean {
    const candidates = this.outputs.filter((output) => Number(output.ino) === Number(ino));
    const exact = candidates.length > 0 && statOf(file);
    return !!exact && candidates.map(inodeOf).includes(inodeOf(exact));
  }

  private follow(file: string): void {
    let reached = '';
    let pending: string[] = [];
    const turnTo = (target: string) => {
      const { root } = path.parse(target);
      if (root !== '') reached = root;
      pending = [...target.slice(root.length).split(path.sep), ...pending];
    };

    turnTo(file);
    for (let links = 0; pending.length > 0 && links <= MAX_LINKS;) {
      const next = path.join(reached, pending.shift() ?? '');
      const stats = statOf(next);
      if (!stats) return;
      this.onTheWay.add(keyOf(next));
      const target = stats.isSymbolicLink() ? readLink(next) : undefined;
      if (target === undefined) {
        reached = next;
      } else {
        links++;
        turnTo(target);
      }
    }
    if (pending.length === 0) this.whole.add(keyOf(reached));
  }
}
