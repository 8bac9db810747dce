// Text is UTF-8 unless a byte-order mark says that it is UTF-16.
import { TextDecoder, getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const BOM_LENGTH = 3;

/** Windows PowerShell appends UTF-16 to any file. Without its NULs, that reads as ASCII. */
const withoutNul = (text: string) => text.replaceAll('\0', '');

/** A file's text, with its line endings as they are. */
export const decodeRaw = (bytes: Uint8Array): string => withoutNul(legacyHookDecode(bytes));

/** A file that a person wrote, with LF line endings. */
export const decodeText = (bytes: Uint8Array) => decodeRaw(bytes).replace(/\r\n?/g, '\n');

/** For text that is too large to hold whole. */
export async function* decodeStream(bytes: Bytes): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let pending: Uint8Array = Buffer.alloc(0);
  for await (const chunk of bytes) {
    pending = decoder ? chunk : Buffer.concat([pending, chunk]);
    if (!decoder && pending.length < BOM_LENGTH) continue;
    decoder ??= new TextDecoder(getBOMEncoding(pending) ?? 'utf-8');
    yield withoutNul(decoder.decode(pending, { stream: true }));
  }
  yield decoder ? decoder.decode() : decodeRaw(pending);
}
