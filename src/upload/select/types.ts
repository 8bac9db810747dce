export interface UploadSearch {
  /** Globs in upload-artifact's syntax. */
  patterns: string[];
  /** Absolute. The default is the directory that the patterns share. */
  root: string | undefined;
  includeHidden: boolean;
  /** Selects symlinks and directories themselves, for a format that can store them. */
  keepSymlinks: boolean;
  ifNoFilesFound: 'warn' | 'error' | 'ignore';
  signal: AbortSignal;
}

/** Plain data, so that it can be sent to a thread. */
export interface UploadEntry {
  /** Absolute. */
  file: string;
  /** Relative to the root, with forward slashes. */
  name: string;
  kind: 'file' | 'directory' | 'symlink';
  /** 0 unless it is a file. */
  size: number;
  mode: number;
  mtimeMs: number;
  /** These two tell a file from one that has replaced it. */
  ino: number;
  birthtimeMs: number;
  /** A symlink's target, as it is stored. */
  target?: string;
  /** `dev:ino` of a file with several hard links. Set only with `keepSymlinks`. */
  inode?: string;
}

export interface UploadSelection {
  root: string;
  /** Sorted by name. */
  entries: UploadEntry[];
}
