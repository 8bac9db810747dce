import { classifyFiles, classifyRun, loadRules, summarize } from '../classify/index.js';
import { UsageError } from '../platform/errors.js';
import type { Inputs, Values } from '../platform/inputs.js';
import { asLogText } from '../platform/text.js';
import { filePath, integer, lines, repository, secret, text } from '../platform/values.js';
import { classifyInputs } from './classify-inputs.js';
import { defineAction, type Context } from './define.js';
import { saveReport } from './report-file.js';

const inputs = {
  logs: {
    description: 'Log files in attempt order, one per line. Set either this or `run-id`.',
    type: lines(filePath),
    cli: {
      positional: 'many',
      description:
        'Log files in attempt order, or - for standard input. Set either this or --run-id.',
    },
  },
  'run-id': { description: 'A workflow run whose failed jobs to classify.', type: integer(1) },
  attempt: { description: 'The attempt of that run. Defaults to the latest.', type: integer(1) },
  repository: {
    description: 'The repository of that run. Defaults to the current one.',
    type: repository,
  },
  'ignore-jobs': {
    description: 'Names of jobs to ignore, one per line. `*` matches any text.',
    type: lines(text),
  },
  'github-token': {
    description: 'A token with `actions: read` and `checks: read`, for `run-id`.',
    type: secret,
    expression: '${{ github.token }}',
    cli: { env: ['GH_TOKEN', 'GITHUB_TOKEN'] },
  },
  ...classifyInputs,
} as const satisfies Inputs;

function classify(given: Values<typeof inputs>, { host, run, reporter, signal }: Context) {
  const { logs, runId, attempt, ignoreJobs = [], githubToken: token, offline } = given;
  const options = { offline, rules: loadRules(given.rules) };
  if (logs && runId) throw new UsageError('"logs" cannot be used with "run-id". Set only one.');
  const stdin = host === 'cli' ? () => process.stdin : undefined;
  if (logs) return classifyFiles(logs, { ...options, stdin });
  if (!runId) throw new UsageError('There is nothing to classify. Set "logs" or "run-id".');

  const repository = given.repository ?? run.repository;
  if (!repository) throw new UsageError('"run-id" requires "repository". Set it to owner/repo.');
  if (!token) {
    throw new UsageError(
      '"run-id" requires a token. Set "github-token" to one with the "actions: read" permission.',
    );
  }
  const runToRead = { apiUrl: run.apiUrl, token, repository, runId, attempt };
  return classifyRun({ ...options, ...runToRead, ignoreJobs, signal }, reporter);
}

export default defineAction({
  inputs,
  outputs: {
    category: { description: 'The category of the failure.', onFailure: 'unknown' },
    infra: {
      description: '`true` if the cause is infrastructure, otherwise `false`.',
      onFailure: false,
    },
    evidence: { description: 'The log lines that show the cause, or `none`.' },
    excerpt: { description: 'Up to 20 log lines that show what went wrong, or `none`.' },
    step: { description: 'With `run-id`, the name of the step that failed. Otherwise `none`.' },
    report: { description: 'The path of the JSON report.' },
  },
  examples: [
    'ci-guard classify build.log',
    'make 2>&1 | ci-guard classify - --print category',
    'ci-guard classify --repository acme/widgets --run-id 1001 --print infra',
  ],
  async run(given, context) {
    const { host, run, reporter } = context;
    const result = await classify(given, context);
    const { category, infra, evidence, excerpt } = result;
    const summary = summarize(result);
    // The command line prints the outputs themselves.
    if (host === 'runner') reporter.info([summary.title, ...evidence].join('\n  '));
    const report = saveReport(run.tempDir, 'classify-failure', { version: 1, ...result }, reporter);
    return {
      outputs: {
        category,
        infra,
        // A script that prints these must not run a workflow command.
        evidence: asLogText(evidence.join('\n')) || 'none',
        excerpt: asLogText(excerpt.join('\n')) || 'none',
        step: ('step' in result && result.step) || 'none',
        report: report.file,
      },
      tempDirs: { report: report.directory },
      summary,
    };
  },
});
