export { configRepository } from './load-pools.js';
export { runCacheTask } from './record-cache.js';
export { selectPool } from './select.js';
