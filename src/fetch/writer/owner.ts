// The name of a staging folder or a lock says which process owns it, so that a later run can tell,
// without any file having been written, whether that process is certainly gone.
import { createHash, randomUUID } from 'node:crypto';
import { readFileSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { codeOf } from '../../platform/errors.js';
import { STAGING_PREFIX } from '../staging-name.js';

function ifReadable(read: () => string): string {
  try {
    return read();
  } catch {
    return '';
  }
}

/** Stands for the set of processes that we can see. An id from another set proves nothing. */
function processSpace(): string {
  const boot = ifReadable(() => readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'));
  const namespace = ifReadable(() => readlinkSync('/proc/self/ns/pid'));
  const facts = JSON.stringify([hostname(), boot, namespace]);
  return createHash('sha256').update(facts).digest('hex').slice(0, 12);
}

/** On Linux, a process's state and start time. The time tells it from a later user of its id. */
function processStatus(pid: number): { state: string; started: string } | undefined {
  // The /proc of another namespace gives ids that mean other processes to us.
  if (ifReadable(() => readlinkSync('/proc/self')) !== String(process.pid)) return undefined;
  const stat = ifReadable(() => readFileSync(`/proc/${pid}/stat`, 'utf8'));
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [state, started] = [fields[0], fields[19]];
  return state && started ? { state, started } : undefined;
}

export function newOwnedName(): string {
  const tag = [processSpace(), process.pid, processStatus(process.pid)?.started ?? 0];
  return STAGING_PREFIX + [...tag, randomUUID().slice(0, 6)].join('-');
}

/** With `id-in-use`, the process that has the owner's id may be a later one. */
export function ownerState(name: string): 'dead' | 'alive' | 'id-in-use' | 'unknown' {
  const [space, id, started] = name.slice(STAGING_PREFIX.length).split('-');
  const pid = Number(id);
  if (space !== processSpace() || !(pid > 0)) return 'unknown';

  const status = started === '0' ? undefined : processStatus(pid);
  if (status) return status.state === 'Z' || status.started !== started ? 'dead' : 'alive';
  try {
    process.kill(pid, 0);
    return 'id-in-use';
  } catch (error) {
    return codeOf(error) === 'ESRCH' ? 'dead' : 'id-in-use';
  }
}
