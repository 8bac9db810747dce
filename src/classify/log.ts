// Splits a log into steps, and classifies the one that failed.
import type { Bytes } from '../platform/encoding.js';
import { keepHeapSmall } from '../platform/memory.js';
import type { JobStep } from '../services/github/endpoints.js';
import { FailedStepFinder } from './failed-step.js';
import { readLines, withoutPrefix } from './lines.js';
import { matchLines, type Line } from './match.js';
import { StepReader, type StepHeader } from './step.js';
import { unknownVerdict, verdictOnly, type ClassifyOptions, type Verdict } from './verdict.js';

interface LogOptions extends ClassifyOptions {
  /** The job's steps, from the jobs API. */
  steps?: readonly JobStep[];
}

/** The lines from `Run …` on, until it is clear whether the runner or a script printed it. */
interface PendingHeader {
  raw: string;
  grouped: boolean;
  lines: Line[];
}

/** GitHub limits a script to 21,000 characters. */
const MAX_ECHO_LINES = 1000;
const GROUP = '##[group]';

const timeOf = (raw: string) => Date.parse(/\d{4}-\d\d-\d\dT[\d:.]+Z/.exec(raw)?.[0] ?? '');

/** Finds where steps start and end, and skips the runner's echo of each step's script or inputs. */
class LogReader {
  private readonly finder: FailedStepFinder;
  private step: StepReader;
  private pending: PendingHeader | undefined;
  private inEcho = false;
  private afterTimer = false;
  private lastRaw = '';

  constructor(private readonly options: LogOptions) {
    this.finder = new FailedStepFinder(options.steps ?? []);
    const header = { kind: 'other', command: '', startedAt: NaN } as const;
    this.step = new StepReader(header, options.offline);
  }

  read(raw: string, line: Line): void {
    const { marker, text } = line;
    const grouped = marker === 'header' && text.startsWith(GROUP);
    if (this.inEcho) {
      this.inEcho = marker !== 'group-end';
    } else if (grouped || (marker === 'header' && !this.pending?.grouped)) {
      this.flushPending();
      this.pending = { raw, grouped, lines: [line] };
    } else if (this.pending && marker !== 'cleanup' && marker !== 'failed') {
      this.addPending(line, this.pending);
    } else {
      this.flushPending();
      this.readOutput(raw, line);
    }
  }

  result() {
    this.flushPending();
    this.endStep(Infinity);
    return this.finder.result();
  }

  private readOutput(raw: string, line: Line): void {
    const { marker, trimmed } = line;
    if (marker === 'start' || marker === 'cleanup') {
      this.startStep(marker === 'start' ? 'other' : marker, '', raw);
    } else if (this.afterTimer && trimmed.startsWith('$ ')) {
      this.startStep('other', trimmed.slice(2), raw);
    }
    if (trimmed !== '') this.afterTimer = marker === 'timer';
    this.step.read(line);
    if (marker === 'passed' || marker === 'failed') this.step.status ??= marker;
    if (marker === 'passed' || (marker === 'failed' && !line.annotation))
      this.startStep('script', '', raw);
    if (line.layout !== 'boilerplate') this.lastRaw = raw;
  }

  private addPending(line: Line, { raw, grouped, lines }: PendingHeader): void {
    const ended = line.marker === 'group-end';
    const isDetail = line.marker === 'header-detail' && !line.trimmed.endsWith(',');
    if (isDetail || (ended && lines.length === 1)) {
      this.pending = undefined;
      this.inEcho = grouped && !ended;
      const [first = '', ...script] = lines.map(({ text }) => text);
      const command = script.join('\n') || first.replace(/^\S*Run /, '');
      this.startStep(
        grouped && line.trimmed.startsWith('shell:') ? 'script' : 'other',
        command,
        raw,
      );
    } else if (lines.push(line) > MAX_ECHO_LINES || ended) {
      this.flushPending();
    }
  }

  private flushPending(): void {
    const lines = this.pending?.lines;
    if (!lines) return;
    this.pending = undefined;
    for (const line of lines) this.readOutput(this.lastRaw, line);
  }

  private startStep(kind: StepHeader['kind'], command: string, raw: string): void {
    const startedAt = timeOf(raw);
    this.endStep(startedAt);
    this.step = new StepReader({ kind, command, startedAt }, this.options.offline);
    this.lastRaw = raw;
  }

  private endStep(nextStartedAt: number): void {
    const { outcome, header, isEmpty } = this.step;
    const isCutOff = nextStartedAt === Infinity && header.kind === 'script' && !isEmpty;
    if (outcome === 'passed' && !isCutOff) return;
    this.finder.add({
      verdict: this.step.verdict(),
      failed: outcome === 'failed',
      startedAt: header.startedAt,
      lastLineAt: timeOf(this.lastRaw),
      nextStartedAt,
    });
  }
}

/** Also gives the name of the step that failed, if `steps` has one. */
export async function classifySteps(bytes: Bytes, options: LogOptions) {
  keepHeapSmall();
  const reader = new LogReader(options);
  for await (const batch of readLines(bytes)) {
    // Text copied from a terminal has trailing spaces, which would hide the runner's markers.
    const texts = batch.map((line) => withoutPrefix(line).trimEnd());
    matchLines(texts, options.rules).forEach((line, at) => reader.read(batch[at] ?? '', line));
  }
  const { verdict, step } = reader.result();
  return { ...(verdict ?? { ...unknownVerdict(), conclusive: false }), step };
}

/** Classifies one log, in linear time and constant memory. */
export async function classifyLog(bytes: Bytes, options: LogOptions): Promise<Verdict> {
  return verdictOnly(await classifySteps(bytes, options));
}
