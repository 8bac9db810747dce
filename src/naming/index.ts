export { nameLeg } from './leg.js';
export { matrixValue } from './matrix.js';
export { MAX_NAME, MIN_LIMIT, type LegName } from './name.js';
