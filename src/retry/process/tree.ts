import { spawnSync, type ChildProcess } from 'node:child_process';
import { codeOf, messageOf } from '../../platform/errors.js';
import { quote } from '../../platform/text.js';
import type { ProcessInfo } from '../../platform/proc.js';
import { environmentHolds, listProcesses } from './table.js';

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
