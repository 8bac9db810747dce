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
import { bySignal, cancellation, notStarted, type ExitStatus } from './exit-status.js';
import { Relay, ReplayedInput, openInputPipe, openOutputPipe } from './streams.js';
import { ProcessTree, stopTree, type Member } from './tree.js';

export interface Command {
  program: string;
  args: string[];
  /** The arguments are already quoted for `cmd.exe`. */
  verbatim?: boolean;
}

export interface Streams {
  stdin: 'inherit' | 'ignore' | ReplayedInput;
  stdout: Writable;
  stderr: Writable;
}

export interface RunOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeout: number | undefined;
  tempDir: string;
  streams: Streams;
  log: (lines: Buffer) => void;
  mask: TokenMask;
  signal: AbortSignal;
  reporter: Reporter;
}

export interface Finished {
  ending: ExitStatus;
  /** Says so if some of its output could not be passed on. */
  lostOutput?: string;
  /** Ends what a successful command left running. After a failure, gives what outlived that. */
  stop: () => Promise<Member[]>;
}

const TRACKING_VARIABLE = 'CI_GUARD_TRACKING_ID';
const OUTPUTS = ['stdout', 'stderr'] as const;
const TICK = 100;
/** How long output is awaited from a process that outlives the command, such as a `tee`. */
const TICKS_AFTER = { success: 50, failure: 10 };
const TICKS_FOR_READER = 20;

/** What `spawn` takes for standard input, and how a replayed input is joined to the child. */
function openInput(stdin: Streams['stdin'], pipeName: string) {
  if (!(stdin instanceof ReplayedInput)) return { stdio: stdin };
  const pipe = openInputPipe(pipeName);
  return {
    stdio: pipe?.theirs ?? ('pipe' as const),
    attach(child: ChildProcess) {
      const sink = pipe?.ours ?? child.stdin;
      if (sink) stdin.attach(sink);
    },
    close() {
      stdin.detach();
      pipe?.close();
    },
  };
}

async function start(command: Command, options: RunOptions) {
  const { cwd, env, streams } = options;
  const marker = randomUUID();
  const pipeName = (stream: string) => path.join(options.tempDir, `ci-guard-${marker}.${stream}`);
  const input = openInput(streams.stdin, pipeName('stdin'));
  const pipes = OUTPUTS.map((name) => openOutputPipe(pipeName(name)));
  const startedAt = Date.now();
  try {
    const child = spawn(command.program, command.args, {
      cwd,
      // An outer ci-guard's marker stays, so that it can still find these processes.
      env: { ...env, [TRACKING_VARIABLE]: `${env[TRACKING_VARIABLE] ?? ''} ${marker}`.trim() },
      stdio: [input.stdio, ...pipes.map((pipe) => pipe?.theirs ?? 'pipe')],
      // A session and a process group of its own. On Windows it would mean a new console.
      detached: process.platform !== 'win32',
      windowsVerbatimArguments: command.verbatim,
    });
    await once(child, 'spawn');
    input.attach?.(child);
    const relays = OUTPUTS.flatMap((name, index) => {
      const source = pipes[index]?.ours ?? child[name];
      return source ? new Relay(source, streams[name], options.log, options.mask) : [];
    });
    const tree = new ProcessTree(child as ChildProcess & { pid: number }, marker, startedAt);
    return { child, input, relays, tree };
  } catch (error) {
    input.close?.();
    for (const pipe of pipes) pipe?.ours.destroy();
    return notStarted(command.program, error);
  } finally {
    for (const pipe of pipes) if (pipe) closeSync(pipe.theirs);
  }
}

function awaitEnding(child: ChildProcess, command: Command, { timeout, signal }: RunOptions) {
  return new Promise<ExitStatus>((resolve) => {
    const end = (ending: ExitStatus) => {
      clearTimeout(timer);
      signal.removeEventListener('abort', cancel);
      resolve(ending);
    };
    const cancel = () => end(cancellation(signal));
    const timer =
      timeout && setTimeout(end, timeout, { how: 'timed-out', after: timeout, exitCode: 124 });
    signal.addEventListener('abort', cancel);
    // On Windows a missing program is found out only after `cmd.exe` has looked for it.
    child.on('error', (error) => end(notStarted(command.program, error)));
    child.on('exit', (code, killer) =>
      end(killer ? bySignal('killed', killer) : { how: 'exited', exitCode: code ?? 1 }),
    );
  });
}

/** Counts ticks, not time: time that we spent blocked on a write gave the pipes no turn. */
async function awaitOutput(relays: Relay[], ticks: number, signal?: AbortSignal) {
  const closed = Promise.all(relays.map((relay) => relay.closed));
  for (const relay of relays) relay.hurry();
  for (let tick = 0; tick < ticks && !signal?.aborted; tick++) {
    if (await Promise.race([closed, sleep(TICK, false)])) return true;
  }
  return false;
}

async function endOutput(relays: Relay[], { signal, streams, reporter }: RunOptions) {
  for (const relay of relays) relay.close();
  // With `2>&1` and a slow reader, our next line could overtake the command's last.
  for (let tick = 0; tick < TICKS_FOR_READER && !signal.aborted; tick++) {
    if (!relays.some((relay) => relay.behind)) break;
    await sleep(TICK);
  }
  // What comes next must start a line, or a runner would not see a workflow command in it.
  const [out, err] = relays;
  if (err?.midLine) streams.stderr.write('\n');
  if (out?.midLine) reporter.info('');
}

/** Runs a command to its end. Unless it succeeds, everything that it started is stopped. */
export async function runCommand(command: Command, options: RunOptions): Promise<Finished> {
  const { signal, reporter } = options;
  const started = signal.aborted ? cancellation(signal) : await start(command, options);
  if ('how' in started) return { ending: started, stop: () => Promise.resolve([]) };

  const { child, input, relays, tree } = started;
  let ending = await awaitEnding(child, command, options);
  let complete = false;
  if (ending.how === 'exited' || ending.how === 'killed') {
    const ticks = TICKS_AFTER[ending.exitCode === 0 ? 'success' : 'failure'];
    complete = await awaitOutput(relays, ticks, signal);
  }
  if (signal.aborted) ending = cancellation(signal);

  let stopping: Promise<Member[]> | undefined;
  const first = ending.how === 'cancelled' ? ending.signal : 'SIGTERM';
  const stopOnce = () => (stopping ??= stopTree(tree, first, signal));
  if (ending.exitCode !== 0) {
    await stopOnce();
    complete ||= await awaitOutput(relays, TICKS_AFTER.failure);
  }

  // Not before: a process that is still running would take this for the end of its input.
  input.close?.();
  await endOutput(relays, options);
  if (!complete) {
    reporter.info(
      'ci-guard: a process in the background still holds the output; not waiting for it',
    );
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
  return { ending, lostOutput, stop };
}
