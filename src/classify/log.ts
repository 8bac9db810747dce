// Splits a log into steps and safe-retry attempts, and picks the one that explains the failure.
import type { Bytes } from '../platform/encoding.js';
import { keepHeapSmall } from '../platform/memory.js';
import { AttemptReader } from './attempt.js';
import { readLines, withoutPrefix } from './lines.js';
import { isAttemptRecap, parseAttemptLine, type AttemptLine } from './retry-lines.js';
import { matchUserRules, type UserRule } from './user-rules.js';
import { firstUnlessCode, unknownVerdict, type ClassifyOptions, type Verdict } from './verdict.js';

const ERROR_PREFIX = '##[error]';
const EXIT_LINE = `${ERROR_PREFIX}Process completed with exit code`;
/** A step that prints more lines than this after an error annotation may have recovered. */
const FAILED_WITHIN = 15;

/** Reads one step of a job, or a whole log that has no steps. Its first attempt decides. */
class StepReader {
  /** From earlier safe-retry calls in the same script that failed every attempt. */
  private readonly earlier: AttemptReader[] = [];
  private first = new AttemptReader();
  /** The script's output after safe-retry failed. */
  private afterwards = new AttemptReader();
  /** Undefined during a later attempt, whose errors may be caused by the first. */
  private current: AttemptReader | undefined = this.first;
  private linesSinceError = Infinity;
  private exited = false;

  /** In milliseconds, where the log has timestamps. */
  constructor(readonly startedAt = NaN) {}

  /** A log never says that a step passed, so this is inferred from its error annotations. */
  get outcome(): 'passed' | 'unclear' | 'failed' {
    if (this.linesSinceError === Infinity) return 'passed';
    return this.linesSinceError <= FAILED_WITHIN ? 'failed' : 'unclear';
  }

  read(line: string, userRule: UserRule | undefined): void {
    const isError = line.startsWith(ERROR_PREFIX);
    // Later output, such as the logs of service containers, is not part of the step.
    if (this.exited && !isError) return;
    this.exited ||= line.startsWith(EXIT_LINE);
    this.linesSinceError = isError ? 0 : this.linesSinceError + 1;

    const retry = parseAttemptLine(line);
    if (retry) this.followRetry(line, retry);
    else if (this.current !== this.afterwards || !isAttemptRecap(line)) {
      this.current?.read(isError ? line.slice(ERROR_PREFIX.length) : line, userRule);
    }
  }

  verdict(offline: boolean): Verdict {
    return [...this.earlier, this.first, this.afterwards]
      .map((attempt) => attempt.verdict(offline))
      .reduce((first, later) => firstUnlessCode(first, later));
  }

  private followRetry(line: string, { number, event }: AttemptLine): void {
    if (event === 'passed' || (event === 'started' && number === 1)) {
      const gaveUp = event === 'started' && this.current === this.afterwards;
      if (gaveUp) this.earlier.push(this.first, this.afterwards);
      // The script got this far, so no earlier error stopped it.
      this.current = this.first = new AttemptReader();
      this.afterwards = new AttemptReader();
    } else if (event === 'started') {
      this.current = undefined;
    } else {
      if (event === 'timed-out') this.current?.read(line, undefined);
      this.current = this.afterwards;
    }
  }
}

interface LogOptions extends ClassifyOptions {
  /** When the step that failed the job started. Errors in earlier steps did not fail it. */
  since?: number | undefined;
}

interface LogLine {
  text: string;
  userRule: UserRule | undefined;
}

// The runner starts a step by echoing its script or inputs. In a log copied from a browser, these
// lines have no group markers.
const ECHO_START = /^(?:##\[group\])?Run \S/;
const ECHO_CONFIRMATION = /^\s*(?:shell: \S|with:$|env:$)/;
const GROUP_END = '##[endgroup]';
const POST_STEP = 'Post job cleanup.';
/** GitHub limits a script to 21,000 characters. */
const MAX_ECHO_LINES = 1000;

const timeOf = (raw: string) => Date.parse(/\d{4}-\d\d-\d\dT[\d:.]+Z/.exec(raw)?.[0] ?? '');

/** Splits a log into steps, skips the runner's echo of each, and finds the step that failed. */
class LogReader {
  private step = new StepReader();
  private failure: Verdict | undefined;
  /** Used if no step clearly failed, as in a truncated log. */
  private bestGuess: Verdict | undefined;
  private inPostSteps = false;
  /** The lines from `Run …` on, until it is clear whether the runner or a script printed it. */
  private pending: { startedAt: number; grouped: boolean; lines: LogLine[] } | undefined;
  private inEcho = false;

  constructor(private readonly options: LogOptions) {}

  read(raw: string, line: LogLine): void {
    const { text } = line;
    if (ECHO_START.test(text) && !this.inEcho && !(this.pending?.grouped && text.startsWith('R'))) {
      this.flushPending();
      this.pending = { startedAt: timeOf(raw), grouped: text.startsWith('#'), lines: [line] };
    } else if (this.inEcho) {
      this.inEcho = text !== GROUP_END;
    } else if (this.pending) {
      this.addPending(line, this.pending);
    } else if (text === POST_STEP) {
      this.startStep(timeOf(raw));
      this.inPostSteps = true;
    } else {
      this.step.read(text, line.userRule);
    }
  }

  verdict(): Verdict {
    this.flushPending();
    this.endStep();
    const last = this.inPostSteps ? unknownVerdict() : this.step.verdict(this.options.offline);
    return this.failure ?? (last.category === 'unknown' ? (this.bestGuess ?? last) : last);
  }

  private addPending(
    line: LogLine,
    { startedAt, grouped, lines }: NonNullable<LogReader['pending']>,
  ): void {
    const ended = line.text === GROUP_END;
    if (ECHO_CONFIRMATION.test(line.text) || (ended && lines.length === 1)) {
      this.pending = undefined;
      this.inEcho = grouped && !ended;
      if (grouped) this.startStep(startedAt);
    } else if (lines.push(line) > MAX_ECHO_LINES || ended) {
      this.flushPending();
    }
  }

  private flushPending(): void {
    for (const { text, userRule } of this.pending?.lines ?? []) this.step.read(text, userRule);
    this.pending = undefined;
  }

  private startStep(startedAt: number): void {
    this.endStep();
    this.step = new StepReader(startedAt);
  }

  private endStep(): void {
    const { offline, since = -Infinity } = this.options;
    const { outcome, startedAt } = this.step;
    if (outcome === 'passed' || startedAt < since) return;
    const verdict = this.step.verdict(offline);
    if (outcome === 'unclear') this.bestGuess = verdict;
    else this.failure = firstUnlessCode(this.failure, verdict);
  }
}

/** Classifies one log, in linear time and constant memory. */
export async function classifyLog(bytes: Bytes, options: LogOptions): Promise<Verdict> {
  keepHeapSmall();
  const reader = new LogReader(options);
  for await (const batch of readLines(bytes)) {
    // Text copied from a terminal has trailing spaces, which would hide the runner's markers.
    const texts = batch.map((line) => withoutPrefix(line).trimEnd());
    const userRules = matchUserRules(options.rules, texts);
    texts.forEach((text, at) => reader.read(batch[at] ?? '', { text, userRule: userRules[at] }));
  }
  return reader.verdict();
}
