import { readFileSync } from 'node:fs';
import {
  RULES,
  audit,
  countOf,
  describeTotals,
  describeUndecided,
  summarize,
  toSarif,
  toTerminalText,
  type Finding,
  type OwnActions,
} from '../audit/index.js';
import { GuardError, messageOf } from '../platform/errors.js';
import { resolveUserPath, writeWithDirectory } from '../platform/paths.js';
import { quote } from '../platform/text.js';
import { choice, filePath, list } from '../platform/values.js';
import { defineAction, type Annotation } from './define.js';

function writeSarif(file: string, sarif: object): GuardError | undefined {
  try {
    writeWithDirectory(resolveUserPath(file), `${JSON.stringify(sarif, null, 2)}\n`);
    return undefined;
  } catch (error) {
    return new GuardError(`Cannot write the SARIF file ${quote(file)}: ${messageOf(error)}`);
  }
}

const toAnnotation = ({
  rule,
  severity,
  message,
  remedy,
  file,
  line,
  column,
}: Finding): Annotation => ({
  level: severity === 'note' ? 'notice' : severity,
  title: rule,
  message: `${message}\n${remedy}`,
  file,
  line,
  column,
});

export default defineAction({
  inputs: {
    path: {
      description: "The repository's root. Defaults to the current directory.",
      type: filePath,
      cli: { positional: 'one' },
    },
    'fail-on': {
      description: 'The lowest severity that fails the step: `error`, `warning` or `never`.',
      type: choice('error', 'warning', 'never'),
      default: 'error',
    },
    ignore: {
      description: 'The IDs of rules to turn off, one per line or separated by commas.',
      type: list({ ...choice(...RULES.map(({ id }) => id)), placeholder: 'rule' }),
    },
    sarif: { description: 'A file to write the findings to, in SARIF.', type: filePath },
  },
  outputs: {
    errors: { description: 'The number of errors.', onFailure: 0 },
    warnings: { description: 'The number of warnings.', onFailure: 0 },
    undecided: { description: 'The number of steps that could not be judged.', onFailure: 0 },
    findings: {
      description: 'A JSON list of `{rule, severity, file, line, column, job, message, remedy}`.',
      onFailure: [],
    },
  },
  examples: [
    'ci-guard audit',
    'ci-guard audit --path ../widgets --fail-on warning --sarif audit.sarif',
  ],

  run({ path: root = '.', failOn, ignore = [], sarif }, { host, reporter, entry }) {
    const listed = readFileSync(new URL('actions.json', entry), 'utf8');
    const ownActions: OwnActions = new Map(JSON.parse(listed) as []);
    const result = audit({ root: resolveUserPath(root), ignore, ownActions }, reporter);
    const [errors, warnings] = [countOf(result, 'error'), countOf(result, 'warning')];
    const totals = [`${describeTotals(result)}.`, ...describeUndecided(result)].join(' ');
    const fails = failOn !== 'never' && errors + (failOn === 'warning' ? warnings : 0) > 0;
    const sarifError = sarif === undefined ? undefined : writeSarif(sarif, toSarif(result));
    const error = sarifError ?? (fails ? new GuardError(totals) : undefined);

    const blocks = toTerminalText(result, process.stdout.isTTY && process.stdout.hasColors());
    const display = [...blocks, error ? '' : totals].join('\n\n').replace(/\n$/, '');
    if (host === 'runner' && display) reporter.info(display);
    const findings = result.findings.map(
      ({ rule, severity, file, line, column, job, message, remedy }) => ({
        rule,
        severity,
        file,
        line,
        column,
        job,
        message,
        remedy,
      }),
    );
    return {
      outputs: { errors, warnings, undecided: result.undecided, findings },
      display,
      annotations: result.findings.map(toAnnotation),
      summary: summarize(result),
      failure: error && { error },
    };
  },
});
