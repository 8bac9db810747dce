import { loadRules } from '../classify/index.js';
import { UsageError } from '../platform/errors.js';
import { integer, repository, secret, text } from '../platform/values.js';
import { autoRerun } from '../rerun/index.js';
import { defineAction } from './define.js';
import { rerunInputs } from './rerun-inputs.js';

export default defineAction({
  inputs: {
    repository: { description: 'The repository of the run.', type: repository, required: true },
    'run-id': { description: 'The ID of the completed run.', type: integer(1) },
    attempt: { description: 'The attempt that completed.', type: integer(1) },
    conclusion: { description: 'The conclusion of that attempt.', type: text },
    ...rerunInputs,
    'github-token': { description: 'A token with `actions: write`.', type: secret, required: true },
  },
  outputs: {
    rerun: { description: '`true` if a rerun was requested, otherwise `false`.', onFailure: false },
    reason: { description: 'The reason for the decision.', onFailure: 'error' },
    category: { description: 'The category of the failure, or `none` if no job failed.' },
    infra: { description: '`true` if infrastructure caused every failure.', onFailure: false },
  },

  async run({ runId, attempt, conclusion, ignoreJobs = [], ...inputs }, { reporter, run, signal }) {
    if (!runId || !attempt || !conclusion) {
      throw new UsageError(
        'The event that triggered auto-rerun has no completed run. Use it in a separate workflow, ' +
          'triggered by "workflow_run" with "types: [completed]".',
      );
    }
    const { apiUrl, serverUrl } = run;
    const options = {
      ...inputs,
      ignoreJobs,
      rules: loadRules(inputs.rules),
      apiUrl,
      serverUrl,
      signal,
    };
    const result = await autoRerun({ ...options, runId, attempt, conclusion }, reporter);
    const { reason, explanation, category, infra, failures, error } = result;
    const rerun = reason === 'requested';
    const title = `${rerun ? 'Rerunning' : 'Not rerunning'} run ${runId}`;
    if (result.needsAttention) reporter.warning(`${title}. ${explanation}`);
    else if (!error) reporter.info(`${title}. ${explanation}`);

    const url = `${serverUrl}/${inputs.repository}/actions/runs/${runId}/attempts/${attempt}`;
    const rows = failures.map((each) => [each.job.name, each.category, each.firstError ?? '']);
    return {
      outputs: { rerun, reason, category, infra },
      summary: {
        title,
        paragraphs: [explanation],
        table: { columns: ['Job', 'Category', 'First error'], rows },
        link: { text: `Open attempt ${attempt} of run ${runId}`, url },
      },
      failure: error ? { error } : undefined,
    };
  },
});
