// Migrates a small repository in this process.
import YAML from 'yaml';
import { planMigration } from '../../src/migrate/index.js';
import { scratch } from '../rig/scratch.js';

export const FILE = '.github/workflows/ci.yml';
export const TARGET = { repository: 'org/ci-guard', ref: 'v1' };

export const DOWNLOAD = 'actions/download-artifact';
export const UPLOAD = 'actions/upload-artifact';
export const MERGE = 'actions/upload-artifact/merge';
export const RETRY = 'nick-fields/retry';

/** `text` is the workflow afterwards. */
export function migrateText(before, { target = TARGET, files } = {}) {
  const migration = planMigration(scratch({ [FILE]: before, ...files }), target);
  const text = migration.files.find(({ path }) => path === FILE)?.after ?? before;
  return { ...migration, text, reasons: migration.left.map(({ reason }) => reason) };
}

/** `job` has more keys of the job. `steps` are the steps afterwards. */
export function migrateSteps(steps, job = {}) {
  const workflow = { on: 'push', jobs: { build: { 'runs-on': 'ubuntu-latest', ...job, steps } } };
  const result = migrateText(YAML.stringify(workflow, { aliasDuplicateObjects: false }));
  return { ...result, steps: YAML.parse(result.text).jobs.build.steps };
}

/** A workflow around the lines of a list of steps. */
export const withSteps = (steps) =>
  `on: push\njobs:\n  build:\n    runs-on: ubuntu-latest\n    steps:${steps.replace(/\n(?=.)/g, '\n      ')}`;
