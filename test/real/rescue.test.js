// A job waits on a dead pool, until the sweep from the nightly example moves it to the standby.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import YAML from 'yaml';
import { startGitHub } from '../rig/github/index.js';
import { queuedSince, timestamp } from '../rig/github/runs.js';
import { projectRoot } from '../rig/process.js';
import { expectJob, runAttempt } from './act.js';

const page = readFileSync(path.join(projectRoot, 'docs/nightly-release.md'), 'utf8');
const sweep = YAML.parse(/^```yaml\n(name: Heal\n[^]*?)^```$/m.exec(page)[1]);

let github;
beforeEach(async () => (github = await startGitHub()));
afterEach(() => github.close());

test('a job queued on a dead pool is rescued, and attempt 2 passes on the standby', async () => {
  const runId = 7;
  // No runner has the label east-large.
  const run = { github, runId, runners: { hosted: {}, 'spare-large': {} } };
  const first = await runAttempt('standby.yml', { ...run, attempt: 1 });
  expect(Object.keys(first)).toEqual(['pick']);

  const since = Date.now() - 40 * 60_000;
  const times = { created_at: timestamp(since), run_started_at: timestamp(since) };
  github.setRun({ id: runId, path: '.github/workflows/nightly.yml', status: 'queued', ...times });
  github.addJob({ runId, name: 'pick', labels: ['hosted'] });
  const labels = [JSON.parse(first.pick.outputs.plan)[1]];
  github.addJob({ runId, name: 'release', labels, ...queuedSince(since) });

  const { heal } = await runAttempt(sweep, {
    github,
    runId: 2000,
    runners: { 'ubuntu-latest': {} },
    event: { name: 'schedule' },
  });
  expectJob(heal, { result: 'success' });
  expect(heal.log).toMatch(/\(rescued\): "release" got no runner from "east-large"/);
  expect(github.cancellations).toEqual([{ runId, force: false }]);
  expect(github.reruns).toEqual([{ runId, attempt: 2 }]);

  const second = await runAttempt('standby.yml', { ...run, ...github.reruns[0], kept: first });
  expectJob(second.release, { result: 'success', label: 'spare-large' });
  expect(second.release.log).toContain('Released in attempt 2');
});
