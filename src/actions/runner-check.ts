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
      description: 'The folder whose disk is checked; the workspace if empty. It need not exist.',
      type: filePath,
      cli: { default: '.', description: 'The folder whose disk is checked. It need not exist.' },
    },
    'min-free-disk': {
      description: 'Fail if less than this is free there, such as `40GiB`.',
      type: minimumSize,
      default: '0',
    },
    'min-memory': {
      description: 'Fail if the machine, or its container limit, has less memory than this.',
      type: minimumSize,
      default: '0',
    },
  },
  outputs: {
    'free-disk': { description: 'Bytes free at `path`.' },
    memory: { description: "Bytes of memory: the machine's, or the container limit if lower." },
    cores: { description: 'Whole cores that the job can use, within its CPU quota and CPU set.' },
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
    present('What the job used', usageSince(state as UsageBaseline), reporter),
});
