import path from 'node:path';
import { Option, type Command } from 'commander';
import type { Action, Outcome } from '../actions/define.js';
import { outputText } from '../actions/host/perform.js';
import { GuardError, messageOf } from '../platform/errors.js';
import { writeWithDirectory } from '../platform/paths.js';
import { removeTrees } from '../platform/remove.js';
import { asLogText, quote } from '../platform/text.js';

export interface ResultFlags {
  json?: true;
  print?: string;
  report?: string;
}

export function addResultFlags(command: Command, action: Action): void {
  command.option('--json', 'Print the outputs as one JSON object');
  command.addOption(
    new Option('--print <output>', 'Print only this output, for use in $(…)')
      .choices(Object.keys(action.outputs))
      .conflicts('json'),
  );
  if (action.wrapsCommand)
    command.option('--report <path>', 'Write the outputs to this file as JSON');
}

// An escaped `#` is the same JSON, and cannot start a log command.
const asJson = ({ outputs }: Outcome) =>
  JSON.stringify(outputs, null, 2).replace(/##(?=(vso)?\[)/gi, '#\\u0023');

function resultText(action: Action, outcome: Outcome, flags: ResultFlags): string | undefined {
  if (flags.json) return asJson(outcome);
  if (outcome.display !== undefined && !flags.print) return outcome.display || undefined;
  // The placeholders of a failure would pass for results in `$(…)`.
  if (outcome.failure) return undefined;
  if (flags.print) return asLogText(outputText(outcome.outputs[flags.print] ?? ''));
  if (action.wrapsCommand) return undefined;
  const lines = Object.entries(outcome.outputs).map(
    ([name, value]) => `${name}: ${outputText(value).replaceAll('\n', '\n  ')}`,
  );
  return asLogText(lines.join('\n'));
}

function writeReport(file: string, outcome: Outcome): void {
  try {
    // The command may have removed our directory, in which Node's `mkdir -p` would never return.
    writeWithDirectory(path.resolve(file), `${asJson(outcome)}\n`);
  } catch (error) {
    throw new GuardError(`Cannot write the report ${quote(file)}: ${messageOf(error)}`);
  }
}

/** Resolves to whether the text was written. */
const print = (text: string) =>
  new Promise<boolean>((resolve) => process.stdout.write(`${text}\n`, (error) => resolve(!error)));

/** Prints and saves the outputs, and removes temporary directories whose paths were not shown. */
export async function deliverResults(action: Action, outcome: Outcome, flags: ResultFlags) {
  const unreported = new Map(Object.entries(outcome.tempDirs ?? {}));
  try {
    const text = resultText(action, outcome, flags);
    if (text !== undefined && (await print(text))) {
      if (flags.print) unreported.delete(flags.print);
      else unreported.clear();
    }
    if (flags.report) {
      writeReport(flags.report, outcome);
      unreported.clear();
    }
  } finally {
    removeTrees([...unreported.values()].filter((directory) => directory !== undefined));
  }
}
