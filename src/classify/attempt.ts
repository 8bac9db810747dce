import { BlockReader } from './blocks.js';
import { blamesCode, isInfra, isTransient, type Category } from './categories.js';
import { ExcerptBuilder, type Passage } from './excerpt.js';
import { BESIDE, Findings, SURVIVED_AFTER, chooseCause } from './findings.js';
import type { Line } from './match.js';
import type { Match } from './pattern-index.js';
import { lastToolOf, toolOf, type CommandRule } from './rules/commands.js';
import type { ContextRule } from './rules/context.js';
import type { Message, Rule } from './rules/rule.js';
import { CONSEQUENCE, quotations, warnings, wrappers } from './rules/vetoes.js';
import { ScriptRetries } from './script-retries.js';
import { asEvidence, type PartVerdict } from './verdict.js';

/** An indented line within this many records of a warning is part of that warning. */
const WARNING_LINES = 5;
/** A package manager gives the reason for a failed download within this many records. */
const FETCH_LINES = 12;
/** A script that continues after an error says so within this many records. */
const CONTINUE_LINES = 3;

/** Whether one of `vetoes` starts in `line` before the match of `pattern` ends. */
function isVetoed(vetoes: Message[], line: string, pattern = /$/): boolean {
  const match = pattern.exec(line);
  const end = match ? match.index + match[0].length : 0;
  return vetoes.some(([veto]) => (veto.exec(line)?.index ?? end) < end);
}

interface Cause {
  name: string;
  category: Category;
  evidence: string[];
  conclusive: boolean;
}

/** Reads the output of one attempt at one command, and determines why it failed. */
export class AttemptReader {
  private readonly blocks = new BlockReader();
  private readonly excerpt = new ExcerptBuilder();
  private readonly findings = new Findings(this.excerpt);
  private readonly retries = new ScriptRetries(this.findings);
  /** The number of the current record: a message with its stack trace and its causes. */
  private at = 0;
  private heading = '';
  private headingAt = 0;
  /** The first of the latest group of errors that match no rule. */
  private otherError: Passage | undefined;
  private userMatch: { cause: Cause; passage: Passage } | undefined;
  private startedCommand = '';
  private failedTask = { name: '', at: -Infinity };
  private crashedAt = -Infinity;
  private killedAt = -Infinity;
  private fetchFailedAt = -Infinity;
  /** The record where the current test started, as far as the log shows. */
  private testStartedAt = 0;

  read(line: Line): void {
    const { text, trimmed, userRule, kinds, rules } = line;
    if (trimmed === '' || userRule?.category === 'ignore') return;
    if (line.layout === 'boilerplate' && !userRule) return;
    const layout = this.blocks.read(line);
    this.excerpt.add(line);
    if (layout !== 'frame' && layout !== 'cause') this.at++;
    if (text.length === trimmed.length) {
      this.heading = text;
      this.headingAt = this.at;
    }
    if (userRule && !this.userMatch) {
      const { name, category, pattern } = userRule;
      const cause = { name, category, evidence: [asEvidence(trimmed, pattern)], conclusive: true };
      this.userMatch = { cause, passage: this.excerpt.mark(pattern) };
    }
    if (line.command) this.readCommand(line.command, trimmed);

    if (layout === 'echo' || layout === 'frame') return;
    // The name of a passing test can contain any error text.
    if (kinds[0] === 'test-passed') this.passTest();
    else if (kinds.length > 0 || rules.length > 0) this.readMatches(line);
  }

  /** `script` is what the step ran, if the log says so. */
  verdict(offline: boolean, script: string): PartVerdict {
    const current = this.findings.current(this.at);
    const finding = this.retries.firstCause(this.at) ?? chooseCause(current);
    const evidence = finding?.lines.map(({ text, pattern }) => asEvidence(text, pattern)) ?? [];
    let cause: Cause | undefined = finding && {
      ...finding.rule,
      evidence,
      conclusive: finding.rule.weight !== 'symptom',
    };

    const { tool, command } = this.failedTool(script, finding !== undefined);
    if (tool && (!finding || tool.reports?.(finding.rule, [command, ...evidence].join('\n')))) {
      const shown = finding ? evidence : [asEvidence(command.replaceAll('\n', ' '))];
      cause = { ...tool, evidence: shown, conclusive: false };
    }
    cause = this.userMatch?.cause ?? cause;

    // A failed test's name and its assertion are different findings, and both are worth showing.
    const related = current.filter(
      ({ rule }) => rule.category === cause?.category || blamesCode(rule.category),
    );
    const passages = [
      this.userMatch?.passage,
      finding?.passages[0],
      ...related.flatMap((each) => each.passages),
      this.otherError,
    ].filter((each) => each !== undefined);
    const otherError = this.otherError && asEvidence(this.otherError.line.text.trim());
    return {
      category: cause?.category ?? 'unknown',
      infra: isInfra(cause?.category ?? 'unknown', offline),
      rule: cause?.name ?? null,
      evidence: cause?.evidence ?? [],
      firstError: (this.userMatch || finding ? cause?.evidence[0] : otherError) ?? null,
      excerpt: this.excerpt.build(passages),
      conclusive: cause?.conclusive ?? false,
      custom: this.userMatch !== undefined,
    };
  }

  private failedTool(script: string, hasFinding: boolean) {
    const task = this.at - this.failedTask.at <= SURVIVED_AFTER ? this.failedTask.name : '';
    const command = [task, this.startedCommand].find((each) => toolOf(each)) ?? script;
    if (this.at - this.killedAt <= BESIDE) return { tool: undefined, command };
    // Without an error in the output, the script probably ran to its end.
    const ranToEnd = !hasFinding && !this.otherError;
    return { tool: ranToEnd ? lastToolOf(command) : toolOf(command), command };
  }

  private readCommand({ owner, pattern }: Match<CommandRule>, line: string): void {
    const name = pattern.exec(line)?.[1] ?? '';
    if (owner.command === 'started') this.startedCommand = name;
    // A task's callers fail next, and a script's text can be obscure. Neither replaces a known tool.
    else if (!toolOf(name)) return;
    else if (owner.command === 'expanded') this.startedCommand = name;
    else this.failedTask = { name, at: this.at };
  }

  private readMatches({ trimmed, kinds, rules }: Line): void {
    const { findings, at } = this;
    if (kinds.includes('fetch-failed')) this.fetchFailedAt = at;
    if (at - this.killedAt === 1 && trimmed.startsWith('FAIL\t')) {
      // `go test` was interrupted. That is no failed test, and neither is it a test's outage.
      findings.forget(isTransient);
      return;
    }
    const match = rules.find((each) => this.applies(each, trimmed));
    if (match) {
      const { confirms } = match.owner;
      if (confirms) findings.confirm((category) => confirms.includes(category), at);
      findings.add(match, trimmed, at, this.isOnlyWarning(match.owner, trimmed));
    }
    const kind = kinds.find((each) => each !== 'fetch-failed');
    const explained = match && (kind === 'crash' || kind === 'error');
    if (kind && !explained) this.applyContext(kind, trimmed);
  }

  private applies({ owner, pattern }: Match<Rule>, line: string): boolean {
    if (owner.unlessFetching) return this.at - this.fetchFailedAt > FETCH_LINES;
    if (!isInfra(owner.category)) return true;
    // What a script does after a crash is clean-up. In the same record, the crash was the effect.
    const sinceCrash = this.at - this.crashedAt;
    if (isTransient(owner.category) && sinceCrash > 0 && sinceCrash <= BESIDE) return false;
    const isExplained = this.blocks.inDiff || this.retries.followsOwnFailure(this.at);
    if (isExplained && owner.category !== 'runner-lost') return false;
    return !isVetoed(quotations, line, pattern);
  }

  private isOnlyWarning({ category, weight }: Rule, line: string): boolean {
    if (!isInfra(category) && weight !== 'error' && weight !== 'symptom') return false;
    const continues = isTransient(category) && this.at - this.headingAt <= WARNING_LINES;
    return (
      isVetoed(warnings, line) ||
      (continues && this.heading !== line && isVetoed(warnings, this.heading))
    );
  }

  /** Errors that a passing test printed were part of the test. */
  private passTest(): void {
    const failedAfter = (since: number) =>
      this.findings.has(({ rule, last }) => rule.category === 'test-failure' && last > since);
    const since = failedAfter(0) ? this.testStartedAt : 0;
    if (!failedAfter(since)) this.findings.forget(isInfra, since);
    this.testStartedAt = this.at;
  }

  private readOtherError(): void {
    const { findings, at } = this;
    if (!this.otherError || at - findings.otherErrorAt > SURVIVED_AFTER) {
      this.otherError = this.excerpt.mark();
    }
    findings.otherErrorAt = at;
  }

  private applyContext(kind: ContextRule['kind'], line: string): void {
    const { findings, retries, at } = this;
    switch (kind) {
      case 'test-passed':
        this.passTest();
        return;
      case 'test-started':
        // The script reached its tests, so earlier errors did not stop it.
        if (this.testStartedAt === 0) this.passTest();
        this.testStartedAt = at;
        return;
      case 'crash':
        findings.drop(({ rule, tentative }) => tentative || isInfra(rule.category));
        this.crashedAt = at;
        this.readOtherError();
        return;
      case 'killed':
        this.killedAt = at;
        return;
      case 'download-succeeded':
        findings.forget(isTransient);
        retries.recovered();
        return;
      case 'target-failed':
        findings.somethingFailed(at);
        return;
      case 'continued':
        findings.forget(isInfra, at - CONTINUE_LINES);
        return;
      case 'gave-up':
        findings.confirm(isTransient, at);
        retries.laterFailed(at);
        return;
      case 'later-attempt-failed':
        retries.laterFailed(at);
        retries.retry(at);
        return;
      case 'next-attempt':
        retries.firstFailed(at, this.otherError !== undefined);
        return;
      case 'retrying':
        retries.retry(at);
        return;
      case 'error':
        if (isVetoed(wrappers, line) || isVetoed(warnings, line)) return;
        this.readOtherError();
        // The command went on after the outage, and failed for a reason of its own.
        if (!CONSEQUENCE.test(line))
          findings.drop(({ rule, last }) => isTransient(rule.category) && last < at);
    }
  }
}
