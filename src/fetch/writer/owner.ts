// The name of a staging directory or a lock says which process owns it, so that a later run can
// tell, without any file having been written, whether that process is certainly gone.
import { createHash, randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { codeOf } from '../../platform/errors.js';
import { procIsOurs, readProc, readProcLink, readProcStat } from '../../platform/proc.js';
import { STAGING_PREFIX } from '../core/paths.js';

/** Identifies the host, boot and PID namespace. A PID from any other means nothing here. */
function pidNamespaceId(): string {
  const boot = readProc('sys/kernel/random/boot_id');
  const namespace = readProcLink('self/ns/pid');
  const facts = JSON.stringify([hostname(), boot, namespace]);
  return createHash('sha256').update(facts).digest('hex').slice(0, 12);
}

/** The start time distinguishes a process from a later one that reuses its PID. */
const processStatus = (pid: number) => (procIsOurs() ? readProcStat(pid) : undefined);

export function newOwnedName(): string {
  const tag = [pidNamespaceId(), process.pid, processStatus(process.pid)?.started ?? 0];
  return STAGING_PREFIX + [...tag, randomUUID().slice(0, 6)].join('-');
}

/** `pid-in-use` means that a process has the owner's PID, but it may be a later one. */
export function ownerState(name: string): 'dead' | 'alive' | 'pid-in-use' | 'unknown' {
  const [namespaceId, id, started] = name.slice(STAGING_PREFIX.length).split('-');
  const pid = Number(id);
  if (namespaceId !== pidNamespaceId() || !(pid > 0)) return 'unknown';

  const status = started === '0' ? undefined : processStatus(pid);
  if (status) return status.zombie || String(status.started) !== started ? 'dead' : 'alive';
  try {
    process.kill(pid, 0);
    return 'pid-in-use';
  } catch (error) {
    return codeOf(error) === 'ESRCH' ? 'dead' : 'pid-in-use';
  }
}
