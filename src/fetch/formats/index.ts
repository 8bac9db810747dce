export { ByteReader } from './byte-reader.js';
export { decompress } from './compression/decompress.js';
export type { Entry, FileEntry, LinkEntry } from '../core/entry.js';
export {
  CorruptArchiveError,
  RejectedArchiveError,
  overLimit,
  tooManyEntries,
} from '../core/errors.js';
export { sniff } from './sniff.js';
export { readTar } from './tar/read.js';
export { readZipDirectory, type ZipEntry } from './zip/directory.js';
export type { ReadAt } from './zip/end-record.js';
export { readZipEntries } from './zip/entries.js';
