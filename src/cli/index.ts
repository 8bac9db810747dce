import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { catalog } from '../actions/catalog.js';
import type { Action } from '../actions/define.js';
import { exitCodeOf, perform } from '../actions/host/perform.js';
import { explain } from '../platform/errors.js';
import type { InputSource } from '../platform/inputs.js';
import { redactUrlsIn } from '../platform/redact.js';
import { describeLostOutput, flush, isLostOutput } from '../platform/standard-streams.js';
import { asLogText } from '../platform/text.js';
import { addFlags, detachArguments } from './flags.js';
import { formatExamples, helpLayout } from './help.js';
import { addResultFlags, deliverResults, type ResultFlags } from './results.js';
import { Terminal } from './terminal.js';

const USAGE_ERROR = 2;
/** As for `timeout` and `env`: a status that the wrapped command is unlikely to use. */
const WRAPPER_ERROR = 125;

/** The value of a misspelt `--flag=value` may be a token, and a misplaced URL may be signed. */
const withoutSecrets = (message: string) =>
  redactUrlsIn(message.replace(/(unknown option '[^=']*)=[^]*'/, "$1'"));

function readVersion(entry: URL): string {
  const manifest = readFileSync(new URL('package.json', entry), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

const ownErrorOf = (action?: Action) => (action?.wrapsCommand ? WRAPPER_ERROR : 1);

/** Returns a function to call at the end, which gives the error if a write to stdout failed. */
function watchStdout(): () => Promise<Error | undefined> {
  let lost: Error | undefined;
  process.stdout.on('error', (error: Error) => {
    if (isLostOutput(process.stdout, error)) lost ??= error;
  });
  return async () => {
    await flush(process.stdout);
    return lost;
  };
}

function declare(command: Command, action: Action): InputSource {
  const source = addFlags(command, action.inputs);
  addResultFlags(command, action);
  command.option('--debug', 'Print debug messages and stack traces');
  if (action.wrapsCommand) {
    command.usage('[options] -- <command...>').argument('[command...]').passThroughOptions();
  }
  const { examples } = action;
  if (examples) command.addHelpText('after', () => formatExamples(examples));
  return source;
}

async function execute(command: Command, action: Action, source: InputSource, entry: URL) {
  const flags = command.opts<ResultFlags & { debug?: true }>();
  const reporter = new Terminal(flags.debug ?? process.env.RUNNER_DEBUG === '1');
  const ownError = ownErrorOf(action);

  const host = { host: 'cli', reporter, entry, command: command.args } as const;
  const outcome = await perform(action, source, host);
  reporter.clearProgress();
  // The error comes last, where it is seen after a long result.
  const lost = await deliverResults(action, outcome, flags).catch((error: unknown) => ({ error }));
  for (const failure of [outcome.failure, lost])
    if (failure) reporter.error(explain(failure.error));
  return exitCodeOf(outcome, ownError) || (lost ? ownError : 0);
}

/** Runs `ci-guard ARGS…` and returns its exit status. */
export async function runCli(args: string[], entry: URL): Promise<number> {
  const lostOutput = watchStdout();
  const version = readVersion(entry);
  const program = new Command('ci-guard')
    .description('Keeps builds from failing for reasons other than their code.')
    .version(version)
    .enablePositionalOptions()
    .configureHelp(helpLayout)
    .configureOutput({ outputError: (message, write) => write(asLogText(withoutSecrets(message))) })
    .exitOverride();

  let status = 0;
  let chosen: Action | undefined;
  for (const listed of Object.values(catalog)) {
    if (!listed.command) continue;
    const command = program.command(listed.command).description(listed.description);
    // Only the command that was asked for is loaded.
    if (listed.command !== args[args[0] === 'help' ? 1 : 0]) continue;
    const { default: declared } = await listed.load();
    const action = { ...declared, inputs: { ...declared.inputs, ...declared.flags } };
    chosen = action;
    const source = declare(command.version(version), action);
    command.action(async () => {
      status = await execute(command, action, source, entry);
    });
  }

  try {
    await program.parseAsync(detachArguments(args, chosen?.inputs ?? {}), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    status = error.exitCode === 0 ? 0 : USAGE_ERROR;
  }

  const lost = await lostOutput();
  // A failure has already given its own reason.
  if (!lost || status !== 0) return status;
  new Terminal(false).error(describeLostOutput('stdout', lost));
  return ownErrorOf(chosen);
}
