interface EntryBase {
  /** As the archive spells it, with `/` between parts, and not yet validated. */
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

export interface FileEntry extends EntryBase {
  kind: 'file';
  /** The length on disk, holes included. The content never exceeds it. */
  size: number;
  /** A buffer if small. A stream is valid until the next entry is read, and may be left unread. */
  content: Buffer | AsyncIterable<Buffer>;
  /** For a sparse file: where the content's bytes go, in ascending order. */
  extents?: Extent[] | undefined;
}

export interface LinkEntry extends EntryBase {
  kind: 'symlink' | 'hardlink';
  target: string;
}

interface OtherEntry extends EntryBase {
  /** `special` is a device, a FIFO or a socket. */
  kind: 'directory' | 'special';
}

/** What every format hands to the writer. */
export type Entry = FileEntry | LinkEntry | OtherEntry;
