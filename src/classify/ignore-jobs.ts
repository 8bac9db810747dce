// Matches jobs against the names in `ignore-jobs`.
import { quote } from '../platform/text.js';
import type { WorkflowJob } from '../services/github/endpoints.js';
import { escapeRegExp } from './user-rules.js';

/** Not the commas of a matrix job's name, `build (linux, x64)`. */
const LIST_COMMA = /\s*,\s*(?![^(]*\))/;

/** A name also matches its matrix jobs, `name (…)`, and a called workflow's jobs, `name / …`. */
export function isIgnored(job: WorkflowJob, ignoreJobs: readonly string[]): boolean {
  return ignoreJobs.some((name) => {
    const pattern = name.split('*').map(escapeRegExp).join('.*');
    return new RegExp(`^${pattern}(?:$| \\(| / )`, 'i').test(job.name);
  });
}

/**
 * Warnings about lines that were probably meant as lists. They are not split, since "Build, test"
 * may name a job of another run, and must not excuse this run's "Build".
 */
export function findCommaLists(jobs: WorkflowJob[], ignoreJobs: readonly string[]): string[] {
  const matchesAny = (names: string[]) => jobs.some((job) => isIgnored(job, names));
  return ignoreJobs
    .filter((line) => !matchesAny([line]) && matchesAny(line.split(LIST_COMMA)))
    .map(
      (line) =>
        `"ignore-jobs" takes ${quote(line)} as one name, which matches no job. Put each name on its own line.`,
    );
}
