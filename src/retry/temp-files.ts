import { randomUUID } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ensureDirectory } from '../platform/paths.js';
import { removeTrees } from '../platform/remove.js';

/** Our scripts and step files. They have no folder, which a full disk could not provide. */
export class TempFiles {
  readonly paths = new Set<string>();
  private readonly prefix = `ci-guard-${randomUUID()}-`;

  constructor(private readonly folder: string) {}

  pathOf(name: string): string {
    return path.resolve(this.folder, this.prefix + name);
  }

  /** Writes the file, unless it is still there from an earlier call. */
  ensure(name: string, content: string): string {
    const file = this.pathOf(name);
    this.paths.add(file);
    if (existsSync(file)) return file;
    ensureDirectory(this.folder);
    writeFileSync(file, content, { flag: 'wx' });
    return file;
  }

  /** A file that a background process holds open on Windows stays, and that is no failure. */
  removeAll(): void {
    removeTrees([...this.paths]);
  }
}
