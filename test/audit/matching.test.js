import fc from 'fast-check';
import { minimatch } from 'minimatch';
import { UploadIndex, takes } from '../../src/audit/matching.js';

const text = (...units) =>
  fc
    .array(fc.constantFrom(...units), { minLength: 1, maxLength: 5 })
    .map((parts) => parts.join(''));

test('a pattern takes the names that download-artifact would, with and without the index', () => {
  const patterns = fc.tuple(
    fc.constantFrom('', '', '!'),
    text('ab', 'ab-', '.', '*', '*', '?', '{a,b-}', '[ab]', '!(a)', '**/'),
  );
  const property = fc.property(
    patterns,
    fc.uniqueArray(text('a', 'ab', 'ab-', 'b-', '.a')),
    (parts, names) => {
      const download = { by: 'pattern', text: parts.join('') };
      const decided = names.filter((name) => takes(download, name) !== undefined);
      const expected = decided.filter((name) => minimatch(name, download.text));
      const index = new UploadIndex(names.map((name) => ({ name, isCertain: true })));
      expect(
        index
          .takenBy(download)
          .map(({ name }) => name)
          .sort(),
      ).toEqual(expected.sort());
      if (download.text.split('*').length <= 4) expect(decided).toEqual(names);
    },
  );
  fc.assert(property, { numRuns: Number(process.env.ROUNDS ?? 1000) });
});
