import { isInfra, type Category } from './categories.js';
import { WEIGHTS, type Rule } from './rules/rule.js';

/** Everything that one rule matched in an attempt. */
interface Finding {
  rule: Rule;
  /** The first few distinct lines. */
  lines: string[];
  /** Line numbers. */
  first: number;
  last: number;
  /** It appeared only in warnings, or the tool retried afterwards. */
  tentative: boolean;
}

const MAX_LINES = 3;
/** A build that prints this many more lines has survived an outage. Stack traces are shorter. */
const SURVIVED_AFTER = 300;
/** If the log ends within this many lines of a warning, that warning is the cause. */
const ENDED_WITHIN = 3;

export const isTransient = (category: Category) =>
  category === 'network' || category === 'rate-limit';

function compare(a: Finding, b: Finding): number {
  const strength = ({ rule, tentative }: Finding) =>
    tentative ? WEIGHTS.length : WEIGHTS.indexOf(rule.weight);
  if (strength(a) !== strength(b)) return strength(a) - strength(b);
  return a.rule.weight === 'error' ? b.last - a.last : a.first - b.first;
}

/** The findings of one attempt. Memory use does not grow with the log. */
export class Findings {
  /** The last line that looked like an error but matched no rule. */
  otherErrorAt = 0;
  private all: Finding[] = [];

  has(test: (finding: Finding) => boolean): boolean {
    return this.all.some(test);
  }

  add(rule: Rule, line: string, at: number, tentative: boolean): void {
    if (!isInfra(rule.category) && rule.weight !== 'symptom') this.forgetSurvived(isInfra, at);
    let finding = this.all.find((each) => each.rule === rule && each.tentative === tentative);
    if (!finding) this.all.push((finding = { rule, lines: [], first: at, last: at, tentative }));
    // Much earlier lines belong to a different failure.
    if (rule.weight === 'error' && at - finding.last > SURVIVED_AFTER) finding.lines = [];
    if (finding.lines.length < MAX_LINES && !finding.lines.includes(line)) finding.lines.push(line);
    finding.last = at;
  }

  /** Drops the findings in these categories that began after line `since`. */
  forget(test: (category: Category) => boolean, since = 0): void {
    if (this.all.length === 0) return;
    this.all = this.all.filter(({ rule, first }) => !test(rule.category) || first <= since);
  }

  /** The attempt failed for a reason that matches no rule and is not an outage. */
  forgetOutagesAndWarnings(): void {
    this.all = this.all.filter(({ rule, tentative }) => !tentative && !isInfra(rule.category));
  }

  /** A retry follows, so the outages so far may not be fatal. */
  markOutagesTentative(): void {
    const outages = this.all.filter(
      ({ rule, tentative }) => isTransient(rule.category) && !tentative,
    );
    this.all = this.all.filter(
      (old) => !(old.tentative && outages.some((o) => o.rule === old.rule)),
    );
    for (const finding of outages) finding.tentative = true;
  }

  /** Treats recent tentative findings as real errors. */
  confirm(test: (category: Category) => boolean, at: number): void {
    for (const { rule, lines, last, tentative } of [...this.all]) {
      if (!tentative || !test(rule.category) || at - last > SURVIVED_AFTER) continue;
      for (const line of lines) this.add(rule, line, at, false);
    }
  }

  /** The finding that best explains an attempt that ended at line `end`. */
  strongest(end: number): Finding | undefined {
    this.forgetSurvived(isTransient, end);
    const endsTheLog = (at: number) => end - at <= ENDED_WITHIN && at > this.otherErrorAt;
    const candidates = this.all.filter(({ tentative, last }) => !tentative || endsTheLog(last));
    const [best] = candidates.sort(compare);
    if (best?.rule.category !== 'network') return best;
    // A server that rate-limits a client often goes on to drop its connections.
    const limit = candidates.find(({ rule }) => rule.category === 'rate-limit');
    return limit?.tentative === best.tentative ? limit : best;
  }

  private forgetSurvived(test: (category: Category) => boolean, now: number): void {
    this.all = this.all.filter(
      ({ rule, last }) => !test(rule.category) || now - last <= SURVIVED_AFTER,
    );
  }
}

/** If the log ends within this many lines of "attempt 3 failed", that attempt was the last. */
const LOOP_ENDED_WITHIN = 3;

/** Tracks a script's own retry loop, whose attempts have no reliable start and end lines. */
export class ScriptRetries {
  /** A retry started after a failure that was not an outage, so later outages are side effects. */
  followsOwnFailure = false;
  private first: Finding | undefined;
  private lastFailedAt = -Infinity;

  constructor(private readonly findings: Findings) {}

  /** Records a retry. `afterError` is true if an error that matches no rule came before it. */
  retry(afterError: boolean): void {
    const { findings } = this;
    if (!findings.has(({ rule }) => isTransient(rule.category))) {
      this.followsOwnFailure ||=
        afterError || findings.has(({ rule, tentative }) => !tentative && !isInfra(rule.category));
    }
    findings.markOutagesTentative();
  }

  firstFailed(at: number, afterError: boolean): void {
    const cause = this.findings.strongest(at);
    if (cause?.tentative === false) this.first ??= { ...cause, lines: [...cause.lines] };
    this.retry(afterError);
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
