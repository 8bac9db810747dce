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

/** Every process that we can see, or none where the system will not say. */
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

/** Whether `text` was in the process's environment when it started. Only Linux tells. */
export const environmentHolds = (pid: number, text: string) =>
  process.platform === 'linux' && readProc(`${pid}/environ`).includes(text);

/** A negative id stands for a whole group, as it does for `kill`. */
export type Member = Pick<ProcessInfo, 'pid' | 'name' | 'group'>;

const WINDOWS = process.platform === 'win32';
const TASKKILL_TIMEOUT = 20_000;

function kill(pid: number, signal: NodeJS.Signals | 0): 'sent' | 'gone' | 'refused' {
  try {
    process.kill(pid, signal);
    return 'sent';
  } catch (error) {
    return codeOf(error) === 'ESRCH' ? 'gone' : 'refused';
  }
}

/** Ends each process with its descendants. Returns what went wrong, if anything did. */
function taskkill(members: Member[]): string | undefined {
  const pids = members.flatMap(({ pid }) => ['/PID', String(pid)]);
  const { error, status, stderr } = spawnSync('taskkill', ['/T', '/F', ...pids], {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: TASKKILL_TIMEOUT,
    windowsHide: true,
  });
  if (error) return `taskkill could not be run (${codeOf(error) ?? messageOf(error)})`;
  if (status === 0) return undefined;
  const said = stderr.trim();
  return `taskkill failed with exit code ${status}${said && ` (${quote(said)})`}`;
}

export const refusesSignals = ({ pid }: Member) => kill(pid, 0) === 'refused';

/**
 * Everything that one command started. Its process group is not enough: Ninja and `timeout` give
 * their children groups of their own, daemons take a new session, and Windows has neither.
 */
export class ProcessTree {
  /** Why the tree could not be ended as a whole, if it could not. */
  problem: string | undefined;
  /** Start times by id, so that a member is not lost when its parent dies. */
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

  /** Zombies count as gone, since a container's first process may never collect them. */
  living(): Member[] {
    const table = listProcesses();
    const members = new Set(table.filter(this.recogniser(table)));
    for (const member of members) {
      this.seen.set(member.pid, member.started);
      for (const each of table) {
        if (each.parent === member.pid && each.started >= member.started) members.add(each);
      }
    }
    return [...[...members].filter(({ zombie }) => !zombie), ...this.unlisted(table)];
  }

  /** Each member gets the signal once, since many programs take a second as "stop cleaning up". */
  signal(members: Member[], signal: NodeJS.Signals): void {
    if (WINDOWS) {
      this.terminate(members);
      return;
    }
    const targets = members.map(({ pid, group }) => (group === this.leader.pid ? -group : pid));
    for (const target of new Set(targets)) {
      kill(target, signal);
      // A stopped process acts on nothing but SIGKILL until it is woken.
      kill(target, 'SIGCONT');
    }
  }

  private terminate(members: Member[]): void {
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

  private recogniser(table: ProcessInfo[]): (each: ProcessInfo) => boolean {
    const { pid } = this.leader;
    const ended = this.endedAt !== undefined;
    // No system gives out an id that a group or a session still has.
    const idReused = ended && table.some((each) => each.pid === pid);
    const ownStart = table.find((each) => each.pid === process.pid)?.started ?? 0;

    return (each) => {
      if (this.seen.get(each.pid) === each.started) return true;
      if (each.pid === pid) return !ended;
      if (WINDOWS) {
        // An orphan keeps its parent's id there.
        const inLifetime =
          each.started >= this.startedAt && each.started <= (this.endedAt ?? Infinity);
        return each.parent === pid && inLifetime;
      }
      if (!idReused && (each.group === pid || each.session === pid)) return true;
      return each.started >= ownStart && environmentHolds(each.pid, this.marker);
    };
  }

  /** What is known to be alive although the table is missing, or hides other users' processes. */
  private unlisted(table: ProcessInfo[]): Member[] {
    const { pid, spawnfile: name } = this.leader;
    if (table.some((each) => each.pid === pid || each.group === pid)) return [];
    if (WINDOWS) return this.endedAt === undefined ? [{ pid, name }] : [];
    return kill(-pid, 0) === 'gone' ? [] : [{ pid: -pid, name }];
  }
}

/** From the first signal to SIGKILL. */
const GRACE = 5000;
/** After SIGKILL. Releasing a great deal of memory, or a GPU, takes a while. */
const MAX_DEATH = 30_000;
/** After SIGKILL, when waiting cannot help or the runner is about to kill us too. */
const MIN_DEATH = 1000;

const REFUSED =
  process.platform === 'win32'
    ? 'This user may not end it, as happens when it runs elevated or as another user.'
    : 'This user may not signal it, as happens under sudo. Put the time limit inside: ' +
      '"sudo timeout 10m COMMAND".';
const STUCK = 'It outlived SIGKILL, which points to a stuck disk, network share or driver.';

/** Ends every process of the tree. Returns those that outlived the bounded wait. */
export async function stopTree(
  tree: ProcessTree,
  first: NodeJS.Signals,
  cancellation: AbortSignal,
): Promise<Member[]> {
  let living = tree.living();
  if (living.length > 0) tree.signal(living, first);
  const killAt = performance.now() + GRACE;

  for (let pause = 10; living.length > 0; pause = Math.min(2 * pause, 200)) {
    await sleep(pause);
    living = tree.living();
    const overdue = performance.now() - killAt;
    if (overdue < 0 || living.length === 0) continue;
    tree.signal(living, 'SIGKILL');
    const hopeless = cancellation.aborted || living.every(refusesSignals);
    if (overdue > (hopeless ? MIN_DEATH : MAX_DEATH)) return tree.living();
  }
  return living;
}

export function explainSurvivors(survivors: Member[]): string {
  const names = survivors
    .slice(0, 5)
    .map(({ pid, name }) => `${quote(name)} (${pid < 0 ? 'group' : 'process'} ${Math.abs(pid)})`);
  const why = survivors.some(refusesSignals) ? REFUSED : STUCK;
  return `Still running, and could not be stopped: ${names.join(', ')}. ${why}`;
}
