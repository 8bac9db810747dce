import { GuardError } from '../../../platform/errors.js';
import type { HttpRequest } from '../../../platform/http/request.js';
import { maskSecrets, signaturesIn } from '../../../platform/redact.js';
import type { Reporter } from '../../../platform/reporter.js';
import { quote } from '../../../platform/text.js';
import type { Archive, RemoteFile, SourceTraits } from '../../core/archive.js';

/** One upload, as either of GitHub's two services lists it. */
export interface Artifact {
  id: number;
  name: string;
  size: number | undefined;
  /** Milliseconds since 1970, or 0 if the service does not say. */
  createdAt: number;
  expired: boolean;
  /** As listed: `sha256:HEX`, or absent for an old uploader. */
  digest: string | undefined;
  /** Asks for a new signed URL of its blob. */
  sign(): Promise<string | undefined>;
}

/** The artifacts of one run. */
export interface ArtifactStore {
  /** `this run`, or `run 7 of acme/widgets`. */
  where: string;
  /** Enterprise Server keeps artifacts the old way, and lists their size before zipping. */
  listsUnzippedSizes?: boolean;
  /** Why it may not list what has been uploaded. */
  limitation?: string | undefined;
  /** With `name`, a store may leave out the others. */
  list(name?: string): Promise<Artifact[]>;
  /** Throws if the API's quota cannot pay for so many downloads. */
  checkQuota?(downloads: number): void;
}

export const ARTIFACT_TRAITS: SourceTraits = {
  formatFrom: 'response',
  identifiedBy: 'name',
  artifactModes: true,
  outsideLinks: 'error',
};

export const asText = (value: unknown) => (typeof value === 'string' ? value : undefined);
export const asSize = (value: unknown) => (Number(value) >= 0 ? Number(value) : undefined);
export const asTime = (value: unknown) => Date.parse(asText(value) ?? '') || 0;

/** A signature costs an API request, so it is made late, shared, and kept until it is refused. */
function signedBlob(artifact: Artifact, store: ArtifactStore, reporter: Reporter): RemoteFile {
  let signed: HttpRequest | undefined;
  let signing: Promise<HttpRequest> | undefined;

  async function sign(): Promise<HttpRequest> {
    const url = URL.parse((await artifact.sign()) ?? '');
    if (!url || !/^https?:$/.test(url.protocol)) {
      throw new GuardError(`GitHub gave no download address for ${quote(artifact.name)}.`);
    }
    maskSecrets(signaturesIn(url), reporter);
    return (signed = { url });
  }

  return {
    kind: 'remote',
    request: async () => signed ?? (signing ??= sign().finally(() => (signing = undefined))),
    expire() {
      signed = undefined;
    },
    mayAppearLate: true,
    promisedSize(headers) {
      // The blob's own length is more reliable than the listing.
      const statesLength = 'content-length' in headers || 'content-range' in headers;
      return Promise.resolve(statesLength || store.listsUnzippedSizes ? undefined : artifact.size);
    },
  };
}

export function asArchive(artifact: Artifact, store: ArtifactStore, reporter: Reporter): Archive {
  // An artifact cannot change, so asking for its digest again would only spend quota.
  const digest = /^(?:sha256:)?([0-9a-f]{64})$/.exec(artifact.digest?.toLowerCase() ?? '')?.[1];
  return {
    traits: ARTIFACT_TRAITS,
    name: artifact.name,
    from: `artifact ${artifact.id} of ${store.where}`,
    size: artifact.size,
    file: signedBlob(artifact, store, reporter),
    digest: () => Promise.resolve(digest),
  };
}
