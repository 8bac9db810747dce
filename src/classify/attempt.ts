import { isInfra } from './categories.js';
import { Findings, ScriptRetries, isTransient } from './findings.js';
import { PatternIndex } from './pattern-index.js';
import {
  noise,
  quotation,
  contextRules,
  warning,
  wrapper,
  type ContextRule,
} from './rules/context.js';
import { builtInRules } from './rules/index.js';
import type { PatternSet, Rule } from './rules/rule.js';
import type { UserRule } from './user-rules.js';
import { asEvidence, unknownVerdict, verdictOf, type Verdict } from './verdict.js';

/** An indented line within this many lines of a warning is part of that warning. */
const WARNING_LINES = 5;
/** A package manager gives the reason for a failed download within this many lines. */
const FETCH_LINES = 12;
/** A script that continues after an error says so within this many lines. */
const CONTINUE_LINES = 3;

let index: PatternIndex<ContextRule | Rule> | undefined;

const matchesAny = (kind: PatternSet, line: string) =>
  kind.patterns.some((each) => each.test(line));

/** Reads the output of one attempt at one command, and determines why it failed. */
export class AttemptReader {
  private readonly index = (index ??= new PatternIndex([...contextRules, ...builtInRules]));
  private readonly findings = new Findings();
  private readonly retries = new ScriptRetries(this.findings);
  private lineNumber = 0;
  private unindented = { line: '', at: 0 };
  private firstError: string | undefined;
  private userMatch: { rule: UserRule; line: string } | undefined;
  private fetchFailedAt = -Infinity;
  /** The line where the current test started, as far as the log shows. */
  private testStartedAt = 0;

  /** `userRule` is the user-defined rule that matches the line, if any. */
  read(text: string, userRule: UserRule | undefined): void {
    const line = text.trim();
    if (line === '' || userRule?.category === 'ignore') return;
    this.lineNumber++;
    if (text.charCodeAt(0) > 32) this.unindented = { line, at: this.lineNumber };
    if (userRule) this.userMatch ??= { rule: userRule, line };

    const matches = this.index.matches(line);
    const [first] = matches;
    if (first === undefined) return;
    // The name of a passing test can contain any error text.
    if ('kind' in first && first.kind === 'test-passed') this.applyContext(first.kind, line);
    else if (!matchesAny(noise, line)) this.recordMatches(line, matches);
  }

  verdict(offline: boolean): Verdict {
    if (this.userMatch && this.userMatch.rule.category !== 'ignore') {
      const { name, category } = this.userMatch.rule;
      return verdictOf({ name, category }, [asEvidence(this.userMatch.line)], offline);
    }
    const end = this.lineNumber;
    const finding = this.retries.firstCause(end) ?? this.findings.strongest(end);
    if (!finding) return unknownVerdict(this.firstError && asEvidence(this.firstError));
    const { rule, lines } = finding;
    const evidence = lines.map((line) => asEvidence(line, rule.patterns));
    return verdictOf(rule, evidence, offline);
  }

  private recordMatches(line: string, matches: (ContextRule | Rule)[]): void {
    const kinds = matches.filter((each) => 'kind' in each).map(({ kind }) => kind);
    if (kinds.includes('fetch-failed')) this.fetchFailedAt = this.lineNumber;
    const rule = matches.filter((each) => 'name' in each).find((each) => this.applies(each, line));
    if (rule) {
      const { confirms = [] } = rule;
      this.findings.confirm((each) => confirms.includes(each), this.lineNumber);
      this.findings.add(rule, line, this.lineNumber, this.isOnlyWarning(rule, line));
    }
    const kind = kinds.find((each) => each !== 'fetch-failed');
    const explained = rule && (kind === 'code-error' || kind === 'error');
    if (kind && !explained) this.applyContext(kind, line);
  }

  private applies({ category, unlessFetching }: Rule, line: string): boolean {
    if (unlessFetching) return this.lineNumber - this.fetchFailedAt > FETCH_LINES;
    return !isInfra(category) || !(this.retries.followsOwnFailure || matchesAny(quotation, line));
  }

  private isOnlyWarning({ category, weight }: Rule, line: string): boolean {
    if (!isInfra(category) && weight !== 'error' && weight !== 'symptom') return false;
    const { line: heading, at } = this.unindented;
    const continues = isTransient(category) && this.lineNumber - at <= WARNING_LINES;
    return matchesAny(warning, line) || (continues && matchesAny(warning, heading));
  }

  /** Errors that a passing test printed were part of the test. */
  private passTest(): void {
    const failedAfter = (since: number) =>
      this.findings.has(({ rule, last }) => rule.category === 'test-failure' && last > since);
    const since = failedAfter(0) ? this.testStartedAt : 0;
    if (!failedAfter(since)) this.findings.forget(isInfra, since);
    this.testStartedAt = this.lineNumber;
  }

  private applyContext(kind: ContextRule['kind'], line: string): void {
    const { findings, retries } = this;
    switch (kind) {
      case 'test-passed':
        this.passTest();
        return;
      case 'test-started':
        // The script reached its tests, so earlier errors did not stop it.
        if (this.testStartedAt === 0) this.passTest();
        this.testStartedAt = this.lineNumber;
        return;
      case 'code-error':
        findings.forgetOutagesAndWarnings();
        this.firstError ??= line;
        return;
      case 'download-succeeded':
        findings.forget(isTransient);
        retries.followsOwnFailure = false;
        return;
      case 'continued':
        findings.forget(isInfra, this.lineNumber - CONTINUE_LINES);
        return;
      case 'gave-up':
        findings.confirm(isTransient, this.lineNumber);
        retries.laterFailed(this.lineNumber);
        return;
      case 'later-attempt-failed':
        retries.laterFailed(this.lineNumber);
        retries.retry(false);
        return;
      case 'next-attempt':
        retries.firstFailed(this.lineNumber, this.firstError !== undefined);
        return;
      case 'retrying':
        retries.retry(false);
        return;
      case 'error':
        if (matchesAny(wrapper, line) || matchesAny(warning, line)) return;
        this.firstError ??= line;
        findings.otherErrorAt = this.lineNumber;
    }
  }
}
