// The artifact service of the current run, as @actions/artifact uses it.
//
//   github.addArtifact({ name: 'wheels', body: zipBuffer });
//   github.addArtifact({ name: 'a.bin', body: { file: PATH }, contentType: 'text/plain' });
//   github.artifacts;  github.readArtifact('wheels');
//
// Also: `runId`, `attempt`, `id`, `createdAt`, `size` (as listed), `digest` (`sha256:HEX`, or null
// for none), `fileName` and `expired`. The routes, for faults, are the methods' names.
//
// `github.pending` has the uploads that are created but not finalized. They hold their names and are
// not listed. GitHub documents neither of these, so `github.options` chooses:
//   deletesPending   whether DeleteArtifact removes a pending upload (true)
//   finalizeAgain    a second FinalizeArtifact makes a 'duplicate', as users have reported (the
//                    default), or is refused with 'not_found' or 'already_exists'
import { randomUUID } from 'node:crypto';
import { runBackendId, twirpError } from './twirp.js';

const ZIP = 'application/zip';
const NOT_FOUND = twirpError('not_found', 'artifact not found');
const DUPLICATE = 'an artifact with this name already exists on the workflow run';

function describe({ name, contentType = ZIP, ...given }) {
  const isZip = contentType === ZIP;
  return {
    name,
    contentType,
    fileName: isZip ? `${name}.zip` : name,
    blob: `artifacts/${randomUUID()}${isZip ? '.zip' : ''}`,
    jobBackendId: randomUUID(),
    attempt: 1,
    expired: false,
    ...given,
  };
}

const listed = (artifact) => ({
  workflowRunBackendId: runBackendId(artifact.runId),
  workflowJobRunBackendId: artifact.jobBackendId,
  databaseId: String(artifact.id),
  name: artifact.name,
  size: String(artifact.size),
  createdAt: artifact.createdAt,
  digest: artifact.digest ?? undefined,
});

const isMeantBy = (asked) => (artifact) =>
  artifact.name === asked.name &&
  artifact.jobBackendId === asked.workflowJobRunBackendId &&
  runBackendId(artifact.runId) === asked.workflowRunBackendId;

export function createArtifactService({ twirp, blobs, runId, options }) {
  const artifacts = [];
  const pending = [];
  let lastId = 5000;

  function publish({ id = ++lastId, createdAt = Date.now(), ...rest }) {
    artifacts.push({ id, createdAt: new Date(createdAt).toISOString(), ...rest });
    return artifacts.at(-1);
  }

  const methods = {
    ListArtifacts({ workflowRunBackendId, nameFilter, idFilter }, caller) {
      if (workflowRunBackendId !== runBackendId(caller.runId)) {
        return twirpError('permission_denied', 'the token is for another run');
      }
      const found = artifacts
        .filter((artifact) => artifact.runId === caller.runId && !artifact.expired)
        .filter(({ id, name }) => (nameFilter ?? name) === name && Number(idFilter ?? id) === id);
      return found.length > 0 ? { artifacts: found.map(listed) } : {};
    },
    GetSignedArtifactURL(asked) {
      const artifact = artifacts.findLast(isMeantBy(asked));
      if (!artifact) return NOT_FOUND;
      return { signedUrl: blobs.downloadUrl(artifact.blob, artifact.fileName) };
    },
    CreateArtifact({ name, mimeType, expiresAt }, caller) {
      const clashes = (other) =>
        other.name === name && other.runId === caller.runId && other.attempt === caller.attempt;
      if ([...artifacts, ...pending].some(clashes)) return twirpError('already_exists', DUPLICATE);
      pending.push(describe({ name, contentType: mimeType, expiresAt, ...caller }));
      return { ok: true, signedUploadUrl: blobs.uploadUrl(pending.at(-1).blob) };
    },
    FinalizeArtifact(asked) {
      const index = pending.findIndex(isMeantBy(asked));
      const { finalizeAgain = 'duplicate' } = options;
      const upload = index < 0 ? artifacts.findLast(isMeantBy(asked)) : pending.splice(index, 1)[0];
      if (!upload) return NOT_FOUND;
      if (index < 0 && finalizeAgain !== 'duplicate') return twirpError(finalizeAgain, 'finalized');
      const content = { size: Number(asked.size ?? 0), digest: asked.hash };
      const { id } = publish({ ...upload, ...content, id: undefined });
      return { ok: true, artifactId: String(id) };
    },
    DeleteArtifact(asked) {
      const deletable = options.deletesPending === false ? [artifacts] : [artifacts, pending];
      const list = deletable.find((each) => each.some(isMeantBy(asked)));
      if (!list) return NOT_FOUND;
      const [{ id = ++lastId }] = list.splice(list.findLastIndex(isMeantBy(asked)), 1);
      return { ok: true, artifactId: String(id) };
    },
  };

  return {
    routes: twirp.routes('ArtifactService', methods),
    artifacts,
    pending,
    addArtifact({ body, digest, ...given }) {
      const artifact = describe({ runId, ...given });
      const content = blobs.put(artifact.blob, body, artifact.contentType);
      if (digest === undefined) digest = `sha256:${content.sha256()}`;
      return publish({ size: content.size, digest, ...artifact });
    },
    readArtifact: (name) => blobs.read(artifacts.findLast((a) => a.name === name).blob),
  };
}
