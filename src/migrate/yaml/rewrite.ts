// Makes the edits of a file, and keeps only those that give the intended tree.
import { isDeepStrictEqual } from 'node:util';
import { Problem, parseYaml, sourceFile } from '../../workflow/index.js';
import { Slot, applyEdits, intendedTree, type Change, type Edit } from './changes.js';

/** The changes for one step, which are made together or not at all. */
export interface Patch {
  changes: Change[];
  edits: Edit[];
}

function givesIntendedTree(root: Slot, patches: Patch[]): boolean {
  const { path, text } = root.node.file;
  const edits = patches.flatMap((patch) => patch.edits);
  const changes = patches.flatMap((patch) => patch.changes);
  const edited = applyEdits(text, edits);
  try {
    const tree = parseYaml(sourceFile(path, edited ?? ''));
    return (
      tree !== undefined &&
      isDeepStrictEqual(intendedTree(new Slot(tree), []), intendedTree(root, changes))
    );
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}

/** Patches that edit the same place, as steps do that share a node through an alias. */
function groupsOf(patches: Patch[]): Patch[][] {
  const byOffset = new Map<number, Patch>();
  const groups = new Map<Patch, Patch[]>();
  for (const patch of patches) {
    const others = patch.edits.flatMap(({ start }) => byOffset.get(start) ?? []);
    const joined = [...new Set(others.map((other) => groups.get(other) ?? []))].flat();
    const group = [...joined, patch];
    for (const member of group) groups.set(member, group);
    for (const { start } of patch.edits) byOffset.set(start, patch);
  }
  return [...new Set(groups.values())];
}

/** The patches that are right together. An edit below an anchor is right only for every alias. */
export function correctPatches(root: Slot, patches: Patch[]): Patch[] {
  // Each check parses the file, so the wrong groups are found by halving.
  function keepCorrect(groups: Patch[][]): Patch[] {
    if (givesIntendedTree(root, groups.flat())) return groups.flat();
    if (groups.length <= 1) return [];
    const middle = groups.length >> 1;
    const kept = [groups.slice(0, middle), groups.slice(middle)].flatMap(keepCorrect);
    return givesIntendedTree(root, kept) ? kept : [];
  }
  return keepCorrect(groupsOf(patches));
}
