import { AttemptReader } from './attempt.js';
import type { Line } from './match.js';
import { isAttemptRecap, parseAttemptLine, type AttemptLine } from './retry-lines.js';
import { firstUnlessCode, type PartVerdict } from './verdict.js';

/** A step that prints more lines than this after an error annotation may have recovered. */
const FAILED_WITHIN = 15;

export interface StepHeader {
  /** A script always says when it fails. An action need not, and clean-up rarely does. */
  kind: 'script' | 'other' | 'cleanup';
  /** The script, or the name of the action. */
  command: string;
  /** In milliseconds, where the log has timestamps. */
  startedAt: number;
}

/** Reads one step of a job, or a whole log that has no steps. Its first attempt decides. */
export class StepReader {
  /** What the CI service has said about the step. */
  status: 'passed' | 'failed' | undefined;
  isEmpty = true;
  /** Of the earlier safe-retry calls in the same script that failed every attempt. */
  private earlier: PartVerdict | undefined;
  private first = new AttemptReader();
  /** The script's output after safe-retry failed. */
  private afterwards: AttemptReader | undefined;
  /** Undefined during a later attempt, whose errors may be caused by the first. */
  private current: AttemptReader | undefined = this.first;
  private linesSinceError = Infinity;

  constructor(
    readonly header: StepHeader,
    private readonly offline: boolean,
  ) {}

  /** GitHub's log never says that a step passed, so this is inferred from its error annotations. */
  get outcome(): 'passed' | 'unclear' | 'failed' {
    if (this.status) return this.status;
    if (this.linesSinceError <= FAILED_WITHIN) return 'failed';
    const isSilent = this.linesSinceError === Infinity && this.header.kind !== 'other';
    return isSilent || this.isEmpty ? 'passed' : 'unclear';
  }

  read(line: Line): void {
    // Later output, such as the logs of service containers, is not part of the step.
    if (this.status && !line.annotation) return;
    if (line.annotation) this.linesSinceError = 0;
    else if (line.layout !== 'boilerplate') this.linesSinceError++;
    this.isEmpty &&= line.layout === 'boilerplate';

    const retry = line.marker === 'attempt' && parseAttemptLine(line.text);
    if (retry) this.followRetry(line, retry);
    else if (this.current !== this.afterwards || !isAttemptRecap(line.text))
      this.current?.read(line);
  }

  verdict(): PartVerdict {
    const { offline, header } = this;
    const isCutOff = header.kind === 'script' && this.outcome !== 'failed';
    let verdict = this.first.verdict(offline, isCutOff ? '' : header.command);
    if (this.earlier) verdict = firstUnlessCode(this.earlier, verdict);
    return this.afterwards
      ? firstUnlessCode(verdict, this.afterwards.verdict(offline, ''))
      : verdict;
  }

  private followRetry(line: Line, { number, event }: AttemptLine): void {
    if (event === 'passed' || (event === 'started' && number === 1)) {
      const gaveUp = event === 'started' && this.afterwards && this.current === this.afterwards;
      if (gaveUp) this.earlier = this.verdict();
      // The script got this far, so no earlier error stopped it.
      this.current = this.first = new AttemptReader();
      this.afterwards = undefined;
    } else if (event === 'started') {
      this.current = undefined;
    } else {
      if (event === 'timed-out' || line.kinds.includes('killed')) this.current?.read(line);
      this.current = this.afterwards ??= new AttemptReader();
    }
  }
}
