// The transport of the results service: JSON over POST, with the token that actions are given.
import { GuardError } from '../../platform/errors.js';
import type { HttpClient } from '../../platform/http/client.js';
import { HttpError, hasStatus } from '../../platform/http/errors.js';
import { asText, isJsonObject, type JsonObject } from '../../platform/json.js';
import { redactSecrets } from '../../platform/redact.js';
import { quote } from '../../platform/text.js';

const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService/';

/** A job, as the service names it. With a name, it identifies one artifact. */
export type BackendIds = Record<'workflow_run_backend_id' | 'workflow_job_run_backend_id', unknown>;

/** Protobuf's JSON may name a field in snake_case or in camelCase. */
export function field(message: JsonObject, snakeCase: string): unknown {
  const camelCase = snakeCase.replace(/_(.)/g, (_, first: string) => first.toUpperCase());
  return message[snakeCase] ?? message[camelCase];
}

function textIn(json: string, key: string): string {
  try {
    const parsed: unknown = JSON.parse(json);
    return (isJsonObject(parsed) && asText(parsed[key])) || '';
  } catch {
    return '';
  }
}

/** The job that a runtime token was issued to. */
export function backendIdsIn(token: string): BackendIds | undefined {
  const scopes = textIn(Buffer.from(token.split('.')[1] ?? '', 'base64').toString(), 'scp');
  const [, run, job] = /(?:^| )Actions\.Results:([^: ]+):([^: ]+)/.exec(scopes) ?? [];
  return run ? { workflow_run_backend_id: run, workflow_job_run_backend_id: job } : undefined;
}

/** The status and the service's own words, as in `HTTP 403: "no access"`. */
export function describeRefusal({ status, body }: HttpError): string {
  const said = redactSecrets(textIn(body, 'msg'));
  return said ? `HTTP ${status}: ${quote(said)}` : `HTTP ${status}`;
}

export class TwirpClient {
  constructor(
    readonly http: HttpClient,
    private readonly baseUrl: URL,
    private readonly token: string,
    /** The current job. */
    readonly job: BackendIds,
  ) {}

  /** One attempt. */
  async call(method: string, message: JsonObject, signal?: AbortSignal): Promise<JsonObject> {
    const response = await this.http.send(
      {
        url: new URL(SERVICE + method, this.baseUrl),
        method: 'POST',
        headers: { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' },
        body: JSON.stringify(message),
      },
      signal,
    );
    const body = await response.json();
    if (isJsonObject(body)) return body;
    throw new GuardError(`The response to ${method} did not come from the artifact service.`);
  }

  /** One attempt. An artifact that is gone already counts as deleted. */
  async deleteArtifact(owner: BackendIds, name: string, signal?: AbortSignal): Promise<void> {
    try {
      const { ok } = await this.call('DeleteArtifact', { ...owner, name }, signal);
      if (!ok) throw new GuardError(`GitHub did not delete the artifact ${quote(name)}.`);
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
    }
  }
}
