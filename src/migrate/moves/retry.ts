// nick-fields/retry to safe-retry.
import { quote } from '../../platform/text.js';
import { boolean, integer, text } from '../../platform/values.js';
import { isKnown, knownParts } from '../../workflow/index.js';
import { CannotMove } from '../cannot-move.js';
import { isTrue, type MovingStep } from '../step.js';
import type { Move } from './move.js';

/** safe-retry's exit code after a timeout. */
const TIMED_OUT = '124';

/** The longest `timeout`, which is 24 days. */
const MAX_MINUTES = 24 * 24 * 60;

function literal(step: MovingStep, name: string): string {
  if (!step.isExpression(name)) return step.text(name);
  throw new CannotMove(`"${name}" is an expression, and its values have other names now.`);
}

/** Renames an input, or removes it if it is empty. */
function rename(step: MovingStep, name: string, newName: string): void {
  if (step.text(name)) step.rename(name, newName);
  else step.remove(name);
}

function convertTimeout(step: MovingStep): void {
  const units = Object.entries({ timeout_minutes: 'm', timeout_seconds: 's' });
  if (units.filter(([name]) => step.text(name)).length !== 1) {
    throw new CannotMove('It needs exactly one of "timeout_minutes" and "timeout_seconds".');
  }
  for (const [name, unit] of units) {
    rename(step, name, 'timeout');
    if (step.text(name)) step.append(name, unit);
  }
}

function convertDelay(step: MovingStep): void {
  const name = 'retry_wait_seconds';
  rename(step, name, 'delay');
  // The old action reads 0 as its default. An expression gets no unit, so that it may be empty.
  if (step.text(name) === '0') step.set(name, '10s');
  else if (step.text(name) && !step.isExpression(name)) step.append(name, 's');
  else if (step.values(name).some((value) => value === '0' || !isKnown(value))) {
    step.differences.push(
      'If the expression in "delay" gives 0, there is no wait. That meant 10 seconds.',
    );
  }
}

/** One program or cmdlet. An unknown value is taken for an argument, unless it comes first. */
const isOneCommand = (command: string) =>
  /^[\w./\\]/.test(command) && !/[\n;|&<>(){}%]|\.ps1\b/i.test(knownParts(command).join(''));

/** Windows PowerShell runs none of a script that has `&&`, `||`, or a POSIX `if` or loop. */
function isPosixOnly(command: string): boolean {
  // PowerShell's own escapes, block comments and verbatim text could hide those.
  if (/`|<#|@['"]|--%/.test(command)) return false;
  const code = command.replace(/'[^']*'|"[^"]*"|(?<!\S)#.*/g, "''");
  return /\s(&&|\|\|)\s|^\s*(if|for|while) +[\w[!].*; *(then|do)\b/m.test(code);
}

/** Throws unless the command ends in the same way as a script of safe-retry. */
function checkWindowsScript(step: MovingStep, shell: string): void {
  const commands = step.values('command');
  if (['', 'powershell'].includes(shell) && commands.every(isPosixOnly)) return;
  const remedy = shell ? '' : ' If it never runs on Windows, set "shell: bash".';
  const name = shell || 'PowerShell, the default on Windows,';
  if (!commands.every(isOneCommand)) {
    throw new CannotMove(`Errors in a script for ${name} would be handled differently.${remedy}`);
  }
  if (shell !== 'cmd' && (step.text('retry_on_exit_code') || step.reads.has('outputs.exit_code'))) {
    throw new CannotMove(`Today ${name} turns every exit code into 1.${remedy}`);
  }
}

/**
 * The old action passes the command to the shell with `-c`, so an error does not stop it. For
 * PowerShell and cmd, safe-retry has no such form, but one command ends in the same way.
 */
function convertShell(step: MovingStep): void {
  const { isOnWindows } = step;
  const byDefault = isOnWindows === undefined ? '' : isOnWindows ? 'powershell' : 'bash';
  const shell = literal(step, 'shell') || byDefault;
  if (shell === 'bash' || shell === 'sh') {
    step.set('shell', `${shell} {0}`);
    return;
  }
  if (!['', 'powershell', 'pwsh', 'cmd'].includes(shell)) {
    throw new CannotMove(`safe-retry would start ${quote(shell)} in another way, with a file.`);
  }
  checkWindowsScript(step, shell);
  step.set('shell', shell || "${{ runner.os == 'Windows' && 'powershell' || 'bash {0}' }}");
}

/** By exit code, because the category `timeout` also has time limits that the command reports. */
const RETRY_ON = new Map([
  ['', 'any'],
  ['any', 'any'],
  ['error', `any, !${TIMED_OUT}`],
  ['timeout', TIMED_OUT],
]);

function convertRetryOn(step: MovingStep): void {
  const event = literal(step, 'retry_on');
  const conditions = RETRY_ON.get(event);
  if (!conditions) throw new CannotMove(`"retry_on" is not any, error or timeout.`);
  rename(step, 'retry_on_exit_code', 'retry-on');
  if (step.text('retry_on_exit_code')) {
    const codes = step.values('retry_on_exit_code');
    const isOverruled = event === 'error' && !step.isExpression('retry_on_exit_code');
    if (codes.includes(TIMED_OUT) || (conditions !== 'any' && !isOverruled)) {
      throw new CannotMove('"retry-on" cannot express this "retry_on_exit_code" and "retry_on".');
    }
    step.remove('retry_on');
    return;
  }
  rename(step, 'retry_on', 'retry-on');
  if (conditions === 'any') return;
  if (step.values('command').some((command) => /(?<![\w-])g?timeout\s/.test(command))) {
    throw new CannotMove(`"retry-on" cannot tell the command's own "timeout" from the step's.`);
  }
  step.set('retry_on', conditions);
  step.differences.push(`A command that exits with ${TIMED_OUT} counts as timed out.`);
}

/** The old action runs it with sh, or with cmd on Windows, and ignores its failure. */
function convertRetryCommand(step: MovingStep): void {
  const name = 'on_retry_command';
  const script = step.text(name);
  rename(step, name, 'before-retry');
  if (!script) return;
  if (step.isOnWindows !== false || !/^(|bash|sh)$/.test(step.text('shell'))) {
    throw new CannotMove(`"${name}" can run in another shell than "before-retry" would.`);
  }
  if (/(^|[;&|])\s*(trap|exec)\s/m.test(script)) {
    throw new CannotMove(`A failure of "${name}" is ignored today, and would stop the retries.`);
  }
  const isOneList = !/[\n#]|\$\{\{|\b(exit|set)\b|[;&\\]$/.test(script);
  if (isOneList) step.append(name, ' || true');
  else step.prepend(name, "trap 'exit 0' EXIT; ");
  step.differences.push(
    '"before-retry" has the shell and time limit of the command, and cannot set outputs or variables.',
  );
}

function convertContinueOnError(step: MovingStep): void {
  const name = 'continue_on_error';
  step.remove(name);
  if (!isTrue(literal(step, name))) return;
  if (step.reads.has('outcome') || step.reads.has('*')) {
    throw new CannotMove(`Its "outcome" is read, which "${name}" keeps at "success" today.`);
  }
  const existing = step.slot.child('continue-on-error');
  if (!existing) step.addKey('continue-on-error', 'true');
  else if (existing.text !== 'true') {
    throw new CannotMove(`It has both "${name}" and "continue-on-error". Keep one of them.`);
  }
}

export const retry: Move = {
  directory: 'safe-retry',
  // Earlier versions use another shell.
  oldest: [2, 3],
  newestMajor: 4,
  branch: 'master',
  inputs: {
    command: { type: text },
    shell: { type: text },
    max_attempts: { type: integer(1, 1000) },
    timeout_minutes: { type: integer(1, MAX_MINUTES) },
    timeout_seconds: { type: integer(1, MAX_MINUTES * 60) },
    retry_wait_seconds: { type: integer(0, MAX_MINUTES * 60) },
    polling_interval_seconds: { type: text },
    warning_on_retry: { type: text },
    retry_on: { type: text },
    on_retry_command: { type: text, since: [2, 4] },
    continue_on_error: { type: boolean, since: [2, 5] },
    new_command_on_retry: { type: text, since: [2, 6] },
    retry_on_exit_code: { type: integer(1), since: [2, 7] },
  },
  outputs: {
    total_attempts: { kind: 'renamed', to: 'attempts', count: 'attempts' },
    exit_code: { kind: 'renamed', to: 'exit-code', count: 'attempts' },
    exit_error: { kind: 'error', exitCode: 'exit-code' },
  },
  newOutputs: ['attempts', 'exit-code', 'flaky', 'log-dir', 'category', 'infra', 'first-error'],

  convert(step) {
    if (step.text('new_command_on_retry')) {
      throw new CannotMove(
        'safe-retry has no "new_command_on_retry". Move it by hand, and test $CI_GUARD_ATTEMPT in "command".',
      );
    }
    step.differences.push(
      "A failed attempt's background processes are stopped, and only the last attempt sets outputs and variables.",
      'A command that a signal kills counts as failed.',
    );
    if (step.reads.has('outputs.exit_code')) {
      step.differences.push(`After a timeout, "exit-code" is ${TIMED_OUT} instead of 1.`);
    }
    rename(step, 'max_attempts', 'max-attempts');
    convertTimeout(step);
    convertDelay(step);
    convertShell(step);
    convertRetryOn(step);
    convertRetryCommand(step);
    convertContinueOnError(step);
    for (const name of ['new_command_on_retry', 'polling_interval_seconds', 'warning_on_retry']) {
      step.remove(name);
    }
  },
};
