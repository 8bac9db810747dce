import type { Rule } from '../rule.js';
import { attemptInName } from './attempt-in-name.js';
import { dockerBuildRecord } from './docker-build-record.js';
import { ignoredInput } from './ignored-input.js';
import { illegalName } from './illegal-name.js';
import { mergeConflict } from './merge-conflict.js';
import { missingNeeds } from './missing-needs.js';
import { nameCollision } from './name-collision.js';
import { noProducer } from './no-producer.js';
import { noneIsNotEmpty } from './none-is-not-empty.js';
import { overwriteRace } from './overwrite-race.js';
import { patternOverlap } from './pattern-overlap.js';
import { pinnedRunner } from './pinned-runner.js';
import { retiredVersion } from './retired-version.js';
import { invalidWorkflow, limitExceeded } from './unreadable.js';

/** In the order of the manual. */
export const RULES: Rule[] = [
  nameCollision,
  overwriteRace,
  noProducer,
  missingNeeds,
  attemptInName,
  patternOverlap,
  mergeConflict,
  ignoredInput,
  illegalName,
  retiredVersion,
  dockerBuildRecord,
  pinnedRunner,
  noneIsNotEmpty,
  invalidWorkflow,
  limitExceeded,
];
