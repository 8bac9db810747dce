// Drives the readers over bytes in memory.
import { createHash } from 'node:crypto';
import { expect } from '@jest/globals';
import {
  decompress,
  readTar,
  readZipDirectory,
  readZipEntries,
} from '../../../src/fetch/formats/index.js';

/** `sizes` are the chunks' lengths, used in rotation. Each is a copy, which its reader may free. */
export async function* chunked(bytes, sizes = [256 * 1024]) {
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    yield Buffer.from(
      new Uint8Array(bytes.subarray(at, (at += sizes[turn % sizes.length]))).buffer,
    );
  }
}

export async function collect(content) {
  if (Buffer.isBuffer(content)) return content;
  const chunks = [];
  for await (const chunk of content) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export const admitAll = async () => {};

export const decoded = (bytes, sizes) => collect(decompress(chunked(bytes, sizes), admitAll));

/** The entries with their content in Buffers, and whatever the reader returns. */
export async function drain(reader) {
  const entries = [];
  while (true) {
    const { done, value } = await reader.next();
    if (done) return { entries, ...value };
    entries.push(value.content ? { ...value, content: await collect(value.content) } : value);
  }
}

export const untar = (bytes, sizes) => drain(readTar(decompress(chunked(bytes, sizes), admitAll)));

export async function listZip(bytes, maxEntries = Infinity) {
  const readAt = async (start, end) => bytes.subarray(start, end);
  return (await readZipDirectory(readAt, bytes.length, maxEntries)).entries;
}

export const openZip = (bytes, entries, sizes) =>
  readZipEntries(entries, chunked(bytes.subarray(entries[0]?.start, entries.at(-1)?.end), sizes));

export const unzip = async (bytes, sizes) => drain(openZip(bytes, await listZip(bytes), sizes));

/** Each path with its text, or else its link's target or its kind. */
export const outline = ({ entries }) =>
  entries.map(({ path, content, target, kind }) => [path, content?.toString() ?? target ?? kind]);

/** A file as it is on disk. */
export function withHoles({ content, size, extents }) {
  if (!extents) return content;
  const whole = Buffer.alloc(size);
  extents.reduce((at, { offset, length }) => at + content.copy(whole, offset, at, at + length), 0);
  return whole;
}

export async function expectFailure(promise, kind, message = '') {
  await expect(promise).rejects.toThrow(message);
  await expect(promise).rejects.toBeInstanceOf(kind);
}

/** The same incompressible bytes on every run. */
export const noise = (length) =>
  createHash('shake128', { outputLength: length }).update('noise').digest();

/** Bytes that compress to about half. */
export const text = (length) => Buffer.from(noise(length / 2).toString('hex'));

/** A copy with one bit changed. A negative offset counts from the end. */
export function flipped(bytes, offset, mask = 1) {
  const copy = Buffer.from(bytes);
  copy[offset < 0 ? copy.length + offset : offset] ^= mask;
  return copy;
}
