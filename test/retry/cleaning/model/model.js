// What docs/cleaning.md promises, worked out the slow way on whole listings. It shares no code with
// the product, and has a glob matcher of its own. Every path is absolute.
import { lstatSync, readFileSync, readdirSync, readlinkSync, statSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';

const SAVED = '.ci-guard-saved';

export const isAtOrBelow = (file, top) => file === top || file.startsWith(join(top, '/'));
const isBelow = (file, top) => file !== top && isAtOrBelow(file, top);
const lineage = (file) => (file === '/' ? [] : [...lineage(dirname(file)), file]);

function orElse(fallback, work) {
  try {
    return work();
  } catch {
    return fallback;
  }
}

/** Lists `tops` and all below them, parents first. */
export function list(tops, tree = new Map()) {
  for (const file of tops) {
    const stats = lstatSync(file, { bigint: true });
    const type = stats.isDirectory() ? 'directory' : stats.isFile() ? 'file' : 'link';
    const read = { directory: () => '', file: readFileSync, link: readlinkSync }[type];
    tree.set(file, {
      type,
      content: read(file, 'utf8'),
      mode: stats.mode,
      mtime: stats.mtimeNs,
      ctime: stats.ctimeNs,
      id: `${stats.dev}:${stats.ino}:${stats.birthtimeNs}`,
    });
    const names = type === 'directory' ? readdirSync(file).sort() : [];
    list(
      names.map((name) => join(file, name)),
      tree,
    );
  }
  return tree;
}

function expandBraces(text) {
  const [, head, choices, tail] = /^(.*?)\{([^{}]*)\}(.*)$/s.exec(text) ?? [];
  return choices ? choices.split(',').flatMap((each) => expandBraces(head + each + tail)) : [text];
}

const isWild = (segment) => /[*?[]/.test(segment);

function matchesName(pattern, name) {
  if (pattern === '') return name === '';
  if (pattern[0] === '*') {
    return (
      matchesName(pattern.slice(1), name) || (name !== '' && matchesName(pattern, name.slice(1)))
    );
  }
  const length = pattern[0] === '[' ? pattern.indexOf(']') + 1 : 1;
  const accepted = length > 1 ? pattern.slice(1, length - 1) : pattern[0];
  const fits = name !== '' && (accepted === '?' || accepted.includes(name[0]));
  return fits && matchesName(pattern.slice(length), name.slice(1));
}

function matchesPath([first, ...rest], names) {
  if (first === undefined || names.length === 0) return first === undefined && names.length === 0;
  if (first !== '**') return matchesName(first, names[0]) && matchesPath(rest, names.slice(1));
  return rest.length === 0 || names.some((_, skipped) => matchesPath(rest, names.slice(skipped)));
}

export function parse(cwd, line) {
  const text = line.startsWith('/') ? `./${line.slice(join(cwd, '/').length)}` : line;
  return expandBraces(text).map((alternative) => {
    const segments = alternative.split('/').filter((part) => part !== '' && part !== '.');
    const wild = segments.findIndex(isWild);
    return {
      segments,
      spelledOut: join(cwd, ...segments.slice(0, wild < 0 ? undefined : wild)),
      directoriesOnly: alternative.endsWith('/'),
      isBareName: !/\/./.test(alternative),
    };
  });
}

/** The paths of `tree` that lines of `clean` or `rollback` cover. */
function scopeOf({ cwd, mounts }, lines, tree) {
  const scope = new Set();
  for (const { segments, spelledOut, directoriesOnly } of lines.flatMap((l) => parse(cwd, l))) {
    for (const [target, { type }] of tree) {
      const names = relative(cwd, target).split('/');
      if (!isBelow(target, cwd) || names.includes('.git')) continue;
      if (!matchesPath(segments, names) || (directoriesOnly && type !== 'directory')) continue;
      const isClosed = (mount) =>
        !isAtOrBelow(spelledOut, mount) || tree.get(mount).type === 'file';
      for (const file of tree.keys()) {
        const closed = mounts.some((mount) => isAtOrBelow(file, mount) && isClosed(mount));
        if (isAtOrBelow(file, target) && !closed) scope.add(file);
      }
    }
  }
  return scope;
}

/** What a `keep` with a slash matches on the disk now. A wildcard beside `**` follows no link. */
function expandKeep(cwd, { segments, spelledOut }) {
  while (segments.length > 1 && segments.at(-1) === '**') segments = segments.slice(0, -1);
  const hasGlobstar = segments.includes('**');
  const walk = (directory, names) =>
    orElse([], () => readdirSync(directory)).flatMap((name) => {
      const [file, here] = [join(directory, name), [...names, name]];
      const follows = !hasGlobstar || isAtOrBelow(spelledOut, file);
      const isDirectory = orElse(false, () => (follows ? statSync : lstatSync)(file).isDirectory());
      const mayMatch = hasGlobstar || matchesPath(segments.slice(0, here.length), here);
      const below = isDirectory && mayMatch && name !== '.git' ? walk(file, here) : [];
      return matchesPath(segments, here) ? [file, ...below] : below;
    });
  return walk(cwd, []);
}

/** Looks at the disk as it is now, and says what has to stay. */
export function findProtected(scene, tree, earlier) {
  const { cwd, rules } = scene;
  const matchesOf = (line) =>
    parse(cwd, line).flatMap((glob) => {
      if (!glob.isBareName) return expandKeep(cwd, glob);
      const isMatch = (file) => isBelow(file, cwd) && matchesName(glob.segments[0], basename(file));
      return [...tree.keys()].filter(isMatch);
    });
  const kept = [...rules.keep, ...rules.keepIfPresent].flatMap(matchesOf);
  const repositories =
    earlier?.repositories ?? [...tree.keys()].filter((file) => basename(file) === '.git');

  const [whole, onTheWay] = [new Set(earlier?.whole), new Set(earlier?.onTheWay)];
  const follow = (at, [name, ...rest], links) => {
    if (name === undefined) return whole.add(at);
    const next = join(at, name);
    if (links > 40 || !orElse(false, () => lstatSync(next))) return;
    onTheWay.add(next);
    const target = orElse(undefined, () => readlinkSync(next));
    if (target === undefined) return follow(next, rest, links);
    return follow(target.startsWith('/') ? '/' : at, [...target.split('/'), ...rest], links + 1);
  };
  for (const file of [...kept, ...repositories]) follow('/', file.split('/'), 0);
  const mistyped = (earlier?.mistyped ?? rules.keep).filter((line) => !matchesOf(line).length);
  return { kept, repositories, whole, onTheWay, mistyped };
}

/**
 * Given the tree before and after the attempt, and what was protected at those times, returns the
 * tree that cleaning must leave. An entry with `restored` is to be as it was before.
 */
export function predict(scene, before, after, protectedBefore, protectedAfter) {
  const { cwd, mounts, rules } = scene;
  const covers = ({ whole, onTheWay }, file, tree) =>
    lineage(file).some((each) => isBelow(each, cwd) && whole.has(each)) ||
    (onTheWay.has(file) && tree.has(file) && tree.get(file).type !== 'directory');
  const isKept = (file) => covers(protectedAfter, file, after);

  const tree = new Map(after);
  const remove = (files) => {
    for (const file of [...files].sort().reverse()) {
      const isNeeded = isKept(file) || protectedAfter.onTheWay.has(file) || mounts.includes(file);
      if (!isNeeded && ![...tree.keys()].some((each) => isBelow(each, file))) tree.delete(file);
    }
  };
  const clean = protectedAfter.mistyped.length > 0 ? [] : rules.clean;
  const cleanedBefore = scopeOf(scene, clean, before);
  const cleanedAfter = scopeOf(scene, clean, after);
  remove(cleanedAfter);

  const scopeBefore = scopeOf(scene, rules.rollback, before);
  const saved = [...scopeBefore].filter((file) => !covers(protectedBefore, file, before));
  const scope = scopeOf(scene, rules.rollback, after);
  for (const file of after.keys()) {
    const target = lineage(file).findLast((each) => scopeBefore.has(each));
    const isCut = (mount) => isAtOrBelow(file, mount) && isBelow(mount, target);
    if (target && !mounts.some(isCut)) scope.add(file);
  }

  // What is old but was not in the scope has been moved or linked in.
  const known = new Set(saved.map((file) => before.get(file).id));
  const old = new Map([...before.values()].map((entry) => [entry.id, entry]));
  const isInScope = (file) => scope.has(file) && !isKept(file);
  const namesOf = (id, files) => [...files.keys()].filter((file) => files.get(file).id === id);
  const [unwanted, changed] = [[], []];
  for (const [file, { id, type, mtime, ctime }] of [...tree].filter(([file]) => isInScope(file))) {
    const names = namesOf(id, tree);
    const isRelinked = old.get(id)?.ctime !== ctime || names.length < namesOf(id, after).length;
    if (type === 'directory' && scopeBefore.has(file) && before.get(file).type === type) continue;
    const isAboveTarget = type === 'directory' && [...scopeBefore].some((t) => isBelow(t, file));
    const wasAboveTarget = [...scopeBefore].some((t) =>
      lineage(t).some((a) => !scopeBefore.has(a) && before.get(a)?.id === id),
    );
    if (isAboveTarget) continue;
    if (!old.has(id) || known.has(id) || (type === 'directory' && wasAboveTarget))
      unwanted.push(file);
    else if (isRelinked && !names.every(isInScope)) unwanted.push(file);
    else if (type !== 'directory' && old.get(id).mtime !== mtime) changed.push(file);
  }
  // From here on, the prediction would be no simpler than the product. It holds only in part.
  let isExact = changed.length === 0;
  remove(unwanted);

  const survives = ({ id, content, mtime }) =>
    namesOf(id, after).some((file) => {
      const isReached = (scope.has(file) || cleanedAfter.has(file)) && !isKept(file);
      return isReached && after.get(file).content === content && after.get(file).mtime === mtime;
    });
  const placeOf = new Map(lineage(cwd).map((file) => [file, file])).set('/', '/');
  let fails = false;
  for (const [file, entry] of before) {
    const isAbove = !scopeBefore.has(file) && [...scopeBefore].some((each) => isBelow(each, file));
    if (!isBelow(file, cwd) || !placeOf.has(dirname(file))) continue;
    if (!isAbove && !saved.includes(file)) continue;
    let place = join(placeOf.get(dirname(file)), basename(file));
    if (covers(protectedAfter, place, tree)) continue;

    const isThere = entry.type === 'directory' && tree.get(place)?.type === 'directory';
    if (!isThere) {
      const needsCopy = entry.type === 'file' && entry.content !== '';
      if (cleanedBefore.has(file)) continue;
      if (needsCopy && rules.rollbackLimit === 0 && !survives(entry)) continue;
      if (isAbove && tree.has(place)) {
        fails = true;
        isExact = false;
        continue;
      }
      if (tree.has(place)) place += SAVED;
    }
    if (!isThere || !isAbove) tree.set(place, { ...entry, restored: true });
    if (entry.type === 'directory') placeOf.set(file, place);
  }

  const inScope = (file) =>
    /\.ci-guard-(saved|moved)/.test(file) ||
    (!isKept(file) && [scope, scopeBefore, cleanedAfter].some((files) => files.has(file)));
  const mustSurvive = changed.map((file) => after.get(file).content);
  return { tree, known, inScope, isExact, mustSurvive, fails, isKept };
}

/** Each way in which `actual` is wrong, as `[kind, path]`. */
export function compare({ mounts }, prediction, actual) {
  const { tree, known, inScope, isExact, mustSurvive, isKept } = prediction;
  const faults = [];
  for (const file of new Set([...tree.keys(), ...actual.keys()])) {
    const [wanted, found] = [tree.get(file), actual.get(file)];
    if (!isExact && (inScope(file) || wanted?.restored)) continue;
    if (!wanted) {
      faults.push(['not removed', file]);
      continue;
    }
    // A hard link shares its mode with a file that is rolled back.
    const sameMode = found?.mode === wanted.mode || (!wanted.restored && known.has(wanted.id));
    const earlierBy = wanted.mtime - (found?.mtime ?? 0n);
    const isDated = wanted.restored || wanted.type !== 'directory';
    const sameTime = !isDated || (earlierBy >= 0n && earlierBy < (wanted.restored ? 1300n : 1n));
    if (found?.type === wanted.type && found.content === wanted.content) {
      if (!sameMode || !sameTime) faults.push(['wrong mode or time', file]);
    } else if (wanted.restored) faults.push(['not restored', file]);
    else if (isKept(file)) faults.push(['kept path lost', file]);
    else if (mounts.some((mount) => isAtOrBelow(file, mount)))
      faults.push(['lost in a mount', file]);
    else faults.push(['lost', file]);
  }

  const restored = [...tree].filter(
    ([file, entry]) => isExact && entry.restored && actual.has(file),
  );
  for (const [a, { id }] of restored) {
    const disagrees = ([b, other]) => (other.id === id) !== (actual.get(a).id === actual.get(b).id);
    if (restored.some(disagrees)) faults.push(['wrong hard links', a]);
  }
  for (const content of mustSurvive) {
    const isThere = [...actual.values()].some((entry) => entry.content === content);
    if (!isThere) faults.push(['lost', content]);
  }
  return faults;
}
