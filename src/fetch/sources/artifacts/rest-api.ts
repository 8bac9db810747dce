import { GuardError } from '../../../platform/errors.js';
import { HttpError } from '../../../platform/http/errors.js';
import { redirectTarget } from '../../../platform/http/request.js';
import type { HttpResponse } from '../../../platform/http/response.js';
import type { JsonObject } from '../../../platform/json.js';
import { quote } from '../../../platform/text.js';
import { formatDuration, plural } from '../../../platform/units.js';
import { explainRefusal, type GitHubApi } from '../../../services/github/client.js';
import { asSize, asText, asTime, type Artifact, type ArtifactStore } from './store.js';

const PERMISSION = 'actions: read';
/** A quota that is renewed this soon is simply waited for. */
const SOON = 60_000;

export const ONLY_FINISHED_RUNS =
  'On GitHub Enterprise Server, only the artifacts of finished runs can be read. ' +
  "For this run's, use actions/download-artifact@v3.";

function locationOf(response: HttpResponse): string | undefined {
  response.discard();
  return redirectTarget(response)?.href;
}

/** Any run's artifacts, read with `github-token`. */
export class RestArtifacts implements ArtifactStore {
  readonly where: string;
  readonly listsUnzippedSizes: boolean;
  readonly limitation: string | undefined;
  private readonly actions: string;

  constructor(
    private readonly api: GitHubApi,
    repository: string,
    private readonly runId: number,
    { enterpriseServer, running }: { enterpriseServer: boolean; running: boolean },
  ) {
    this.listsUnzippedSizes = enterpriseServer;
    this.limitation = enterpriseServer && running ? ONLY_FINISHED_RUNS : undefined;
    this.where = `run ${runId} of ${repository}`;
    this.actions = `/repos/${repository}/actions`;
  }

  async list(name?: string): Promise<Artifact[]> {
    const filter = name === undefined ? '' : `?name=${encodeURIComponent(name)}`;
    try {
      const route = `${this.actions}/runs/${this.runId}/artifacts${filter}`;
      return (await this.api.list(route, 'artifacts')).map((each) => this.describe(each));
    } catch (error) {
      throw explainRefusal(error, `list the artifacts of ${this.where}`, PERMISSION);
    }
  }

  checkQuota(downloads: number): void {
    const { quota } = this.api;
    if (!quota || quota.remaining >= downloads) return;
    const wait = quota.resetsAt.getTime() - Date.now();
    if (wait <= SOON) return;
    throw new GuardError(
      `Fetching ${plural(downloads, 'artifact')} takes one API request each, but the hourly ` +
        `quota of github-token has ${plural(quota.remaining, 'request')} left and is renewed in ` +
        `${formatDuration(wait)}. Select fewer, use a token with a larger quota, or, for this ` +
        "run's own artifacts, leave github-token out.",
    );
  }

  private describe(listed: JsonObject): Artifact {
    const id = Number(listed.id);
    const name = asText(listed.name) ?? '';
    return {
      id,
      name,
      size: asSize(listed.size_in_bytes),
      createdAt: asTime(listed.created_at),
      expired: listed.expired === true,
      digest: asText(listed.digest),
      sign: () => this.sign(id, name),
    };
  }

  private async sign(id: number, name: string): Promise<string | undefined> {
    try {
      const route = `${this.actions}/artifacts/${id}/zip`;
      return await this.api.request(route, locationOf, { redirect: 'manual' });
    } catch (error) {
      if (error instanceof HttpError && error.status === 410) {
        throw new GuardError(`The artifact ${quote(name)} has expired. Run its job again.`);
      }
      throw explainRefusal(error, `download the artifact ${quote(name)}`, PERMISSION);
    }
  }
}
