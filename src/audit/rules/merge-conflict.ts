import {
  canBothHold,
  flagOf,
  inputOf,
  isKnown,
  orderOf,
  type StepRun,
} from '../../workflow/index.js';
import { placeOf, placeOfDownload, type ArtifactRun } from '../artifacts.js';
import { describeDownload, describeJob, quoted } from '../describe.js';
import type { Download } from '../downloads.js';
import type { Fault, Rule } from '../rule.js';
import type { Upload } from '../uploads.js';

/** The files do not say what is a directory, so only a name with an extension counts as a file. */
const FILE_NAME = /[^/.]\.([a-z][a-z0-9]{0,7}|7z)$|(^|\/)\.coverage$|SUMS$/;
const DIRECTORY_EXTENSION = /\.(app|bundle|d|docc|kext|xcresult)$/;
/** Every job has the same copy of these. */
const SHARED_FILE = /(^|\/)(licen[cs]e|copying|notice|readme|changelog)[^/]*$/i;

/** The paths in the artifact of the files that `path` names without a wildcard. */
function literalFiles(step: StepRun): string[] {
  const isPlainZip =
    !inputOf(step, 'root') && inputOf(step, 'pack') !== 'tar.zst' && flagOf(step, 'archive', true);
  const paths = inputOf(step, 'path')
    .split('\n')
    .map((line) => line.trim().replaceAll('\\', '/').replace(/^\.\//, ''))
    .filter((line) => line !== '' && !/^[!#]/.test(line))
    .map((line) => line.split('/'));
  const [first = []] = paths;
  let depth = 0;
  const isCommon = (parts: string[]) =>
    depth < parts.length - 1 && parts[depth] === first[depth] && !/[*?[]/.test(parts[depth] ?? '');
  while (paths.length > 0 && paths.every(isCommon)) depth++;
  // An unknown part of one line could change which directory they all have in common.
  const files = paths.map((parts) => parts.slice(depth).join('/'));
  if (!isPlainZip || (files.length > 1 && !files.every(isKnown))) return [];
  return files.filter(
    (file) =>
      !/[*?[]/.test(file) &&
      FILE_NAME.test(file) &&
      !DIRECTORY_EXTENSION.test(file) &&
      !SHARED_FILE.test(file),
  );
}

function findConflict(download: Download, run: ArtifactRun): Fault | undefined {
  const holders = new Map<string, Upload>();
  for (const upload of run.index.takenBy(download)) {
    if (orderOf(upload.step, download.step) !== 'before') continue;
    for (const file of literalFiles(upload.step)) {
      const first = holders.get(file) ?? upload;
      holders.set(file, first);
      if (first.name === upload.name || !canBothHold(first.step.condition, upload.step.condition))
        continue;
      const side = ({ name, step }: Upload, other: Upload) =>
        `${quoted(name)} from ${describeJob(step.job, other.step.job)}`;
      return {
        severity: 'warning',
        place: placeOfDownload(download),
        step: download.step,
        other: { step: upload.step, place: placeOf(upload.step, 'path') },
        message: `${describeDownload(download)} into one directory, but ${side(first, upload)} and ${side(upload, first)} both hold ${quoted(file)}.`,
      };
    }
  }
  return undefined;
}

export const mergeConflict: Rule = {
  id: 'merge-conflict',
  title: 'Merged artifacts hold the same file name',
  severity: 'Warning, since the files may be identical.',
  description:
    'Artifacts that are merged into one directory each hold a file with the same name. download-artifact writes one over the other, and can mix their bytes. safe-fetch fails unless they are identical.',
  remedy:
    'Give the file a different name in each job, or download each artifact into its own directory.',
  example: `
 test:
   strategy:
     matrix:
       shard: [1, 2]
   runs-on: ubuntu-latest
   steps:
     - uses: actions/upload-artifact@v7
       with:
         name: coverage-\${{ matrix.shard }}
         path: coverage.xml
 report:
   needs: test
   runs-on: ubuntu-latest
   steps:
     - uses: actions/download-artifact@v8
       with:
         pattern: coverage-*
-        merge-multiple: true`,

  *checkRun(run) {
    for (const download of run.distinctDownloads) {
      const isResolved =
        inputOf(download.step, 'files') ||
        !/^(error)?$/.test(inputOf(download.step, 'on-conflict'));
      const found = download.merges && !isResolved && findConflict(download, run);
      if (found) yield found;
    }
  },
};
