// Changes to a YAML tree, and the tree that they are meant to give.
import { entriesOf, textOf, type Node, type Scalar } from '../../workflow/index.js';

/** One position in a tree. A node that has aliases is in several slots. */
export class Slot {
  #children: Slot[] | undefined;

  constructor(
    readonly node: Node,
    readonly parent?: Slot,
    readonly key?: Scalar,
  ) {}

  get children(): Slot[] {
    return (this.#children ??=
      this.node.kind === 'sequence'
        ? this.node.items.map((item) => new Slot(item, this))
        : entriesOf(this.node).map(({ key, value }) => new Slot(value, this, key)));
  }

  /** Its key in lower case. */
  get name(): string {
    return textOf(this.key).toLowerCase();
  }

  get text(): string {
    return textOf(this.node);
  }

  child(name: string): Slot | undefined {
    return this.children.find((each) => each.name === name.toLowerCase());
  }
}

/** Puts `text` in place of a range. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export interface NewEntries {
  [key: string]: string | NewEntries;
}

export type Change = { slot: Slot } &
  /** White space around the old value stays. */
  (
    | { kind: 'set'; value: string }
    /** The range is in the value, not in the file. */
    | { kind: 'splice'; edit: Edit }
    | { kind: 'rename'; key: string }
    | { kind: 'remove' }
    /** Adds entries after the slot, in the mapping that holds it. */
    | { kind: 'add'; entries: NewEntries }
    /** Makes a mapping of a slot that has no value, or `{}`. */
    | { kind: 'fill'; entries: NewEntries }
    /** The range is in the file, and the tree stays the same. */
    | { kind: 'comment'; edit: Edit }
  );

/** An edit that is listed twice, as for a node with an alias, is made once. */
export function applyEdits(text: string, edits: Edit[]): string | undefined {
  const distinct = new Map(edits.map((edit) => [`${edit.start} ${edit.end} ${edit.text}`, edit]));
  let [result, done] = ['', 0];
  for (const edit of [...distinct.values()].sort((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < done) return undefined;
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

/** GitHub turns inputs into text, so `3` and `'3'` are the same. Entries keep their order. */
type Plain = string | undefined | Plain[] | { entries: [string, Plain][] };

const plainEntries = (entries: NewEntries): [string, Plain][] =>
  Object.entries(entries).map(([key, value]) => [
    key,
    typeof value === 'string' ? value : { entries: plainEntries(value) },
  ]);

/** The data below `root` after the changes, worked out without editing any text of the file. */
export function intendedTree(root: Slot, changes: Change[]): Plain {
  const bySlot = new Map<Slot, Change[]>();
  for (const change of changes) bySlot.set(change.slot, [...changesTo(change.slot), change]);

  function changesTo(slot: Slot): Change[] {
    return bySlot.get(slot) ?? [];
  }

  function entriesFor(slot: Slot): [string, Plain][] {
    const own = changesTo(slot);
    const key = own.find((change) => change.kind === 'rename')?.key ?? textOf(slot.key);
    const added = own.flatMap((change) =>
      change.kind === 'add' ? plainEntries(change.entries) : [],
    );
    return own.some(({ kind }) => kind === 'remove') ? added : [[key, valueOf(slot)], ...added];
  }

  function valueOf(slot: Slot): Plain {
    const own = changesTo(slot);
    const filled = own.find((change) => change.kind === 'fill');
    if (filled) return { entries: plainEntries(filled.entries) };
    if (slot.node.kind === 'sequence') return slot.children.map(valueOf);
    if (slot.node.kind === 'mapping') return { entries: slot.children.flatMap(entriesFor) };
    const splices = own.flatMap((change) => (change.kind === 'splice' ? change.edit : []));
    const set = own.find((change) => change.kind === 'set');
    return set
      ? slot.text.replace(slot.text.trim(), () => set.value)
      : applyEdits(slot.text, splices);
  }

  return valueOf(root);
}
