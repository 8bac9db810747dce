import { existsSync, realpathSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Semaphore } from '../../platform/async.js';
import { GuardError, codeOf } from '../../platform/errors.js';
import type { Reporter } from '../../platform/reporter.js';
import { compareText } from '../../platform/text.js';
import type { CommitResult } from './claims.js';
import { Journal, type Move } from './journal.js';
import { LinkCheck } from './link-check.js';
import { MergeLock } from './merge-lock.js';
import { MergePlanner, below, mountRefusal, type MergeRules } from './merge-plan.js';
import { stampFolders, type Staged, type StagedTree } from './staged.js';
import { clearAbandoned, ownTree } from './staging.js';
import { Symlinks } from './symlinks.js';
import { undoMerge } from './undo.js';

interface Delivery {
  name: string;
  /** The archive's own folder, if it has one. */
  folder: string | undefined;
  stage: string;
  staged: Staged;
  keepOutsideLinks: boolean;
}

interface Context {
  reporter: Reporter;
  signal: AbortSignal;
}

/** A rename cannot cross into a mount, nor move one. On Windows, EBUSY means an open file. */
const isAtMount = (error: unknown) =>
  codeOf(error) === 'EXDEV' || (codeOf(error) === 'EBUSY' && process.platform !== 'win32');

function createLock(root: string, reporter: Reporter): MergeLock {
  const lock: MergeLock = new MergeLock(root, reporter, () => {
    reporter.info(`Undoing the unfinished merge that a killed fetch left in ${root}.`);
    return undoMerge('abandoned', root, lock, reporter);
  });
  return lock;
}

/** Undoes the merge of a fetch that was killed, and removes what such fetches had staged. */
export async function recoverDestination(path: string, { reporter, signal }: Context) {
  if (!existsSync(path)) return;
  // First, since an undo can need a little room.
  clearAbandoned(path, reporter);
  await createLock(realpathSync.native(path), reporter).waitUntilFree(signal);
}

/** The user's `path`. A verified archive enters it in one transaction: whole, or not at all. */
export class Destination {
  private readonly lock: MergeLock;
  private readonly oneAtATime = new Semaphore(() => 1);
  private readonly planner: MergePlanner;
  private readonly linkCheck: LinkCheck;
  private readonly symlinks: Symlinks;

  constructor(
    private readonly root: string,
    rules: MergeRules,
    private readonly context: Context,
  ) {
    this.lock = createLock(root, context.reporter);
    this.planner = new MergePlanner(root, rules, this.lock, context.signal);
    this.linkCheck = new LinkCheck(root, rules.foldsCase);
    this.symlinks = new Symlinks(root);
  }

  /** Paths at which `on-conflict` chose between two archives. */
  get conflicts(): string[] {
    return this.planner.conflicts;
  }

  commit(delivery: Delivery): Promise<CommitResult> {
    const { folder, stage, staged } = delivery;
    const { reporter, signal } = this.context;
    return this.oneAtATime.use(1, async () => {
      // The commit before this one cleans up, or stops the fetch, before we take the lock.
      await nextTurn();
      signal.throwIfAborted();
      // Symlinks come into being only now, after every file, so none can be written through.
      for (const tree of staged.trees) this.symlinks.create(tree, folder);
      staged.trees.forEach(stampFolders);

      await this.lock.acquire(stage, signal);
      try {
        const receipt = await this.merge(delivery);
        this.lock.release(stage);
        return receipt;
      } catch (error) {
        if (!this.lock.held) {
          throw new GuardError(
            'this process was suspended in the middle of its merge, and another fetch into the ' +
              'same "path" undid it. Run the step again.',
            { cause: error },
          );
        }
        if (signal.aborted) {
          reporter.info('Undoing a merge. If that is cut short, the next fetch here completes it.');
        }
        await undoMerge('own', this.root, this.lock, reporter);
        throw isAtMount(error) ? mountRefusal() : error;
      }
    });
  }

  /** Call it once every archive is in place. `scratch` is a directory on the same filesystem. */
  finish(scratch: string): void {
    this.symlinks.correctTypes(scratch);
  }

  private async merge({ name, folder, stage, staged, keepOutsideLinks }: Delivery) {
    const receipt: CommitResult = { name, overruled: false, deleted: false };
    const asides = staged.trees
      .filter((tree): tree is StagedTree & { label: string } => tree.label !== undefined)
      .sort((a, b) => compareText(a.label, b.label));
    const trees = [
      { root: ownTree(stage), label: name },
      ...asides.map(({ root, label }) => ({ root, label: `${name}: ${label}` })),
    ];
    const links = keepOutsideLinks ? [] : staged.trees.flatMap((tree) => [...tree.links.keys()]);

    const journal = new Journal(this.root, this.lock, this.context.signal);
    const made: Move[][] = [];
    for (const { root, label } of trees) {
      const inLock = this.lock.stage + root.slice(stage.length);
      const owner = { label, receipt };
      let moves = await this.planner.plan(inLock, folder, owner);
      // One rename onto a free name is whole or absent by itself, and needs no journal.
      const [only] = moves.length === 1 && trees.length === 1 && links.length === 0 ? moves : [];
      if (only && !only.replaces && journal.tryMove(only)) return receipt;
      while (moves.length > 0) {
        made.push(moves);
        moves = await this.planner.planAgain(await journal.apply(moves), owner);
      }
    }

    if (!keepOutsideLinks) {
      const changed = made.flat().map(({ path }) => path);
      const placed = links.map((link) => below(folder, link));
      this.linkCheck.check(placed, changed, this.lock.heartbeat);
    }
    return receipt;
  }
}
