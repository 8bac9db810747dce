export { nameMatrixJob } from './leg.js';
export { matrixValue } from './matrix.js';
export { MAX_LENGTH_LIMIT, MIN_LENGTH_LIMIT, type UniqueName } from './name.js';
