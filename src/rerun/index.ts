export { autoRerun } from './auto-rerun.js';
export { reportSweep, summarizeSweep, sweepError } from './report.js';
export { RESCUE_TIME } from './rescue.js';
export { healRuns } from './sweep.js';
