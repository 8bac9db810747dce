// The source `artifacts`: the artifacts of a workflow run.
import type { Reporter } from '../../platform/reporter.js';
import {
  SignedUrl,
  openArtifactStore,
  type Artifact,
  type ArtifactStore,
} from '../../services/artifacts/index.js';
import type { Archive, SourceContext, SourceTraits } from '../core/archive.js';
import type { SelectionOptions } from '../core/options.js';

/** Unlike files, artifacts have IDs, versions and expiry dates, so the plan queries the store. */
export interface ArtifactListing {
  store: ArtifactStore;
  toArchive: (artifact: Artifact) => Archive;
}

export const ARTIFACT_TRAITS: SourceTraits = {
  formatFrom: 'response',
  identifiedBy: 'name',
  artifactModes: true,
  outsideLinks: 'error',
};

function toArchive(artifact: Artifact, store: ArtifactStore, reporter: Reporter): Archive {
  const url = new SignedUrl(artifact, reporter);
  return {
    traits: ARTIFACT_TRAITS,
    name: artifact.name,
    from: `artifact ${artifact.id} of ${store.runLabel}`,
    artifactId: artifact.id,
    size: artifact.size,
    file: {
      kind: 'remote',
      request: async () => ({ url: await url.get() }),
      expire: () => url.expire(),
      mayAppearLate: true,
      expectedSize(headers) {
        // The length in the response is more reliable than the listing.
        const hasLength = 'content-length' in headers || 'content-range' in headers;
        return Promise.resolve(hasLength || store.listsUnzippedSizes ? undefined : artifact.size);
      },
    },
    // An artifact cannot change, so asking for its digest again would only use up the rate limit.
    digest: () => Promise.resolve(artifact.sha256),
  };
}

export function createLister(options: SelectionOptions, { http, reporter, run }: SourceContext) {
  const store = openArtifactStore(options, http, run);
  return (): ArtifactListing => ({
    store,
    toArchive: (artifact) => toArchive(artifact, store, reporter),
  });
}
