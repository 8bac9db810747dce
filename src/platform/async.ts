import { setMaxListeners } from 'node:events';

export interface Permit {
  /** Waits until the share can be this large. */
  resize(amount: number): Promise<void>;
  /** Takes this much at once, even past the capacity. */
  forceAcquire(amount: number): void;
  release(): void;
}

interface Request {
  amount: number;
  admit(): void;
}

/**
 * Shares out memory or disk in order of asking. Whoever wants more than there is gets it once
 * nobody else holds any, and so runs alone.
 */
export class Semaphore {
  private readonly waiting = new Map<Permit, Request>();
  private readonly held = new Map<Permit, number>();

  constructor(private readonly capacity: () => number) {}

  /** A share that starts empty. */
  share(): Permit {
    const share: Permit = {
      // Letting go first means that two holders who both want more cannot block each other.
      resize: (amount) =>
        new Promise((admit) => {
          this.held.delete(share);
          this.waiting.set(share, { amount, admit });
          this.admitWaiting();
        }),
      forceAcquire: (amount) => void this.held.set(share, amount),
      release: () => {
        this.held.delete(share);
        this.waiting.delete(share);
        this.admitWaiting();
      },
    };
    return share;
  }

  /** Runs `work` while holding `amount`. */
  async use<T>(amount: number, work: (share: Permit) => Promise<T>): Promise<T> {
    const share = this.share();
    try {
      await share.resize(amount);
      return await work(share);
    } finally {
      share.release();
    }
  }

  private admitWaiting(): void {
    for (const [share, request] of this.waiting) {
      const total = [...this.held.values()].reduce((sum, each) => sum + each, request.amount);
      if (this.held.size > 0 && total > this.capacity()) return;
      this.waiting.delete(share);
      this.held.set(share, request.amount);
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

const FINISHED = new Error('The work that this belonged to has finished.');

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
