// Runs a workflow under act, and returns what it left behind.
import { execFileSync } from 'node:child_process';
import YAML from 'yaml';
import { startGitHub } from '../rig/github/index.js';
import { scratch } from '../rig/scratch.js';
import { readTree } from '../rig/tree.js';
import { expectJob, runAttempt } from './act.js';

const runners = { 'ubuntu-latest': {} };

function filesOf(zip) {
  const cwd = scratch({ 'artifact.zip': zip });
  execFileSync('unzip', ['-q', 'artifact.zip', '-d', 'files'], { cwd });
  return readTree(`${cwd}/files`);
}

export async function observe(source, actions) {
  const github = await startGitHub();
  try {
    const jobs = await runAttempt(YAML.parse(source), { github, runners, actions });
    for (const job of Object.values(jobs)) expectJob(job, { result: 'success' });
    return {
      outputs: Object.fromEntries(Object.entries(jobs).map(([id, job]) => [id, job.outputs])),
      artifacts: Object.fromEntries(
        github.artifacts.map(({ name }) => [name, filesOf(github.readArtifact(name))]),
      ),
    };
  } finally {
    await github.close();
  }
}
