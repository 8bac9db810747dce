export { checkRunner } from './check.js';
export { usageSince, type UsageBaseline, type ResourceRow } from './usage.js';
