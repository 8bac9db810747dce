import fc from 'fast-check';
import { parseProcStat } from '../../../src/platform/proc.js';
import { listProcesses, parsePs, parseWindowsQuery } from '../../../src/retry/process/tree.js';

const stat = (name, state, threads) =>
  `42 (${name}) ${state} 7 40 39 0 -1 4194304 90 0 0 0 1 2 0 0 20 0 ${threads} 0 5150 1000 200\n`;

test('this system lists this process', () => {
  expect(listProcesses()).toContainEqual(
    expect.objectContaining({ pid: process.pid, parent: process.ppid, zombie: false }),
  );
});

test('no name confuses the fields of /proc', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'() Z1\n') }), (name) => {
      expect(parseProcStat(stat(name, 'S', 1))).toEqual({
        pid: 42,
        parent: 7,
        group: 40,
        session: 39,
        started: 5150,
        zombie: false,
        name,
      });
    }),
  );
});

test('a process is a zombie only once all its threads have ended', () => {
  expect([1, 3].map((threads) => parseProcStat(stat('ld', 'Z', threads)).zombie)).toEqual([
    true,
    false,
  ]);
});

test('the output of ps', () => {
  const started = new Date(2026, 2, 3, 9, 5, 1).getTime();
  const output =
    '  501     1   501 Ss   Tue Mar  3 09:05:01 2026     /Applications/My App\n' +
    '70001   501   501 Z+   Tue Mar  3 09:05:01 2026 cc\n';
  expect(parsePs(output)).toEqual([
    { pid: 501, parent: 1, group: 501, started, zombie: false, name: '/Applications/My App' },
    { pid: 70001, parent: 501, group: 501, started, zombie: true, name: 'cc' },
  ]);
});

test('the output of the query on Windows', () => {
  expect(parseWindowsQuery('812 4 1772528701000 My App.exe\r\n')).toEqual([
    { pid: 812, parent: 4, started: 1772528701000, zombie: false, name: 'My App.exe' },
  ]);
});
