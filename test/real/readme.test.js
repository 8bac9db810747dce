// Runs the README's first example, and then reruns it in both of the ways that GitHub offers.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import YAML from 'yaml';
import { startGitHub } from '../rig/github/index.js';
import { projectRoot } from '../rig/process.js';
import { expectJob, readWorkflow, runAttempt } from './act.js';

const readme = readFileSync(path.join(projectRoot, 'README.md'), 'utf8');
const workflow = YAML.parse(/^```yaml\n([^]*?)^```$/m.exec(readme)[1]);
// The example's own jobs are not changed. This adds one that reads an artifact by its name.
const extraJob = readWorkflow('fetch-by-name.yml').jobs['fetch-by-name'];
workflow.jobs['fetch-by-name'] = { ...extraJob, needs: 'build' };

const runners = { 'ubuntu-latest': {}, 'ubuntu-24.04': {} };
let github;
let first;
let otherPool;

function expectBuildsFrom(attempt, jobs, label) {
  const content = `Built in attempt ${attempt}`;
  expectJob(jobs.package, { result: 'success', label });
  expect(jobs.package.log.match(/^dist\/.*/gm)).toEqual([
    `dist/client.txt:${content}`,
    `dist/server.txt:${content}`,
  ]);
  expectJob(jobs['fetch-by-name'], { result: 'success', outputs: { content } });
}

beforeAll(async () => {
  github = await startGitHub();
  first = await runAttempt(workflow, { github, attempt: 1, runners });
  otherPool = Object.keys(runners).find((label) => label !== first.package?.label);
});
afterAll(() => github.close());

test('attempt 1 uploads an artifact for each matrix job, and fetches both on the chosen pool', () => {
  expectJob(first.pick, { result: 'success' });
  expectJob(first.build, { result: 'success' });
  expect(github.artifacts.map(({ name }) => name).sort()).toEqual([
    expect.stringMatching(/^build--client--/),
    expect.stringMatching(/^build--server--/),
  ]);
  expectBuildsFrom(1, first, JSON.parse(first.pick.outputs.plan)[1]);
});

test('"Re-run failed jobs" uses the other pool, although "pick" does not run again', async () => {
  const kept = { pick: first.pick, build: first.build };
  const second = await runAttempt(workflow, { github, attempt: 2, runners, kept });
  expect(Object.keys(second).sort()).toEqual(['fetch-by-name', 'package']);
  expectBuildsFrom(1, second, otherPool);
});

test('"Re-run all jobs" uses the other pool, and fetches the new artifacts', async () => {
  expectBuildsFrom(2, await runAttempt(workflow, { github, attempt: 2, runners }), otherPool);
});
