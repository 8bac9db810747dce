// Typed calls for workflow runs, their jobs, and a repository's files. Times are in milliseconds.
import { GuardError } from '../../platform/errors.js';
import { asText, asTime, isJsonObject, type JsonObject } from '../../platform/json.js';
import type { GitHubApi } from './client.js';

export interface RunRef {
  repository: string;
  runId: number;
}

interface RunStatus {
  attempt: number | undefined;
  completed: boolean;
  /** When this attempt started. */
  startedAt: number | undefined;
}

export interface WorkflowJob {
  id: number;
  name: string;
  url: string;
  conclusion: string | undefined;
  /** The labels in its `runs-on`. */
  labels: string[];
  /** Undefined for a job that never started. */
  runnerName: string | undefined;
  runnerGroup: string | undefined;
  startedAt: number | undefined;
  completedAt: number | undefined;
  /** When its first failed step started. */
  failedStepAt: number | undefined;
  steps: JobStep[];
}

/** Its times are in whole seconds. */
export interface JobStep {
  name: string;
  conclusion: string | undefined;
  startedAt: number | undefined;
  completedAt: number | undefined;
}

interface JobAnnotation {
  level: string | undefined;
  message: string;
}

function runRoute({ repository, runId }: RunRef, attempt?: number): string {
  const route = `/repos/${repository}/actions/runs/${runId}`;
  return attempt === undefined ? route : `${route}/attempts/${attempt}`;
}

/** The status of one attempt, by default the latest. */
export async function getRun(api: GitHubApi, run: RunRef, attempt?: number): Promise<RunStatus> {
  const route = runRoute(run, attempt);
  const body = await api.request(route, (response) => response.json());
  if (!isJsonObject(body)) {
    throw new GuardError(`GitHub's response for ${route} is not a workflow run.`);
  }
  return {
    attempt: Number(body.run_attempt) || undefined,
    completed: body.status === 'completed',
    startedAt: asTime(body.run_started_at),
  };
}

export function rerunFailedJobs(api: GitHubApi, run: RunRef): Promise<void> {
  return api.request(`${runRoute(run)}/rerun-failed-jobs`, (response) => response.discard(), {
    method: 'POST',
    body: '{}',
  });
}

function parseJob(job: JsonObject): WorkflowJob {
  const steps = Array.isArray(job.steps) ? job.steps.filter(isJsonObject) : [];
  return {
    id: Number(job.id),
    name: String(job.name),
    url: String(job.html_url),
    conclusion: asText(job.conclusion),
    labels: Array.isArray(job.labels) ? job.labels.map(String) : [],
    runnerName: asText(job.runner_name),
    runnerGroup: asText(job.runner_group_name),
    startedAt: asTime(job.started_at),
    completedAt: asTime(job.completed_at),
    failedStepAt: asTime(steps.find((step) => step.conclusion === 'failure')?.started_at),
    steps: steps.map((step) => ({
      name: String(step.name),
      conclusion: asText(step.conclusion),
      startedAt: asTime(step.started_at),
      completedAt: asTime(step.completed_at),
    })),
  };
}

/** A job that was not rerun is also listed in later attempts, with its original times. */
export async function listJobs(
  api: GitHubApi,
  run: RunRef,
  attempt: number,
): Promise<WorkflowJob[]> {
  return (await api.list(`${runRoute(run, attempt)}/jobs`, 'jobs')).map(parseJob);
}

/** `read` is called again, from the start, if the download is retried. */
export function readJobLog<T>(
  api: GitHubApi,
  repository: string,
  jobId: number,
  read: (chunks: AsyncIterable<Buffer>) => Promise<T>,
): Promise<T> {
  const route = `/repos/${repository}/actions/jobs/${jobId}/logs`;
  return api.request(route, (response) => read(response.chunks()));
}

/** Needs the permission `checks: read`. */
export async function listAnnotations(
  api: GitHubApi,
  repository: string,
  jobId: number,
): Promise<JobAnnotation[]> {
  // A job's id is also the id of its check run.
  const annotations = await api.list(`/repos/${repository}/check-runs/${jobId}/annotations`);
  return annotations.map(({ annotation_level: level, message }) => ({
    level: asText(level),
    message: String(message),
  }));
}

/** Undefined for anything but a file of at most `maxSize`. GitHub sends no more than 1 MiB. */
export async function getFileContent(
  api: GitHubApi,
  { repository, ref, path }: { repository: string; ref: string | undefined; path: string },
  maxSize: number,
): Promise<Buffer | undefined> {
  const query = ref === undefined ? '' : `?ref=${encodeURIComponent(ref)}`;
  const route = `/repos/${repository}/contents/${encodeURIComponent(path)}${query}`;
  const body = await api.request(route, (response) => response.json());
  const { content, size } = isJsonObject(body) ? body : {};
  if (typeof content !== 'string' || Number(size) > maxSize) return undefined;
  return Buffer.from(content, 'base64');
}
