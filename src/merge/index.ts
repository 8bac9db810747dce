// The steps of actions/merge-artifacts other than its fetch and its upload.
export { deleteMerged } from './delete.js';
export { checkNothingIsLost, findEarlierResult } from './earlier-result.js';
