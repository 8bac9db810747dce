// Classifies the failed jobs of a workflow run, from their logs and annotations.
import pMap from 'p-map';
import { messageOf } from '../platform/errors.js';
import { HttpError } from '../platform/http/errors.js';
import type { Reporter } from '../platform/reporter.js';
import { quote } from '../platform/text.js';
import { explainRefusal, openGitHubApi, type GitHubApi } from '../services/github/client.js';
import {
  getRun,
  listAnnotations,
  listJobs,
  readJobLog,
  type RunRef,
  type WorkflowJob,
} from '../services/github/endpoints.js';
import { blamesCode, type Category } from './categories.js';
import { classifyLog } from './log.js';
import { escapeRegExp } from './user-rules.js';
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

type JobVerdict = Verdict & { job: string; url: string };

export interface RunVerdict extends Verdict {
  attempt: number;
  /** Each failed job's own verdict. */
  jobs: JobVerdict[];
}

interface JobReadContext {
  api: GitHubApi;
  options: ClassifyRunOptions;
  /** Collected, so that one that applies to every job is logged once. */
  warnings: Set<string>;
}

const MAX_CONCURRENT_JOBS = 4;
const UNSUCCESSFUL = ['failure', 'timed_out', 'cancelled'];
const NO_LOG_STATUSES = [404, 410];
/** GitHub reports these, rather than a step, so they may never reach the log. */
const REPORTED_BY_GITHUB: Category[] = ['runner-lost', 'timeout', 'disk-full'];

/** The jobs that failed or were cancelled in one attempt of a run, and that attempt's number. */
async function listUnsuccessfulJobs(api: GitHubApi, options: ClassifyRunOptions) {
  try {
    const run = await getRun(api, options, options.attempt);
    const attempt = options.attempt ?? run.attempt ?? 1;
    const isFromEarlierAttempt = ({ completedAt = Infinity }: WorkflowJob) =>
      attempt > 1 && completedAt < (run.startedAt ?? 0);
    const jobs = (await listJobs(api, options, attempt)).filter(
      (job) => UNSUCCESSFUL.includes(job.conclusion ?? '') && !isFromEarlierAttempt(job),
    );
    return { attempt, jobs };
  } catch (error) {
    const { attempt, runId, repository } = options;
    const which = attempt === undefined ? '' : `attempt ${attempt} of `;
    throw explainRefusal(error, `read ${which}run ${runId} of ${repository}`, 'actions: read');
  }
}

async function classifyJobLog(job: WorkflowJob, { api, options }: JobReadContext) {
  try {
    return await readJobLog(api, options.repository, job.id, (chunks) =>
      classifyLog(chunks, { ...options, since: job.failedStepAt }),
    );
  } catch (error) {
    if (error instanceof HttpError && NO_LOG_STATUSES.includes(error.status)) return undefined;
    throw explainRefusal(error, `read the log of ${quote(job.name)}`, 'actions: read');
  }
}

async function classifyAnnotations(job: WorkflowJob, { api, options, warnings }: JobReadContext) {
  let annotations;
  try {
    annotations = await listAnnotations(api, options.repository, job.id);
  } catch (error) {
    const action = 'read the annotations that report lost runners and timeouts';
    const explained = explainRefusal(error, action, 'checks: read');
    if (explained === error) throw error;
    warnings.add(messageOf(explained));
    return unknownVerdict();
  }
  const failures = annotations.filter(({ level }) => level === 'failure');
  return classifyLog([Buffer.from(failures.map(({ message }) => message).join('\n'))], options);
}

/** Why a job failed, or undefined for one that was only cancelled. */
async function classifyJob(job: WorkflowJob, context: JobReadContext) {
  // By fail-fast, by a person, or by its timeout. Only its annotations say which.
  const cancelled = job.conclusion === 'cancelled';
  const fromLog = cancelled ? undefined : await classifyJobLog(job, context);
  // A log that was cut off can hold a harmless error, so a weaker verdict needs the annotations.
  if (fromLog && (fromLog.infra || blamesCode(fromLog.category))) return fromLog;
  // If a step failed on its own, whatever happened to the runner afterwards is not the cause.
  if (fromLog && job.failedStepAt !== undefined) return fromLog;

  const fromAnnotations = await classifyAnnotations(job, context);
  if (REPORTED_BY_GITHUB.includes(fromAnnotations.category)) return fromAnnotations;
  return cancelled ? undefined : (fromLog ?? fromAnnotations);
}

/** A name also matches its matrix jobs, `name (…)`, and a called workflow's jobs, `name / …`. */
function matchesJobName(job: WorkflowJob, name: string): boolean {
  const pattern = name.split('*').map(escapeRegExp).join('.*');
  return new RegExp(`^${pattern}(?:$| \\(| / )`, 'i').test(job.name);
}

/** The job that prevents a rerun, or else the first. */
function decidingJob(jobs: JobVerdict[]): JobVerdict | undefined {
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
  const { attempt, jobs: unsuccessful } = await listUnsuccessfulJobs(api, options);

  const warnings = new Set<string>();
  const verdicts = await pMap(
    unsuccessful,
    async (job, index): Promise<JobVerdict[]> => {
      if (options.ignoreJobs.some((name) => matchesJobName(job, name))) {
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
  return { ...verdictOnly(decidingJob(jobs) ?? unknownVerdict()), attempt, jobs };
}
