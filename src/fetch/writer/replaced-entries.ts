import fs from 'node:fs';
import type { LinkEntry } from '../core/entry.js';
import { unstrippedPath } from './entry-path.js';

/** What a hard link can point to: a file on the disk, or a symlink that is not created yet. */
export type Original = { file: string | Buffer } | Pick<LinkEntry, 'target' | 'mtime'>;

/**
 * Keeps the entries whose paths stripping gave to later ones, since a hard link further on in the
 * tar may still need their content. They are removed with the stage directory.
 */
export class ReplacedEntries {
  private readonly byName = new Map<string, Original>();
  private directory: string | undefined;
  private files = 0;

  constructor(
    private readonly stageDir: string,
    private readonly originalAt: (path: string) => Original | undefined,
  ) {}

  /** Moves the entry that has these names away from `path`. */
  keep(names: string[], path: string): void {
    let original = this.originalAt(path);
    if (original && 'file' in original) {
      this.directory ??= fs.mkdtempSync(`${this.stageDir}/replaced-`);
      const file = `${this.directory}/${this.files++}`;
      fs.renameSync(original.file, file);
      original = { file };
    }
    if (original) for (const name of names) this.byName.set(name, original);
  }

  forget(name: string): void {
    this.byName.delete(name);
  }

  originalOf({ target }: LinkEntry): Original | undefined {
    return this.byName.get(unstrippedPath(target));
  }
}
