import { UsageError } from '../../../platform/errors.js';
import type { WorkflowRun } from '../../../platform/workflow-run.js';
import { GitHubApi } from '../../../services/github/client.js';
import type { SourceContext } from '../listing.js';
import { ONLY_FINISHED_RUNS, RestArtifacts } from './rest-api.js';
import { ResultsService } from './results-service.js';
import type { ArtifactStore } from './store.js';

export { asArchive, type Artifact, type ArtifactStore } from './store.js';

export interface RunOptions {
  githubToken?: string;
  repository?: string;
  runId?: number;
}

const GIVE_TOKEN = 'Set github-token to a token with the permission "actions: read"';

export const isOtherRepository = ({ repository }: RunOptions, run: WorkflowRun) =>
  repository !== undefined && repository.toLowerCase() !== run.repository?.toLowerCase();

export const isOtherRun = ({ runId }: RunOptions, run: WorkflowRun) =>
  runId !== undefined && runId !== run.runId;

function isEnterpriseServer({ serverUrl }: WorkflowRun): boolean {
  return !/^github\.com$|\.ghe\.com$|\.localhost$/.test(URL.parse(serverUrl)?.hostname ?? '');
}

function overRest(token: string, options: RunOptions, { http, run }: SourceContext) {
  const { repository = run.repository, runId = run.runId } = options;
  if (repository === undefined || runId === undefined) {
    throw new UsageError(
      'Outside a workflow, artifacts need both repository and run-id. For other files, give a source.',
    );
  }
  // Run ids are unique across GitHub, so this run's cannot be meant.
  if (isOtherRepository(options, run) && runId === run.runId) {
    throw new UsageError(`Artifacts of ${repository} need the run-id of one of its runs.`);
  }
  return new RestArtifacts(new GitHubApi(http, run.apiUrl, token), repository, runId, {
    enterpriseServer: isEnterpriseServer(run),
    running: runId === run.runId,
  });
}

/** As in download-artifact, a token switches to the REST API even for this run. */
export function openArtifacts(options: RunOptions, context: SourceContext): ArtifactStore {
  const { http, run } = context;
  if (options.githubToken) return overRest(options.githubToken, options, context);
  if (isOtherRepository(options, run) || isOtherRun(options, run)) {
    throw new UsageError(`The artifacts of another run need a token. ${GIVE_TOKEN} there.`);
  }

  const token = process.env.ACTIONS_RUNTIME_TOKEN;
  const address = URL.parse(process.env.ACTIONS_RESULTS_URL ?? '');
  if (token && address) return new ResultsService(http, address, token, run.attempt > 1);
  throw new UsageError(
    isEnterpriseServer(run)
      ? `${ONLY_FINISHED_RUNS} For another run's, give its "run-id". ${GIVE_TOKEN}.`
      : 'Artifacts need a token here: the runner gives its own only to actions, not to a "run:" ' +
          `step or a shell. ${GIVE_TOKEN}, or give a source.`,
  );
}
