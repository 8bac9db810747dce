export { retryConditions } from './policy.js';
export { MAX_REPLAY_MIB, ReplayedInput } from './process/streams.js';
export { errorOf, explainResult, reportRecovery, summarize } from './report.js';
export { retry } from './retry.js';
