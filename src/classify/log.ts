import type { Bytes } from '../platform/encoding.js';
import { keepHeapSmall } from '../platform/memory.js';
import { readLines, withoutPrefix } from './lines.js';
import { Step } from './step.js';
import { matchUserRules } from './user-matching.js';
import type { UserRule } from './user-rules.js';
import { firstUnlessCode, unknownVerdict, type ClassifyOptions, type Verdict } from './verdict.js';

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
