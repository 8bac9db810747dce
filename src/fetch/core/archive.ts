import type { IncomingHttpHeaders } from 'node:http';
import type { HttpRequest } from '../../platform/http/request.js';
import type { HttpResponse } from '../../platform/http/response.js';

interface LocalFile {
  kind: 'local';
  path: string;
}

/** A file behind one address. */
export interface Addressed {
  /** The GET for the file's bytes. It is called for every range, so it reuses what it can. */
  request(): Promise<HttpRequest>;
  /** Drops a signature that the store has refused, so that `request` signs again. */
  expire?(): void;
  /** It may be listed a moment before it can be read, so a 404 is worth another try. */
  mayAppearLate?: true;
}

/** A file whose source sends the GETs itself, since it may have to ask in more than one way. */
export interface Served {
  /** One try, with these headers added. */
  get(headers: Record<string, string>, signal: AbortSignal): Promise<HttpResponse>;
}

export type RemoteFile = (Addressed | Served) & {
  kind: 'remote';
  /** How long it must be. Asked only if a reply with these headers differs from the listing. */
  promisedSize?(headers: IncomingHttpHeaders): Promise<number | undefined>;
  /** Adds what only the source knows to a final HTTP error, such as which permission is missing. */
  explain?(error: unknown): unknown;
};

/** How a source's archives are to be treated. Nothing else may ask which source one came from. */
export interface SourceTraits {
  /** What says whether it is an archive: its name's extension, or the server's response. */
  formatFrom: 'name' | 'response';
  /** Which field tells it from others in a message. */
  identifiedBy: 'name' | 'from';
  /** Whether the modes in a zip are replaced as download-artifact would leave them. */
  artifactModes: boolean;
  /** The default of `outside-links`. */
  outsideLinks: 'error' | 'keep';
}

/** An ordinary file, wherever it is stored. */
export const FILE_TRAITS: SourceTraits = {
  formatFrom: 'name',
  identifiedBy: 'from',
  artifactModes: false,
  outsideLinks: 'keep',
};

/** One thing to fetch: an artifact, or a file from a `source`. */
export interface Archive {
  traits: SourceTraits;
  /** The artifact's name or the file's. It is safe as one part of a path. */
  name: string;
  /** Where it comes from, for the report. It holds no secret. */
  from: string;
  /** As listed. See `promisedSize` for a reply of another length. */
  size: number | undefined;
  file: LocalFile | RemoteFile;
  /** The SHA-256 that it should have, in lower-case hex. Each call asks the source afresh. */
  digest(): Promise<string | undefined>;
}

/** An archive, and where it goes. */
export interface PlannedArchive {
  archive: Archive;
  /** Its own folder directly below `path`, or undefined for `path` itself. */
  directory: string | undefined;
}
