import { Condition, type Permit } from '../../platform/async.js';
import { MiB } from '../../platform/units.js';
import { combine, type Staged } from '../writer/staged.js';
import { inBatches } from './batches.js';
import type { Batch, RunningTask } from './executor.js';
import type { Pool } from './pool.js';
import type { Content, Task } from './task.js';

/** Every task may have this much waiting for it, so none can be starved by another. */
const OWN_BACKLOG = MiB;
/** Beyond that a zip's slices draw on this together, so that the next can start on another thread. */
const SHARED_BACKLOG = 24 * MiB;

/** The tasks that unpack one archive. One's failure aborts `scope`, and that stops them all. */
export class TaskGroup {
  private readonly running = new Set<RunningTask>();
  private readonly results: Staged[] = [];
  private readonly changed = new Condition();

  constructor(
    private readonly pool: Pool,
    private readonly site: Omit<Task, 'content'>,
    private readonly scope: AbortController,
  ) {
    scope.signal.addEventListener('abort', () => {
      for (const task of this.running) task.cancel();
      this.changed.notify();
    });
  }

  /** Hands all of `bytes` to a new task, which may still be running when this returns. */
  async feed(content: Content, work: number, bytes: AsyncIterable<Buffer>): Promise<void> {
    let task;
    for await (const batch of inBatches(bytes)) {
      task ??= this.start(content, work, await this.awaitSeat());
      task.push(batch);
      if (!task.hasRoom()) await this.until(task.hasRoom);
    }
    (task ?? this.start(content, work, await this.awaitSeat())).end();
  }

  /** Runs `feeding`, and returns or throws only when no task can write any more. */
  async run(feeding: () => Promise<void>): Promise<Staged> {
    await feeding().catch((error: unknown) => this.scope.abort(error));
    while (this.running.size > 0) await this.changed.wait();
    this.scope.signal.throwIfAborted();
    return combine(this.results);
  }

  private async awaitSeat(): Promise<Permit> {
    const seat = this.pool.slots.share();
    let seated = false;
    void seat.resize(1).then(() => {
      seated = true;
      this.changed.notify();
    });
    await this.until(() => seated).catch((error: unknown) => {
      seat.release();
      throw error;
    });
    return seat;
  }

  private start(content: Content, work: number, seat: Permit) {
    const { pool } = this;
    const window = pool.windows.share();
    let waiting = 0;
    let ended = false;
    const adjust = (bytes: number) => {
      waiting += bytes;
      pool.backlog += bytes;
      // A task that waits for the network makes way, so a slow connection holds nobody up.
      if (this.running.has(task) && (waiting > 0 || ended)) seat.forceAcquire(1);
      else seat.release();
    };

    const task = pool.start({ ...this.site, content }, work, {
      reserveWindow: (bytes) => window.resize(bytes),
      taken: (bytes) => {
        adjust(-bytes);
        this.changed.notify();
      },
    });
    this.running.add(task);
    // The scope may have aborted since the seat was granted.
    if (this.scope.signal.aborted) task.cancel();
    void task.done
      .then(
        (staged) => this.results.push(staged),
        (error: unknown) => this.scope.abort(error),
      )
      .finally(() => {
        window.release();
        this.running.delete(task);
        adjust(-waiting);
        this.changed.notify();
      });

    return {
      hasRoom: () =>
        waiting < OWN_BACKLOG || (content.kind === 'zip' && pool.backlog < SHARED_BACKLOG),
      push: (batch: Batch) => {
        // A zip slice is done at its last entry, before the padding that may follow it.
        if (!this.running.has(task)) return;
        adjust(batch.length);
        task.push(batch);
      },
      end() {
        ended = true;
        adjust(0);
        task.end();
      },
    };
  }

  private async until(condition: () => boolean): Promise<void> {
    while (!this.scope.signal.aborted && !condition()) await this.changed.wait();
    this.scope.signal.throwIfAborted();
  }
}
