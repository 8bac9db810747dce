// Classifies one failed job, from its log and annotations.
import { messageOf } from '../platform/errors.js';
import { HttpError } from '../platform/http/errors.js';
import { quote } from '../platform/text.js';
import { explainRefusal, type GitHubApi } from '../services/github/client.js';
import { listAnnotations, readJobLog, type WorkflowJob } from '../services/github/endpoints.js';
import { blamesCode, type Category } from './categories.js';
import { joinExcerpts } from './excerpt.js';
import { failedSteps } from './failed-step.js';
import { classifyLog, classifySteps } from './log.js';
import { unknownVerdict, verdictOnly, type ClassifyOptions, type Verdict } from './verdict.js';

export interface StepVerdict extends Verdict {
  /** The name of the step that failed or was interrupted, if any. */
  step: string | null;
}

interface JobReadContext {
  api: GitHubApi;
  options: ClassifyOptions & { repository: string };
  /** Collected, so that one that applies to every job is logged once. */
  warnings: Set<string>;
}

const NO_LOG_STATUSES = [404, 410];
/** GitHub reports these, rather than a step, so they may never reach the log. */
const REPORTED_BY_GITHUB: Category[] = ['runner-lost', 'timeout', 'disk-full'];

async function classifyJobLog(job: WorkflowJob, { api, options }: JobReadContext) {
  try {
    return await readJobLog(api, options.repository, job.id, (chunks) =>
      classifySteps(chunks, { ...options, steps: job.steps }),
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
export async function classifyJob(
  job: WorkflowJob,
  context: JobReadContext,
): Promise<StepVerdict | undefined> {
  // By fail-fast, by a person, or by its timeout. Only its annotations say which.
  const cancelled = job.conclusion === 'cancelled';
  const fromLog = cancelled ? undefined : await classifyJobLog(job, context);
  const step = fromLog?.step ?? failedSteps(job.steps)[0]?.name ?? null;
  // If a step failed on its own, whatever happened to the runner afterwards is not the cause.
  const stepFailed = job.steps.some(({ conclusion }) => conclusion === 'failure');
  // A log that was cut off can hold a harmless error, so a weaker verdict needs the annotations.
  const isStrong = fromLog?.infra || (fromLog?.conclusive && blamesCode(fromLog.category));
  if (fromLog && (stepFailed || isStrong)) return { ...verdictOnly(fromLog), step };

  const fromAnnotations = await classifyAnnotations(job, context);
  const isReported = REPORTED_BY_GITHUB.includes(fromAnnotations.category);
  if (cancelled && !isReported) return undefined;
  const verdict = isReported ? fromAnnotations : (fromLog ?? fromAnnotations);
  const excerpt = joinExcerpts(fromLog?.excerpt ?? [], fromAnnotations.excerpt);
  return { ...verdictOnly(verdict), excerpt, step };
}
