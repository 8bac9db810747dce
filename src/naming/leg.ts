import { UsageError } from '../platform/errors.js';
import type { Reporter } from '../platform/reporter.js';
import { quote, quoteAll } from '../platform/text.js';
import { leavesAt, leavesOf } from './matrix.js';
import { composeName, type UniqueName, type NameOptions } from './name.js';

interface LegOptions extends NameOptions {
  /** Only in a top-level workflow do the job and its matrix tell all legs apart. */
  setting: 'workflow' | 'called-workflow' | 'shell';
}

function requireIdentity({ setting, matrix, key }: LegOptions, reporter: Reporter): void {
  if (setting === 'workflow' || key) return;
  if (Object.keys(matrix).length === 0) {
    throw new UsageError(
      setting === 'shell'
        ? 'Nothing tells this leg from the others. Give --matrix, as in --matrix os=linux, or --key.'
        : "A called workflow cannot see its caller's matrix, so every call would get the same name. " +
            'Set "matrix: ${{ toJSON(inputs) }}" with "show" for the inputs that may appear in the name, ' +
            'since all do otherwise. Or set a "key" that differs between calls.',
    );
  }
  if (setting === 'called-workflow') {
    reporter.info('This is a called workflow. A second call with the same matrix needs a "key".');
  }
}

function pointOutSurprises({ matrix, show = [] }: LegOptions, reporter: Reporter): void {
  for (const { path, value } of leavesOf(matrix)) {
    if (typeof value !== 'number' || Number.isInteger(value)) continue;
    reporter.warning(
      `The matrix value ${quote(path)} is the number ${value}. ` +
        'YAML reads an unquoted 3.10 as 3.1, so put versions in quotes.',
    );
  }
  // No warning: a key that only some legs have is common.
  const absent = show.filter((key) => leavesAt(matrix, key).length === 0);
  if (absent.length > 0) reporter.info(`This leg has no value to show for ${quoteAll(absent)}.`);
}

/** The name of one matrix leg, and the pattern that finds it and its siblings. */
export function nameMatrixJob(options: LegOptions, reporter: Reporter): UniqueName {
  requireIdentity(options, reporter);
  pointOutSurprises(options, reporter);
  return composeName(options);
}
