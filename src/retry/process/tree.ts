// Finds and stops every process that a command started.
import { execFileSync, spawnSync, type ChildProcess } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, messageOf } from '../../platform/errors.js';
import { procIsOurs, readProc, readProcStat, type ProcessInfo } from '../../platform/proc.js';
import { quote } from '../../platform/text.js';

const WINDOWS_QUERY =
  'Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object { ' +
  '($_.ProcessId, $_.ParentProcessId, ' +
  "([DateTimeOffset]$_.CreationDate).ToUnixTimeMilliseconds(), $_.Name) -join ' ' }";

export const parsePs = (text: string): ProcessInfo[] =>
  [...text.matchAll(/^ *(\d+) +(\d+) +(\d+) +(\S+) +(.{24}) +(.*)$/gm)].map(
    ([, pid, parent, group, state = '', started = '', name = '']) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      started: Date.parse(started) || 0,
      zombie: state.startsWith('Z'),
      name,
    }),
  );

export const parseWindowsQuery = (text: string): ProcessInfo[] =>
  [...text.matchAll(/^(\d+) (\d+) (\d+) (.*)$/gm)].map(([, pid, parent, started, name = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    started: Number(started),
    zombie: false,
    name,
  }));

const outputOf = (program: string, args: string[]) =>
  execFileSync(program, args, {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 20_000,
    windowsHide: true,
  });

function listFromProc(): ProcessInfo[] {
  if (!procIsOurs()) return [];
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  return pids.flatMap((pid) => readProcStat(pid) ?? []);
}

/** Lists the visible processes. Empty if the system cannot list them. */
export function listProcesses(): ProcessInfo[] {
  try {
    if (process.platform === 'linux') return listFromProc();
    if (process.platform === 'win32') {
      const args = ['-NoProfile', '-NonInteractive', '-Command', WINDOWS_QUERY];
      return parseWindowsQuery(outputOf('powershell', args));
    }
    const columns = ['pid', 'ppid', 'pgid', 'stat', 'lstart', 'comm'];
    return parsePs(outputOf('ps', ['-A', ...columns.flatMap((name) => ['-o', `${name}=`])]));
  } catch {
    return [];
  }
}

/** Whether `text` was in the process's initial environment. Linux only. */
const environmentContains = (pid: number, text: string) =>
  process.platform === 'linux' && readProc(`${pid}/environ`).includes(text);

/** A negative `pid` is a process group, as for `kill`. */
export type TreeProcess = Pick<ProcessInfo, 'pid' | 'name' | 'group'>;

const WINDOWS = process.platform === 'win32';
const TASKKILL_TIMEOUT_MS = 20_000;

function kill(pid: number, signal: NodeJS.Signals | 0): 'sent' | 'gone' | 'refused' {
  try {
    process.kill(pid, signal);
    return 'sent';
  } catch (error) {
    return codeOf(error) === 'ESRCH' ? 'gone' : 'refused';
  }
}

/** Kills each process and its descendants. Returns an error message if that fails. */
function taskkill(members: TreeProcess[]): string | undefined {
  const pids = members.flatMap(({ pid }) => ['/PID', String(pid)]);
  const { error, status, stderr } = spawnSync('taskkill', ['/T', '/F', ...pids], {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: TASKKILL_TIMEOUT_MS,
    windowsHide: true,
  });
  if (error) return `taskkill could not be run (${codeOf(error) ?? messageOf(error)})`;
  if (status === 0) return undefined;
  const output = stderr.trim();
  return `taskkill failed with exit code ${status}${output && ` (${quote(output)})`}`;
}

const cannotBeSignalled = ({ pid }: TreeProcess) => kill(pid, 0) === 'refused';

/**
 * Every process that one command started. The process group is not enough: Ninja and `timeout` put
 * their children in new groups, daemons start a new session, and Windows has neither.
 */
export class ProcessTree {
  /** A warning, if `taskkill` could not kill the tree as a whole. */
  problem: string | undefined;
  /** Start times by process ID, so that a process is still tracked after its parent exits. */
  private readonly seen = new Map<number, number>();
  private endedAt: number | undefined;

  constructor(
    private readonly leader: ChildProcess & { pid: number },
    /** A value in the command's environment, which its descendants inherit. */
    private readonly marker: string,
    private readonly startedAt: number,
  ) {
    leader.once('exit', () => (this.endedAt = Date.now()));
  }

  /** Excludes zombies, since a container's PID 1 may never reap them. */
  running(): TreeProcess[] {
    const table = listProcesses();
    const members = new Set(table.filter(this.membershipTest(table)));
    for (const member of members) {
      this.seen.set(member.pid, member.started);
      for (const each of table) {
        if (each.parent === member.pid && each.started >= member.started) members.add(each);
      }
    }
    return [...[...members].filter(({ zombie }) => !zombie), ...this.unlisted(table)];
  }

  /** Signals each process once, since many programs abort their cleanup on a second signal. */
  signal(members: TreeProcess[], signal: NodeJS.Signals): void {
    if (WINDOWS) {
      this.terminate(members);
      return;
    }
    const targets = members.map(({ pid, group }) => (group === this.leader.pid ? -group : pid));
    for (const target of new Set(targets)) {
      kill(target, signal);
      // A suspended process handles only SIGKILL until it is resumed.
      kill(target, 'SIGCONT');
    }
  }

  private terminate(members: TreeProcess[]): void {
    const failure = taskkill(members);
    if (!failure) return;
    const results = members.map(({ pid }) => kill(pid, 'SIGKILL'));
    // It also fails for a process that has just ended, such as the child of one that it killed.
    if (results.every((result) => result === 'gone')) return;
    this.problem ??=
      this.seen.size > 0
        ? `${failure}, so the command's processes were killed one by one.`
        : `${failure}, so the command was killed directly. PowerShell did not list the ` +
          'processes that it started, and they may still be running.';
  }

  private membershipTest(table: ProcessInfo[]): (each: ProcessInfo) => boolean {
    const { pid } = this.leader;
    const ended = this.endedAt !== undefined;
    // An ID is never reused while a process group or session still has it.
    const idReused = ended && table.some((each) => each.pid === pid);
    const ownStart = table.find((each) => each.pid === process.pid)?.started ?? 0;

    return (each) => {
      if (this.seen.get(each.pid) === each.started) return true;
      if (each.pid === pid) return !ended;
      if (WINDOWS) {
        // On Windows, an orphan keeps its parent's ID.
        const inLifetime =
          each.started >= this.startedAt && each.started <= (this.endedAt ?? Infinity);
        return each.parent === pid && inLifetime;
      }
      if (!idReused && (each.group === pid || each.session === pid)) return true;
      return each.started >= ownStart && environmentContains(each.pid, this.marker);
    };
  }

  /** Processes known to be running when the list is empty or hides other users' processes. */
  private unlisted(table: ProcessInfo[]): TreeProcess[] {
    const { pid, spawnfile: name } = this.leader;
    if (table.some((each) => each.pid === pid || each.group === pid)) return [];
    if (WINDOWS) return this.endedAt === undefined ? [{ pid, name }] : [];
    return kill(-pid, 0) === 'gone' ? [] : [{ pid: -pid, name }];
  }
}

/** The time from the first signal to SIGKILL. */
const GRACE_PERIOD_MS = 5000;
/** After SIGKILL. Releasing a lot of memory, or a GPU, takes a while. */
const MAX_KILL_WAIT_MS = 30_000;
/** After SIGKILL, when waiting cannot help or the runner is about to kill us too. */
const MIN_KILL_WAIT_MS = 1000;

const NO_PERMISSION =
  process.platform === 'win32'
    ? 'The current user is not allowed to stop it. It may be running elevated or as another user.'
    : 'The current user is not allowed to stop it, for example because it runs under sudo. ' +
      'Set the timeout inside sudo: "sudo timeout 10m COMMAND".';
const STUCK = 'It did not exit after SIGKILL. Check for a hung disk, network share or driver.';

/** Stops every process in the tree. Returns those that are still running after the wait. */
export async function stopTree(
  tree: ProcessTree,
  firstSignal: NodeJS.Signals,
  cancelSignal: AbortSignal,
): Promise<TreeProcess[]> {
  let running = tree.running();
  if (running.length > 0) tree.signal(running, firstSignal);
  const killAt = performance.now() + GRACE_PERIOD_MS;

  for (let pause = 10; running.length > 0; pause = Math.min(2 * pause, 200)) {
    await sleep(pause);
    running = tree.running();
    const overdue = performance.now() - killAt;
    if (overdue < 0 || running.length === 0) continue;
    tree.signal(running, 'SIGKILL');
    const waitBriefly = cancelSignal.aborted || running.every(cannotBeSignalled);
    if (overdue > (waitBriefly ? MIN_KILL_WAIT_MS : MAX_KILL_WAIT_MS)) return tree.running();
  }
  return running;
}

export function describeSurvivors(survivors: TreeProcess[]): string {
  const names = survivors
    .slice(0, 5)
    .map(({ pid, name }) => `${quote(name)} (${pid < 0 ? 'group' : 'process'} ${Math.abs(pid)})`);
  const why = survivors.some(cannotBeSignalled) ? NO_PERMISSION : STUCK;
  return `Some processes could not be stopped: ${names.join(', ')}. ${why}`;
}
