import type { ValueType } from '../../platform/values.js';
import type { Shard } from '../core/options.js';

export const shard: ValueType<Shard> = {
  accepts: 'a shard such as 2/4, counted from 1',
  placeholder: 'n/total',
  parse(text) {
    const [index = 0, count = 0] =
      /^(\d{1,9})\s*\/\s*(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
    return index >= 1 && index <= count ? { index, count } : undefined;
  },
};

/**
 * Assigns each item, largest first, to the lightest shard so far, and returns one shard's items in
 * their original order. Every matrix job with the same items in the same order gets the same split.
 */
export function takeShard<T>(
  items: T[],
  sizeOf: (item: T) => number | undefined,
  { index, count }: Shard,
): T[] {
  // With a minimum weight, items of unknown size are assigned round-robin.
  const weightOf = (item: T) => Math.max(sizeOf(item) ?? 0, 1);
  const shards = Array.from({ length: Math.min(count, items.length) }, () => ({
    weight: 0,
    items: new Set<T>(),
  }));
  for (const item of items.toSorted((a, b) => weightOf(b) - weightOf(a))) {
    const lightest = shards.reduce((best, each) => (each.weight < best.weight ? each : best));
    lightest.weight += weightOf(item);
    lightest.items.add(item);
  }
  return items.filter((item) => shards[index - 1]?.items.has(item));
}
