import { messageOf } from '../platform/errors.js';
import { HttpError } from '../platform/http/errors.js';
import { quote } from '../platform/text.js';
import { explainRefusal, type GitHubApi } from '../services/github/client.js';
import { blamesCode, type Category } from './categories.js';
import type { Job } from './jobs.js';
import { classifyLog } from './log.js';
import { unknownVerdict, type ClassifyOptions, type Verdict } from './verdict.js';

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
