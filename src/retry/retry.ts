import { existsSync, statSync } from 'node:fs';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { GuardError, UsageError, explain } from '../platform/errors.js';
import { resolveUserPath } from '../platform/paths.js';
import { removeTrees } from '../platform/remove.js';
import type { Reporter } from '../platform/reporter.js';
import { quote } from '../platform/text.js';
import { formatDuration } from '../platform/units.js';
import { logFile, prepareLogFolder } from './attempt-log.js';
import { runAttempt, runOptions, type Attempt, type Setup } from './attempt.js';
import { Cleaner } from './cleaning/cleaner.js';
import type { RetryOptions } from './options.js';
import { delayAfter, refuseRetry } from './policy.js';
import { runCommand, type Streams } from './process/command.js';
import { cancellation, describeExit } from './process/exit-status.js';
import { MAX_REPLAY_MIB, ReplayedInput } from './process/streams.js';
import { explainSurvivors } from './process/tree.js';
import { TokenMask } from './runtime-token.js';
import { prepareScripts } from './scripts.js';
import { StepFiles, TempFiles } from './temp-files.js';

export interface RetryResult {
  attempts: Attempt[];
  /** The last attempt's, unless a cancellation or a fault of ours came after it. */
  exitCode: number;
  logDir: string | undefined;
  /** What else went wrong, or why the attempts that were left were not made. */
  notes: string[];
}

/** As for `timeout` and `env`. */
const OWN_ERROR = 125;

function findWorkingDirectory(typed = '.'): string {
  const folder = resolveUserPath(typed);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder;
  throw new UsageError(`The working directory ${quote(folder)} is not an existing folder.`);
}

/** Throws the reason, if a failed attempt is not to be followed by another. */
function approveRetry({ ending, verdict }: Attempt, { options, cwd }: Setup): void {
  if (ending.how === 'not-started') throw new GuardError('the program cannot be run.');
  const refusal = verdict && refuseRetry(options.retryOn, ending, verdict);
  if (refusal) throw new GuardError(refusal);
  const { stdin } = options.streams;
  if (stdin instanceof ReplayedInput) {
    if (stdin.readError) throw new GuardError('another attempt would not get the whole input.');
    if (!stdin.replayable) {
      throw new GuardError(
        `standard input is longer than the ${MAX_REPLAY_MIB} MiB that --replay-stdin holds. ` +
          `Save it to a file, and redirect inside the command: -- sh -c 'COMMAND < FILE'`,
      );
    }
  }
  if (!existsSync(cwd)) throw new GuardError(`the working directory ${quote(cwd)} has gone.`);
}

async function wait(attempt: number, { options, reporter }: Setup): Promise<void> {
  const delay = delayAfter(attempt, options);
  if (delay > 0) reporter.info(`ci-guard: retrying in ${formatDuration(delay)}`);
  await sleep(delay, undefined, { signal: options.signal });
}

/** A signal that came during work that blocks, such as cleaning, is heard only a turn later. */
async function stopIfCancelled(signal: AbortSignal): Promise<void> {
  // The first turn may end before the loop has looked for signals.
  await nextTurn();
  await nextTurn(undefined, { signal });
}

/** Its step files are never published, so it changes nothing for later steps. */
async function runBeforeRetry(setup: Setup, attempt: number, temp: TempFiles): Promise<void> {
  const script = setup.scripts.beforeRetry?.();
  if (!script) return;
  await stopIfCancelled(setup.options.signal);
  const files = new StepFiles('before-retry', setup.options.env, temp);
  const { ending, stop } = await runCommand(script, runOptions(setup, attempt, files));
  if (ending.exitCode === 0) return;
  const survivors = await stop();
  const left = survivors.length > 0 ? ` ${explainSurvivors(survivors)}` : '';
  throw new GuardError(`before-retry ${describeExit(ending)}.${left}`);
}

/** Failures of the command's input and output, which it could not notice, as we stand between. */
function streamFailures(attempts: Attempt[], { stdin }: Streams): string[] {
  const readError = stdin instanceof ReplayedInput ? stdin.readError : undefined;
  const unread = readError && `Standard input could not be read to its end: ${readError}.`;
  const lost = attempts.find(({ lostOutput }) => lostOutput)?.lostOutput;
  return [unread, lost].filter((failure) => failure !== undefined);
}

async function repeat(setup: Setup, cleaner: Cleaner, temp: TempFiles): Promise<RetryResult> {
  const { options, logDir } = setup;
  const { signal, maxAttempts } = options;
  if (maxAttempts > 1) await cleaner.survey();
  let files = new StepFiles('attempt-1', options.env, temp);
  let last = await runAttempt(setup, 1, files);
  const attempts = [last];
  const notes: string[] = [];

  try {
    while (last.verdict && last.survivors.length === 0 && last.number < maxAttempts) {
      signal.throwIfAborted();
      approveRetry(last, setup);
      cleaner.checkKept();
      await wait(last.number, setup);
      const logs = logDir ? attempts.map(({ number }) => logFile(logDir, number)) : [];
      cleaner.clean([...logs, ...temp.paths]);
      await runBeforeRetry(setup, last.number, temp);
      cleaner.checkKept();
      await cleaner.survey();
      await stopIfCancelled(signal);
      const nextFiles = new StepFiles(`attempt-${last.number + 1}`, options.env, temp);
      last = await runAttempt(setup, last.number + 1, nextFiles);
      files = nextFiles;
      attempts.push(last);
    }
  } catch (error) {
    // Whatever stops us now must not hide why the command failed.
    notes.push(`Not retried: ${explain(signal.aborted ? signal.reason : error)}`);
  }
  if (last.survivors.length > 0) notes.push(explainSurvivors(last.survivors));

  let { exitCode } = signal.aborted ? cancellation(signal) : last.ending;
  for (const failure of streamFailures(attempts, options.streams)) {
    notes.push(failure);
    exitCode ||= OWN_ERROR;
  }
  try {
    files.publish(exitCode === 0);
  } catch (error) {
    notes.push(`The command's outputs could not be passed on: ${explain(error)}`);
    exitCode ||= OWN_ERROR;
  }
  return { attempts, exitCode, logDir, notes };
}

/** Runs a command until it passes, or may not be tried again. Throws only before attempt 1 ends. */
export async function retry(options: RetryOptions, reporter: Reporter): Promise<RetryResult> {
  const cwd = findWorkingDirectory(options.workingDirectory);
  const cleaner = new Cleaner(cwd, options, reporter);
  const temp = new TempFiles(options.tempDir);
  let logDir: string | undefined;
  try {
    const scripts = prepareScripts(options, temp);
    logDir = prepareLogFolder(options.logDir, options.tempDir, reporter);
    const mask = new TokenMask(options.env);
    return await repeat({ options, cwd, logDir, scripts, mask, reporter }, cleaner, temp);
  } catch (error) {
    // No output will name it.
    if (logDir && options.logDir === undefined) removeTrees([logDir]);
    throw error;
  } finally {
    cleaner.close();
    temp.removeAll();
  }
}
