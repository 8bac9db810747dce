import { unescape } from 'node:querystring';
import { XMLParser } from 'fast-xml-parser';
import { isJsonObject, type JsonObject } from '../../../platform/json.js';

/** What lies directly below a prefix. */
export interface Level {
  objects: { key: string; size: number | undefined }[];
  subfolders: string[];
}

// Keys such as `007` or ` a ` must stay as they are.
const parser = new XMLParser({ parseTagValue: false, trimValues: false, processEntities: false });

const all = (value: unknown): JsonObject[] => [value].flat().filter(isJsonObject);
const NAMED_ENTITIES: Record<string, string> = { amp: '&', apos: "'", gt: '>', lt: '<', quot: '"' };

// The parser leaves numeric entities alone, and servers written in Go use them for quotes.
export function textOf(value: unknown): string {
  if (typeof value !== 'string') return '';
  return value.replace(
    /&(?:(amp|apos|gt|lt|quot)|#(\d{1,6}|x[\da-fA-F]{1,5}));/g,
    (_, name: string, code: string) =>
      NAMED_ENTITIES[name] ?? String.fromCodePoint(Number(`0${code}`)),
  );
}

function parseXml(xml: string): unknown {
  try {
    return parser.parse(xml);
  } catch {
    return undefined;
  }
}

/** One reply of ListObjectsV2, or undefined if it is not a whole one. */
export function parsePage(xml: string): (Level & { next: string | undefined }) | undefined {
  if (!/<\/ListBucketResult>\s*$/.test(xml)) return undefined;
  const [page] = all(all(parseXml(xml))[0]?.ListBucketResult);
  if (!page) return undefined;

  const truncated = textOf(page.IsTruncated).trim() === 'true';
  const next = textOf(page.NextContinuationToken);
  if (truncated && !next) return undefined;

  // Not every server honours `encoding-type`. Those that do write a space as `+`.
  const decode = (value: unknown) =>
    page.EncodingType === 'url' ? unescape(textOf(value).replaceAll('+', ' ')) : textOf(value);
  return {
    objects: all(page.Contents).map(({ Key, Size }) => ({
      key: decode(Key),
      size: Number(Size) >= 0 ? Number(Size) : undefined,
    })),
    subfolders: all(page.CommonPrefixes).map(({ Prefix }) => decode(Prefix)),
    next: truncated ? next : undefined,
  };
}
