import { appendFileSync } from 'node:fs';
import * as core from '@actions/core';
import { explain, messageOf } from '../../platform/errors.js';
import type { InputSource } from '../../platform/inputs.js';
import { progressLines, type Reporter } from '../../platform/reporter.js';
import { renderSummary, type Summary } from '../../platform/summary.js';
import { asLogText, truncate } from '../../platform/text.js';
import type { Action, Annotation, Outcome } from '../define.js';
import { createContext, outputText, perform } from './perform.js';

const MAX_ANNOTATION = 4000;

const annotation = (message: string) => truncate(asLogText(message), MAX_ANNOTATION);

const reporter: Reporter = {
  debug: (message) => core.debug(asLogText(message)),
  info: (message) => core.info(asLogText(message)),
  warning: (message) => core.warning(annotation(message)),
  progress: progressLines((line) => reporter.info(line)),
  mask: (secret) => core.setSecret(secret),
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

function annotate({ level, message, title, file, line, column }: Annotation): void {
  core[level](annotation(message), { title, file, startLine: line, startColumn: column });
}

function publish({ outputs, state }: Outcome): Outcome['failure'] {
  try {
    for (const [name, value] of Object.entries(outputs)) core.setOutput(name, outputText(value));
    if (state) core.saveState('main', JSON.stringify(state));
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
  // On a full disk the outputs cannot be written either, and the first failure is the one to report.
  const publishFailure = publish(outcome);
  const failure = outcome.failure ?? publishFailure;
  addSummary(outcome.summary);
  outcome.annotations?.forEach(annotate);
  if (failure) core.error(annotation(explain(failure.error)));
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
