import { setMaxListeners } from 'node:events';

export interface Permit {
  /** Gives up what it holds, then waits until it can hold `amount`. */
  resize(amount: number): Promise<void>;
  /** Holds `amount` immediately, even if that exceeds the capacity. */
  forceAcquire(amount: number): void;
  release(): void;
}

interface PermitRequest {
  amount: number;
  admit(): void;
}

/**
 * A weighted, first-in first-out semaphore. A request for more than the capacity is granted once
 * no other permit is held, and so runs alone.
 */
export class Semaphore {
  private readonly waiting = new Map<Permit, PermitRequest>();
  private readonly held = new Map<Permit, number>();

  constructor(private readonly capacity: () => number) {}

  /** A permit that starts empty. */
  permit(): Permit {
    const permit: Permit = {
      // Releasing first means that two holders who both want more cannot block each other.
      resize: (amount) =>
        new Promise((admit) => {
          this.held.delete(permit);
          this.waiting.set(permit, { amount, admit });
          this.admitWaiting();
        }),
      forceAcquire: (amount) => void this.held.set(permit, amount),
      release: () => {
        this.held.delete(permit);
        this.waiting.delete(permit);
        this.admitWaiting();
      },
    };
    return permit;
  }

  /** Runs `work` while holding `amount`. */
  async use<T>(amount: number, work: (permit: Permit) => Promise<T>): Promise<T> {
    const permit = this.permit();
    try {
      await permit.resize(amount);
      return await work(permit);
    } finally {
      permit.release();
    }
  }

  private admitWaiting(): void {
    for (const [permit, request] of this.waiting) {
      const total = [...this.held.values()].reduce((sum, each) => sum + each, request.amount);
      if (this.held.size > 0 && total > this.capacity()) return;
      this.waiting.delete(permit);
      this.held.set(permit, request.amount);
      request.admit();
    }
  }
}

/** A condition variable for one waiter, who checks its own condition again after each wake-up. */
export class Condition {
  private wake: (() => void) | undefined;

  readonly notify = (): void => this.wake?.();

  wait(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve));
  }
}

/** A queue of chunks with one writer and one reader. The writer bounds its length. */
export class Channel<Chunk extends Buffer> implements AsyncIterable<Chunk> {
  private readonly chunks: Chunk[] = [];
  private failure: { error: unknown } | undefined;
  private readonly changed = new Condition();
  private ended = false;

  push(chunk: Chunk): void {
    this.chunks.push(chunk);
    this.changed.notify();
  }

  end(): void {
    this.ended = true;
    this.changed.notify();
  }

  fail(error: unknown): void {
    this.failure ??= { error };
    this.changed.notify();
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Chunk, void> {
    while (true) {
      if (this.failure) throw this.failure.error;
      const chunk = this.chunks.shift();
      if (chunk) {
        yield chunk;
      } else if (this.ended) {
        return;
      } else {
        await this.changed.wait();
      }
    }
  }
}

const FINISHED = new Error('The enclosing operation has finished.');

/** Runs `work` with a controller that aborts with `parent`, and in any case when `work` ends. */
export async function withScope<T>(
  parent: AbortSignal,
  work: (scope: AbortController) => Promise<T>,
): Promise<T> {
  parent.throwIfAborted();
  const scope = new AbortController();
  setMaxListeners(0, scope.signal);
  const follow = () => scope.abort(parent.reason);
  parent.addEventListener('abort', follow);
  try {
    return await work(scope);
  } finally {
    parent.removeEventListener('abort', follow);
    scope.abort(FINISHED);
  }
}

/** Runs `work` with a signal that aborts `grace` milliseconds after `signal` does. */
export async function withGrace<T>(
  signal: AbortSignal,
  grace: number,
  work: (late: AbortSignal) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const late = new AbortController();
  const follow = () => setTimeout(() => late.abort(signal.reason), grace).unref();
  signal.addEventListener('abort', follow);
  try {
    return await work(late.signal);
  } finally {
    signal.removeEventListener('abort', follow);
  }
}
