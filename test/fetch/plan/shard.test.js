import fc from 'fast-check';
import { shard, takeShard } from '../../../src/fetch/plan/index.js';

const shardsOf = (items, count) =>
  Array.from({ length: count }, (_, at) =>
    takeShard(items, (item) => item.size, { index: at + 1, count }),
  );
const items = (size) => fc.array(fc.record({ size }), { maxLength: 40 });
const counts = fc.integer({ min: 1, max: 9 });

test('reads a shard as people type it', () => {
  expect(shard.parse('2/4')).toEqual({ index: 2, count: 4 });
  expect(shard.parse('01 / 1')).toEqual({ index: 1, count: 1 });
});

test.each(['0/4', '5/4', '2', '2/0', '/4', '-1/4', '1.5/4', '1/2/3', 'a/b'])(
  'refuses %s',
  (text) => {
    expect(shard.parse(text)).toBeUndefined();
  },
);

test('every item is in exactly one shard', () => {
  fc.assert(
    fc.property(items(fc.option(fc.nat(), { nil: undefined })), counts, (all, count) => {
      const taken = shardsOf(all, count)
        .flat()
        .map((item) => all.indexOf(item));
      expect(taken.sort((a, b) => a - b)).toEqual([...all.keys()]);
    }),
  );
});

test('no shard exceeds another by more than its smallest item', () => {
  fc.assert(
    fc.property(items(fc.integer({ min: 1, max: 1e9 })), counts, (all, count) => {
      const shards = shardsOf(all, count).map((each) => each.map(({ size }) => size));
      const total = (sizes) => sizes.reduce((sum, size) => sum + size, 0);
      const lightest = Math.min(...shards.map(total));
      for (const sizes of shards)
        expect(total(sizes) - lightest).toBeLessThanOrEqual(Math.min(...sizes));
    }),
  );
});

test('items of unknown size are split by count', () => {
  const unknown = Array.from({ length: 7 }, () => ({}));
  expect(shardsOf(unknown, 3).map((each) => each.length)).toEqual([3, 2, 2]);
});

test('a huge count costs nothing', () => {
  expect(takeShard([1, 2], Number, { index: 999_999_999, count: 999_999_999 })).toEqual([]);
});
