// The Twirp service behind @actions/artifact, which itself offers neither a stream nor a signed URL.
import { GuardError } from '../../../platform/errors.js';
import type { HttpClient } from '../../../platform/http/client.js';
import { HttpError } from '../../../platform/http/errors.js';
import { isJsonObject, type JsonObject } from '../../../platform/json.js';
import { quote } from '../../../platform/text.js';
import { asSize, asText, asTime, type Artifact, type ArtifactStore } from './store.js';

const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService/';

const REMEDIES: Record<number, string> = {
  401: "the job's runtime token is invalid or has expired. Set github-token to use the REST API",
  403: "the job's runtime token was refused. Set github-token to use the REST API",
  404: 'it is no longer there. Another job may have deleted or overwritten it',
};

/** The service can list an earlier attempt's artifact and then refuse to sign for it. */
const REMEDIES_ON_RERUN: Record<number, string> = {
  ...REMEDIES,
  404:
    'a rerun cannot always reach what an earlier attempt uploaded. Set "github-token" to a token ' +
    'with the permission "actions: read" to use the REST API, or rerun all jobs',
};

/** Protobuf's JSON may spell a field either way. */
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
    "ACTIONS_RUNTIME_TOKEN gives no access to this run's artifacts. " +
      'Set github-token to use the REST API.',
  );
}

/** This run's artifacts, read with the token that the runner gives to actions. */
export class ResultsService implements ArtifactStore {
  readonly where = 'this run';

  constructor(
    private readonly http: HttpClient,
    private readonly address: URL,
    private readonly token: string,
    private readonly isRerun: boolean,
  ) {}

  async list(): Promise<Artifact[]> {
    const doing = "list this run's artifacts";
    const { artifacts } = await this.call('ListArtifacts', backendIds(this.token), doing);
    // An empty list is left out of the reply.
    const listed = Array.isArray(artifacts) ? artifacts.filter(isJsonObject) : [];
    return listed.map((each) => this.describe(each));
  }

  private describe(listed: JsonObject): Artifact {
    const name = asText(listed.name) ?? '';
    // The ids of the job that uploaded it, not our own.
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
      digest: asText(listed.digest),
      sign: async () => {
        const doing = `download the artifact ${quote(name)}`;
        return asText(
          field(await this.call('GetSignedArtifactURL', identity, doing), 'signed_url'),
        );
      },
    };
  }

  private async call(method: string, message: JsonObject, doing: string): Promise<JsonObject> {
    try {
      const reply = await this.http.request(
        {
          url: new URL(SERVICE + method, this.address),
          method: 'POST',
          headers: { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' },
          body: JSON.stringify(message),
        },
        (response) => response.json(),
      );
      if (isJsonObject(reply)) return reply;
      throw new GuardError(`Cannot ${doing}: the reply is not the artifact service's.`);
    } catch (error) {
      const remedies = this.isRerun ? REMEDIES_ON_RERUN : REMEDIES;
      const remedy = error instanceof HttpError && remedies[error.status];
      throw remedy ? new GuardError(`Cannot ${doing} (HTTP ${error.status}): ${remedy}.`) : error;
    }
  }
}
