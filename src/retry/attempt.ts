import {
  classifyLog,
  formatAttemptEnd,
  formatAttemptStart,
  unknownVerdict,
  type AttemptOutcome,
  type Verdict,
} from '../classify/index.js';
import { messageOf } from '../platform/errors.js';
import type { Reporter } from '../platform/reporter.js';
import { AttemptLog, logFile } from './attempt-log.js';
import type { RetryOptions } from './options.js';
import { runCommand, type CommandOptions } from './process/command.js';
import type { ExitStatus } from './process/exit-status.js';
import type { TreeProcess } from './process/tree.js';
import { withoutRuntimeToken, type TokenMask } from './runtime-token.js';
import type { Scripts } from './scripts.js';
import type { StepFiles } from './temp-files.js';

/** State that all attempts share. */
export interface RetryContext {
  options: RetryOptions;
  cwd: string;
  logDir: string | undefined;
  scripts: Scripts;
  mask: TokenMask;
  reporter: Reporter;
}

export interface AttemptResult extends AttemptOutcome {
  status: ExitStatus;
  duration: number;
  /** Why it failed, if it did. */
  verdict: Verdict | undefined;
  /** Processes that could not be stopped. */
  survivors: TreeProcess[];
  lostOutput: string | undefined;
}

export function commandOptions(
  context: RetryContext,
  attempt: number,
  files: StepFiles,
): CommandOptions {
  const { cwd, mask, reporter, options } = context;
  const env = {
    ...(options.hideRuntimeToken ? withoutRuntimeToken(options.env) : options.env),
    ...files.env,
    PWD: cwd,
    CI_GUARD_ATTEMPT: String(attempt),
    CI_GUARD_MAX_ATTEMPTS: String(options.maxAttempts),
  };
  // Only the command gets the replayed input, not `verify` or `before-retry`.
  const stdin = options.streams.stdin === 'inherit' ? 'inherit' : 'ignore';
  const streams = { ...options.streams, stdin } as const;
  return { ...options, cwd, env, streams, mask, reporter, log: () => undefined };
}

async function runAndVerify(context: RetryContext, options: CommandOptions) {
  const { command, verify } = context.scripts;
  const main = await runCommand(command(), { ...options, streams: context.options.streams });
  const verification =
    verify && main.status.exitCode === 0 ? await runCommand(verify(), options) : undefined;
  const { status } = verification ?? main;
  const lostOutput = main.lostOutput ?? verification?.lostOutput;
  if (status.exitCode === 0) return { status, failedVerify: false, survivors: [], lostOutput };
  const survivors = [...(await main.stop()), ...(verification ? await verification.stop() : [])];
  return { status, failedVerify: Boolean(verification), survivors, lostOutput };
}

/** Classification is optional: if it throws, the attempt can still be reported and retried. */
async function classifyAttempt(
  log: AttemptLog,
  { options, reporter }: RetryContext,
): Promise<Verdict> {
  try {
    return await classifyLog(log.read(options.signal), options.classify);
  } catch (error) {
    reporter.warning(`The failure could not be classified: ${messageOf(error)}`);
    return unknownVerdict();
  }
}

export async function runAttempt(
  context: RetryContext,
  number: number,
  files: StepFiles,
): Promise<AttemptResult> {
  const { options, logDir, reporter } = context;
  const log = new AttemptLog(logDir && logFile(logDir, number));
  const record = (line: string) => log.write(Buffer.from(`${line}\n`));
  const printAndRecord = (line: string) => {
    reporter.info(line);
    record(line);
  };

  try {
    // Not written to the attempt's log, since the classifier skips the output of later attempts.
    reporter.info(formatAttemptStart(number, options.maxAttempts));
    const startedAt = performance.now();
    const result = await runAndVerify(context, {
      ...commandOptions(context, number, files),
      log: (lines) => log.write(lines),
    });
    const duration = performance.now() - startedAt;
    const { status } = result;
    if (status.kind === 'not-started') {
      // The program name may contain the token, as in `-- TOKEN=$ACTIONS_RUNTIME_TOKEN make`.
      status.reason = context.mask.apply(Buffer.from(status.reason)).toString();
      printAndRecord(`ci-guard: ${status.reason}`);
    }
    if (status.exitCode !== 0) printAndRecord(formatAttemptEnd({ ...result, number }));
    else if (number > 1) record(formatAttemptEnd({ ...result, number }));
    const verdict = status.exitCode === 0 ? undefined : await classifyAttempt(log, context);
    return { ...result, number, duration, verdict };
  } finally {
    log.close();
    if (log.problem) reporter.warning(`The log of attempt ${number} is incomplete: ${log.problem}`);
  }
}
