import { classifyLog, unknownVerdict, type Verdict } from '../classify/index.js';
import { messageOf } from '../platform/errors.js';
import type { Reporter } from '../platform/reporter.js';
import { AttemptLog, logFile } from './attempt-log.js';
import type { RetryOptions } from './options.js';
import { runCommand, type RunOptions } from './process/command.js';
import { describeExit, type ExitStatus } from './process/exit-status.js';
import type { Member } from './process/tree.js';
import { withoutRuntimeToken, type TokenMask } from './runtime-token.js';
import type { Scripts } from './scripts.js';
import type { StepFiles } from './temp-files.js';

/** What all attempts share. */
export interface Setup {
  options: RetryOptions;
  cwd: string;
  logDir: string | undefined;
  scripts: Scripts;
  mask: TokenMask;
  reporter: Reporter;
}

export interface Attempt {
  number: number;
  /** Of `verify`, where that overturned a success. */
  ending: ExitStatus;
  overturned: boolean;
  duration: number;
  /** Why it failed, if it did. */
  verdict: Verdict | undefined;
  /** Its processes that could not be stopped. */
  survivors: Member[];
  lostOutput: string | undefined;
}

export const describeResult = ({ ending, overturned }: Pick<Attempt, 'ending' | 'overturned'>) =>
  describeExit(ending) + (overturned ? ' in verify' : '');

/** What a classifier takes for the end of an attempt. */
export const closingLine = (attempt: Pick<Attempt, 'number' | 'ending' | 'overturned'>) =>
  `ci-guard: attempt ${attempt.number} ${describeResult(attempt)}`;

export function runOptions(setup: Setup, attempt: number, files: StepFiles): RunOptions {
  const { cwd, mask, reporter, options } = setup;
  const env = {
    ...(options.hideRuntimeToken ? withoutRuntimeToken(options.env) : options.env),
    ...files.env,
    PWD: cwd,
    CI_GUARD_ATTEMPT: String(attempt),
    CI_GUARD_MAX_ATTEMPTS: String(options.maxAttempts),
  };
  // A replayed input is for the command alone, and not for `verify` and `before-retry`.
  const stdin = options.streams.stdin === 'inherit' ? 'inherit' : 'ignore';
  const streams = { ...options.streams, stdin } as const;
  return { ...options, cwd, env, streams, mask, reporter, log: () => undefined };
}

async function runAndVerify(setup: Setup, options: RunOptions) {
  const { command, verify } = setup.scripts;
  const main = await runCommand(command(), { ...options, streams: setup.options.streams });
  const check =
    verify && main.ending.exitCode === 0 ? await runCommand(verify(), options) : undefined;
  const { ending } = check ?? main;
  const lostOutput = main.lostOutput ?? check?.lostOutput;
  if (ending.exitCode === 0) return { ending, overturned: false, survivors: [], lostOutput };
  const survivors = [...(await main.stop()), ...(check ? await check.stop() : [])];
  return { ending, overturned: Boolean(check), survivors, lostOutput };
}

/** The diagnosis is a help: without it, the failure is still a failure and can still be retried. */
async function diagnose(log: AttemptLog, { options, reporter }: Setup): Promise<Verdict> {
  try {
    return await classifyLog(log.read(options.signal), options.classify);
  } catch (error) {
    reporter.warning(`The failure could not be classified: ${messageOf(error)}`);
    return unknownVerdict();
  }
}

export async function runAttempt(setup: Setup, number: number, files: StepFiles): Promise<Attempt> {
  const { options, logDir, reporter } = setup;
  const log = new AttemptLog(logDir && logFile(logDir, number));
  const record = (line: string) => log.write(Buffer.from(`${line}\n`));
  const say = (line: string) => {
    reporter.info(line);
    record(line);
  };

  try {
    // Not in the log: a classifier passes over whatever follows the start of a later attempt.
    reporter.info(`ci-guard: attempt ${number} of ${options.maxAttempts}`);
    const startedAt = performance.now();
    const result = await runAndVerify(setup, {
      ...runOptions(setup, number, files),
      log: (lines) => log.write(lines),
    });
    const duration = performance.now() - startedAt;
    const { ending } = result;
    if (ending.how === 'not-started') {
      // As in `-- TOKEN=$ACTIONS_RUNTIME_TOKEN make`, which only a shell understands.
      ending.reason = setup.mask.apply(Buffer.from(ending.reason)).toString();
      say(`ci-guard: ${ending.reason}`);
    }
    if (ending.exitCode !== 0) say(closingLine({ ...result, number }));
    else if (number > 1) record(closingLine({ ...result, number }));
    const verdict = ending.exitCode === 0 ? undefined : await diagnose(log, setup);
    return { ...result, number, duration, verdict };
  } finally {
    log.close();
    if (log.problem) reporter.warning(`The log of attempt ${number} is incomplete: ${log.problem}`);
  }
}
