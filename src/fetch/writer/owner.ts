// The name of a staging folder or a lock says which process owns it, so that a later run can tell,
// without any file having been written, whether that process is certainly gone.
import { createHash, randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { codeOf } from '../../platform/errors.js';
import { procIsOurs, readProc, readProcLink, readProcStat } from '../../platform/proc.js';
import { STAGING_PREFIX } from '../core/names.js';

/** Stands for the set of processes that we can see. An id from another set proves nothing. */
function processSpace(): string {
  const boot = readProc('sys/kernel/random/boot_id');
  const namespace = readProcLink('self/ns/pid');
  const facts = JSON.stringify([hostname(), boot, namespace]);
  return createHash('sha256').update(facts).digest('hex').slice(0, 12);
}

/** Its start time tells a process from a later user of its id. */
const processStatus = (pid: number) => (procIsOurs() ? readProcStat(pid) : undefined);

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
  if (status) return status.zombie || String(status.started) !== started ? 'dead' : 'alive';
  try {
    process.kill(pid, 0);
    return 'id-in-use';
  } catch (error) {
    return codeOf(error) === 'ESRCH' ? 'dead' : 'id-in-use';
  }
}
