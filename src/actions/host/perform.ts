import { setMaxListeners } from 'node:events';
import { constants } from 'node:os';
import { CancelledError, GuardError, UsageError, stackOf } from '../../platform/errors.js';
import { normaliseProxyVariables } from '../../platform/http/proxy.js';
import { readInputs, type InputSource } from '../../platform/inputs.js';
import { currentRun } from '../../platform/workflow-run.js';
import type { Action, Context, Outcome, OutputValue } from '../define.js';

type Host = Pick<Context, 'host' | 'reporter' | 'entry' | 'command'>;

/** A runner kills 10 s after it cancels; this leaves time to say what happened. */
const CLEANUP_TIMEOUT = 9000;

const CANCELLING_SIGNALS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];
if (process.platform !== 'win32') CANCELLING_SIGNALS.push('SIGQUIT');

let hangupIgnored = false;

export function createContext(host: Host, signal = new AbortController().signal): Context {
  setMaxListeners(0, signal);
  return { ...host, signal, run: currentRun(), ignoreHangup: () => (hangupIgnored = true) };
}

/** Rejects for each way in which the work can end without its promise settling. */
function watchProcess(action: Action, abort: AbortController): Promise<never> {
  return new Promise((_, reject) => {
    const stop = (reason: Error) => {
      abort.abort(reason);
      setTimeout(reject, action.cancellable ? CLEANUP_TIMEOUT : 0, reason);
    };
    process.on('uncaughtException', stop);
    process.once('beforeExit', () => {
      reject(new GuardError('The step stopped before its work was complete.'));
    });
    if (!action.cancellable) return;
    for (const signal of CANCELLING_SIGNALS) {
      process.on(signal, () => {
        if (signal !== 'SIGHUP' || !hangupIgnored) stop(new CancelledError(signal));
      });
    }
  });
}

function failed(action: Action, error: unknown): Outcome {
  const outputs = Object.entries(action.outputs).map(
    ([name, { onFailure }]) => [name, onFailure ?? 'none'] as const,
  );
  return { outputs: Object.fromEntries(outputs), failure: { error } };
}

/** Reads the inputs and runs the action. It always ends in an outcome with every output. */
export async function perform(action: Action, source: InputSource, host: Host): Promise<Outcome> {
  // A wrapped command gets the environment as it was given.
  if (!action.wrapsCommand) normaliseProxyVariables();
  const abort = new AbortController();
  const work = async () =>
    action.run(readInputs(action.inputs, source), createContext(host, abort.signal));
  const outcome = await Promise.race([watchProcess(action, abort), work()]).catch(
    (error: unknown) => failed(action, error),
  );
  const stack = stackOf(outcome.failure?.error);
  if (stack) host.reporter.debug(stack);
  return outcome;
}

export function exitCodeOf({ failure }: Outcome, ownError = 1): number {
  if (!failure) return 0;
  if (failure.exitCode !== undefined) return failure.exitCode;
  if (failure.error instanceof CancelledError) return 128 + constants.signals[failure.error.signal];
  return failure.error instanceof UsageError ? 2 : ownError;
}

export const outputText = (value: OutputValue) =>
  typeof value === 'string' ? value : JSON.stringify(value);
