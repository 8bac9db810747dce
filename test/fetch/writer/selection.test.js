// Random tars and zips are extracted with random `files` and `strip-prefix`, and compared with a
// naive model.
import { existsSync, realpathSync, rmSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { RejectedArchiveError } from '../../../src/fetch/core/errors.js';
import { describeOmissions } from '../../../src/fetch/omissions.js';
import { testOnPosix, treeOf } from '../../rig/fetching.js';
import { scratch } from '../../rig/scratch.js';
import { readTree } from '../../rig/tree.js';
import { BESIDE, DEPTH, openDestination, withoutStaging } from './extracting.js';

// Each glob with its meaning, so that the model needs no glob library.
const FILES = {
  a: /^a\//,
  './b/s/': /^b\/s\/./,
  '**/x': /(^|\/)x\/$/,
  '*/{a,s}': /^.\/[as]\//,
  '!**\\y': /(^|\/)y\/$/,
  '!b': /^b\//,
};
const PREFIXES = { '**/s': /^(.\/)*?s\//, '*': /^.\//, '{a,b/*}/': /^(a|b\/.)\// };

const partsOf = (parts, maxLength) => fc.array(fc.constantFrom(...parts), { maxLength });
const directory = fc.oneof(
  { arbitrary: partsOf(['a', 'b', 's', 's', '.'], 3), weight: 30 },
  partsOf(['s', '..'], 3),
);
const name = fc
  .tuple(directory, fc.constantFrom('x', 'y'))
  .map(([parts, last]) => [...parts, last].join('/'));
const symlink = partsOf(['..', '..', 's', 'a'], 3).map((parts) => ({
  symlink: [...parts, 'z'].join('/'),
}));
// A number is a hard link to an earlier entry.
const value = fc.oneof({ arbitrary: fc.constant('file'), weight: 5 }, symlink, fc.nat(5));
const archiveOf = (format) =>
  fc
    .uniqueArray(fc.tuple(name, value), {
      minLength: 1,
      maxLength: 6,
      selector: ([each]) => path.normalize(each),
    })
    .map((entries) =>
      entries.map(([each, given], index) => {
        if (given.symlink) return [each, given];
        const [original, kind] = entries[given] ?? [];
        const isLink = format === 'tar' && given < index && kind === 'file';
        return [each, isLink ? { hardlink: original } : each];
      }),
    );

function modelPath(entryName, { files = [], stripPrefix }) {
  const normal = path.normalize(entryName);
  const matches = (line) => FILES[line].test(`${normal}/`);
  const [excludes, includes] = [true, false].map((negated) =>
    files.filter((line) => line.startsWith('!') === negated),
  );
  if (excludes.some(matches) || (includes.length > 0 && !includes.some(matches))) return undefined;
  if (!stripPrefix) return normal;
  return PREFIXES[stripPrefix].test(normal) ? normal.replace(PREFIXES[stripPrefix], '') : undefined;
}

/** The tree and whether an entry was lost, or undefined if the archive must be rejected. */
function model(entries, options) {
  const placed = {};
  let lost = false;
  for (const [entryName, given] of entries) {
    if (entryName.includes('..')) return undefined;
    const at = modelPath(entryName, options);
    if (at === undefined) {
      lost = true;
      continue;
    }
    if (given.hardlink) {
      const original = modelPath(given.hardlink, options);
      if (original === undefined) return undefined;
      if (placed[at]?.entryName === given.hardlink) continue;
    }
    lost ||= at in placed;
    // A file's content is its name.
    placed[at] = { entryName, content: given.hardlink ?? given };
  }
  const contents = Object.entries(placed).map(([at, { content }]) => [at, content]);
  const escapes = ([at, { symlink: target }]) =>
    target && path.join(path.dirname(at), target).startsWith('..');
  return contents.some(escapes) ? undefined : { tree: treeOf(Object.fromEntries(contents)), lost };
}

testOnPosix.each(['tar', 'zip'])(
  'a %s gives what the model says, and nothing leads outside',
  async (format) => {
    const counts = { whole: 0, partial: 0, rejected: 0 };
    const root = scratch(BESIDE);
    const out = path.join(root, DEPTH, 'out');

    async function check(entries, files, stripPrefix) {
      const options = { files: files.length > 0 ? files : undefined, stripPrefix };
      const extract = openDestination(out, { ...options, onConflict: 'error' });
      const staged = await extract(entries, `a.${format}`).catch((error) => {
        if (!(error instanceof RejectedArchiveError)) throw error;
      });

      const tree = withoutStaging(readTree(out));
      const result = staged && { tree, lost: describeOmissions(staged) !== undefined };
      expect(result).toEqual(model(entries, options));
      if (!staged) expect(tree).toEqual({});
      const leadsOut = (each) => existsSync(each) && !realpathSync.native(each).startsWith(out);
      expect(Object.keys(tree).filter((key) => leadsOut(path.join(out, key)))).toEqual([]);
      counts[!result ? 'rejected' : result.lost ? 'partial' : 'whole']++;
    }

    const files = fc.subarray(Object.keys(FILES), { maxLength: 2 });
    const prefix = fc.constantFrom(undefined, ...Object.keys(PREFIXES));
    const property = fc
      .asyncProperty(archiveOf(format), files, prefix, check)
      .afterEach(() => rmSync(out, { recursive: true }));
    await fc.assert(property, { numRuns: Number(process.env.ROUNDS ?? 300) });

    expect(readTree(root)).toEqual(treeOf(BESIDE));
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(10);
  },
  900_000,
);

test('with stripping, a hard link has the content that its target had in the tar', async () => {
  const out = path.join(scratch(), 'out');
  const name = fc.constantFrom('a/x', 'b/x', 'c/x', 'a/y', 'b/y');
  const steps = fc.array(fc.tuple(name, name), { minLength: 4, maxLength: 10 });

  async function check(given) {
    const [contents, expected] = [{}, {}];
    const entries = given.map(([each, target], index) => {
      const linked = contents[target];
      expected[path.basename(each)] = contents[each] = linked ?? `file ${index}`;
      return [each, linked ? { hardlink: target } : contents[each]];
    });
    const staged = await openDestination(out, { stripComponents: 1 })(entries, 'a.tar');

    expect(withoutStaging(readTree(out))).toEqual(treeOf(expected));
    const isLost = ([each, content]) => expected[path.basename(each)] !== content;
    if (Object.entries(contents).some(isLost)) expect(describeOmissions(staged)).toBeDefined();
  }

  const property = fc.asyncProperty(steps, check).afterEach(() => rmSync(out, { recursive: true }));
  await fc.assert(property, { numRuns: Number(process.env.ROUNDS ?? 300) });
}, 900_000);
