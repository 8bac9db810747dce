export { CATEGORIES, type Category } from './categories.js';
export { classifyFiles } from './files.js';
export { findCommaLists, isIgnored } from './ignore-jobs.js';
export { classifyJob } from './job.js';
export { classifyLog } from './log.js';
export {
  describeAttempt,
  describeExit,
  formatAttemptEnd,
  formatAttemptRecap,
  formatAttemptStart,
  formatQuotedOutput,
  parseAttemptLine,
  type AttemptOutcome,
} from './retry-lines.js';
export { classifyRun, decidingJob, isUnsuccessful } from './run.js';
export { summarize } from './summary.js';
export { loadRules } from './user-rules.js';
export { unknownVerdict, type ClassifyOptions, type Verdict } from './verdict.js';
