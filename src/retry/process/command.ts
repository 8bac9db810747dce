import type { ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync } from 'node:fs';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import type { Reporter } from '../../platform/reporter.js';
import { describeLostOutput } from '../../platform/standard-streams.js';
import type { TokenMask } from '../runtime-token.js';
import { signalStatus, cancelledStatus, notStartedStatus, type ExitStatus } from './exit-status.js';
import { OutputRelay, ReplayedInput, openInputPipe, openOutputPipe } from './streams.js';
import { ProcessTree, stopTree, type TreeProcess } from './tree.js';

export interface CommandLine {
  program: string;
  args: string[];
  /** The arguments are already quoted for `cmd.exe`. */
  verbatim?: boolean;
}

export interface CommandStreams {
  stdin: 'inherit' | 'ignore' | ReplayedInput;
  stdout: Writable;
  stderr: Writable;
}

export interface CommandOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeout: number | undefined;
  tempDir: string;
  streams: CommandStreams;
  log: (lines: Buffer) => void;
  mask: TokenMask;
  signal: AbortSignal;
  reporter: Reporter;
}

interface CommandResult {
  status: ExitStatus;
  /** An error message, if some of the output could not be forwarded. */
  lostOutput?: string;
  /** Stops the processes that the command left running, and returns those that survive. */
  stop: () => Promise<TreeProcess[]>;
}

const TRACKING_VARIABLE = 'CI_GUARD_TRACKING_ID';
const OUTPUTS = ['stdout', 'stderr'] as const;
const TICK_MS = 100;
/** How long to wait for output from a process that outlives the command, such as `tee`. */
const OUTPUT_WAIT_TICKS = { success: 50, failure: 10 };
const READER_WAIT_TICKS = 20;

/** The `stdio` value for standard input, and hooks that connect a replayed input to the child. */
function openInput(stdin: CommandStreams['stdin'], pipeName: string) {
  if (!(stdin instanceof ReplayedInput)) return { stdio: stdin };
  const pipe = openInputPipe(pipeName);
  return {
    stdio: pipe?.childFd ?? ('pipe' as const),
    attach(child: ChildProcess) {
      const sink = pipe?.stream ?? child.stdin;
      if (sink) stdin.attach(sink);
    },
    close() {
      stdin.detach();
      pipe?.close();
    },
  };
}

async function start(command: CommandLine, options: CommandOptions) {
  const { cwd, env, streams } = options;
  const marker = randomUUID();
  const pipeName = (name: string) => path.join(options.tempDir, `ci-guard-${marker}.${name}`);
  const input = openInput(streams.stdin, pipeName('stdin'));
  const pipes = OUTPUTS.map((name) => openOutputPipe(pipeName(name)));
  const startedAt = Date.now();
  try {
    const child = spawn(command.program, command.args, {
      cwd,
      // An outer ci-guard's marker stays, so that it can still find these processes.
      env: { ...env, [TRACKING_VARIABLE]: `${env[TRACKING_VARIABLE] ?? ''} ${marker}`.trim() },
      stdio: [input.stdio, ...pipes.map((pipe) => pipe?.childFd ?? 'pipe')],
      // Starts a new session and process group. On Windows it would open a new console.
      detached: process.platform !== 'win32',
      windowsVerbatimArguments: command.verbatim,
    });
    await once(child, 'spawn');
    input.attach?.(child);
    const relays = OUTPUTS.flatMap((name, index) => {
      const source = pipes[index]?.stream ?? child[name];
      return source ? new OutputRelay(source, streams[name], options.log, options.mask) : [];
    });
    const tree = new ProcessTree(child as ChildProcess & { pid: number }, marker, startedAt);
    return { child, input, relays, tree };
  } catch (error) {
    input.close?.();
    for (const pipe of pipes) pipe?.stream.destroy();
    return notStartedStatus(command.program, error);
  } finally {
    for (const pipe of pipes) if (pipe) closeSync(pipe.childFd);
  }
}

function waitForExit(
  child: ChildProcess,
  command: CommandLine,
  { timeout, signal }: CommandOptions,
) {
  return new Promise<ExitStatus>((resolve) => {
    const end = (status: ExitStatus) => {
      clearTimeout(timer);
      signal.removeEventListener('abort', cancel);
      resolve(status);
    };
    const cancel = () => end(cancelledStatus(signal));
    const timer =
      timeout && setTimeout(end, timeout, { kind: 'timed-out', timeout, exitCode: 124 });
    signal.addEventListener('abort', cancel);
    // On Windows, a missing program is reported only after `cmd.exe` has searched for it.
    child.on('error', (error) => end(notStartedStatus(command.program, error)));
    child.on('exit', (code, exitSignal) =>
      end(
        exitSignal ? signalStatus('killed', exitSignal) : { kind: 'exited', exitCode: code ?? 1 },
      ),
    );
  });
}

/** Counts ticks rather than time, since the pipes are not read while a write blocks. */
async function waitForOutput(relays: OutputRelay[], ticks: number, signal?: AbortSignal) {
  const closed = Promise.all(relays.map((relay) => relay.closed));
  for (const relay of relays) relay.drain();
  for (let tick = 0; tick < ticks && !signal?.aborted; tick++) {
    if (await Promise.race([closed, sleep(TICK_MS, false)])) return true;
  }
  return false;
}

async function endOutput(relays: OutputRelay[], { signal, streams, reporter }: CommandOptions) {
  for (const relay of relays) relay.close();
  // With `2>&1` and a slow reader, our next line could overtake the command's last.
  for (let tick = 0; tick < READER_WAIT_TICKS && !signal.aborted; tick++) {
    if (!relays.some((relay) => relay.hasPendingWrites)) break;
    await sleep(TICK_MS);
  }
  // End a partial line, or the runner would miss a workflow command that follows it.
  const [out, err] = relays;
  if (err?.midLine) streams.stderr.write('\n');
  if (out?.midLine) reporter.info('');
}

/** Runs a command. Unless it succeeds, every process that it started is stopped. */
export async function runCommand(
  command: CommandLine,
  options: CommandOptions,
): Promise<CommandResult> {
  const { signal, reporter } = options;
  const started = signal.aborted ? cancelledStatus(signal) : await start(command, options);
  if ('kind' in started) return { status: started, stop: () => Promise.resolve([]) };

  const { child, input, relays, tree } = started;
  let status = await waitForExit(child, command, options);
  let complete = false;
  if (status.kind === 'exited' || status.kind === 'killed') {
    const ticks = OUTPUT_WAIT_TICKS[status.exitCode === 0 ? 'success' : 'failure'];
    complete = await waitForOutput(relays, ticks, signal);
  }
  if (signal.aborted) status = cancelledStatus(signal);

  let stopping: Promise<TreeProcess[]> | undefined;
  const firstSignal = status.kind === 'cancelled' ? status.signal : 'SIGTERM';
  const stopOnce = () => (stopping ??= stopTree(tree, firstSignal, signal));
  if (status.exitCode !== 0) {
    await stopOnce();
    complete ||= await waitForOutput(relays, OUTPUT_WAIT_TICKS.failure);
  }

  // Not earlier: a process that is still running would see a false end of input.
  input.close?.();
  await endOutput(relays, options);
  if (!complete) {
    reporter.info('ci-guard: not waiting for a background process that still has the output open');
  }
  const stop = async () => {
    const survivors = await stopOnce();
    if (tree.problem) reporter.warning(tree.problem);
    return survivors;
  };
  const [lostOutput] = OUTPUTS.flatMap((name, index) => {
    const error = relays[index]?.writeError;
    return error ? describeLostOutput(name, error) : [];
  });
  return { status, lostOutput, stop };
}
