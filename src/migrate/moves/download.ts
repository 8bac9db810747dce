// actions/download-artifact to safe-fetch.
import { boolean, choice, filePath, integer, list, text } from '../../platform/values.js';
import { isKnown, knownParts, parseTemplate } from '../../workflow/index.js';
import { CannotMove } from '../cannot-move.js';
import { isTrue, type InputValues, type MovingStep } from '../step.js';
import { isBefore } from '../versions.js';
import type { Move } from './move.js';

/** The official actions read all the lines as one glob. */
export function checkPattern(step: MovingStep): void {
  if (!step.values('pattern').some((pattern) => pattern.includes('\n'))) return;
  throw new CannotMove(
    '"pattern" has several lines, which match nothing today and would each be a glob. Write it as {a,b}.',
  );
}

/** Without a token, download-artifact reads this run whatever these inputs say. */
function checkOtherRun(step: MovingStep): void {
  const defaults = { 'run-id': '${{github.run_id}}', repository: '${{github.repository}}' };
  for (const [name, ofThisRun] of Object.entries(defaults)) {
    if (step.text(name).replace(/\s/g, '') === ofThisRun) continue;
    if (!step.cases.some((valueOf) => valueOf(name) && !valueOf('github-token'))) continue;
    throw new CannotMove(
      `"${name}" is ignored today because there is no "github-token". Add a token, or remove it.`,
    );
  }
}

/** Undefined if it is unknown. */
function isNamed(valueOf: InputValues): boolean | undefined {
  const name = valueOf('name');
  return knownParts(name).join('').trim() !== '' || (isKnown(name) ? false : undefined);
}

/** An expression for the text that an action gets from an input. */
function asExpression(input: string): string {
  const parts = parseTemplate(input).map((part) =>
    typeof part === 'string'
      ? `'${part.replaceAll("'", "''")}'`
      : part.source.trim().replace(/\s*\n\s*/g, ' '),
  );
  const args = parts.join(', ');
  // Other values may be numbers or booleans, which compare differently.
  if (/^(env|vars|needs|steps)\.[\w.-]+$/.test(args)) return args;
  return `format('${parts.map((_, index) => `{${index}}`).join('')}', ${args})`;
}

/** Version 4 gives even a single match a directory, unless it has a name or is merged. */
function keepLayout(step: MovingStep): void {
  const named = step.cases.map(isNamed);
  const merged = step.cases.map((valueOf) => isTrue(valueOf('merge-multiple')));
  if (named.every((each, index) => each === true || merged[index] === true)) return;
  const conditions = [
    named.some((each) => each !== false) && `${asExpression(step.text('name'))} == ''`,
    merged.some((each) => each !== false) &&
      `${asExpression(step.text('merge-multiple'))} != 'true'`,
  ].filter(Boolean);
  const ifSeparate = `\${{ ${conditions.join(' && ')} && 'separate' || 'auto' }}`;
  step.set('layout', conditions.length > 0 ? ifSeparate : 'separate');
}

export const download: Move = {
  directory: 'safe-fetch',
  oldest: [4, 0],
  newestMajor: 8,
  branch: 'main',
  inputs: {
    name: { type: text },
    path: { type: filePath },
    'github-token': { type: text },
    repository: { type: text },
    'run-id': { type: integer(1) },
    pattern: { type: text, since: [4, 1] },
    'merge-multiple': { type: boolean, since: [4, 1] },
    'artifact-ids': { type: list(integer(1)), since: [4, 3] },
    'skip-decompress': { type: boolean, since: [8, 0] },
    'digest-mismatch': { type: choice('error', 'warn', 'info', 'ignore'), since: [8, 0] },
  },
  outputs: { 'download-path': { kind: 'optional', isSetOnSuccess: () => true } },
  newOutputs: [
    'count',
    'bytes-written',
    'free-before',
    'free-after',
    'free-lowest',
    'report',
    'run-id',
  ],

  convert(step) {
    checkPattern(step);
    checkOtherRun(step);
    if (isBefore(step.version, [5, 0])) keepLayout(step);

    step.differences.push('Downloads keep executable bits and symlinks.');
    if (step.values('merge-multiple').some((value) => isTrue(value) !== false)) {
      step.differences.push(
        '"merge-multiple" fails if two artifacts have different content at one path. To allow that, set "on-conflict".',
      );
    }
    if (isBefore(step.version, [8, 0])) {
      step.differences.push(
        'A download that does not match its digest fails. To allow that, set "digest-mismatch: warn".',
      );
    }
  },
};
