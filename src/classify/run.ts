// Classifies the failed jobs of a workflow run, from their logs and annotations.
import pMap from 'p-map';
import type { Reporter } from '../platform/reporter.js';
import { quote } from '../platform/text.js';
import { explainRefusal, openGitHubApi, type GitHubApi } from '../services/github/client.js';
import { getRun, listJobs, type RunRef, type WorkflowJob } from '../services/github/endpoints.js';
import { blamesCode } from './categories.js';
import { findCommaLists, isIgnored } from './ignore-jobs.js';
import { classifyJob, type StepVerdict } from './job.js';
import { unknownVerdict, verdictOnly, type ClassifyOptions, type Verdict } from './verdict.js';

interface ClassifyRunOptions extends ClassifyOptions, RunRef {
  /** By default, the latest. */
  attempt: number | undefined;
  apiUrl: string;
  token: string;
  /** Job names, in which `*` matches any text. */
  ignoreJobs: readonly string[];
  signal: AbortSignal;
}

type JobVerdict = StepVerdict & { job: string; url: string };

export interface RunVerdict extends StepVerdict {
  attempt: number;
  /** Each failed job's own verdict. */
  jobs: JobVerdict[];
}

const MAX_CONCURRENT_JOBS = 4;

export const isUnsuccessful = ({ conclusion = '' }: WorkflowJob) =>
  ['failure', 'timed_out', 'cancelled'].includes(conclusion);

/** One attempt's number, its jobs, and those that failed or were cancelled in it. */
async function readAttempt(api: GitHubApi, options: ClassifyRunOptions) {
  try {
    const run = await getRun(api, options, options.attempt);
    const attempt = options.attempt ?? run.attempt;
    const isFromEarlierAttempt = ({ completedAt = Infinity }: WorkflowJob) =>
      attempt > 1 && completedAt < (run.startedAt ?? 0);
    const all = await listJobs(api, options, attempt);
    const unsuccessful = all.filter((job) => isUnsuccessful(job) && !isFromEarlierAttempt(job));
    return { attempt, all, unsuccessful };
  } catch (error) {
    const { attempt, runId, repository } = options;
    const which = attempt === undefined ? '' : `attempt ${attempt} of `;
    throw explainRefusal(error, `read ${which}run ${runId} of ${repository}`, 'actions: read');
  }
}

/** The job that prevents a rerun, or else the first. */
export function decidingJob<T extends Verdict>(jobs: T[]): T | undefined {
  return (
    jobs.find(({ category }) => blamesCode(category)) ??
    jobs.find(({ category, infra }) => !infra && category !== 'unknown') ??
    jobs.find(({ infra }) => !infra) ??
    jobs[0]
  );
}

/** The run counts as an infrastructure failure only if it has failed jobs and all of them do. */
export async function classifyRun(
  options: ClassifyRunOptions,
  reporter: Reporter,
): Promise<RunVerdict> {
  const api = openGitHubApi(options.apiUrl, options.token, reporter, options.signal);
  const { attempt, all, unsuccessful } = await readAttempt(api, options);

  const warnings = new Set(findCommaLists(all, options.ignoreJobs));
  const verdicts = await pMap(
    unsuccessful,
    async (job, index): Promise<JobVerdict[]> => {
      if (isIgnored(job, options.ignoreJobs)) {
        reporter.info(`Skipping ${quote(job.name)}, which matches "ignore-jobs".`);
        return [];
      }
      const verdict = await classifyJob(job, { api, options, warnings });
      reporter.progress(index / unsuccessful.length, 'of the failed jobs read');
      return verdict ? [{ job: job.name, url: job.url, ...verdict }] : [];
    },
    { concurrency: MAX_CONCURRENT_JOBS },
  );
  for (const message of warnings) reporter.warning(message);

  const jobs = verdicts.flat();
  const deciding = decidingJob(jobs);
  return {
    ...verdictOnly(deciding ?? unknownVerdict()),
    step: deciding?.step ?? null,
    attempt,
    jobs,
  };
}
