import { isInfra, type Category } from './categories.js';
import { WEIGHTS, type Rule } from './rules/rule.js';

/** All that one rule has matched in an attempt. */
export interface Finding {
  rule: Rule;
  /** The first few lines that differ. */
  lines: string[];
  /** Line numbers. */
  first: number;
  last: number;
  /** Only warnings said so, or the tool went on to retry. */
  doubted: boolean;
}

const MAX_LINES = 3;
/** A build that prints this many more lines has survived an outage. Stack traces are shorter. */
const SURVIVED_AFTER = 300;
/** A log that ends this soon after a warning has ended because of it. */
const ENDED_WITHIN = 3;

export const isTransient = (category: Category) =>
  category === 'network' || category === 'rate-limit';

function compare(a: Finding, b: Finding): number {
  const strength = ({ rule, doubted }: Finding) =>
    doubted ? WEIGHTS.length : WEIGHTS.indexOf(rule.weight);
  if (strength(a) !== strength(b)) return strength(a) - strength(b);
  return a.rule.weight === 'error' ? b.last - a.last : a.first - b.first;
}

/** The evidence of one attempt, in memory that does not grow with the log. */
export class Findings {
  /** The last line that read as an error, and that no rule explained. */
  otherErrorAt = 0;
  private all: Finding[] = [];

  has(test: (finding: Finding) => boolean): boolean {
    return this.all.some(test);
  }

  add(rule: Rule, line: string, at: number, doubted: boolean): void {
    if (!isInfra(rule.category) && rule.weight !== 'symptom') this.forgetSurvived(isInfra, at);
    let finding = this.all.find((each) => each.rule === rule && each.doubted === doubted);
    if (!finding) this.all.push((finding = { rule, lines: [], first: at, last: at, doubted }));
    // Lines from long ago belong to another event.
    if (rule.weight === 'error' && at - finding.last > SURVIVED_AFTER) finding.lines = [];
    if (finding.lines.length < MAX_LINES && !finding.lines.includes(line)) finding.lines.push(line);
    finding.last = at;
  }

  /** Forgets findings of these kinds, or only those that began after line `since`. */
  forget(test: (category: Category) => boolean, since = 0): void {
    if (this.all.length === 0) return;
    this.all = this.all.filter(({ rule, first }) => !test(rule.category) || first <= since);
  }

  /** The attempt has failed for a reason that no rule names, and that no outage explains. */
  forgetOutagesAndWarnings(): void {
    this.all = this.all.filter(({ rule, doubted }) => !doubted && !isInfra(rule.category));
  }

  /** A retry follows, so the outages so far may not be the end of it. */
  doubtOutages(): void {
    const outages = this.all.filter(({ rule, doubted }) => isTransient(rule.category) && !doubted);
    this.all = this.all.filter((old) => !(old.doubted && outages.some((o) => o.rule === old.rule)));
    for (const finding of outages) finding.doubted = true;
  }

  /** Takes recent warnings at their word after all. */
  confirm(test: (category: Category) => boolean, at: number): void {
    for (const { rule, lines, last, doubted } of [...this.all]) {
      if (!doubted || !test(rule.category) || at - last > SURVIVED_AFTER) continue;
      for (const line of lines) this.add(rule, line, at, false);
    }
  }

  /** The finding that best explains an attempt that ended at line `end`. */
  strongest(end: number): Finding | undefined {
    this.forgetSurvived(isTransient, end);
    const endsTheLog = (at: number) => end - at <= ENDED_WITHIN && at > this.otherErrorAt;
    const standing = this.all.filter(({ doubted, last }) => !doubted || endsTheLog(last));
    const [best] = standing.sort(compare);
    if (best?.rule.category !== 'network') return best;
    // A server that limits its clients goes on to cut them off.
    const limit = standing.find(({ rule }) => rule.category === 'rate-limit');
    return limit?.doubted === best.doubted ? limit : best;
  }

  private forgetSurvived(test: (category: Category) => boolean, now: number): void {
    this.all = this.all.filter(
      ({ rule, last }) => !test(rule.category) || now - last <= SURVIVED_AFTER,
    );
  }
}

/** A log that ends this soon after "attempt 3 failed" has ended with that attempt. */
const LOOP_ENDED_WITHIN = 3;

/** Follows a script's own retry loop, whose attempts have no sure beginning or end. */
export class ScriptRetries {
  /** A retry has begun after a failure that was no outage, so an outage now is its doing. */
  inheritsDamage = false;
  private first: Finding | undefined;
  private lastFailedAt = -Infinity;

  constructor(private readonly findings: Findings) {}

  /** Something is tried again. `afterError` if a line that no rule knows has read as an error. */
  retry(afterError: boolean): void {
    const { findings } = this;
    if (!findings.has(({ rule }) => isTransient(rule.category))) {
      this.inheritsDamage ||=
        afterError || findings.has(({ rule, doubted }) => !doubted && !isInfra(rule.category));
    }
    findings.doubtOutages();
  }

  firstFailed(at: number, afterError: boolean): void {
    const cause = this.findings.strongest(at);
    if (cause?.doubted === false) this.first ??= { ...cause, lines: [...cause.lines] };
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
