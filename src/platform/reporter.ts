/** How a feature talks to people. Every method makes others' text safe, so pass it as it is. */
export interface Reporter {
  debug(message: string): void;
  info(message: string): void;
  warning(message: string): void;
  /**
   * Call as often as you like: a log gets a line every few seconds, a terminal a bar. Put the most
   * important details first, because a narrow terminal leaves out the last ones.
   */
  progress(fraction: number | undefined, ...details: string[]): void;
  /** Hides a value in the rest of the job's log. */
  mask(secret: string): void;
}

const LOG_LINE_INTERVAL = 5000;

/** Progress for a log, which cannot redraw a line. */
export function progressLines(print: (line: string) => void): Reporter['progress'] {
  let lastPrinted = performance.now();
  return (fraction, ...details) => {
    if (performance.now() - lastPrinted < LOG_LINE_INTERVAL) return;
    lastPrinted = performance.now();
    const status = details.join(', ');
    print(fraction === undefined ? status : `${Math.floor(fraction * 100)}% ${status}`);
  };
}
