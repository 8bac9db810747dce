// Sends a command's output through `ci-guard retry`, and measures its time and peak memory.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inTempDirectory, measuredCli, megabytes } from './measure.js';

const MiB = 1 << 20;
const SLOW_READER = 50 * MiB;
const MAX_MEMORY = 200e6;

const LINE = '[1234/9999] Building CXX object src/CMakeFiles/core.dir/solver.cpp.o\n';

const CASES = [
  { name: 'Without ci-guard', bare: true },
  { name: 'Fast reader' },
  { name: `${SLOW_READER / MiB} MiB/s reader`, rate: SLOW_READER },
  { name: 'No line breaks', fill: 'x' },
  { name: 'Failure, so the log is classified', exitCode: 1 },
];

const printer = (size, fill, exitCode) => `
  const block = Buffer.alloc(${MiB}, ${JSON.stringify(fill)});
  for (let sent = 0; sent < ${size}; ) sent += fs.writeSync(1, block, sent % ${MiB});
  process.exitCode = ${exitCode};`;

async function measure({ bare, rate = Infinity, fill = LINE, exitCode = 0 }, size, directory) {
  const print = [process.execPath, '-e', printer(size, fill, exitCode)];
  const flags = ['--max-attempts', '1', '--log-dir', directory];
  const { command, usage } = measuredCli(directory, ['retry', ...flags, '--', ...print]);
  const [program, ...args] = bare ? print : command;

  const startedAt = performance.now();
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const closed = once(child, 'close');
  let received = 0;
  for await (const chunk of child.stdout) {
    received += chunk.length;
    const ahead = (received / rate) * 1000 - (performance.now() - startedAt);
    if (ahead > 5) await sleep(ahead);
  }
  const [status] = await closed;
  const seconds = (performance.now() - startedAt) / 1000;

  const logged = bare ? size : statSync(path.join(directory, 'attempt-1.log')).size;
  if (status !== exitCode || received !== size || logged < size) {
    throw new Error(`Exit ${status}: ${received} bytes arrived and ${logged} were logged.`);
  }
  return { seconds, ...(bare ? {} : usage()) };
}

async function run({ sizes: [mebibytes] = [1024] }) {
  const rows = [];
  let peak = 0;
  for (const { name, ...options } of CASES) {
    const { seconds, cpu, memory } = await inTempDirectory((directory) =>
      measure(options, mebibytes * MiB, directory),
    );
    rows.push([name, seconds.toFixed(1), cpu?.toFixed(1) ?? '', memory ? megabytes(memory) : '']);
    peak = Math.max(peak, memory ?? 0);
  }
  return {
    tables: { 'retry-output': { columns: ['Case', 'Time (s)', 'CPU (s)', 'Memory (MB)'], rows } },
    missed: peak >= MAX_MEMORY ? [`${megabytes(MAX_MEMORY)} MB of memory`] : [],
  };
}

export const retryOutput = { action: 'safe-retry', run };
