import { fetchArchives, summarize } from '../fetch/index.js';
import { resolveUserPath } from '../platform/paths.js';
import { defineAction } from './define.js';
import { fetchInputs } from './fetch-inputs.js';
import { saveReport } from './report-file.js';

export default defineAction({
  inputs: fetchInputs,
  outputs: {
    'download-path': { description: 'The absolute form of `path`.' },
    count: { description: 'How many archives were completed.', onFailure: 0 },
    'bytes-written': { description: 'The bytes in the files that they held.', onFailure: 0 },
    'free-before': { description: 'Free bytes on the disk at the start.' },
    'free-after': { description: 'Free bytes at the end.' },
    'free-lowest': { description: 'The fewest free bytes that were seen.' },
    report: { description: 'The path of a JSON file with a row for each archive.' },
  },
  cancellable: true,
  examples: [
    'ci-guard fetch --source a.tar.zst --path out',
    "ci-guard fetch --source s3://builds/1234-linux/ --pattern 'core_*' --path out",
    'ci-guard fetch --repository acme/widgets --run-id 1234 --name wheels',
  ],

  async run(inputs, context) {
    const { host, run, reporter } = context;
    const onRunner = host === 'runner';
    const options = {
      ...inputs,
      path: resolveUserPath(inputs.path ?? (onRunner ? run.workspace : '.')),
      // On by default here, so it must not reach a cache that other jobs share.
      deleteOnlyWithin: onRunner ? [run.workspace, run.tempDir] : undefined,
    };
    const { report, failure } = await fetchArchives(options, context);
    const saved = saveReport(run.tempDir, 'fetch-report', report, reporter);
    return {
      outputs: {
        'download-path': report.path,
        count: report.count,
        'bytes-written': report.bytesWritten,
        'free-before': report.freeBefore,
        'free-after': report.freeAfter,
        'free-lowest': report.freeLowest,
        report: saved.file,
      },
      tempDirs: { report: saved.directory },
      summary: summarize(report),
      failure,
    };
  },
});
