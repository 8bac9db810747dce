import { UsageError } from '../platform/errors.js';
import type { Reporter } from '../platform/reporter.js';
import { quote, quoteAll } from '../platform/text.js';
import { leavesAt, leavesOf } from './matrix.js';
import { composeName, type NameOptions, type UniqueName } from './name.js';

export { MAX_ARTIFACT_NAME, illegalCharacterIn } from './allowed.js';
export { leavesOf, matrixValue } from './matrix.js';
export {
  MAX_LENGTH_LIMIT,
  MIN_LENGTH_LIMIT,
  composeName,
  patternsDerivedFrom,
  type UniqueName,
} from './name.js';

interface MatrixJobOptions extends NameOptions {
  /** The job ID and matrix identify a matrix job only in a top-level workflow. */
  setting: 'workflow' | 'called-workflow' | 'shell';
}

function requireMatrixOrKey({ setting, matrix, key }: MatrixJobOptions, reporter: Reporter): void {
  if (setting === 'workflow' || key) return;
  if (Object.keys(matrix).length === 0) {
    throw new UsageError(
      setting === 'shell'
        ? 'Cannot make a unique name: pass --matrix (such as --matrix os=linux) or --key.'
        : "Cannot make a unique name: a reusable workflow cannot see its caller's matrix, so " +
            'every call would get the same name. Set "matrix: ${{ toJSON(inputs) }}", and use ' +
            '"show" to list the inputs that may appear in the name (by default, all do). ' +
            'Or set "key" to a value that differs between calls.',
    );
  }
  if (setting === 'called-workflow') {
    reporter.info(
      'This job is in a reusable workflow. ' +
        'A second call with the same matrix needs a different "key".',
    );
  }
}

function reportMatrixProblems({ matrix, show = [] }: MatrixJobOptions, reporter: Reporter): void {
  for (const { path, value } of leavesOf(matrix)) {
    if (typeof value !== 'number' || Number.isInteger(value)) continue;
    reporter.warning(
      `The matrix value ${quote(path)} is the number ${value}. ` +
        'YAML reads an unquoted 3.10 as 3.1, so put versions in quotes.',
    );
  }
  // Not a warning, because it is common for only some matrix jobs to have a key.
  const absent = show.filter((key) => leavesAt(matrix, key).length === 0);
  if (absent.length > 0) {
    reporter.info(`This matrix job has no value for ${quoteAll(absent)}, listed in "show".`);
  }
}

/** The name for one matrix job, and the pattern that matches those of all jobs in the matrix. */
export function nameMatrixJob(options: MatrixJobOptions, reporter: Reporter): UniqueName {
  requireMatrixOrKey(options, reporter);
  reportMatrixProblems(options, reporter);
  return composeName(options);
}
