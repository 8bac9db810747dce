// Compares the selection with the real @actions/glob on random trees and patterns.
// SEED and ROUNDS choose the cases.
import * as fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { jest } from '@jest/globals';
import fc from 'fast-check';
import { recordingReporter } from '../rig/reporter.js';
import { scratch } from '../rig/scratch.js';

const numRuns = Number(process.env.ROUNDS ?? 250);

let home;
jest.unstable_mockModule('node:os', () => ({ ...os, default: os, homedir: () => home }));
const glob = await import('@actions/glob');
const { selectFiles } = await import('../../src/upload/select/index.js');

const start = process.cwd();
const { write } = process.stdout;
// @actions/glob prints debug commands.
beforeAll(() => void (process.stdout.write = () => true));
afterAll(() => {
  process.stdout.write = write;
  process.chdir(start);
});

const often = (weight, arbitrary) => ({ weight, arbitrary });
const oneOf = (...values) => fc.constantFrom(...values);

const name = fc.oneof(
  often(6, oneOf('a', 'b', 'a.txt', 'ab')),
  often(1, oneOf('.h', '.h.txt')),
  often(1, oneOf('A', 'a-b', 'a b', '[a]', '*', '?', 'a\\b', '!a', '#a', '~', '{a,b}', 'é😀')),
);
const levels = fc.array(name, { minLength: 1, maxLength: 4 });
const node = fc.record({
  at: levels,
  kind: oneOf('file', 'file', 'file', 'file', 'directory', 'link'),
  /** For a link: which earlier path it points to, and how many levels above that. */
  to: fc.nat(30),
  up: fc.nat(2),
});

const WILDCARDS = ['*', '*', '**', '**', '*.txt', 'a*', '?', '??', '.*', '[ab]', '[!a]*', '[a-c]*'];
const ODDITIES = ['[a]', '[[]a]', '\\*', '[*]', '\\a', 'a**', '[', '[!]', '[]a]', '[[:upper:]]'];
const level = fc.oneof(
  often(6, oneOf('same', 'escaped')),
  often(5, oneOf(...WILDCARDS)),
  often(1, oneOf(...ODDITIES, '{a,b}', '@(a|b)', 'missing')),
);
/** A line starts as the path of a node, so that it often matches. */
const line = fc.record({
  not: oneOf('', '', '', '', '!', '!', '!', '!!', '! ', '!!!', '# ', '  '),
  from: oneOf('', '', '', './', '~/', 'absolute'),
  node: fc.nat(30),
  levels: fc.array(level, { maxLength: 4 }),
  end: oneOf('', '', '', '', '/', '//', '/**', '/**/', ' '),
});

const scenario = fc.record({
  cwd: oneOf('w', 'w', 'w', 'w [1]', '*?', 'w\\(x)', '.w'),
  nodes: fc.array(node, { minLength: 4, maxLength: 24, size: 'max' }),
  lines: fc.array(line, { minLength: 1, maxLength: 5, size: 'max' }),
  includeHidden: fc.boolean(),
});

const escaped = (text) => text.replace(/[[*?\\!#~]/g, '\\$&');

function build({ cwd, nodes, lines }) {
  home = path.join(scratch(), cwd);
  fs.mkdirSync(home);
  process.chdir(home);
  for (const { at, kind, to, up } of nodes) {
    const file = path.join(...at);
    const target = path.join(home, ...nodes[to % nodes.length].at.slice(0, up ? -up : undefined));
    try {
      fs.mkdirSync(kind === 'directory' ? file : path.dirname(file), { recursive: true });
      if (kind === 'file') fs.writeFileSync(file, file, { flag: 'wx' });
      if (kind === 'link') fs.symlinkSync(target, file);
    } catch {
      // An earlier node is in the way.
    }
  }
  return lines.map(({ not, from, node, levels, end }, index) => {
    const { at } = nodes[node % nodes.length];
    const parts = levels.flatMap((each, depth) => {
      if (each === 'same') return at[depth] ?? [];
      return each === 'escaped' ? escaped(at[depth] ?? 'a') : each;
    });
    const prefix = from === 'absolute' ? `${escaped(home)}/` : from;
    return (index === 0 ? '' : not) + (prefix + parts.join('/') || '.') + end;
  });
}

/** upload-artifact's rules. Undefined where its search fails with a system error. */
async function reference(patterns, { includeHidden, keepSymlinks }) {
  const globber = await glob.create(patterns.join('\n'), {
    followSymbolicLinks: !keepSymlinks,
    matchDirectories: keepSymlinks,
    excludeHiddenFiles: !includeHidden,
  });
  const searchPaths = globber.getSearchPaths();
  // The walk must never leave the scratch directory.
  fc.pre(searchPaths.every((each) => each.startsWith(home)));
  let files;
  try {
    files = await globber.glob();
  } catch (error) {
    if (['ELOOP', 'ENOTDIR'].includes(error.code)) return undefined;
    throw error;
  }
  const split = searchPaths.map((each) => each.split('/'));
  const differs = (part, depth) => split.some((other) => other[depth] !== part);
  const depth = split[0]?.findIndex(differs);
  let root = split[0]?.slice(0, depth < 0 ? undefined : depth).join('/');
  if (files[0] === root && root && !fs.lstatSync(root).isDirectory()) root = path.dirname(root);
  return { root, searchPaths, files: files.filter((file) => file !== root).sort() };
}

async function select(patterns, options) {
  const reporter = recordingReporter();
  const { signal } = new AbortController();
  const search = { patterns, ifNoFilesFound: 'warn', signal, ...options };
  return { ...(await selectFiles(search, reporter)), warnings: reporter.warnings };
}

const isLink = (file) => fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();

const testOnUnix = process.platform === 'win32' ? test.skip : test;

testOnUnix.each([false, true])('the same files and root, keepSymlinks %s', async (keepSymlinks) => {
  let withFiles = 0;
  const property = fc.asyncProperty(scenario, async (given) => {
    const patterns = build(given);
    const options = { includeHidden: given.includeHidden, keepSymlinks };
    const expected = await reference(patterns, options);
    const { root, entries } = await select(patterns, options);
    // Only we follow a search path that is a symlink and no other.
    fc.pre(expected !== undefined && !(keepSymlinks && expected.searchPaths.some(isLink)));

    const files = entries.map(({ file }) => file);
    expect({ patterns, files }).toEqual({ patterns, files: expected.files });
    if (files.length === 0) return;
    withFiles++;
    expect(root).toBe(expected.root);
    for (const { file, name, size, mode } of entries) {
      const stats = keepSymlinks ? fs.lstatSync(file) : fs.statSync(file);
      const wanted = [path.relative(root, file), stats.isFile() ? stats.size : 0, stats.mode];
      expect([name, size, mode]).toEqual(wanted);
    }
  });
  await fc.assert(property, { numRuns });
  expect(withFiles).toBeGreaterThan(numRuns / 3);
});

testOnUnix('a line gets a warning exactly if it finds nothing on its own', async () => {
  let warned = 0;
  const property = fc.asyncProperty(scenario, async (given) => {
    const nodes = given.nodes.filter(({ kind }) => kind !== 'link');
    fc.pre(nodes.some(({ kind }) => kind === 'file'));
    // The first line makes the search path the same for every line.
    const patterns = ['.', ...build({ ...given, nodes, lines: given.lines.slice(0, 4) })];
    const options = { includeHidden: true, keepSymlinks: false };
    const empty = new Set();
    for (const pattern of patterns) {
      const includes = (await glob.create(pattern)).getSearchPaths().length > 0;
      const { files } = await reference(['.', '!.', pattern], options);
      if (includes && files.length === 0) empty.add(pattern.trim());
    }
    const { entries, warnings } = await select(patterns, options);
    const lines = warnings.map((text) => JSON.parse(/^The line (".*") in "path"/.exec(text)[1]));
    expect({ patterns, lines }).toEqual({ patterns, lines: entries.length > 0 ? [...empty] : [] });
    warned += lines.length;
  });
  await fc.assert(property, { numRuns: numRuns / 2 });
  expect(warned).toBeGreaterThan(0);
});
