// auto-rerun: acts on the one attempt that a `workflow_run` event names.
import { decidingJob } from '../classify/index.js';
import { explain } from '../platform/errors.js';
import type { Reporter } from '../platform/reporter.js';
import { quote } from '../platform/text.js';
import { explainRefusal, openGitHubApi } from '../services/github/client.js';
import { getRun } from '../services/github/endpoints.js';
import type { Context, Decision, Failure, RerunOptions } from './context.js';
import { assessFinished, endedBadly } from './decide.js';
import { rerunFinished } from './request.js';

interface AutoRerunOptions extends RerunOptions {
  runId: number;
  /** The attempt that finished, and its conclusion. */
  attempt: number;
  conclusion: string;
}

interface AutoRerunResult extends Decision {
  category: string;
  infra: boolean;
  failures: Failure[];
  /** With the reason `error`. */
  error?: unknown;
}

export async function autoRerun(
  options: AutoRerunOptions,
  reporter: Reporter,
): Promise<AutoRerunResult> {
  const { runId, repository, attempt, conclusion } = options;
  let failures: Failure[] = [];
  const result = (decision: Decision) => {
    const fallback = conclusion === 'failure' && decision.reason !== 'error' ? 'unknown' : 'none';
    const { category = fallback, infra = false } = decidingJob(failures) ?? {};
    return { ...decision, category, infra, failures };
  };
  if (!endedBadly(conclusion)) {
    const explanation = `The run's conclusion is ${quote(conclusion)}, not "failure".`;
    return result({ reason: 'not-failed', explanation });
  }

  const api = openGitHubApi(options.apiUrl, options.githubToken, reporter, options.signal);
  const warnings = new Set<string>();
  const context: Context = {
    api,
    options,
    reporter,
    warnings,
    knownRuns: [],
    classifyAll: true,
    assumeFailFast: true,
  };
  try {
    // The API may be behind the event, or already at a later attempt.
    const run = { ...(await getRun(api, options)), attempt, conclusion };
    const assessment = await assessFinished(run, context);
    failures = assessment.failures;
    return result(assessment.refusal ?? (await rerunFinished(run, assessment, context)));
  } catch (caught) {
    const error = explainRefusal(caught, `read run ${runId} of ${repository}`, 'actions: read');
    return { ...result({ reason: 'error', explanation: explain(error) }), error };
  } finally {
    for (const message of warnings) reporter.warning(message);
  }
}
