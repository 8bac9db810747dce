import { isInfra, isTransient } from './categories.js';
import { chooseCause, type Finding, type Findings } from './findings.js';

/** If the log ends within this many records of "attempt 3 failed", that attempt was the last. */
const LOOP_ENDED_WITHIN = 3;

/** Tracks a script's own retry loop, whose attempts have no reliable start and end lines. */
export class ScriptRetries {
  /** A retry started after a failure that was not an outage, so later outages are side effects. */
  followsOwnFailure = false;
  private first: Finding | undefined;
  private lastFailedAt = -Infinity;

  constructor(private readonly findings: Findings) {}

  /** Records a retry. `afterError` is true if an error that matches no rule came before it. */
  retry(at: number, afterError: boolean): void {
    const { findings } = this;
    if (!findings.has(({ rule }) => isTransient(rule.category))) {
      this.followsOwnFailure ||=
        afterError ||
        findings.current(at).some(({ rule, tentative }) => !tentative && !isInfra(rule.category));
    }
    findings.markOutagesTentative();
  }

  firstFailed(at: number, afterError: boolean): void {
    const cause = chooseCause(this.findings.current(at));
    if (cause?.tentative === false) this.first ??= { ...cause, lines: [...cause.lines] };
    this.retry(at, afterError);
  }

  laterFailed(at: number): void {
    this.lastFailedAt = at;
  }

  /** Attempt 1's cause, if the log shows that the loop never got past it. */
  firstCause(end: number): Finding | undefined {
    const failedSince = this.findings.has(({ last }) => last > this.lastFailedAt);
    return end - this.lastFailedAt <= LOOP_ENDED_WITHIN && !failedSince ? this.first : undefined;
  }
}
