// Linux's /proc. On other systems, and for a process that has just ended, everything reads as empty.
import { readFileSync, readlinkSync } from 'node:fs';

export interface ProcessInfo {
  pid: number;
  parent: number;
  group?: number;
  session?: number;
  /** Tells a process from a later one with its id. Clock ticks on Linux, else a `Date`'s value. */
  started: number;
  /** It has ended, and only waits for a parent to notice. */
  zombie: boolean;
  name: string;
}

function orEmpty(read: () => string): string {
  try {
    return read();
  } catch {
    return '';
  }
}

export const readProc = (file: string) => orEmpty(() => readFileSync(`/proc/${file}`, 'latin1'));

export const readProcLink = (link: string) => orEmpty(() => readlinkSync(`/proc/${link}`));

/** The /proc of another PID namespace gives ids that mean other processes to us. */
export const procIsOurs = () => readProcLink('self') === String(process.pid);

export function parseProcStat(text: string): ProcessInfo | undefined {
  // The name may itself hold spaces and brackets.
  const [, pid, name = '', rest] = /^(\d+) \((.*)\) (.*)/s.exec(text) ?? [];
  if (!rest) return undefined;
  const [state, ...fields] = rest.split(' ');
  const [parent = 0, group, session] = fields.map(Number);
  // A process whose first thread has ended shows as a zombie while its others still run.
  const zombie = (state === 'Z' || state === 'X') && Number(fields[16]) <= 1;
  return { pid: Number(pid), parent, group, session, started: Number(fields[18]), zombie, name };
}

export const readProcStat = (pid: number | string) => parseProcStat(readProc(`${pid}/stat`));

/** A soft limit, as `ulimit` sets it. Undefined if there is none, or the system does not say. */
export function processLimit(name: 'address space' | 'open files'): number | undefined {
  const limit = new RegExp(`^Max ${name} +(\\d+)`, 'm').exec(readProc('self/limits'))?.[1];
  return limit === undefined ? undefined : Number(limit);
}

/** mountinfo writes a space in a path as `\040`. */
export const unescapeMountField = (field: string) =>
  field.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)));
