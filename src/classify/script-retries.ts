import { isInfra, isTransient } from './categories.js';
import { SURVIVED_AFTER, chooseCause, type Finding, type Findings } from './findings.js';

/** If the log ends within this many records of "attempt 3 failed", that attempt was the last. */
const LOOP_ENDED_WITHIN = 3;

/** Tracks a script's own retry loop, whose attempts have no reliable start and end lines. */
export class ScriptRetries {
  private sideEffectsUntil = -Infinity;
  private first: Finding | undefined;
  private lastFailedAt = -Infinity;

  constructor(private readonly findings: Findings) {}

  /** A retry started after a failure that was not an outage, so an outage now is a side effect. */
  followsOwnFailure(at: number): boolean {
    return at <= this.sideEffectsUntil;
  }

  recovered(): void {
    this.sideEffectsUntil = -Infinity;
  }

  /** With no attempt number, it may be the retry of one small part of a long build. */
  retry(at: number): void {
    this.startRetry(at, false, at + SURVIVED_AFTER);
  }

  /** `afterError` is true if an error that matches no rule came before it. */
  firstFailed(at: number, afterError: boolean): void {
    const cause = chooseCause(this.findings.current(at));
    if (cause?.tentative === false) this.first ??= { ...cause, lines: [...cause.lines] };
    this.startRetry(at, afterError, Infinity);
  }

  laterFailed(at: number): void {
    this.lastFailedAt = at;
  }

  /** Attempt 1's cause, if the log shows that the loop never got past it. */
  firstCause(end: number): Finding | undefined {
    const failedSince = this.findings.has(({ last }) => last > this.lastFailedAt);
    return end - this.lastFailedAt <= LOOP_ENDED_WITHIN && !failedSince ? this.first : undefined;
  }

  private startRetry(at: number, afterError: boolean, until: number): void {
    const { findings } = this;
    const isOwnFailure =
      !findings.has(({ rule }) => isTransient(rule.category)) &&
      (afterError ||
        findings.current(at).some(({ rule, tentative }) => !tentative && !isInfra(rule.category)));
    if (isOwnFailure) this.sideEffectsUntil = Math.max(this.sideEffectsUntil, until);
    findings.markOutagesTentative();
  }
}
