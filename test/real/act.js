// Runs a workflow with act, as a fleet of runners would. It is a file in ./workflows, or an object.
//
//   const jobs = await runAttempt('nightly.yml', { github, attempt, runners, kept });
//   jobs.package  // { label, result, outputs, log, errors }; a job that no runner took is absent
//
// act does not tell which label a job asked for. So each runner is an act that knows one label, and
// takes only the jobs that ask for it. `runners` maps labels, in the order that jobs need them, to
// `{ env, prefix }`. `kept` holds the jobs that "Re-run failed jobs" does not run again.
// `actions` maps other repositories, such as `actions/upload-artifact@v4`, to directories.
import { cpSync, existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@jest/globals';
import YAML from 'yaml';
import { cleanEnv, projectRoot, start } from '../rig/process.js';
import { scratch, writeFiles } from '../rig/scratch.js';

const DONE_LABEL = 'already-done';

/** What a runner downloads for `uses:`. act knows no `$/`, so siblings get their full name. */
function releasedCopy() {
  const copy = scratch();
  cpSync(path.join(projectRoot, 'dist'), path.join(copy, 'dist'), { recursive: true });
  const composites = readdirSync(path.join(projectRoot, 'actions'), { recursive: true });
  const folders = ['.', ...readdirSync(projectRoot), ...composites.map((f) => `actions/${f}`)];
  const manifests = folders
    .map((folder) => path.join(folder, 'action.yml'))
    .filter((file) => existsSync(path.join(projectRoot, file)));
  for (const file of manifests) {
    const manifest = readFileSync(path.join(projectRoot, file), 'utf8');
    writeFiles(copy, { [file]: manifest.replace(/uses: \$\/(\S+)/g, 'uses: org/ci-guard/$1@v1') });
  }
  return copy;
}

export const readWorkflow = (name) =>
  YAML.parse(readFileSync(path.join(import.meta.dirname, 'workflows', name), 'utf8'));

/** A finished job only repeats its outputs. A last job writes down everyone's. */
function prepare(source, done, report) {
  const workflow = typeof source === 'string' ? readWorkflow(source) : structuredClone(source);
  for (const [id, { outputs }] of Object.entries(done)) {
    workflow.jobs[id] = { 'runs-on': DONE_LABEL, outputs: outputs ?? {}, steps: [{ run: 'true' }] };
  }
  workflow.jobs['report-to-test'] = {
    needs: Object.keys(workflow.jobs),
    if: 'always()',
    'runs-on': DONE_LABEL,
    steps: [{ env: { NEEDS: '${{ toJSON(needs) }}' }, run: `printenv NEEDS > '${report}'` }],
  };
  return YAML.stringify(workflow);
}

async function runOn(label, { env, prefix = [] }, { workflow, done, token, event, actions }) {
  const cwd = scratch({ 'event.json': JSON.stringify(event?.payload ?? {}) });
  const report = path.join(cwd, 'needs.json');
  writeFiles(cwd, { 'workflow.yml': prepare(workflow, done, report) });
  const flags = [
    ['--json', '--action-offline-mode', '--no-cache-server'],
    ['--workflows', 'workflow.yml', '--eventpath', 'event.json'],
    ['--secret', `GITHUB_TOKEN=${token}`],
    ['--container-daemon-socket', '-'],
    Object.entries(actions).flatMap((pair) => ['--local-repository', pair.join('=')]),
    ['--artifact-server-addr', '127.0.0.1', '--cache-server-addr', '127.0.0.1'],
    [label, DONE_LABEL].flatMap((known) => ['--platform', `${known}=-self-hosted`]),
    Object.entries(env).flatMap((pair) => ['--env', pair.join('=')]),
  ];
  const { stdout, stderr } = await start(
    [...prefix, 'act', event?.name ?? 'push', ...flags.flat()],
    {
      cwd,
      env: { ...cleanEnv(), ACT_DISABLE_VERSION_CHECK: '1' },
    },
  );
  if (!existsSync(report)) throw new Error(`act did not finish:\n${stdout}${stderr}`);

  const lines = stdout
    .split('\n')
    .flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
  const ran = (id) => !(id in done) && lines.some((line) => line.jobID === id && line.stepResult);
  const logOf = (id) =>
    lines.flatMap(({ jobID, msg }) => (jobID === id ? msg.trimEnd() : [])).join('\n');
  const errorsOf = (id) =>
    lines.flatMap(({ jobID, command, arg }) => (jobID === id && command === 'error' ? arg : []));
  return Object.entries(JSON.parse(readFileSync(report, 'utf8')))
    .filter(([id]) => ran(id))
    .map(([id, job]) => [id, { ...job, label, log: logOf(id), errors: errorsOf(id) }]);
}

export async function runAttempt(workflow, options) {
  const { github, runId, attempt, runners, kept, event } = options;
  const actions = { 'org/ci-guard@v1': releasedCopy(), ...options.actions };
  const run = { workflow, event, done: { ...kept }, token: github.token, actions };
  const jobs = {};
  for (const [label, runner] of Object.entries(runners)) {
    const env = { ...github.envFor({ runId, attempt }), ...runner.env };
    Object.assign(jobs, Object.fromEntries(await runOn(label, { ...runner, env }, run)));
    Object.assign(run.done, jobs);
  }
  return jobs;
}

/** Shows the job's log if its result is not the expected one. */
export function expectJob(job, expected) {
  expect(job).toBeDefined();
  if (job.result !== expected.result)
    throw new Error(`The job ended in ${job.result}:\n${job.log}`);
  expect(job).toMatchObject(expected);
}
