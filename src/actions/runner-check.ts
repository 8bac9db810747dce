import { resolveUserPath } from '../platform/paths.js';
import type { Reporter } from '../platform/reporter.js';
import type { Summary } from '../platform/summary.js';
import { filePath, minimumSize } from '../platform/values.js';
import { checkRunner, usageSince, type UsageBaseline, type ResourceRow } from '../runner/index.js';
import { defineAction } from './define.js';

function present(title: string, rows: ResourceRow[], reporter: Reporter): Summary {
  for (const [label, text] of rows) reporter.info(`${label}: ${text}`);
  return { title, table: { columns: ['Resource', 'Measured'], rows } };
}

export default defineAction({
  inputs: {
    path: {
      description:
        'A directory on the disk to check. It does not have to exist. Defaults to the workspace.',
      type: filePath,
      cli: {
        default: '.',
        description: 'A directory on the disk to check. It does not have to exist.',
      },
    },
    'min-free-disk': {
      description: 'Fail if there is less free disk space, such as `40GiB`.',
      type: minimumSize,
      default: '0',
    },
    'min-memory': {
      description: 'Fail if the machine or container has less memory.',
      type: minimumSize,
      default: '0',
    },
  },
  outputs: {
    'free-disk': { description: 'Free disk space at `path`, in bytes.' },
    memory: { description: 'The memory of the machine or container, in bytes.' },
    cores: { description: 'The number of cores that the job can use.' },
  },
  examples: [
    'ci-guard check --min-free-disk 40GiB --min-memory 15GiB',
    'make -j "$(ci-guard check --print cores)"',
  ],

  run(inputs, { reporter, run }) {
    const path = resolveUserPath(inputs.path ?? run.workspace);
    const check = checkRunner({ ...inputs, path, tempDir: run.tempDir });
    const { shortfall } = check;
    const summary = present(shortfall ? 'Runner too small' : 'Runner', check.rows, reporter);
    return {
      outputs: { 'free-disk': check.freeDisk, memory: check.memory, cores: check.cores },
      summary: { ...summary, paragraphs: shortfall?.message.split('\n') },
      state: check.baseline,
      failure: shortfall && { error: shortfall },
    };
  },

  post: (state, { reporter }) =>
    present('Resources used by the job', usageSince(state as UsageBaseline), reporter),
});
