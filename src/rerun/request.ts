import { GuardError } from '../platform/errors.js';
import { HttpError } from '../platform/http/errors.js';
import type { Reporter } from '../platform/reporter.js';
import { quote } from '../platform/text.js';
import { explainRefusal, openGitHubApi } from '../services/github/client.js';
import {
  ALREADY_RERUN,
  CANCELLED,
  objection,
  type Decision,
  type FinishedAttempt,
} from './decide.js';
import { hasLaterAttempt, runRoute, wasCancelled, type AttemptAddress } from './run-state.js';

interface RerunOptions extends FinishedAttempt, AttemptAddress {
  apiUrl: string;
  githubToken: string;
  maxAttempts: number;
  dryRun: boolean;
  signal: AbortSignal;
}

/** A 403 is also how GitHub says that a run is too old, or cannot be rerun at all. */
function explainFailure(error: unknown, runId: number): unknown {
  const said = error instanceof HttpError && /"message":\s*"([^"]*)"/.exec(error.body)?.[1];
  if (said && error.status === 403 && /workflow/i.test(said)) {
    return new GuardError(`GitHub will not rerun run ${runId}: ${quote(said)}. Start a new run.`);
  }
  return explainRefusal(error, `rerun run ${runId}`, 'actions: write');
}

export async function requestRerun(options: RerunOptions, reporter: Reporter): Promise<Decision> {
  const { attempt, category, maxAttempts, runId, signal } = options;
  const refusal = objection(options, maxAttempts);
  if (refusal) return refusal;

  const api = openGitHubApi(options.apiUrl, options.githubToken, reporter, signal);
  const cause = `Every failure is infrastructure (${category}).`;
  const next = `attempt ${attempt + 1} of at most ${maxAttempts}`;
  try {
    if (await hasLaterAttempt(api, options, signal)) return ALREADY_RERUN;
    if (await wasCancelled(api, options)) return CANCELLED;
    if (options.dryRun) {
      return { reason: 'dry-run', explanation: `${cause} Without dry-run, ${next} would start.` };
    }
    const post = { method: 'POST', body: '{}' } as const;
    await api.request(
      `${runRoute(options)}/rerun-failed-jobs`,
      (response) => response.discard(),
      post,
    );
  } catch (error) {
    // Someone was quicker, or a request of ours arrived and only its answer was lost.
    const refused = error instanceof HttpError && [403, 409].includes(error.status);
    if (refused && (await hasLaterAttempt(api, options, signal).catch(() => false))) {
      return ALREADY_RERUN;
    }
    throw explainFailure(error, runId);
  }
  return { reason: 'requested', explanation: `${cause} The failed jobs run again as ${next}.` };
}
