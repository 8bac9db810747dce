import { HttpClient } from '../platform/http/client.js';
import type { Reporter } from '../platform/reporter.js';
import type { WorkflowRun } from '../platform/workflow-run.js';
import { listRunArtifacts, type RunArtifact } from '../services/artifacts/index.js';

export interface MergeContext {
  reporter: Reporter;
  run: WorkflowRun;
  signal: AbortSignal;
}

/** The defaults of the fetch and upload steps. */
const HTTP_OPTIONS = { retries: 5, idleTimeout: 30_000 };

export const listArtifacts = ({ reporter, run, signal }: MergeContext): Promise<RunArtifact[]> =>
  listRunArtifacts(new HttpClient({ ...HTTP_OPTIONS, reporter, signal }), run);
