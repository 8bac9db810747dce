/** A JSON object or a YAML mapping whose values have not been checked yet. */
export type JsonObject = Record<string, unknown>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Undefined for empty text too. */
export const asText = (value: unknown) => (typeof value === 'string' && value) || undefined;

/** Milliseconds since 1970. */
export const asTime = (value: unknown) => Date.parse(asText(value) ?? '') || undefined;
