import { UsageError } from '../platform/errors.js';
import { boolean, integer, repository, secret, text } from '../platform/values.js';
import { LAST_ATTEMPT } from '../platform/workflow-run.js';
import { requestRerun } from '../rerun/index.js';
import { defineAction } from './define.js';

export default defineAction({
  inputs: {
    repository: { description: 'The repository of the run.', type: repository, required: true },
    'run-id': { description: 'The ID of the completed run.', type: integer(1) },
    attempt: { description: 'The attempt that completed.', type: integer(1) },
    conclusion: { description: 'The conclusion of that attempt.', type: text },
    category: {
      description: 'The `category` output of classify-failure.',
      type: text,
      default: 'none',
    },
    infra: {
      description: 'The `infra` output of classify-failure.',
      type: boolean,
      default: 'false',
    },
    'max-attempts': {
      description: 'The maximum number of attempts, including the first run.',
      type: integer(1, LAST_ATTEMPT),
      default: '3',
    },
    'dry-run': {
      description: 'Report the decision without rerunning.',
      type: boolean,
      default: 'false',
    },
    'github-token': { description: 'A token with `actions: write`.', type: secret, required: true },
  },
  outputs: {
    rerun: { description: '`true` if a rerun was requested, otherwise `false`.', onFailure: false },
    reason: { description: 'The reason for the decision.', onFailure: 'error' },
  },

  async run({ runId, attempt, conclusion, ...inputs }, { reporter, run, signal }) {
    if (!runId || !attempt || !conclusion) {
      throw new UsageError(
        'The event that triggered auto-rerun has no completed run. Use it in a separate workflow, ' +
          'triggered by "workflow_run" with "types: [completed]".',
      );
    }
    const options = { ...inputs, runId, attempt, conclusion, apiUrl: run.apiUrl, signal };
    const { reason, explanation } = await requestRerun(options, reporter);
    const rerun = reason === 'requested';
    const title = `${rerun ? 'Rerunning' : 'Not rerunning'} run ${runId}`;
    reporter.info(`${title}. ${explanation}`);
    const url = `${run.serverUrl}/${inputs.repository}/actions/runs/${runId}/attempts/${attempt}`;
    const link = { text: `Open attempt ${attempt} of run ${runId}`, url };
    return { outputs: { rerun, reason }, summary: { title, paragraphs: [explanation], link } };
  },
});
