// The Twirp service behind @actions/artifact. That package exposes no stream and no signed URL.
import { GuardError } from '../../platform/errors.js';
import { HttpError } from '../../platform/http/errors.js';
import { asText, asTime, isJsonObject, type JsonObject } from '../../platform/json.js';
import { quote } from '../../platform/text.js';
import { asSha256, asSize, type Artifact, type ArtifactStore } from './store.js';
import { describeRefusal, field, type BackendIds, type TwirpClient } from './twirp.js';

export const USE_REST = 'Set "github-token" to use the REST API';

const REMEDIES: Record<number, string> = {
  401: `the job's runtime token is invalid or has expired. ${USE_REST}`,
  403: `the job's runtime token was rejected. ${USE_REST}`,
  404: 'it no longer exists. Another job may have deleted or overwritten it',
};

/** The service can list an earlier attempt's artifact and then refuse to sign a URL for it. */
const REMEDIES_ON_RERUN: Record<number, string> = {
  ...REMEDIES,
  404:
    'a rerun cannot always read the artifacts of an earlier attempt. Set "github-token" to a ' +
    'token with the "actions: read" permission to use the REST API, or rerun all jobs',
};

export interface RunArtifact extends Artifact {
  isFromThisJob: boolean;
  /**
   * Deletes the artifact of this name from the job that uploaded this one, and no other job's. It
   * is a success if that is gone already.
   */
  delete(): Promise<void>;
}

/** This run's artifacts, read with the token that the runner gives to actions. */
export class ResultsService implements ArtifactStore {
  readonly runLabel = 'this run';

  constructor(
    readonly twirp: TwirpClient,
    private readonly isRerun: boolean,
  ) {}

  async list(): Promise<RunArtifact[]> {
    return this.artifactsIn(
      await this.read('ListArtifacts', this.twirp.job, "list this run's artifacts"),
    );
  }

  /** The finished artifacts of one name, from all attempts of the run. One try. */
  async named(name: string, signal: AbortSignal): Promise<RunArtifact[]> {
    const message = { ...this.twirp.job, name_filter: name };
    const listed = this.artifactsIn(await this.twirp.call('ListArtifacts', message, signal));
    return listed.filter((artifact) => artifact.name === name);
  }

  private artifactsIn({ artifacts }: JsonObject): RunArtifact[] {
    // An empty list is left out of the response.
    const listed = Array.isArray(artifacts) ? artifacts.filter(isJsonObject) : [];
    return listed.map((each) => this.toArtifact(each));
  }

  private toArtifact(listed: JsonObject): RunArtifact {
    const name = asText(listed.name) ?? '';
    const owner = {
      workflow_run_backend_id: field(listed, 'workflow_run_backend_id'),
      workflow_job_run_backend_id: field(listed, 'workflow_job_run_backend_id'),
    };
    return {
      id: Number(field(listed, 'database_id')),
      name,
      size: asSize(listed.size),
      createdAt: asTime(field(listed, 'created_at')) ?? 0,
      expired: false,
      sha256: asSha256(listed.digest),
      isFromThisJob:
        owner.workflow_job_run_backend_id === this.twirp.job.workflow_job_run_backend_id,
      sign: async () => {
        const action = `download the artifact ${quote(name)}`;
        const signed = await this.read('GetSignedArtifactURL', { ...owner, name }, action);
        return asText(field(signed, 'signed_url'));
      },
      delete: () => this.delete(owner, name),
    };
  }

  private async delete(owner: BackendIds, name: string): Promise<void> {
    try {
      await this.twirp.http.retrying(() => this.twirp.deleteArtifact(owner, name));
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      throw new GuardError(
        `Cannot delete the artifact ${quote(name)} (${describeRefusal(error)}).`,
      );
    }
  }

  private async read(method: string, message: JsonObject, action: string): Promise<JsonObject> {
    try {
      return await this.twirp.http.retrying(() => this.twirp.call(method, message));
    } catch (error) {
      const remedies = this.isRerun ? REMEDIES_ON_RERUN : REMEDIES;
      const remedy = error instanceof HttpError && remedies[error.status];
      throw remedy ? new GuardError(`Cannot ${action} (HTTP ${error.status}): ${remedy}.`) : error;
    }
  }
}
