import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { replaceFiles } from '../../src/migrate/index.js';
import { scratch } from '../rig/scratch.js';

const change = (name) => ({ path: name, before: 'old', after: 'new' });
const contents = (root) =>
  Object.fromEntries(readdirSync(root).map((f) => [f, readFileSync(path.join(root, f), 'utf8')]));

test('nothing is replaced if one file cannot be written', () => {
  const root = scratch({ a: 'old' });
  expect(() => replaceFiles(root, ['a', 'gone/b'].map(change))).toThrow(
    /Cannot write "gone\/b".*No file was changed/,
  );
  expect(contents(root)).toEqual({ a: 'old' });
});

test('a file that changed in the meantime is kept, and the error says what was replaced', () => {
  const root = scratch({ a: 'old', b: 'edited', c: 'old' });
  expect(() => replaceFiles(root, ['a', 'b', 'c'].map(change))).toThrow(
    /Cannot write "b": another program.*Only these files were migrated.*: "a"\./,
  );
  expect(contents(root)).toEqual({ a: 'new', b: 'edited', c: 'old' });
});
