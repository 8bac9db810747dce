// Replaces undici in the bundle. The @actions packages import it for Octokit, which ci-guard never
// calls. Loading it would double a step's start-up time, and it fails under `ulimit -v`.

/** @actions/github creates one on import if a proxy is set, for use with `fetch`. */
export class ProxyAgent {}

export function fetch() {
  throw new Error('undici is not bundled. Use HttpClient in src/platform/http.');
}
