import { randomBytes } from 'node:crypto';
import { readFileSync, rmSync, truncateSync } from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { jest } from '@jest/globals';
import { MiB } from '../../src/platform/units.js';
import { selectFiles } from '../../src/upload/select.js';
import { writeTarball } from '../../src/upload/tarball.js';
import { scratch } from '../rig/scratch.js';

// @actions/glob prints debug commands.
beforeAll(() => jest.spyOn(process.stdout, 'write').mockReturnValue(true));
afterAll(() => jest.restoreAllMocks());

const describeWithZstd = zlib.createZstdCompress ? describe : describe.skip;

describeWithZstd('writeTarball', () => {
  async function prepare() {
    const directory = scratch({ a: 'small', large: randomBytes(3 * MiB), z: 'last' });
    const abort = new AbortController();
    const { signal } = abort;
    const { entries } = await selectFiles({ patterns: [directory], keepSymlinks: true, signal });
    const target = path.join(scratch(), 'out');
    return {
      directory,
      abort,
      target,
      write: (to = target) => writeTarball(entries, to, 0, signal),
    };
  }

  test('the frame has a checksum', async () => {
    const { write, target } = await prepare();
    await write();
    const bytes = readFileSync(target);
    expect(bytes[4] & 0b100).toBe(0b100);
    bytes[bytes.length >> 1] ^= 1;
    expect(() => zlib.zstdDecompressSync(bytes)).toThrow(/checksum/);
  });

  test.each([
    ['a', rmSync],
    ['large', rmSync],
    ['large', (file) => truncateSync(file, 2 * MiB)],
    ['large', (file) => truncateSync(file, 4 * MiB)],
  ])('a change to %s after it was selected is an error that names it', async (name, change) => {
    const { write, directory } = await prepare();
    change(path.join(directory, name));
    await expect(write()).rejects.toThrow(new RegExp(`^Cannot pack ".*${name}"`));
  });

  test('a target that cannot be written is not blamed on a file', async () => {
    const { write, target } = await prepare();
    await expect(write(path.join(target, 'below'))).rejects.toMatchObject({ code: 'ENOENT' });
  });

  test('the 0666 that Windows reports becomes 0755 for a directory and 0644 for a file', async () => {
    const signal = new AbortController().signal;
    const patterns = [scratch({ 'directory/file': '' })];
    const { entries } = await selectFiles({ patterns, keepSymlinks: true, signal });
    for (const { stats } of entries) stats.mode = (stats.mode & ~0o777n) | 0o666n;
    const target = path.join(scratch(), 'out');

    const { platform } = process;
    const become = (value) => Object.defineProperty(process, 'platform', { value });
    become('win32');
    await writeTarball(entries, target, 0, signal).finally(() => become(platform));
    const tar = zlib.zstdDecompressSync(readFileSync(target));
    const modeAt = (header) => parseInt(tar.toString('latin1', header + 100, header + 108), 8);
    expect([0, 512].map(modeAt)).toEqual([0o755, 0o644]);
  });

  test('a cancellation stops it', async () => {
    const { write, abort } = await prepare();
    const writing = write();
    abort.abort(new Error('stop'));
    await expect(writing).rejects.toThrow('stop');
  });
});
