export { ByteReader } from './byte-reader.js';
export { decompress } from './decompress.js';
export { sniff } from './table.js';
export { readTar } from './tar/read.js';
export { readZipDirectory, type ReadAt } from './zip/directory.js';
export { readZipEntries } from './zip/entries.js';
export type { ZipEntry } from './zip/record.js';
