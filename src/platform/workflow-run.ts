import { tmpdir } from 'node:os';

/** GitHub allows 50 reruns. */
export const LAST_ATTEMPT = 51;

/** What the runner's variables say of this job. Outside GitHub Actions, most are absent. */
export interface WorkflowRun {
  repository: string | undefined;
  runId: number | undefined;
  attempt: number;
  job: string | undefined;
  /** The top-level workflow, also in a job of a workflow that it calls. */
  workflowRef: string | undefined;
  apiUrl: string;
  serverUrl: string;
  workspace: string;
  tempDir: string;
}

export function currentRun(env: NodeJS.ProcessEnv = process.env): WorkflowRun {
  const variable = (name: string) => env[name]?.trim() || undefined;
  const url = (name: string) => variable(name)?.replace(/\/+$/, '');
  return {
    repository: variable('GITHUB_REPOSITORY'),
    runId: Number(variable('GITHUB_RUN_ID')) || undefined,
    attempt: Number(variable('GITHUB_RUN_ATTEMPT')) || 1,
    job: variable('GITHUB_JOB'),
    workflowRef: variable('GITHUB_WORKFLOW_REF'),
    apiUrl: url('GITHUB_API_URL') ?? 'https://api.github.com',
    serverUrl: url('GITHUB_SERVER_URL') ?? 'https://github.com',
    workspace: variable('GITHUB_WORKSPACE') ?? process.cwd(),
    tempDir: variable('RUNNER_TEMP') ?? tmpdir(),
  };
}

/** The page from which a signed-in user downloads an artifact of this run. */
export const artifactUrl = (run: WorkflowRun, id: number) =>
  [run.serverUrl, run.repository, 'actions/runs', run.runId, 'artifacts', id].join('/');
