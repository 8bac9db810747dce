interface Named {
  /** As the archive spells it, with `/` between parts, and not yet checked. See `names.ts`. */
  path: string;
  /** Permission bits, if the archive has any. */
  mode?: number | undefined;
  /** Seconds since 1970, from a tar. */
  mtime?: number | undefined;
}

/** A run of data in a sparse file. */
export interface Extent {
  offset: number;
  length: number;
}

export interface FileEntry extends Named {
  kind: 'file';
  /** The length on disk, holes included. The content never exceeds it. */
  size: number;
  /** Whole if small. A stream is good until the next entry is asked for, and may be left unread. */
  content: Buffer | AsyncIterable<Buffer>;
  /** For a sparse file: where the content's bytes go, in rising order. */
  extents?: Extent[] | undefined;
}

export interface LinkEntry extends Named {
  kind: 'symlink' | 'hardlink';
  target: string;
}

interface BareEntry extends Named {
  /** `special` is a device, a FIFO or a socket. */
  kind: 'directory' | 'special';
}

/** What every format hands to the writer. */
export type Entry = FileEntry | LinkEntry | BareEntry;
