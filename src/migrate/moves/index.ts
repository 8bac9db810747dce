import { DOWNLOAD_ARTIFACT, MERGE_ARTIFACTS, UPLOAD_ARTIFACT } from '../../workflow/index.js';
import { download } from './download.js';
import { merge } from './merge.js';
import type { Move } from './move.js';
import { retry } from './retry.js';
import { upload } from './upload.js';

/** By the name of the action that is replaced. */
export const MOVES = new Map<string, Move>([
  [DOWNLOAD_ARTIFACT, download],
  [UPLOAD_ARTIFACT, upload],
  [MERGE_ARTIFACTS, merge],
  ['nick-fields/retry', retry],
  ['nick-invision/retry', retry],
]);
