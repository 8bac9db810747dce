import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { procIsOurs, readProc, readProcStat, type ProcessInfo } from '../../platform/proc.js';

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
