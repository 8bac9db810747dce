import { messageOf } from '../platform/errors.js';
import { HttpError } from '../platform/http/errors.js';
import { isJsonObject, type JsonObject } from '../platform/json.js';
import type { Reporter } from '../platform/reporter.js';
import { quote } from '../platform/text.js';
import { explainRefusal, openGitHubApi, type GitHubApi } from '../services/github/client.js';
import { blamesCode, type Category } from './categories.js';
import { classifyLog } from './log.js';
import { literal } from './user-rules.js';
import { unknownVerdict, verdictOnly, type ClassifyOptions, type Verdict } from './verdict.js';

export interface RunAddress {
  repository: string;
  runId: number;
  /** The latest, where it is not given. */
  attempt: number | undefined;
}

export interface Job {
  id: number;
  name: string;
  url: string;
  /** By fail-fast, by a person, or at its time limit. Only its annotations say which. */
  cancelled: boolean;
  /** When its first failed step began, in milliseconds. */
  failedStepAt: number | undefined;
}

const UNSUCCESSFUL = ['failure', 'timed_out', 'cancelled'];

const timeOf = (value: unknown) => Date.parse(String(value));

function asJob(job: JsonObject): Job {
  const steps = Array.isArray(job.steps) ? job.steps.filter(isJsonObject) : [];
  const failedStep = steps.find((step) => step.conclusion === 'failure');
  return {
    id: Number(job.id),
    name: String(job.name),
    url: String(job.html_url),
    cancelled: job.conclusion === 'cancelled',
    failedStepAt: timeOf(failedStep?.started_at) || undefined,
  };
}

/** The jobs that failed or were cancelled in one attempt of a run, and that attempt's number. */
export async function listUnsuccessfulJobs(api: GitHubApi, address: RunAddress) {
  const { repository, runId } = address;
  const route = `/repos/${repository}/actions/runs/${runId}`;
  const which = address.attempt === undefined ? '' : `attempt ${address.attempt} of `;
  try {
    const asked = address.attempt === undefined ? route : `${route}/attempts/${address.attempt}`;
    const reply = await api.request(asked, (response) => response.json());
    const run = isJsonObject(reply) ? reply : {};
    const attempt = address.attempt ?? (Number(run.run_attempt) || 1);
    const listed = await api.list(`${route}/attempts/${attempt}/jobs`, 'jobs');

    // A job that was not run again is listed in later attempts too, with its old times.
    const isCopy = (job: JsonObject) =>
      attempt > 1 && timeOf(job.completed_at) < timeOf(run.run_started_at);
    const jobs = listed.filter((job) => UNSUCCESSFUL.includes(String(job.conclusion)));
    return { attempt, jobs: jobs.filter((job) => !isCopy(job)).map(asJob) };
  } catch (error) {
    throw explainRefusal(error, `read ${which}run ${runId} of ${repository}`, 'actions: read');
  }
}

interface JobSource {
  api: GitHubApi;
  repository: string;
  warn(message: string): void;
}

/** What GitHub, rather than a step, says of a job's end. It may never reach the log. */
const FROM_OUTSIDE: Category[] = ['runner-lost', 'timeout', 'disk-full'];
const NO_LOG = [404, 410];

async function fromLog(source: JobSource, job: Job, options: ClassifyOptions) {
  try {
    return await source.api.request(
      `/repos/${source.repository}/actions/jobs/${job.id}/logs`,
      (response) => classifyLog(response.chunks(), { ...options, since: job.failedStepAt }),
    );
  } catch (error) {
    if (error instanceof HttpError && NO_LOG.includes(error.status)) return undefined;
    throw explainRefusal(error, `read the log of ${quote(job.name)}`, 'actions: read');
  }
}

async function fromAnnotations(source: JobSource, job: Job, options: ClassifyOptions) {
  let annotations;
  try {
    // A job's id is also the id of its check run.
    annotations = await source.api.list(
      `/repos/${source.repository}/check-runs/${job.id}/annotations`,
    );
  } catch (error) {
    const doing = 'read annotations, which tell of lost runners and time limits';
    const refusal = explainRefusal(error, doing, 'checks: read');
    if (refusal === error) throw error;
    source.warn(messageOf(refusal));
    return unknownVerdict();
  }
  const failures = annotations.filter((each) => each.annotation_level === 'failure');
  const text = failures.map((each) => String(each.message)).join('\n');
  return classifyLog([Buffer.from(text)], options);
}

/** Why a job failed, or undefined for one that was only cancelled. */
export async function classifyJob(
  source: JobSource,
  job: Job,
  options: ClassifyOptions,
): Promise<Verdict | undefined> {
  const logged = job.cancelled ? undefined : await fromLog(source, job, options);
  // A log that merely stops can hold a harmless error, so anything less needs the annotations.
  if (logged && (logged.infra || blamesCode(logged.category))) return logged;
  // A step that failed for a reason of its own is not excused by what befell the runner later.
  if (logged && job.failedStepAt !== undefined) return logged;

  const annotated = await fromAnnotations(source, job, options);
  const fromOutside = FROM_OUTSIDE.includes(annotated.category);
  if (job.cancelled) return fromOutside ? annotated : undefined;
  return logged && !fromOutside ? logged : annotated;
}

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
