import type { Reporter } from '../../platform/reporter.js';
import type { WorkflowRun } from '../../platform/workflow-run.js';
import type { SelectionOptions } from '../plan/index.js';

export type ConflictPolicy = 'error' | 'first' | 'last';

export interface FetchOptions extends SelectionOptions {
  digestMismatch: 'ignore' | 'info' | 'warn' | 'error';
  unpackTarballs: boolean;
  stripComponents: number;
  clean: boolean;
  onConflict: ConflictPolicy;
  outsideLinks: 'error' | 'keep' | undefined;
  deleteArchives: boolean;
  /** If given, only archives below these folders may be deleted. */
  deleteOnlyWithin: string[] | undefined;
  minFreeDisk: number;
  concurrency: number;
  /** Undefined leaves it to the number of cores and the size of the job. */
  threads: number | undefined;
  retries: number;
  idleTimeout: number;
  maxUnpackedSize: number;
  maxEntries: number;
}

export interface FetchContext {
  host: 'runner' | 'cli';
  reporter: Reporter;
  run: WorkflowRun;
  signal: AbortSignal;
  /** The script that a thread starts from. */
  entry: URL;
}
