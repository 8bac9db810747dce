import type { Action } from './define.js';

interface CatalogEntry {
  /** The directory that contains `action.yml`: the part after `org/ci-guard/`. None for a command alone. */
  directory?: string;
  /** Its name on the command line, if it has one. */
  command?: string;
  /** A step of a composite. It has no page, and users must not depend on it. */
  internal?: true;
  description: string;
  icon?: string;
  /** Loaded on demand, so that a step pays only for the libraries that it uses. */
  load(): Promise<{ default: Action }>;
}

/** Keyed by the name of the action's start script in `dist` and of its page in `docs`. */
export const catalog: Record<string, CatalogEntry> = {
  'audit-workflows': {
    directory: 'audit-workflows',
    command: 'audit',
    description: 'Find artifact name collisions and other faults in workflows before they run',
    icon: 'check-circle',
    load: () => import('./audit-workflows.js'),
  },
  'weighted-runner-select': {
    directory: 'weighted-runner-select',
    command: 'select',
    description: 'Select a runner pool by weight, and a different pool for each rerun',
    icon: 'shuffle',
    load: () => import('./weighted-runner-select.js'),
  },
  'safe-fetch': {
    directory: 'safe-fetch',
    command: 'fetch',
    description: 'Download, verify and extract archives without storing them on disk',
    icon: 'download',
    load: () => import('./safe-fetch.js'),
  },
  'unique-artifact-name': {
    directory: 'unique-artifact-name',
    command: 'name',
    description:
      'Create a unique artifact name for each matrix job, and a pattern that matches them all',
    icon: 'tag',
    load: () => import('./unique-artifact-name.js'),
  },
  'safe-upload': {
    directory: 'safe-upload',
    command: 'upload',
    description: 'Upload files as an artifact or to S3, with a unique name for each matrix job',
    icon: 'upload',
    load: () => import('./safe-upload.js'),
  },
  'safe-retry': {
    directory: 'safe-retry',
    command: 'retry',
    description: 'Retry a command, clean up safely between attempts, and report the first error',
    icon: 'repeat',
    load: () => import('./safe-retry.js'),
  },
  'classify-failure': {
    directory: 'classify-failure',
    command: 'classify',
    description: 'Find out from its log why a job failed, and whether infrastructure is the cause',
    icon: 'search',
    load: () => import('./classify-failure.js'),
  },
  'heal-runs': {
    directory: 'heal-runs',
    command: 'heal',
    description: 'Rerun the runs that infrastructure failed, and rescue jobs queued on a dead pool',
    icon: 'activity',
    load: () => import('./heal-runs.js'),
  },
  'runner-check': {
    directory: '.',
    command: 'check',
    description:
      "Check the runner's disk space, memory and cores, and fail early if it is too small",
    icon: 'shield',
    load: () => import('./runner-check.js'),
  },
  migrate: {
    command: 'migrate',
    description:
      "Move a repository's artifact and retry steps to ci-guard, with the same behaviour",
    load: () => import('./migrate.js'),
  },
  'plan-merge': {
    directory: 'actions/merge-artifacts/plan',
    internal: true,
    description: 'An internal step of actions/merge-artifacts. Use that action instead',
    icon: 'git-merge',
    load: () => import('./plan-merge.js'),
  },
  'compare-merged': {
    directory: 'actions/merge-artifacts/compare',
    internal: true,
    description: 'An internal step of actions/merge-artifacts. Use that action instead',
    icon: 'git-merge',
    load: () => import('./compare-merged.js'),
  },
  'delete-merged': {
    directory: 'actions/merge-artifacts/delete',
    internal: true,
    description: 'An internal step of actions/merge-artifacts. Use that action instead',
    icon: 'git-merge',
    load: () => import('./delete-merged.js'),
  },
  'request-rerun': {
    directory: 'actions/auto-rerun/request',
    internal: true,
    description: 'An internal step of actions/auto-rerun. Use that action instead',
    icon: 'refresh-cw',
    load: () => import('./request-rerun.js'),
  },
};
