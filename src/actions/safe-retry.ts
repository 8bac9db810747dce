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
      'As on a `run` step: `bash`, `sh`, `pwsh`, `powershell`, `cmd`, `python`, or a template ' +
      'with `{0}`. By default `bash` with errexit and pipefail, and `pwsh` on Windows.',
    type: text,
    cli: {
      description: 'The shell for --before-retry and --verify: a name, or a template with {0}.',
    },
  },
  'working-directory': {
    description: 'Where the command runs, and the only place that is ever cleaned.',
    type: filePath,
  },
  'max-attempts': {
    description: 'How many times the command may run in all.',
    type: integer(1, 1000),
    default: '3',
  },
  delay: { description: 'The wait before a retry.', type: duration, default: '10s' },
  backoff: {
    description: 'Multiplies the wait after each retry, up to an hour.',
    type: decimal(1, 100),
    default: '1',
  },
  timeout: {
    description:
      'The time limit of each attempt, and of each `verify` and `before-retry`. `0` is none.',
    type: duration,
  },
  'retry-on': {
    description:
      'A list of `any`, `infra`, failure categories, exit codes and ranges such as `1-123`. ' +
      '`!` excludes: `any, !timeout`.',
    type: retryConditions,
    default: 'any',
  },
  clean: { description: 'Globs to remove before a retry, one a line.', type: globs },
  rollback: {
    description:
      'Directories to put back as they were before the failed attempt, one per line. Globs work.',
    type: lines(filePath),
  },
  'rollback-limit': {
    description:
      'The most that `rollback` copies beforehand, smallest files first, and never over a tenth ' +
      'of the free space. `0` copies nothing.',
    type: size,
    default: '512MiB',
  },
  keep: { description: 'Globs that `clean` and `rollback` never touch, one a line.', type: globs },
  'keep-if-present': { description: 'As `keep`, but they may match nothing.', type: globs },
  'before-retry': {
    description:
      'A script to run between attempts, after cleaning. If it fails, there is no retry.',
    type: script,
  },
  verify: {
    description: 'A script to run after a success. If it fails, the attempt has failed.',
    type: script,
  },
  'log-dir': {
    description: "The folder for each attempt's log. By default a new one under the temp folder.",
    type: filePath,
  },
  'hide-runtime-token': {
    description:
      'Keep `ACTIONS_RUNTIME_TOKEN` and the URLs that go with it from the command, as a `run` step does.',
    type: boolean,
    default: 'false',
  },
  ...classifyInputs,
} as const satisfies Inputs;

const flags = {
  'ignore-hangup': {
    description: 'Go on after SIGHUP. nohup alone is not enough, since Node resets the signal.',
    type: boolean,
    default: 'false',
  },
  'replay-stdin': {
    description: `Give every attempt the same standard input. Past ${MAX_REPLAY_MIB} MiB there is no retry.`,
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
  // For what it takes for neither a file, a pipe nor a terminal, Node gives an empty stream.
  return new ReplayedInput(
    stdin instanceof Socket ? stdin : createReadStream('', { fd: 0, autoClose: false }),
  );
}

function commandLine([program, ...args]: string[]): [string, ...string[]] {
  if (program) return [program, ...args];
  throw new UsageError('There is no command to run. Put it last: ci-guard retry -- make all');
}

export default defineAction({
  inputs,
  flags,
  outputs: {
    attempts: { description: 'How many times the command ran.', onFailure: 0 },
    'exit-code': {
      description: "The last attempt's exit code: 128 + the signal if killed, 124 on a timeout.",
      onFailure: 125,
    },
    flaky: { description: '`true` if the command failed and then passed.', onFailure: false },
    'log-dir': { description: 'The folder that holds `attempt-1.log`, `attempt-2.log` and so on.' },
    category: { description: "The first failure's category, or `none`." },
    infra: { description: '`true` if the first failure was infrastructure.', onFailure: false },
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
    const namesLogs = !inStep && firstFailure && tempLogDir;
    if (namesLogs) reporter.info(`ci-guard: the attempts' logs are in ${tempLogDir}`);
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
      tempDirs: { 'log-dir': namesLogs ? undefined : tempLogDir },
      summary: summarize(result),
      failure:
        exitCode === 0 ? undefined : { error: new GuardError(explainResult(result)), exitCode },
    };
  },
});
