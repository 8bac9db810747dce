import { createReadStream } from 'node:fs';
import { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { loadRules } from '../classify/index.js';
import { GuardError, UsageError } from '../platform/errors.js';
import type { Inputs } from '../platform/inputs.js';
import { printable } from '../platform/text.js';
import {
  block,
  boolean,
  decimal,
  duration,
  filePath,
  integer,
  lines,
  size,
  text,
} from '../platform/values.js';
import {
  MAX_REPLAY_MIB,
  ReplayedInput,
  errorOf,
  explainResult,
  reportRecovery,
  retry,
  retryConditions,
  summarize,
} from '../retry/index.js';
import { classifyInputs } from './classify-inputs.js';
import { defineAction } from './define.js';

const globs = lines({ ...filePath, placeholder: 'glob' });
const script = { ...block, placeholder: 'script' };

const inputs = {
  command: {
    description: 'The script to run, as in a `run` step.',
    type: script,
    required: true,
    cli: false,
  },
  shell: {
    description:
      '`bash`, `sh`, `pwsh`, `powershell`, `cmd`, `python`, or a template with `{0}`. Defaults to `bash -eo pipefail`, or `pwsh` on Windows.',
    type: text,
    cli: {
      description: 'The shell for --before-retry and --verify: a name, or a template with {0}.',
    },
  },
  'working-directory': {
    description: 'The directory to run the command in.',
    type: filePath,
  },
  'max-attempts': {
    description: 'The maximum number of attempts, including the first.',
    type: integer(1, 1000),
    default: '3',
  },
  delay: { description: 'How long to wait before a retry.', type: duration, default: '10s' },
  backoff: {
    description: 'Multiplies the delay after each retry, up to one hour.',
    type: decimal(1, 100),
    default: '1',
  },
  timeout: {
    description:
      'The time limit for each attempt, `verify` and `before-retry`. `0` means no limit.',
    type: duration,
  },
  'retry-on': {
    description: 'The failures to retry: `any`, `infra`, categories or exit codes. `!` excludes.',
    type: retryConditions,
    default: 'any',
  },
  clean: { description: 'Globs to delete before a retry, one per line.', type: globs },
  rollback: {
    description: 'Directories or globs to restore before a retry, one per line.',
    type: lines(filePath),
  },
  'rollback-limit': {
    description: 'The maximum size of the backup for `rollback`. `0` disables the backup.',
    type: size,
    default: '512MiB',
  },
  keep: { description: 'Globs to protect from `clean` and `rollback`, one per line.', type: globs },
  'keep-if-present': { description: 'Like `keep`, for paths that may not exist.', type: globs },
  'before-retry': {
    description: 'A script to run before each retry, after cleaning.',
    type: script,
  },
  verify: {
    description: 'A script that must also pass for an attempt to succeed.',
    type: script,
  },
  'log-dir': {
    description: 'The directory for attempt logs. Defaults to a temporary directory.',
    type: filePath,
  },
  'hide-runtime-token': {
    description: "Hide `ACTIONS_RUNTIME_TOKEN` and the runner's service URLs from all scripts.",
    type: boolean,
    default: 'false',
  },
  ...classifyInputs,
} as const satisfies Inputs;

const flags = {
  'ignore-hangup': {
    description:
      'Keep running after SIGHUP. nohup is not enough, because Node.js resets the signal.',
    type: boolean,
    default: 'false',
  },
  'replay-stdin': {
    description: `Give every attempt the same standard input. Input over ${MAX_REPLAY_MIB} MiB prevents a retry.`,
    type: boolean,
    default: 'false',
  },
} as const satisfies Inputs;

/** A `run` step has no such variables, and a nested tool would take them for its own inputs. */
function withoutOwnInputs(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const own = Object.keys(inputs).map((name) => `INPUT_${name.toUpperCase()}`);
  return Object.fromEntries(Object.entries(env).filter(([name]) => !own.includes(name)));
}

function replayedStdin(): ReplayedInput {
  const stdin: Readable = process.stdin;
  // Node gives an empty stream for input that it does not recognize as a file, pipe or terminal.
  return new ReplayedInput(
    stdin instanceof Socket ? stdin : createReadStream('', { fd: 0, autoClose: false }),
  );
}

function commandLine([program, ...args]: string[]): [string, ...string[]] {
  if (program) return [program, ...args];
  throw new UsageError(
    'There is no command to run. Add it after --, for example: ci-guard retry -- make all',
  );
}

export default defineAction({
  inputs,
  flags,
  outputs: {
    attempts: { description: 'The number of attempts made.', onFailure: 0 },
    'exit-code': {
      description: "The last attempt's exit code: 124 after a timeout, 128+N after signal N.",
      onFailure: 125,
    },
    flaky: { description: '`true` if the command failed and then passed.', onFailure: false },
    'log-dir': { description: 'The directory that contains `attempt-1.log` and so on.' },
    category: { description: 'The category of the first failure, or `none`.' },
    infra: { description: '`true` if infrastructure caused the first failure.', onFailure: false },
    'first-error': { description: "The line that shows the first failure's cause, or `none`." },
  },
  cancellable: true,
  wrapsCommand: true,
  examples: [
    'ci-guard retry --retry-on infra --timeout 20m -- pip install -r requirements.txt',
    'ci-guard retry --offline --rollback build --keep build/venv --report retry.json -- make',
  ],
  async run(values, { host, command, reporter, run, signal, ignoreHangup }) {
    if (values.ignoreHangup) ignoreHangup();
    const inStep = host === 'runner';
    const stdin = inStep ? 'ignore' : values.replayStdin ? replayedStdin() : 'inherit';
    const { stdout, stderr } = process;
    const result = await retry(
      {
        ...values,
        command: values.command ?? commandLine(command),
        classify: { offline: values.offline, rules: loadRules(values.rules) },
        env: inStep ? withoutOwnInputs(process.env) : process.env,
        streams: { stdin, stdout, stderr },
        tempDir: run.tempDir,
        signal,
      },
      reporter,
    );

    const { attempts, exitCode } = result;
    const firstFailure = attempts.find(({ verdict }) => verdict);
    const flaky = exitCode === 0 && firstFailure !== undefined;
    const tempLogDir = values.logDir === undefined ? result.logDir : undefined;
    // The logs of a failure are worth keeping, and a shell has no outputs to find them by.
    const printsLogDir = !inStep && firstFailure && tempLogDir;
    if (printsLogDir) reporter.info(`ci-guard: the attempts' logs are in ${tempLogDir}`);
    reportRecovery(result, reporter);
    return {
      outputs: {
        attempts: attempts.length,
        'exit-code': exitCode,
        flaky,
        'log-dir': result.logDir ?? 'none',
        category: firstFailure?.verdict?.category ?? 'none',
        infra: firstFailure?.verdict?.infra ?? false,
        'first-error': firstFailure ? printable(errorOf(firstFailure)) : 'none',
      },
      tempDirs: { 'log-dir': printsLogDir ? undefined : tempLogDir },
      summary: summarize(result),
      failure:
        exitCode === 0 ? undefined : { error: new GuardError(explainResult(result)), exitCode },
    };
  },
});
