// Turns the text that holds pools into plain data.
import { parseConfig } from '../platform/config-file.js';
import { UsageError, messageOf } from '../platform/errors.js';
import type { Reporter } from '../platform/reporter.js';
import { quote } from '../platform/text.js';
import { isRunsOnLabel } from './pool.js';

const LOOSE_PAIR = /^(\w[\w./+-]*)\s*[:=]\s*([\d.]+\s*%?|standby)$/i;
/** Next to a valid pair this counts as a pair too, so that the error names its weight. */
const MISTYPED_PAIR = /^(\w[\w./+-]*)\s*=\s*([^\s=]*)$/;
const PAIR_SEPARATOR = /[,;]|(?<=[\d%]|[:=] ?standby)\s+(?=\w[\w./+-]*\s*[:=])/i;

/** `ubuntu:22.04` and `east:80` look alike. Only weights that add up to a whole settle it. */
function warnOfTaggedLabel(pairs: string[], origin: string, reporter: Pick<Reporter, 'warning'>) {
  const tagged = pairs.find((pair) => /^[^\s:]+:[\d.]+$/.test(pair));
  const total = pairs.reduce(
    (sum, pair) => sum + (parseFloat(LOOSE_PAIR.exec(pair)?.[2] ?? '') || 0),
    0,
  );
  const addsUp = pairs.length > 1 && [1, 100].some((whole) => Math.abs(total - whole) < 1e-6);
  if (!tagged || addsUp) return;
  const [label = '', weight = ''] = tagged.split(':');
  reporter.warning(
    `${quote(tagged)} in ${origin} is read as the label ${quote(label)} with the weight ${weight}. ` +
      `If that is right, put a space after the colon. If it is one label, write {label: ${quote(tagged)}}.`,
  );
}

/**
 * Text that has only pairs is unambiguous however it is typed (`east=80, west:20`, or unevenly
 * indented), so it is rewritten as a YAML mapping. Each pair stays on its line, for errors.
 */
function normalizePairs(text: string, origin: string, reporter: Pick<Reporter, 'warning'>): string {
  const lines = text.split('\n').map((line) =>
    line
      .replace(/(^|\s)#.*/, '')
      .split(PAIR_SEPARATOR)
      .map((item) => item.trim())
      .filter(Boolean),
  );
  const items = lines.flat();
  const parsePair = (item: string) => LOOSE_PAIR.exec(item) ?? MISTYPED_PAIR.exec(item);
  const hasValidPair = items.some((item) => LOOSE_PAIR.test(item));
  if (!hasValidPair || items.some(isRunsOnLabel) || !items.every(parsePair)) return text;
  warnOfTaggedLabel(items, origin, reporter);

  const asYaml = (item: string) => {
    const [, label = '', weight] = parsePair(item) ?? [];
    return `${label}: ${JSON.stringify(weight)},`;
  };
  return `{${lines.map((line) => line.map(asYaml).join(' ')).join('\n')}}`;
}

/** JSON, YAML or loose pairs as plain data. `origin` says where the text came from, for errors. */
export function parsePoolDocument(
  text: string,
  origin: string,
  reporter: Pick<Reporter, 'warning'>,
): unknown {
  const cannotRead = (reason: string) => new UsageError(`Cannot read ${origin}: ${reason}.`);
  let config;
  try {
    // A zero-width character would make a label that looks right but matches no runner.
    config = parseConfig(normalizePairs(text.replace(/[\u200b\ufeff]/g, ''), origin, reporter));
  } catch (error) {
    throw cannotRead(messageOf(error));
  }
  if (config.data === undefined) throw cannotRead('it is empty');
  if (config.isMultilineText) {
    throw cannotRead('its lines are not pairs or list items. Write one "label: weight" per line');
  }
  return config.data;
}
