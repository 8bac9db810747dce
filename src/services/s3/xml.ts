// Reads S3's XML: pages of a listing, and the fields of a result or an error.
import { unescape } from 'node:querystring';
import { XMLParser } from 'fast-xml-parser';
import { isJsonObject, type JsonObject } from '../../platform/json.js';

export interface S3Object {
  key: string;
  size: number | undefined;
}

/** What is directly below a prefix. */
export interface S3Listing {
  objects: S3Object[];
  subdirectories: string[];
}

const parser = new XMLParser({
  // Keys such as `007` or ` a ` must stay as they are.
  parseTagValue: false,
  trimValues: false,
  // This also decodes numeric entities, which servers written in Go use for quotes.
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- its successor needs another package
  htmlEntities: true,
});

const elements = (value: unknown): JsonObject[] => [value].flat().filter(isJsonObject);
const textOf = (value: unknown) => (typeof value === 'string' ? value : '');

function parseXml(xml: string): JsonObject | undefined {
  // S3 writes control characters in keys as entities, which an XML 1.0 parser drops.
  const asXml11 = xml.replace(/^\s*(<\?xml[^>]*>)?/, '<?xml version="1.1"?>');
  try {
    return elements(parser.parse(asXml11))[0];
  } catch {
    return undefined;
  }
}

/** One response to ListObjectsV2, or undefined if it is incomplete or something else. */
export function parsePage(xml: string): (S3Listing & { next: string | undefined }) | undefined {
  if (!/<\/ListBucketResult>\s*$/.test(xml)) return undefined;
  const [page] = elements(parseXml(xml)?.ListBucketResult);
  if (!page) return undefined;

  const truncated = textOf(page.IsTruncated).trim() === 'true';
  const next = textOf(page.NextContinuationToken);
  if (truncated && !next) return undefined;

  // Not every server honours `encoding-type`. Those that do write a space as `+`.
  const decode = (value: unknown) =>
    page.EncodingType === 'url' ? unescape(textOf(value).replaceAll('+', ' ')) : textOf(value);
  return {
    objects: elements(page.Contents).map(({ Key, Size }) => ({
      key: decode(Key),
      size: Number(Size) >= 0 ? Number(Size) : undefined,
    })),
    subdirectories: elements(page.CommonPrefixes).map(({ Prefix }) => decode(Prefix)),
    next: truncated ? next : undefined,
  };
}

/** A field of a response such as `<InitiateMultipartUploadResult>`. Empty if it has none. */
export const resultField = (xml: string, result: string, field: string) =>
  textOf(elements(parseXml(xml)?.[result])[0]?.[field]);

// An error's body may be truncated and can repeat the signature, so only single fields are read.

/** A field that holds one short word. */
export const errorField = ({ body }: { body: string }, tag: 'Code' | 'Region') =>
  new RegExp(`<${tag}>([\\w.-]{1,64})</${tag}>`).exec(body)?.[1];

export const errorMessage = ({ body }: { body: string }) =>
  textOf(parseXml(/<Message>[^<]*<\/Message>/.exec(body)?.[0] ?? '')?.Message);
