// Measures the whole `ci-guard classify` process on large logs.
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, rmSync, statSync, writeFileSync, writeSync } from 'node:fs';
import path from 'node:path';
import { inTempDirectory, measuredCli, megabytes } from './measure.js';

const MiB = 1024 * 1024;
const LINE_SIZE = 50e6;
const MIN_SPEED = 50e6;
const MAX_MEMORY = 200e6;

const LAST_LINE = 'tar: sdk/lib/libcore.a: Cannot write: No space left on device\n';
const CUSTOM_RULES = `
- { category: network, contains: license server is not responding }
- { category: runner-lost, pattern: 'GPU \\d+ has fallen off the bus' }
- { category: environment, pattern: '(?i)module \\S+ is not available' }
`;

/** What builds print, including the words that rules look for and errors that do not count. */
const buildLines = (n) => [
  `[${n}/90210] Building CXX object lib/solver/CMakeFiles/solver.dir/src/kernel_${n}.cpp.o`,
  `/usr/bin/c++ -DNDEBUG -Iinclude -O3 -std=c++20 -Wall -Werror=return-type -o k${n}.o -c k${n}.cpp`,
  `\x1b[1msrc/kernel_${n}.cpp:${n % 900}:13: \x1b[35mwarning:\x1b[0m unused variable 'error_count'`,
  `  ${n % 900} |   const int error_count = connection.timeout();`,
  '      |             ^~~~~~~~~~~',
  `\x1b[32m   Compiling\x1b[0m widget-${n} v0.${n % 40}.1`,
  `Downloading widget_${n}-2.1.0-cp312-cp312-manylinux_2_28_x86_64.whl (${n % 97}.4 MB)`,
  `tests/test_client_${n % 50}.py::test_handles_connection_error[${n}] PASSED [ ${n % 100}%]`,
  `-- Installing: /opt/sdk/include/solver/detail/kernel_${n}.hpp`,
  `[INFO] Copying ${n % 30} resources from src/main/resources to target/classes`,
  `#12 ${n % 600}.${n % 10} Unpacking libwidget${n} (1.2-${n % 9}) ...`,
  ...(n % 100 === 0 ? ['warning: spurious network error (2 tries remaining): got 502'] : []),
];

function jobLog() {
  const lines = Array.from({ length: 4000 }, (_, n) => buildLines(n)).flat();
  return lines.map((line, n) => `2026-01-05T10:00:00.${1e6 + n}Z ${line}\n`).join('');
}

const oneLine = () => jobLog().replaceAll('\n', ' ');

function writeLog(file, block, size) {
  const descriptor = openSync(file, 'w');
  const bytes = Buffer.from(block);
  for (let written = 0; written < size; written += bytes.length) writeSync(descriptor, bytes);
  writeSync(descriptor, `\n${LAST_LINE}`);
  closeSync(descriptor);
  return file;
}

function measure(name, log, flags = []) {
  const args = ['classify', '--logs', log, '--json', ...flags];
  const { command, usage } = measuredCli(path.dirname(log), args);
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(command[0], command.slice(1), { encoding: 'utf8' });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(stderr);

  const { category, report } = JSON.parse(stdout);
  rmSync(path.dirname(report), { recursive: true });
  if (category !== 'disk-full') throw new Error(`The last line was missed: ${stdout}`);
  return { name, seconds, speed: statSync(log).size / seconds, ...usage() };
}

async function run({ sizes: [mebibytes] = [1024] }) {
  const results = await inTempDirectory((directory) => {
    const rules = path.join(directory, 'rules.yml');
    writeFileSync(rules, CUSTOM_RULES);
    const log = writeLog(path.join(directory, 'job.log'), jobLog(), mebibytes * MiB);
    const line = writeLog(path.join(directory, 'line.log'), oneLine(), LINE_SIZE);
    return [
      measure('Job log', log),
      measure('Job log, three custom rules', log, ['--rules', rules]),
      measure(`One ${megabytes(LINE_SIZE)} MB line`, line),
    ];
  });
  const columns = ['Log', 'Time (s)', 'CPU (s)', 'MB/s', 'Memory (MB)'];
  const rows = results.map(({ name, seconds, cpu, speed, memory }) => [
    name,
    seconds.toFixed(1),
    cpu.toFixed(1),
    megabytes(speed),
    megabytes(memory),
  ]);
  const peak = Math.max(...results.map(({ memory }) => memory));
  const missed = [
    ...(results[0].speed < MIN_SPEED ? [`${megabytes(MIN_SPEED)} MB/s`] : []),
    ...(peak >= MAX_MEMORY ? [`${megabytes(MAX_MEMORY)} MB of memory`] : []),
  ];
  return { tables: { classify: { columns, rows } }, missed };
}

export const classify = { action: 'classify-failure', run };
