// A stand-in for GitHub's services. The file of each one, in this folder, shows how to fill it.
//
//   const github = await startGitHub();
//   github.addArtifact({ name: 'wheels', body: zipBuffer });
//   github.faults.add({ route: 'blob', cutAt: 100 });
//   await runAction('safe-fetch', {}, { env: github.env, token: github.token });
//   github.requests; github.requestsTo('ListArtifacts'); await github.close();
//
// `github.env` is a job of acme/widgets, run 1001, attempt 1; `github.envFor({ runId, attempt })` is
// another job. Options, also in `github.options`: `camelCase` (twirp replies), `readOnlyCache`,
// and those in artifacts.js and runs.js. `tls` is `{ key, cert }`.
import { createFaults } from '../faults.js';
import { startServer } from '../server.js';
import { createArtifactService } from './artifacts.js';
import { startBlobStore } from './blobs.js';
import { createCacheService } from './cache.js';
import { createContentService } from './contents.js';
import { artifactRoutes } from './rest-artifacts.js';
import { createRest } from './rest.js';
import { createRunService } from './runs.js';
import { createTwirp } from './twirp.js';

const REPOSITORY = 'acme/widgets';
const RUN_ID = 1001;

export async function startGitHub({ blobs: otherBlobs, tls, ...options } = {}) {
  const shared = { tls, faults: createFaults(), requests: [] };
  const blobs = otherBlobs ?? (await startBlobStore(shared));
  const twirp = createTwirp(options);
  const rest = createRest();
  const parts = { blobs, twirp, rest, options, repository: REPOSITORY, runId: RUN_ID };

  const services = [
    createArtifactService,
    createCacheService,
    createRunService,
    createContentService,
  ].map((create) => create(parts));
  const controls = Object.assign({}, ...services);
  const routes = services.flatMap((service) => service.routes);
  const server = await startServer(
    [...routes, ...artifactRoutes({ ...parts, ...controls })],
    shared,
  );

  function envFor({ runId = RUN_ID, attempt = 1 } = {}) {
    const run = controls.setRun({ id: runId });
    run.run_attempt = Math.max(run.run_attempt, attempt);
    return {
      GITHUB_API_URL: server.url,
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_RUN_ID: String(runId),
      GITHUB_RUN_ATTEMPT: String(attempt),
      ACTIONS_RESULTS_URL: `${server.url}/`,
      ACTIONS_RUNTIME_TOKEN: twirp.issueToken({ runId, attempt }),
      ACTIONS_CACHE_SERVICE_V2: 'true',
    };
  }

  return {
    ...controls,
    ...server,
    blobs,
    options,
    env: envFor(),
    envFor,
    quota: rest.quota,
    addToken: rest.addToken,
    token: rest.addToken({ actions: 'write', checks: 'read', contents: 'read' }),
    close: () => Promise.all([server.close(), blobs.close()]),
  };
}
