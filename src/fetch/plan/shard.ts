import type { ValueType } from '../../platform/values.js';
import type { Shard } from '../core/options.js';

export const shard: ValueType<Shard> = {
  accepts: 'a share such as 2/4, counted from 1',
  placeholder: 'n/total',
  parse(text) {
    const [index = 0, count = 0] =
      /^(\d{1,9})\s*\/\s*(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
    return index >= 1 && index <= count ? { index, count } : undefined;
  },
};

/**
 * Deals the items, largest first, each to the lightest share so far, and returns one share in its
 * given order. Every leg that is given the same items in the same order makes the same deal.
 */
export function takeShard<T>(
  items: T[],
  sizeOf: (item: T) => number | undefined,
  { index, count }: Shard,
): T[] {
  // Items of no known size are then dealt round in turn.
  const weightOf = (item: T) => Math.max(sizeOf(item) ?? 0, 1);
  const shares = Array.from({ length: Math.min(count, items.length) }, () => ({
    weight: 0,
    items: new Set<T>(),
  }));
  for (const item of items.toSorted((a, b) => weightOf(b) - weightOf(a))) {
    const lightest = shares.reduce((best, share) => (share.weight < best.weight ? share : best));
    lightest.weight += weightOf(item);
    lightest.items.add(item);
  }
  return items.filter((item) => shares[index - 1]?.items.has(item));
}
