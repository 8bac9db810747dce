import { classifyFiles, classifyRun, loadRules, summarize } from '../classify/index.js';
import { UsageError } from '../platform/errors.js';
import type { Inputs, Values } from '../platform/inputs.js';
import { filePath, integer, lines, repository, secret, text } from '../platform/values.js';
import { classifyInputs } from './classify-inputs.js';
import { defineAction, type Context } from './define.js';
import { saveReport } from './report-file.js';

const inputs = {
  logs: {
    description: 'Log files, one a line, in attempt order. Give this or `run-id`.',
    type: lines(filePath),
  },
  'run-id': { description: 'A workflow run, whose failed jobs are all read.', type: integer(1) },
  attempt: { description: 'Which attempt of that run. By default, the latest.', type: integer(1) },
  repository: {
    description: 'The repository of that run. By default, this one.',
    type: repository,
  },
  'ignore-jobs': {
    description:
      'Jobs to leave out, one a line, such as a gate that fails only because another job did. ' +
      '`*` stands for any text.',
    type: lines(text),
  },
  'github-token': {
    description: 'For `run-id`. It needs `actions: read`, and `checks: read` for a lost runner.',
    type: secret,
    expression: '${{ github.token }}',
    cli: { env: ['GH_TOKEN', 'GITHUB_TOKEN'] },
  },
  ...classifyInputs,
} as const satisfies Inputs;

function classify(given: Values<typeof inputs>, { run, reporter, signal }: Context) {
  const { logs, runId, attempt, ignoreJobs = [], githubToken: token, offline } = given;
  const options = { offline, rules: loadRules(given.rules) };
  if (logs && runId) throw new UsageError('Give either logs or run-id, not both.');
  if (logs) return classifyFiles(logs, options);
  if (!runId) throw new UsageError('There is nothing to classify. Give logs or run-id.');

  const repository = given.repository ?? run.repository;
  if (!repository) throw new UsageError('run-id needs repository, as owner/repo.');
  if (!token) throw new UsageError('run-id needs a github-token with "actions: read".');
  const address = { apiUrl: run.apiUrl, token, repository, runId, attempt };
  return classifyRun({ ...options, ...address, ignoreJobs, signal }, reporter);
}

export default defineAction({
  inputs,
  outputs: {
    category: { description: 'Why it failed, in a word.', onFailure: 'unknown' },
    infra: {
      description: '`true` if the cause is infrastructure, else `false`.',
      onFailure: false,
    },
    evidence: { description: 'The lines that decided, or `none`.' },
    report: { description: 'The path of a JSON file with a verdict for each log or job.' },
  },
  examples: [
    'ci-guard classify --logs attempt-1.log --logs attempt-2.log --offline',
    'ci-guard classify --repository acme/widgets --run-id 1001 --print infra',
  ],
  async run(given, context) {
    const { host, run, reporter } = context;
    const result = await classify(given, context);
    const { category, infra, evidence } = result;
    const summary = summarize(result);
    // The command line prints the outputs themselves.
    if (host === 'runner') reporter.info([summary.title, ...evidence].join('\n  '));
    const report = saveReport(run.tempDir, 'classify-failure', { version: 1, ...result }, reporter);
    return {
      outputs: { category, infra, evidence: evidence.join('\n') || 'none', report: report.file },
      tempDirs: { report: report.directory },
      summary,
    };
  },
});
