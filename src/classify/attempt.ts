import { isInfra } from './categories.js';
import { Findings, ScriptRetries, isTransient } from './findings.js';
import { PatternIndex } from './pattern-index.js';
import { noise, quotation, turns, warning, wrapper, type Turn } from './rules/context.js';
import { builtInRules } from './rules/index.js';
import type { Recognisable, Rule } from './rules/rule.js';
import type { UserRule } from './user-rules.js';
import { asEvidence, unknownVerdict, verdictOf, type Verdict } from './verdict.js';

/** An indented line this close to a warning is a part of it. */
const WARNING_LINES = 5;
/** A package manager gives the reason for a failed download within this many lines. */
const FETCH_LINES = 12;
/** A script that can do without something says so at once. */
const SHRUG_LINES = 3;

let index: PatternIndex<Turn | Rule> | undefined;

const is = (kind: Recognisable, line: string) => kind.patterns.some((each) => each.test(line));

/** Reads the output of one try at one command, and says why it failed. */
export class Attempt {
  private readonly index = (index ??= new PatternIndex([...turns, ...builtInRules]));
  private readonly findings = new Findings();
  private readonly retries = new ScriptRetries(this.findings);
  private lineNumber = 0;
  private unindented = { line: '', at: 0 };
  private firstError: string | undefined;
  private ownRule: { rule: UserRule; line: string } | undefined;
  private fetchFailedAt = -Infinity;
  /** The line at which the test that is running began, as far as the log shows. */
  private testBegan = 0;

  /** `ownRule` is the user's rule that matches the line, if one does. */
  read(text: string, ownRule: UserRule | undefined): void {
    const line = text.trim();
    if (line === '' || ownRule?.category === 'ignore') return;
    this.lineNumber++;
    if (text.charCodeAt(0) > 32) this.unindented = { line, at: this.lineNumber };
    if (ownRule) this.ownRule ??= { rule: ownRule, line };

    const matches = this.index.matches(line);
    const [first] = matches;
    if (first === undefined) return;
    // The name of a test that passed can say anything.
    if ('kind' in first && first.kind === 'test-passed') this.turn(first.kind, line);
    else if (!is(noise, line)) this.weigh(line, matches);
  }

  verdict(offline: boolean): Verdict {
    if (this.ownRule && this.ownRule.rule.category !== 'ignore') {
      const { name, category } = this.ownRule.rule;
      return verdictOf({ name, category }, [asEvidence(this.ownRule.line)], offline);
    }
    const end = this.lineNumber;
    const finding = this.retries.firstCause(end) ?? this.findings.strongest(end);
    if (!finding) return unknownVerdict(this.firstError && asEvidence(this.firstError));
    const { rule, lines } = finding;
    const evidence = lines.map((line) => asEvidence(line, rule.patterns));
    return verdictOf(rule, evidence, offline);
  }

  private weigh(line: string, matches: (Turn | Rule)[]): void {
    const kinds = matches.filter((each) => 'kind' in each).map(({ kind }) => kind);
    if (kinds.includes('fetch-failed')) this.fetchFailedAt = this.lineNumber;
    const rule = matches.filter((each) => 'name' in each).find((each) => this.counts(each, line));
    if (rule) {
      const { confirms = [] } = rule;
      this.findings.confirm((each) => confirms.includes(each), this.lineNumber);
      this.findings.add(rule, line, this.lineNumber, this.isOnlyWarning(rule, line));
    }
    const kind = kinds.find((each) => each !== 'fetch-failed');
    const explained = rule && (kind === 'own-fault' || kind === 'error');
    if (kind && !explained) this.turn(kind, line);
  }

  private counts({ category, unlessFetching }: Rule, line: string): boolean {
    if (unlessFetching) return this.lineNumber - this.fetchFailedAt > FETCH_LINES;
    return !isInfra(category) || !(this.retries.inheritsDamage || is(quotation, line));
  }

  private isOnlyWarning({ category, weight }: Rule, line: string): boolean {
    if (!isInfra(category) && weight !== 'error' && weight !== 'symptom') return false;
    const { line: heading, at } = this.unindented;
    const continues = isTransient(category) && this.lineNumber - at <= WARNING_LINES;
    return is(warning, line) || (continues && is(warning, heading));
  }

  /** What a test printed on its way to passing was a part of the test. */
  private passTest(): void {
    const failedAfter = (since: number) =>
      this.findings.has(({ rule, last }) => rule.category === 'test-failure' && last > since);
    const since = failedAfter(0) ? this.testBegan : 0;
    if (!failedAfter(since)) this.findings.forget(isInfra, since);
    this.testBegan = this.lineNumber;
  }

  private turn(kind: Turn['kind'], line: string): void {
    const { findings, retries } = this;
    switch (kind) {
      case 'test-passed':
        this.passTest();
        return;
      case 'test-began':
        // The script has come as far as its tests.
        if (this.testBegan === 0) this.passTest();
        this.testBegan = this.lineNumber;
        return;
      case 'own-fault':
        findings.forgetOutagesAndWarnings();
        this.firstError ??= line;
        return;
      case 'download-succeeded':
        findings.forget(isTransient);
        retries.inheritsDamage = false;
        return;
      case 'carried-on':
        findings.forget(isInfra, this.lineNumber - SHRUG_LINES);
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
        if (is(wrapper, line) || is(warning, line)) return;
        this.firstError ??= line;
        findings.otherErrorAt = this.lineNumber;
    }
  }
}
