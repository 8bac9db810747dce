import { selectPool } from '../../src/select/index.js';
import { recordingReporter } from '../rig/reporter.js';

/** Selects with no cache and no token, as run 1001 of acme/widgets unless `run` says otherwise. */
export async function select(options, run = {}) {
  const reporter = recordingReporter();
  const selection = await selectPool(
    { onRerun: 'rotate', legs: 1, record: false, ...options },
    { reporter, run: { repository: 'acme/widgets', runId: 1001, attempt: 1, ...run } },
  );
  const attempts = Object.values(selection.plans[0]);
  return { ...selection, attempts, warnings: reporter.warnings, infos: reporter.infos };
}
