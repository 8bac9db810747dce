import type { Reporter } from '../platform/reporter.js';
import { quote } from '../platform/text.js';
import { openGitHubApi } from '../services/github/client.js';
import { blamesCode } from './categories.js';
import { classifyJob } from './job-verdict.js';
import { listUnsuccessfulJobs, type RunAddress } from './jobs.js';
import { literal } from './literal.js';
import { unknownVerdict, verdictOnly, type ClassifyOptions, type Verdict } from './verdict.js';

export interface RunOptions extends ClassifyOptions, RunAddress {
  apiUrl: string;
  token: string;
  /** Job names, in which `*` stands for any text. */
  ignoreJobs: readonly string[];
  signal: AbortSignal;
}

type JobVerdict = Verdict & { job: string; url: string };

export interface RunVerdict extends Verdict {
  attempt: number;
  /** Each failed job's own verdict. */
  jobs: JobVerdict[];
}

const AT_A_TIME = 4;

/** A name also covers the legs of a matrix, `name (…)`, and a called workflow, `name / …`. */
function isNamed(job: string, name: string): boolean {
  const pattern = name.split('*').map(literal).join('.*');
  return new RegExp(`^${pattern}(?:$| \\(| / )`, 'i').test(job);
}

/** The job that stands in the way of a rerun, if one does. */
function decidingJob(jobs: JobVerdict[]): JobVerdict | undefined {
  return (
    jobs.find(({ category }) => blamesCode(category)) ??
    jobs.find(({ category, infra }) => !infra && category !== 'unknown') ??
    jobs.find(({ infra }) => !infra) ??
    jobs[0]
  );
}

/** Classifies every failed job of a run. It is infrastructure only if there is one, and all are. */
export async function classifyRun(options: RunOptions, reporter: Reporter): Promise<RunVerdict> {
  const { apiUrl, token, repository, ignoreJobs, signal } = options;
  const api = openGitHubApi(apiUrl, token, reporter, signal);
  const { attempt, jobs: listed } = await listUnsuccessfulJobs(api, options);

  const warnings = new Set<string>();
  const source = { api, repository, warn: (message: string) => void warnings.add(message) };
  const found: JobVerdict[][] = [];
  const queue = listed.entries();
  const work = async () => {
    for (const [index, job] of queue) {
      if (ignoreJobs.some((name) => isNamed(job.name, name))) {
        reporter.info(`Leaving out ${quote(job.name)}, as ignore-jobs asks.`);
        continue;
      }
      const verdict = await classifyJob(source, job, options);
      if (verdict) found[index] = [{ job: job.name, url: job.url, ...verdict }];
      reporter.progress(index / listed.length, 'of the failed jobs read');
    }
  };
  await Promise.all(Array.from({ length: AT_A_TIME }, work));
  for (const message of warnings) reporter.warning(message);

  const jobs = found.flat();
  return { ...verdictOnly(decidingJob(jobs) ?? unknownVerdict()), attempt, jobs };
}
