// The main thread's side of extraction: it streams an archive's bytes to tasks, with backpressure.
import { Condition, type Permit } from '../../platform/async.js';
import { inBatches } from '../../platform/chunks.js';
import { KiB, MiB } from '../../platform/units.js';
import type { FetchLimits } from '../core/limits.js';
import { combineStagingResults, type StagingResult } from '../writer/staging.js';
import type { TaskPool } from './pool.js';
import type { Batch, RunningTask, Task, TaskCallbacks, TaskContent } from './task.js';

/** Each batch costs a message to a worker and one back. */
const MIN_BATCH_SIZE = 192 * KiB;
/** Every task may have this much input queued, whatever the others have. */
const MAX_TASK_BACKLOG = MiB;
/** Zip slices may queue more, up to this total, so that the next can start on another thread. */
const MAX_SHARED_BACKLOG = 24 * MiB;

/** The tasks that extract one archive. If one fails it aborts `scope`, which stops them all. */
export class TaskGroup {
  private readonly running = new Set<ScheduledTask>();
  private readonly results: StagingResult[] = [];
  private readonly changed = new Condition();

  constructor(
    private readonly pool: TaskPool,
    private readonly limits: FetchLimits,
    private readonly common: Omit<Task, 'content'>,
    private readonly scope: AbortController,
  ) {
    scope.signal.addEventListener('abort', () => {
      for (const task of this.running) task.cancel();
      this.changed.notify();
    });
  }

  /** Runs `submitAll`, and returns or throws only when no task can write any more. */
  async run(submitAll: () => Promise<void>): Promise<StagingResult> {
    await submitAll().catch((error: unknown) => this.scope.abort(error));
    while (this.running.size > 0) await this.changed.wait();
    this.scope.signal.throwIfAborted();
    return combineStagingResults(this.results);
  }

  /** Sends all of `bytes` to a new task, which may still be running when this returns. */
  async submit(content: TaskContent, work: number, bytes: AsyncIterable<Buffer>): Promise<void> {
    let task;
    for await (const batch of inBatches(bytes, MIN_BATCH_SIZE)) {
      task ??= this.start(content, work, await this.acquireSlot());
      task.push(batch);
      if (!task.canAcceptMore()) await this.waitUntil(task.canAcceptMore);
    }
    (task ?? this.start(content, work, await this.acquireSlot())).end();
  }

  private async acquireSlot(): Promise<Permit> {
    const slot = this.limits.taskSlots.permit();
    let acquired = false;
    void slot.resize(1).then(() => {
      acquired = true;
      this.changed.notify();
    });
    await this.waitUntil(() => acquired).catch((error: unknown) => {
      slot.release();
      throw error;
    });
    return slot;
  }

  private start(content: TaskContent, work: number, slot: Permit): ScheduledTask {
    const permits = { slot, window: this.limits.windows.permit() };
    const task = new ScheduledTask(
      this.pool,
      { ...this.common, content },
      work,
      permits,
      this.changed.notify,
    );
    this.running.add(task);
    // The scope may have aborted since the slot was granted.
    if (this.scope.signal.aborted) task.cancel();
    void task.done
      .then(
        (staged) => this.results.push(staged),
        (error: unknown) => this.scope.abort(error),
      )
      .finally(() => {
        task.release();
        this.running.delete(task);
        this.changed.notify();
      });
    return task;
  }

  private async waitUntil(condition: () => boolean): Promise<void> {
    while (!this.scope.signal.aborted && !condition()) await this.changed.wait();
    this.scope.signal.throwIfAborted();
  }
}

/** A started task, with its permits and the count of its queued input. */
class ScheduledTask implements RunningTask, TaskCallbacks {
  readonly done: Promise<StagingResult>;
  private readonly running: RunningTask;
  private backlog = 0;
  private inputEnded = false;
  private released = false;

  constructor(
    private readonly pool: TaskPool,
    private readonly task: Task,
    work: number,
    private readonly permits: { slot: Permit; window: Permit },
    private readonly onConsumed: () => void,
  ) {
    this.running = pool.start(task, work, this);
    this.done = this.running.done;
  }

  readonly canAcceptMore = (): boolean =>
    this.backlog < MAX_TASK_BACKLOG ||
    (this.task.content.kind === 'zip' && this.pool.backlog < MAX_SHARED_BACKLOG);

  push(batch: Batch): void {
    // A zip slice is done at its last entry, before any padding that follows it.
    if (this.released) return;
    this.addToBacklog(batch.length);
    this.running.push(batch);
  }

  end(): void {
    this.inputEnded = true;
    this.updateSlot();
    this.running.end();
  }

  cancel(): void {
    this.running.cancel();
  }

  consumed(bytes: number): void {
    this.addToBacklog(-bytes);
    this.onConsumed();
  }

  reserveWindow(bytes: number): Promise<void> {
    return this.permits.window.resize(bytes);
  }

  /** Call it once the task is done. */
  release(): void {
    this.released = true;
    this.permits.window.release();
    this.addToBacklog(-this.backlog);
  }

  private addToBacklog(bytes: number): void {
    this.backlog += bytes;
    this.pool.backlog += bytes;
    this.updateSlot();
  }

  private updateSlot(): void {
    const hasWork = !this.released && (this.backlog > 0 || this.inputEnded);
    if (hasWork) this.permits.slot.forceAcquire(1);
    else this.permits.slot.release();
  }
}
