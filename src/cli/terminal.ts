import { progressLines, type Reporter } from '../platform/reporter.js';
import { asLogText } from '../platform/text.js';

const ERASE_TO_END = '\x1b[K';
const BAR_WIDTH = 10;
/** The terminal echoes `^C` after the line. If that wrapped, the line could not be erased. */
const SPARE_COLUMNS = 3;

function formatBar(fraction: number): string {
  const filled = '='.repeat(Math.round(fraction * BAR_WIDTH));
  return `[${filled.padEnd(BAR_WIDTH, '-')}] ${Math.floor(fraction * 100)}% `;
}

/** The longest line that fits. It leaves out whole details, from the last, and then the bar. */
export function fitProgress(fraction: number | undefined, details: string[], columns: number) {
  const bar = fraction === undefined ? '' : formatBar(fraction);
  const texts = details.map((_, dropped) => details.slice(0, details.length - dropped).join(', '));
  const lines = [...texts.map((text) => bar + text), ...texts];
  return lines.find((line) => line.length <= columns - SPARE_COLUMNS) ?? '';
}

/** Reports on standard error, which leaves standard output to results. */
export class Terminal implements Reporter {
  private progressShown = false;
  private readonly logProgress = progressLines((line) => this.info(line));

  constructor(private readonly verbose: boolean) {}

  debug(message: string): void {
    if (this.verbose) this.info(`debug: ${message}`);
  }

  info(message: string): void {
    this.clearProgress();
    process.stderr.write(`${asLogText(message)}\n`);
  }

  warning(message: string): void {
    this.info(`warning: ${message}`);
  }

  error(message: string): void {
    this.info(`error: ${message}`);
  }

  progress(fraction: number | undefined, ...details: string[]): void {
    if (!process.stderr.isTTY || process.env.TERM === 'dumb') {
      this.logProgress(fraction, ...details);
      return;
    }
    // This changes no terminal mode, so there is nothing to restore if the process is killed.
    const line = fitProgress(fraction, details.map(asLogText), process.stderr.columns || 80);
    process.stderr.write(`\r${line}${ERASE_TO_END}`);
    this.progressShown = true;
  }

  mask(): void {
    // A shell has no masks. Features keep secrets out of their messages in any case.
  }

  clearProgress(): void {
    if (this.progressShown) process.stderr.write(`\r${ERASE_TO_END}`);
    this.progressShown = false;
  }
}
