// The steps of actions/merge-artifacts that come before its fetch and after its upload.
export { deleteMerged } from './delete.js';
export { findReusableResult } from './earlier-result.js';
