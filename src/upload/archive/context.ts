import type { CompressionPool } from './pool.js';
import type { FileChanges } from './read.js';

/** What one pass over the selected files works with. */
export interface ArchiveContext {
  pool: CompressionPool;
  level: number;
  /** Later modification times are lowered to this one, in milliseconds since 1970. */
  latestTime: number;
  changes: FileChanges;
  /** Takes the number of bytes that have just been read. */
  onRead: (bytes: number) => void;
}
