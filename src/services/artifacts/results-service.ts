// The Twirp service behind @actions/artifact. That package exposes no stream and no signed URL.
import { GuardError } from '../../platform/errors.js';
import type { HttpClient } from '../../platform/http/client.js';
import { HttpError } from '../../platform/http/errors.js';
import { isJsonObject, type JsonObject } from '../../platform/json.js';
import { quote } from '../../platform/text.js';
import { asSha256, asSize, asText, asTime, type Artifact, type ArtifactStore } from './store.js';

const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService/';

const USE_REST = 'Set "github-token" to use the REST API';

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

/** Protobuf's JSON may name a field in snake_case or in camelCase. */
function field(message: JsonObject, snakeCase: string): unknown {
  const camelCase = snakeCase.replace(/_(.)/g, (_, first: string) => first.toUpperCase());
  return message[snakeCase] ?? message[camelCase];
}

function scopesOf(token: string): string {
  try {
    const claims: unknown = JSON.parse(Buffer.from(token.split('.')[1] ?? '', 'base64').toString());
    return (isJsonObject(claims) && asText(claims.scp)) || '';
  } catch {
    return '';
  }
}

function backendIds(token: string): JsonObject {
  const [, run, job] = /(?:^| )Actions\.Results:([^: ]+):([^: ]+)/.exec(scopesOf(token)) ?? [];
  if (run && job) return { workflow_run_backend_id: run, workflow_job_run_backend_id: job };
  throw new GuardError(
    `ACTIONS_RUNTIME_TOKEN gives no access to this run's artifacts. ${USE_REST}.`,
  );
}

/** This run's artifacts, read with the token that the runner gives to actions. */
export class ResultsService implements ArtifactStore {
  readonly runLabel = 'this run';

  constructor(
    private readonly http: HttpClient,
    private readonly baseUrl: URL,
    private readonly token: string,
    private readonly isRerun: boolean,
  ) {}

  async list(): Promise<Artifact[]> {
    const action = "list this run's artifacts";
    const { artifacts } = await this.call('ListArtifacts', backendIds(this.token), action);
    // An empty list is left out of the response.
    const listed = Array.isArray(artifacts) ? artifacts.filter(isJsonObject) : [];
    return listed.map((each) => this.toArtifact(each));
  }

  private toArtifact(listed: JsonObject): Artifact {
    const name = asText(listed.name) ?? '';
    // The IDs of the job that uploaded it, not of the current job.
    const identity = {
      workflow_run_backend_id: field(listed, 'workflow_run_backend_id'),
      workflow_job_run_backend_id: field(listed, 'workflow_job_run_backend_id'),
      name,
    };
    return {
      id: Number(field(listed, 'database_id')),
      name,
      size: asSize(listed.size),
      createdAt: asTime(field(listed, 'created_at')),
      expired: false,
      sha256: asSha256(listed.digest),
      sign: async () => {
        const action = `download the artifact ${quote(name)}`;
        return asText(
          field(await this.call('GetSignedArtifactURL', identity, action), 'signed_url'),
        );
      },
    };
  }

  private async call(method: string, message: JsonObject, action: string): Promise<JsonObject> {
    try {
      const body = await this.http.request(
        {
          url: new URL(SERVICE + method, this.baseUrl),
          method: 'POST',
          headers: { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' },
          body: JSON.stringify(message),
        },
        (response) => response.json(),
      );
      if (isJsonObject(body)) return body;
      throw new GuardError(
        `Cannot ${action}: the response did not come from the artifact service.`,
      );
    } catch (error) {
      const remedies = this.isRerun ? REMEDIES_ON_RERUN : REMEDIES;
      const remedy = error instanceof HttpError && remedies[error.status];
      throw remedy ? new GuardError(`Cannot ${action} (HTTP ${error.status}): ${remedy}.`) : error;
    }
  }
}
