import { appendFileSync } from 'node:fs';
import { EOL } from 'node:os';
import { explain, messageOf } from '../../platform/errors.js';
import type { InputSource } from '../../platform/inputs.js';
import { progressLines, type Reporter } from '../../platform/reporter.js';
import { renderSummary, type Summary } from '../../platform/summary.js';
import { asLogText, truncate } from '../../platform/text.js';
import type { Action, Outcome } from '../define.js';
import { createContext, outputText, perform } from './perform.js';
import { command, store } from './toolkit.js';

const MAX_ANNOTATION = 4000;

const annotation = (message: string) => truncate(asLogText(message), MAX_ANNOTATION);

const reporter: Reporter = {
  debug: (message) => command('debug', asLogText(message)),
  info: (message) => void process.stdout.write(asLogText(message) + EOL),
  warning: (message) => command('warning', annotation(message)),
  progress: progressLines((line) => reporter.info(line)),
  mask: (secret) => command('add-mask', secret),
};

const stepInputs: InputSource = {
  read: (name) => process.env[`INPUT_${name.toUpperCase()}`],
  label: (name) => `The input "${name}"`,
};

function addSummary(summary: Summary | undefined): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (summary && file) appendFileSync(file, renderSummary(summary));
  } catch (error) {
    reporter.info(`The job summary could not be written: ${messageOf(error)}`);
  }
}

function publish({ outputs, state }: Outcome): Outcome['failure'] {
  try {
    for (const [name, value] of Object.entries(outputs)) store('OUTPUT', name, outputText(value));
    if (state) store('STATE', 'main', JSON.stringify(state));
    return undefined;
  } catch (error) {
    return { error };
  }
}

/** Runs an action's main step under a runner, and returns its exit status. */
export async function runStep(action: Action, entry: URL): Promise<number> {
  const outcome = await perform(action, stepInputs, {
    host: 'runner',
    reporter,
    entry,
    command: [],
  });
  // On a full disk the outputs cannot be written either, and the first failure is the one to tell.
  const unpublished = publish(outcome);
  const failure = outcome.failure ?? unpublished;
  addSummary(outcome.summary);
  if (failure) command('error', annotation(explain(failure.error)));
  return failure ? 1 : 0;
}

export function runPostStep(action: Action, entry: URL): number {
  try {
    const context = createContext({ host: 'runner', reporter, entry, command: [] });
    const state = process.env.STATE_main;
    if (state) addSummary(action.post?.(JSON.parse(state), context));
  } catch (error) {
    reporter.info(`The post step was skipped: ${messageOf(error)}`);
  }
  return 0;
}
