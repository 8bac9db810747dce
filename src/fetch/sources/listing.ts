import type { HttpClient } from '../../platform/http/client.js';
import type { Reporter } from '../../platform/reporter.js';
import type { WorkflowRun } from '../../platform/workflow-run.js';
import type { Archive } from '../core/archive.js';

export interface SourceContext {
  http: HttpClient;
  reporter: Reporter;
  run: WorkflowRun;
}

/** What one line of `source` holds. */
export interface Listing {
  archives: Archive[];
  /** The line names one file, as opposed to a prefix, a folder or a glob. */
  outright: boolean;
  /** Why there is nothing, when there is nothing. */
  whyEmpty?: string;
}
