import type { HttpClient } from '../../platform/http/client.js';
import type { Reporter } from '../../platform/reporter.js';
import type { WorkflowRun } from '../../platform/workflow-run.js';

/** The bytes to upload: a zip, a tarball or one file. They are produced as they are read. */
export interface Payload {
  /** The artifact's name. */
  name: string;
  /** The name with the format's extension, such as `wheels.zip`. */
  fileName: string;
  /** The exact size is known only at the end, but is never more than this. */
  maxSize: number;
  /** Each call reads the files again. */
  read(): AsyncIterable<Buffer>;
}

export interface StoredPayload {
  size: number;
  /** In hex. */
  sha256: string;
  /** An artifact's ID. */
  id?: number;
  /** An artifact's download page, or an object's `s3://` URL. */
  location: string;
  /** The same bytes were there already. */
  existed?: boolean;
}

export interface DestinationContext {
  http: HttpClient;
  reporter: Reporter;
  run: WorkflowRun;
  signal: AbortSignal;
  /** The script from which threads start. */
  entry: URL;
}

/** Opening a destination checks its options and sends nothing. */
export type Destination = (payload: Payload) => Promise<StoredPayload>;
