import { isJsonObject, type JsonObject } from '../platform/json.js';
import { explainRefusal, type GitHubApi } from '../services/github/client.js';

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
