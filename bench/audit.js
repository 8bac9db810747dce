// Measures the whole `ci-guard audit` process on runs with more and more matrix jobs.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inTempDirectory, measuredCli, megabytes } from './measure.js';

/** The time for each job may grow by this much from one size to the next. */
const MAX_GROWTH = 1.5;
const TARGETS = 32;

const list = (length, prefix) => JSON.stringify(Array.from({ length }, (_, n) => prefix + n));

/** Every call has a matrix that uploads, and one that downloads by name and by pattern. */
const CALLED = `on:
  workflow_call:
    inputs: { app: { type: string } }
jobs:
  build:
    strategy: { matrix: { target: ${list(TARGETS, 'target')} } }
    steps:
      - run: make
      - uses: actions/upload-artifact@v7
        with: { name: '\${{ inputs.app }}--\${{ matrix.target }}--\${{ github.sha }}' }
  test:
    needs: build
    strategy: { matrix: { target: ${list(TARGETS, 'target')} } }
    steps:
      - uses: actions/download-artifact@v8
        with: { name: '\${{ inputs.app }}--\${{ matrix.target }}--\${{ github.sha }}' }
      - uses: actions/download-artifact@v8
        with: { pattern: '\${{ inputs.app }}--\${{ matrix.target }}--*' }
`;

const caller = (calls) => `on: release
jobs:
  all:
    strategy: { matrix: { app: ${list(calls, 'app')} } }
    uses: ./.github/workflows/app.yml
    with: { app: '\${{ matrix.app }}' }
`;

function measure(directory, jobs) {
  const workflows = path.join(directory, '.github/workflows');
  mkdirSync(workflows, { recursive: true });
  writeFileSync(path.join(workflows, 'app.yml'), CALLED);
  writeFileSync(path.join(workflows, 'release.yml'), caller(Math.ceil(jobs / TARGETS / 2)));
  const { command, usage } = measuredCli(directory, ['audit', '--path', directory]);
  const started = performance.now();
  const { status, stdout } = spawnSync(command[0], command.slice(1), { encoding: 'utf8' });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0 || !stdout.startsWith('Found no faults')) throw new Error(stdout);
  return { jobs, seconds, ...usage() };
}

async function run({ rounds, sizes = [128, 512, 2048, 8192] }) {
  const results = await inTempDirectory((directory) =>
    sizes.map((jobs) => {
      const all = Array.from({ length: rounds }, () => measure(directory, jobs));
      return all.sort((a, b) => a.seconds - b.seconds)[Math.floor(rounds / 2)];
    }),
  );
  const rows = results.map(({ jobs, seconds, memory }) => [
    jobs.toLocaleString('en'),
    seconds.toFixed(2),
    megabytes(memory),
  ]);
  const perJob = results.map(({ jobs, seconds }) => seconds / jobs);
  const isLinear = perJob.slice(1).every((time, index) => time <= perJob[index] * MAX_GROWTH);
  return {
    tables: { audit: { columns: ['Matrix jobs', 'Time (s)', 'Memory (MB)'], rows } },
    missed: isLinear ? [] : ['linear time'],
  };
}

export const audit = { action: 'audit-workflows', run };
