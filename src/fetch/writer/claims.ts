/** What has become of an archive since it was committed. */
export interface CommitResult {
  name: string;
  /** `on-conflict` passed over one of its entries, or gave its path to a later archive. */
  overruled: boolean;
  deleted: boolean;
}

/** An archive, or a tarball within it. */
export interface Owner {
  label: string;
  receipt: CommitResult;
}

/** The same for all spellings that the filesystem takes for one path. */
export const pathKey = (path: string, foldsCase: boolean) =>
  foldsCase ? path.normalize('NFC').toUpperCase().toLowerCase() : path;

/**
 * Which archives of this fetch put a path there: several, if they had the same content. What lies
 * below a claimed folder is theirs too, unless it has a claim of its own.
 */
export class Claims {
  private readonly owners = new Map<string, Owner[]>();

  constructor(private readonly foldsCase: boolean) {}

  get(path: string): Owner[] | undefined {
    return this.owners.get(this.keyOf(path));
  }

  set(path: string, owners: Owner[]): void {
    this.owners.set(this.keyOf(path), owners);
  }

  /** Forgets the claims below a folder that is being replaced, and tells whose they were. */
  takeBelow(folder: string): Owner[] {
    const prefix = `${this.keyOf(folder)}/`;
    const below = [...this.owners].filter(([key]) => key.startsWith(prefix));
    for (const [key] of below) this.owners.delete(key);
    return below.flatMap(([, owners]) => owners);
  }

  private keyOf(path: string): string {
    return pathKey(path, this.foldsCase);
  }
}
