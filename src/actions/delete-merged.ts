import { readFileSync } from 'node:fs';
import type { FetchReport } from '../fetch/index.js';
import { deleteMerged } from '../merge/index.js';
import { choice, filePath, integer } from '../platform/values.js';
import { defineAction } from './define.js';

export default defineAction({
  inputs: {
    report: { description: 'The `report` output of safe-fetch.', type: filePath, required: true },
    'result-id': {
      description: 'The `artifact-id` output of safe-upload.',
      type: integer(1),
      required: true,
    },
    pack: {
      description: 'The `pack` input of safe-upload.',
      type: choice('none', 'tar.zst'),
      default: 'none',
    },
  },
  outputs: {},

  async run({ report: file, resultId, pack }, context) {
    if (file === 'none') {
      context.reporter.warning(
        'The merged artifacts were not deleted, because the report that lists them was not saved.',
      );
      return { outputs: {} };
    }
    const report = JSON.parse(readFileSync(file, 'utf8')) as FetchReport;
    await deleteMerged({ report, resultId, packed: pack !== 'none' }, context);
    return { outputs: {} };
  },
});
