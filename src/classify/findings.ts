// Keeps what the rules matched in one attempt, and chooses the cause among them.
// Distances are in records: a message with its stack trace and its causes counts as one.
import { blamesCode, isInfra, isTransient, type Category } from './categories.js';
import type { ExcerptBuilder, Passage } from './excerpt.js';
import type { Match } from './pattern-index.js';
import type { Rule, Weight } from './rules/rule.js';

/** Everything that one rule matched. */
export interface Finding {
  rule: Rule;
  /** The first few distinct lines. */
  lines: { text: string; pattern: RegExp }[];
  /** Around the first line, and around the first of the latest group if that is far from it. */
  passages: Passage[];
  first: number;
  last: number;
  /** It appeared only in warnings, or the tool retried afterwards. */
  tentative: boolean;
  /** A target or a test failed right beside it. */
  fatal: boolean;
}

const MAX_LINES = 3;
/** A command that prints this many more records has survived an error. */
export const SURVIVED_AFTER = 60;
/** Records that are this close are about the same event. */
export const BESIDE = 10;
/** If the log ends within this many records of a warning, that warning is the cause. */
const ENDED_WITHIN = 3;

const EXPIRING: Weight[] = ['limit', 'error', 'symptom'];
const expires = ({ weight }: Rule) => EXPIRING.includes(weight);

/** Memory use does not grow with the log. */
export class Findings {
  /** The last record that looked like an error but matched no rule. */
  otherErrorAt = 0;
  private failedAt = -Infinity;
  /** In the order of their last lines. */
  private all: Finding[] = [];

  constructor(private readonly excerpt: ExcerptBuilder) {}

  has(test: (finding: Finding) => boolean): boolean {
    return this.all.some(test);
  }

  add({ owner: rule, pattern }: Match<Rule>, text: string, at: number, tentative: boolean): void {
    const previous = this.all.find((each) => each.rule === rule && each.tentative === tentative);
    const isNewGroup = !previous || at - previous.last > SURVIVED_AFTER;
    const finding =
      previous && !(isNewGroup && expires(rule))
        ? previous
        : { rule, lines: [], passages: [], first: at, last: at, tentative, fatal: false };
    const { lines, passages } = finding;
    if (isNewGroup) passages.splice(1, 1, this.excerpt.mark(pattern));
    if (lines.length < MAX_LINES && lines.every((line) => line.text !== text)) {
      lines.push({ text, pattern });
    }
    finding.last = at;
    finding.fatal = at - this.failedAt <= BESIDE;
    if (this.all.at(-1) !== finding) {
      this.all = [...this.all.filter((each) => each !== previous), finding];
    }

    if (tentative || !blamesCode(rule.category)) return;
    this.somethingFailed(at);
    // A limit that was reached long before does not explain this failure.
    if (rule.weight === 'failure')
      this.drop(({ rule, last }) => rule.weight === 'limit' && at - last > SURVIVED_AFTER);
  }

  somethingFailed(at: number): void {
    this.failedAt = at;
    for (const finding of this.all) finding.fatal ||= at - finding.last <= BESIDE;
  }

  drop(test: (finding: Finding) => boolean): void {
    if (this.all.some(test)) this.all = this.all.filter((finding) => !test(finding));
  }

  /** Drops the findings in these categories that began after record `since`. */
  forget(test: (category: Category) => boolean, since = 0): void {
    this.drop(({ rule, first }) => test(rule.category) && first > since);
  }

  /** A retry follows, so the outages so far may not be fatal. */
  markOutagesTentative(): void {
    this.setTentative(true, ({ rule }) => isTransient(rule.category));
  }

  /** Treats recent tentative findings as real errors. */
  confirm(test: (category: Category) => boolean, at: number): void {
    const isRecent = ({ rule, last }: Finding) =>
      test(rule.category) && at - last <= SURVIVED_AFTER;
    for (const finding of this.setTentative(false, isRecent)) finding.last = at;
  }

  /** The findings that can explain an attempt that ended at record `end`. */
  current(end: number): Finding[] {
    return this.all.filter((finding) => {
      const { rule, last, tentative, fatal } = finding;
      const isLastError = last > this.otherErrorAt;
      if (tentative) return end - last <= ENDED_WITHIN && isLastError;
      if (!expires(rule) || end - last <= SURVIVED_AFTER) return true;
      if (rule.weight !== 'limit') return false;
      // A parallel build goes on for a while after one of its targets has failed. A disk stays
      // full, and buffered output can arrive long after the error.
      return fatal || (rule.category === 'disk-full' && isLastError && finding === this.all.at(-1));
    });
  }

  private setTentative(tentative: boolean, test: (finding: Finding) => boolean): Finding[] {
    const changed = this.all.filter((each) => each.tentative !== tentative && test(each));
    this.drop(
      (old) => old.tentative === tentative && changed.some(({ rule }) => rule === old.rule),
    );
    for (const finding of changed) finding.tentative = tentative;
    return changed;
  }
}

const earliest = (findings: Finding[]) => [...findings].sort((a, b) => a.first - b.first)[0];

/** The last error ended the command. In a chain of causes, that is the innermost. */
function chooseError(errors: Finding[], symptoms: Finding[]): Finding | undefined {
  const error = errors.at(-1);
  if (!error) return undefined;
  // A server that rate-limits a client often goes on to refuse it, or to drop its connections.
  const limit = errors.find(
    ({ rule, last }) => rule.category === 'rate-limit' && error.last - last <= BESIDE,
  );
  const cause =
    limit && (isInfra(error.rule.category) || error.rule.name === 'no-permission') ? limit : error;
  if (!isTransient(cause.rule.category)) return cause;
  // A test or a check that cannot reach a server has still failed.
  const check = symptoms.find(
    ({ rule, last }) => ['test-failure', 'lint'].includes(rule.category) && last !== cause.last,
  );
  return check ?? cause;
}

/** The finding that best explains the failure, of those that `Findings.current` gives. */
export function chooseCause(findings: Finding[]): Finding | undefined {
  const weighing = (weight: Weight) =>
    findings.filter(({ rule, tentative }) => rule.weight === weight && !tentative);
  // Once a tool has counted its failures, other kinds of error were only part of its output.
  const summary = weighing('summary').at(-1);
  const fitsSummary = ({ rule }: Finding) => !summary || rule.category === summary.rule.category;
  const proofs = weighing('proof').filter(fitsSummary);
  const symptoms = weighing('symptom');
  return (
    earliest(proofs.filter(({ rule }) => rule.category === proofs.at(-1)?.rule.category)) ??
    earliest(weighing('limit')) ??
    earliest(weighing('failure').filter(fitsSummary)) ??
    summary ??
    chooseError(weighing('error'), symptoms) ??
    symptoms.findLast(({ first }) => first === earliest(symptoms)?.first) ??
    findings.at(-1)
  );
}
