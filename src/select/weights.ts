// Reads the weights of pools, and puts them on one scale.
import { UsageError } from '../platform/errors.js';
import { quote } from '../platform/text.js';
import { STANDBY_HINT, resemblesStandby } from './standby.js';

interface PoolWeight {
  amount: number;
  percent: boolean;
}

const WEIGHT = /^\+?((?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*(%)?$/i;
const MAX_WEIGHT = 1e15;

export function parseWeight(value: unknown): PoolWeight | undefined {
  const match = typeof value === 'string' ? WEIGHT.exec(value.trim()) : null;
  const amount = Number(match?.[1]);
  return amount <= MAX_WEIGHT ? { amount, percent: match?.[2] !== undefined } : undefined;
}

export function requireWeight(
  value: unknown,
  field: string,
  pool: string,
  origin: string,
): PoolWeight {
  const weight = parseWeight(value);
  if (weight) return weight;
  const shown = typeof value === 'string' ? value : JSON.stringify(value ?? '');
  const problem = value == null ? `has no ${field}` : `has the invalid ${field} ${quote(shown)}`;
  const meansStandby = [pool, ...shown.split(/\s/)].some(resemblesStandby);
  throw new UsageError(
    `The pool ${quote(pool)} in ${origin} ${problem}. Use a number of 0 or more, such as 80, 0.8 or 80%.` +
      (meansStandby ? ` ${STANDBY_HINT}` : ''),
  );
}

/** Next to `80%`, a plain number may be `20` or `0.2`. The scale that adds up to 100% is used. */
function scaleOfPlainNumbers(weights: PoolWeight[]): number | undefined {
  const sumOf = (percent: boolean) =>
    weights.reduce((sum, weight) => sum + (weight.percent === percent ? weight.amount : 0), 0);
  const [percents, plain] = [sumOf(true), sumOf(false)];
  const mixed = percents > 0 && plain > 0;
  return mixed ? [1, 100].find((by) => Math.abs(percents + plain * by - 100) < 1e-6) : 1;
}

export function toCommonScale(
  pools: { weight: PoolWeight; standby: boolean }[],
  origin: string,
): number[] {
  const weights = pools.map((pool) => pool.weight);
  // People may or may not count the standbys towards the 100%.
  const scale =
    scaleOfPlainNumbers(weights) ??
    scaleOfPlainNumbers(pools.filter((pool) => !pool.standby).map((pool) => pool.weight));
  if (scale === undefined) {
    throw new UsageError(
      `The weights in ${origin} mix percentages with plain numbers and do not add up to 100%. Use only percentages or only plain numbers.`,
    );
  }
  return weights.map(({ amount, percent }) => (percent ? amount : amount * scale));
}
