import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import { decodeName } from '../../../platform/file-names.js';

/** The upper half of code page 437, which is a zip's unless it says otherwise. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

export const NOT_ASCII = /[\x80-\xff]/;

/** `unicodePath` is Info-ZIP's extra field: a version, the CRC of the plain name, then UTF-8. */
export function decodeZipName(name: Buffer, flaggedUtf8: boolean, unicodePath?: Buffer): string {
  if (flaggedUtf8) return decodeName(name);
  // With another CRC, the entry was renamed by a tool that did not know the field.
  if (unicodePath && unicodePath.length > 5 && unicodePath.readUInt32LE(1) === crc32(name)) {
    return decodeName(unicodePath.subarray(5));
  }
  if (isUtf8(name)) return name.toString();
  return Array.from(name, (byte) => CP437[byte - 0x80] ?? String.fromCharCode(byte)).join('');
}
