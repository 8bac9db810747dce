import type { Bytes } from '../platform/encoding.js';
import { keepHeapSmall } from '../platform/memory.js';
import { Attempt } from './attempt.js';
import { readLines, withoutPrefix } from './lines.js';
import { matchUserRules, type UserRule } from './user-rules.js';
import { firstUnlessCode, unknownVerdict, type ClassifyOptions, type Verdict } from './verdict.js';

const ERROR_MARK = '##[error]';
const EXIT_LINE = `${ERROR_MARK}Process completed with exit code`;
/** A step that prints this many lines after an error annotation may have got over it. */
const FAILED_WITHIN = 15;

// What safe-retry prints around each attempt, and of the later ones in its closing error.
const RETRY_LINE = /^ci-guard: attempt (\d+) (of|passed|timed out|)/;
const RETRY_RECAP = /^Attempt \d+ (?:failed with exit code|was killed by|timed out after) /;

/** Reads one step of a job, or a whole log that has no steps. Its first attempt decides. */
export class Step {
  /** From earlier calls of safe-retry that gave up, in a script that went on to another. */
  private readonly earlier: Attempt[] = [];
  private first = new Attempt();
  /** What a script went on to do after safe-retry had given up. */
  private afterwards = new Attempt();
  /** Nothing during a later attempt, which inherits the damage of the first. */
  private reading: Attempt | undefined = this.first;
  private linesSinceError = Infinity;
  private exited = false;

  /** In milliseconds, where the log has timestamps. */
  constructor(readonly startedAt = NaN) {}

  /** A log never says that a step passed, so this is read from its error annotations. */
  get outcome(): 'passed' | 'unclear' | 'failed' {
    if (this.linesSinceError === Infinity) return 'passed';
    return this.linesSinceError <= FAILED_WITHIN ? 'failed' : 'unclear';
  }

  read(line: string, ownRule: UserRule | undefined): void {
    const marked = line.startsWith(ERROR_MARK);
    // What follows, such as the logs of service containers, is not the step's.
    if (this.exited && !marked) return;
    this.exited ||= line.startsWith(EXIT_LINE);
    this.linesSinceError = marked ? 0 : this.linesSinceError + 1;

    const retry = RETRY_LINE.exec(line);
    if (retry) this.followRetry(line, retry);
    else if (this.reading !== this.afterwards || !RETRY_RECAP.test(line)) {
      this.reading?.read(marked ? line.slice(ERROR_MARK.length) : line, ownRule);
    }
  }

  verdict(offline: boolean): Verdict {
    return [...this.earlier, this.first, this.afterwards]
      .map((attempt) => attempt.verdict(offline))
      .reduce((first, later) => firstUnlessCode(first, later));
  }

  private followRetry(line: string, [, number, event]: RegExpExecArray): void {
    if (event === 'passed' || (event === 'of' && number === '1')) {
      const gaveUp = event === 'of' && this.reading === this.afterwards;
      if (gaveUp) this.earlier.push(this.first, this.afterwards);
      // The script has come this far, so nothing else that went before stopped it.
      this.reading = this.first = new Attempt();
      this.afterwards = new Attempt();
    } else if (event === 'of') {
      this.reading = undefined;
    } else {
      if (event === 'timed out') this.reading?.read(line, undefined);
      this.reading = this.afterwards;
    }
  }
}

interface LogOptions extends ClassifyOptions {
  /** When the step that failed the job began. Errors in earlier steps were allowed to happen. */
  since?: number | undefined;
}

interface Line {
  text: string;
  ownRule: UserRule | undefined;
}

// The runner opens a step by echoing its script or its inputs. Copied from a browser, the same
// lines have no group marks.
const ECHO_START = /^(?:##\[group\])?Run \S/;
const ECHO_PROOF = /^\s*(?:shell: \S|with:$|env:$)/;
const GROUP_END = '##[endgroup]';
const POST_STEP = 'Post job cleanup.';
/** GitHub limits a script to 21,000 characters. */
const MAX_ECHO = 1000;

const timeOf = (raw: string) => Date.parse(/\d{4}-\d\d-\d\dT[\d:.]+Z/.exec(raw)?.[0] ?? '');

/** Divides a log into steps, leaves out the runner's echo, and finds the step that failed. */
class LogReader {
  private step = new Step();
  private failure: Verdict | undefined;
  /** The best guess if no step clearly failed, as in a log that is cut short. */
  private suspect: Verdict | undefined;
  private cleaningUp = false;
  /** Lines after `Run …`, held until it is clear whether the runner or a script printed that. */
  private held: { startedAt: number; grouped: boolean; lines: Line[] } | undefined;
  private inEcho = false;

  constructor(private readonly options: LogOptions) {}

  read(raw: string, line: Line): void {
    const { text } = line;
    if (ECHO_START.test(text) && !this.inEcho && !(this.held?.grouped && text.startsWith('R'))) {
      this.release();
      this.held = { startedAt: timeOf(raw), grouped: text.startsWith('#'), lines: [line] };
    } else if (this.inEcho) {
      this.inEcho = text !== GROUP_END;
    } else if (this.held) {
      this.hold(line, this.held);
    } else if (text === POST_STEP) {
      this.startStep(timeOf(raw));
      this.cleaningUp = true;
    } else {
      this.step.read(text, line.ownRule);
    }
  }

  verdict(): Verdict {
    this.release();
    this.endStep();
    const last = this.cleaningUp ? unknownVerdict() : this.step.verdict(this.options.offline);
    return this.failure ?? (last.category === 'unknown' ? (this.suspect ?? last) : last);
  }

  private hold(line: Line, { startedAt, grouped, lines }: NonNullable<LogReader['held']>): void {
    const ended = line.text === GROUP_END;
    if (ECHO_PROOF.test(line.text) || (ended && lines.length === 1)) {
      this.held = undefined;
      this.inEcho = grouped && !ended;
      if (grouped) this.startStep(startedAt);
    } else if (lines.push(line) > MAX_ECHO || ended) {
      this.release();
    }
  }

  private release(): void {
    for (const { text, ownRule } of this.held?.lines ?? []) this.step.read(text, ownRule);
    this.held = undefined;
  }

  private startStep(startedAt: number): void {
    this.endStep();
    this.step = new Step(startedAt);
  }

  private endStep(): void {
    const { offline, since = -Infinity } = this.options;
    const { outcome, startedAt } = this.step;
    if (outcome === 'passed' || startedAt < since) return;
    const verdict = this.step.verdict(offline);
    if (outcome === 'unclear') this.suspect = verdict;
    else this.failure = firstUnlessCode(this.failure, verdict);
  }
}

/** Classifies one log, in time that is linear in its size and in constant memory. */
export async function classifyLog(bytes: Bytes, options: LogOptions): Promise<Verdict> {
  keepHeapSmall();
  const reader = new LogReader(options);
  for await (const batch of readLines(bytes)) {
    const texts = batch.map(withoutPrefix);
    const ownRules = matchUserRules(options.rules, texts);
    texts.forEach((text, at) => reader.read(batch[at] ?? '', { text, ownRule: ownRules[at] }));
  }
  return reader.verdict();
}
