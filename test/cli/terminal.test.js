import fc from 'fast-check';
import { fitProgress } from '../../src/cli/terminal.js';

const DETAILS = ['1023.9 MiB of 1023.9 GiB', '59m59s left', '1023.9 MiB/s', '999 of 999 archives'];

test('at 80 columns the widest total and time left fit beside the bar', () => {
  expect(fitProgress(0.999, DETAILS, 80)).toBe(
    '[==========] 99% 1023.9 MiB of 1023.9 GiB, 59m59s left, 1023.9 MiB/s',
  );
});

test('at any width, each detail is whole or absent, and ^C fits after the line', () => {
  const fraction = fc.option(fc.double({ min: 0, max: 1, noNaN: true }), { nil: undefined });
  fc.assert(
    fc.property(fraction, fc.integer({ min: 30, max: 120 }), (done, columns) => {
      const line = fitProgress(done, DETAILS, columns);
      const shown = line.replace(/^\[[=-]{10}\] \d+% /, '').split(', ');
      expect(shown).toEqual(DETAILS.slice(0, shown.length));
      expect(`${line}^C`.length).toBeLessThan(columns);
    }),
  );
});

test('an unknown total has no bar', () => {
  expect(fitProgress(undefined, ['1.0 MiB', '1.0 MiB/s'], 80)).toBe('1.0 MiB, 1.0 MiB/s');
});
