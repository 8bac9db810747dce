import { existsSync, statSync } from 'node:fs';
import { setImmediate as yieldToEventLoop, setTimeout as sleep } from 'node:timers/promises';
import { describeExit } from '../classify/index.js';
import { GuardError, UsageError, explain } from '../platform/errors.js';
import { resolveUserPath } from '../platform/paths.js';
import { removeTrees } from '../platform/remove.js';
import type { Reporter } from '../platform/reporter.js';
import { quote } from '../platform/text.js';
import { formatDuration } from '../platform/units.js';
import { logFile, prepareLogDirectory } from './attempt-log.js';
import { runAttempt, commandOptions, type AttemptResult, type RetryContext } from './attempt.js';
import { Cleaner } from './cleaning/cleaner.js';
import type { RetryOptions } from './options.js';
import { delayAfter, whyNotRetry } from './policy.js';
import { runCommand, type CommandStreams } from './process/command.js';
import { cancelledStatus } from './process/exit-status.js';
import { MAX_REPLAY_MIB, ReplayedInput } from './process/streams.js';
import { describeSurvivors } from './process/tree.js';
import { TokenMask } from './runtime-token.js';
import { prepareScripts } from './scripts.js';
import { StepFiles, TempFiles } from './temp-files.js';

export interface RetryResult {
  attempts: AttemptResult[];
  /** The last attempt's exit code, unless a cancellation or an error in ci-guard came after it. */
  exitCode: number;
  logDir: string | undefined;
  /** Other problems, and the reason why the remaining attempts did not run. */
  notes: string[];
}

/** The exit code that `timeout` and `env` use for their own errors. */
const INTERNAL_ERROR_CODE = 125;

function findWorkingDirectory(input = '.'): string {
  const directory = resolveUserPath(input);
  if (statSync(directory, { throwIfNoEntry: false })?.isDirectory()) return directory;
  throw new UsageError(
    `The working directory ${quote(directory)} does not exist or is not a directory.`,
  );
}

/** Throws the reason if the failed attempt must not be retried. */
function checkCanRetry({ status, verdict }: AttemptResult, { options, cwd }: RetryContext): void {
  if (status.kind === 'not-started') throw new GuardError('the program could not be started.');
  const reason = verdict && whyNotRetry(options.retryOn, status, verdict);
  if (reason) throw new GuardError(reason);
  const { stdin } = options.streams;
  if (stdin instanceof ReplayedInput) {
    if (stdin.readError)
      throw new GuardError('another attempt would get incomplete standard input.');
    if (!stdin.replayable) {
      throw new GuardError(
        `standard input is larger than the ${MAX_REPLAY_MIB} MiB limit of --replay-stdin. ` +
          `Save it to a file, and redirect inside the command: -- sh -c 'COMMAND < FILE'`,
      );
    }
  }
  if (!existsSync(cwd))
    throw new GuardError(`the working directory ${quote(cwd)} no longer exists.`);
}

async function waitBeforeRetry(
  attempt: number,
  { options, reporter }: RetryContext,
): Promise<void> {
  const delay = delayAfter(attempt, options);
  if (delay > 0) reporter.info(`ci-guard: retrying in ${formatDuration(delay)}`);
  await sleep(delay, undefined, { signal: options.signal });
}

/** A signal that arrives during synchronous work, such as cleaning, needs the event loop to run. */
async function throwIfCancelled(signal: AbortSignal): Promise<void> {
  // The first iteration may end before the loop has polled for signals.
  await yieldToEventLoop();
  await yieldToEventLoop(undefined, { signal });
}

/** Its step files are never published, so it changes nothing for later steps. */
async function runBeforeRetry(
  context: RetryContext,
  attempt: number,
  temp: TempFiles,
): Promise<void> {
  const script = context.scripts.beforeRetry?.();
  if (!script) return;
  await throwIfCancelled(context.options.signal);
  const files = new StepFiles('before-retry', context.options.env, temp);
  const { status, stop } = await runCommand(script, commandOptions(context, attempt, files));
  if (status.exitCode === 0) return;
  const survivors = await stop();
  const stillRunning = survivors.length > 0 ? ` ${describeSurvivors(survivors)}` : '';
  throw new GuardError(`"before-retry" ${describeExit(status)}.${stillRunning}`);
}

/** Errors on standard input and output, which the command cannot see because we relay them. */
function streamFailures(attempts: AttemptResult[], { stdin }: CommandStreams): string[] {
  const readError = stdin instanceof ReplayedInput ? stdin.readError : undefined;
  const unread = readError && `Standard input could not be read completely: ${readError}.`;
  const lost = attempts.find(({ lostOutput }) => lostOutput)?.lostOutput;
  return [unread, lost].filter((failure) => failure !== undefined);
}

async function runAttempts(
  context: RetryContext,
  cleaner: Cleaner,
  temp: TempFiles,
): Promise<RetryResult> {
  const { options, logDir } = context;
  const { signal, maxAttempts } = options;
  if (maxAttempts > 1) await cleaner.beforeAttempt();
  let files = new StepFiles('attempt-1', options.env, temp);
  let last = await runAttempt(context, 1, files);
  const attempts = [last];
  const notes: string[] = [];

  try {
    while (last.verdict && last.survivors.length === 0 && last.number < maxAttempts) {
      signal.throwIfAborted();
      checkCanRetry(last, context);
      cleaner.checkKept();
      await waitBeforeRetry(last.number, context);
      const logs = logDir ? attempts.map(({ number }) => logFile(logDir, number)) : [];
      cleaner.clean([...logs, ...temp.paths]);
      await runBeforeRetry(context, last.number, temp);
      cleaner.checkKept();
      await cleaner.beforeAttempt();
      await throwIfCancelled(signal);
      const nextFiles = new StepFiles(`attempt-${last.number + 1}`, options.env, temp);
      last = await runAttempt(context, last.number + 1, nextFiles);
      files = nextFiles;
      attempts.push(last);
    }
  } catch (error) {
    // An error here must not hide why the command failed.
    notes.push(`Not retried: ${explain(signal.aborted ? signal.reason : error)}`);
  }
  if (last.survivors.length > 0) notes.push(describeSurvivors(last.survivors));

  let { exitCode } = signal.aborted ? cancelledStatus(signal) : last.status;
  for (const failure of streamFailures(attempts, options.streams)) {
    notes.push(failure);
    exitCode ||= INTERNAL_ERROR_CODE;
  }
  try {
    files.publish(exitCode === 0);
  } catch (error) {
    notes.push(`The command's outputs could not be passed to the runner: ${explain(error)}`);
    exitCode ||= INTERNAL_ERROR_CODE;
  }
  return { attempts, exitCode, logDir, notes };
}

/** Runs a command until it passes or cannot be retried. Throws only before attempt 1 ends. */
export async function retry(options: RetryOptions, reporter: Reporter): Promise<RetryResult> {
  const cwd = findWorkingDirectory(options.workingDirectory);
  const cleaner = new Cleaner(cwd, options, reporter);
  const temp = new TempFiles(options.tempDir);
  let logDir: string | undefined;
  try {
    const scripts = prepareScripts(options, temp);
    logDir = prepareLogDirectory(options.logDir, options.tempDir, reporter);
    const mask = new TokenMask(options.env);
    return await runAttempts({ options, cwd, logDir, scripts, mask, reporter }, cleaner, temp);
  } catch (error) {
    // No output will give its path, so nobody could find it.
    if (logDir && options.logDir === undefined) removeTrees([logDir]);
    throw error;
  } finally {
    cleaner.close();
    temp.removeAll();
  }
}
