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
import { verdictOnly, type ClassifyOptions, type Verdict } from './verdict.js';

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
/** An account, fail-fast or a newer run. */
const NAMES_CANCELLER = /was cancell?ed (?:forcefully )?(?:by @|because )|higher priority waiting/;

type Annotation = Awaited<ReturnType<typeof listAnnotations>>[number];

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

/** Undefined if the token may not read them. */
async function readAnnotations(job: WorkflowJob, { api, options, warnings }: JobReadContext) {
  try {
    return await listAnnotations(api, options.repository, job.id);
  } catch (error) {
    const action = 'read the annotations that report lost runners and timeouts';
    const explained = explainRefusal(error, action, 'checks: read');
    if (explained === error) throw error;
    warnings.add(messageOf(explained));
    return undefined;
  }
}

function classifyAnnotations(annotations: Annotation[], { options }: JobReadContext) {
  const failures = annotations.filter(({ level }) => level === 'failure');
  return classifyLog([Buffer.from(failures.map(({ message }) => message).join('\n'))], options);
}

const hasFailedStep = ({ steps }: WorkflowJob) =>
  steps.some(({ conclusion }) => conclusion === 'failure');

function failedBeforeCancellation({ steps }: WorkflowJob): boolean {
  const first = steps.find(({ conclusion = '' }) => ['failure', 'cancelled'].includes(conclusion));
  return (
    first?.conclusion === 'failure' && steps.some(({ conclusion }) => conclusion === 'cancelled')
  );
}

const stepOf = (job: WorkflowJob, fromLog: { step: string | undefined } | undefined) =>
  fromLog?.step ?? failedSteps(job.steps)[0]?.name ?? null;

async function classifyFailed(job: WorkflowJob, context: JobReadContext): Promise<StepVerdict> {
  const fromLog = await classifyJobLog(job, context);
  const step = stepOf(job, fromLog);
  // A log that was cut off can hold a harmless error, so a weaker verdict needs the annotations.
  const isStrong = fromLog?.infra || (fromLog?.conclusive && blamesCode(fromLog.category));
  // If a step failed on its own, whatever happened to the runner afterwards is not the cause.
  if (fromLog && (hasFailedStep(job) || isStrong)) return { ...verdictOnly(fromLog), step };

  const annotations = await readAnnotations(job, context);
  const fromAnnotations = await classifyAnnotations(annotations ?? [], context);
  const isReported = REPORTED_BY_GITHUB.includes(fromAnnotations.category);
  const verdict = isReported ? fromAnnotations : (fromLog ?? fromAnnotations);
  const excerpt = joinExcerpts(fromLog?.excerpt ?? [], fromAnnotations.excerpt);
  return { ...verdictOnly(verdict), excerpt, step };
}

/** By fail-fast, by a person, by its timeout or with its runner. Its log is read only if need be. */
async function classifyCancelled(job: WorkflowJob, context: JobReadContext) {
  let fromLog = hasFailedStep(job) ? await classifyJobLog(job, context) : undefined;
  const result = (verdict: Verdict) => ({ ...verdictOnly(verdict), step: stepOf(job, fromLog) });
  // A step that was interrupted can be listed as failed too, so it needs a cause of its own.
  const hasOwnCause = fromLog?.conclusive && fromLog.category !== 'unknown';
  if (fromLog && !fromLog.infra && (hasOwnCause || failedBeforeCancellation(job))) {
    return result(fromLog);
  }

  const annotations = await readAnnotations(job, context);
  if (!annotations) return undefined;
  const fromAnnotations = await classifyAnnotations(annotations, context);
  if (REPORTED_BY_GITHUB.includes(fromAnnotations.category)) return result(fromAnnotations);

  // A runner that is shut down may say so only in the log.
  if (!job.runnerName || annotations.some(({ message }) => NAMES_CANCELLER.test(message))) {
    return undefined;
  }
  fromLog ??= await classifyJobLog(job, context);
  return fromLog?.category === 'runner-lost' ? result(fromLog) : undefined;
}

/** Why a job failed, or undefined for one that was only cancelled. */
export const classifyJob = (
  job: WorkflowJob,
  context: JobReadContext,
): Promise<StepVerdict | undefined> =>
  job.conclusion === 'cancelled' ? classifyCancelled(job, context) : classifyFailed(job, context);
