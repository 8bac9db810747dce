import zlib from 'node:zlib';
import { noteNativeGarbage } from '../../../platform/memory.js';
import { GiB, MiB, formatBytes } from '../../../platform/units.js';
import { RejectedArchiveError } from '../../core/errors.js';
import type { Decoder } from './decompress.js';
import { OUTPUT_CHUNK, pump } from './pump.js';
import { ZSTD, openFrame } from './zstd-frame.js';

/** Node has zstd from 22.15. */
const NATIVE = 'createZstdDecompress' in zlib;

/** `zstd --long=31`, or the limit that is compiled into the bundled decoder. */
const MAX_WINDOW = NATIVE ? 2 * GiB : 128 * MiB;

/** Only `--long` and `--ultra` make larger windows. They are worth a full collection each. */
const USUAL_WINDOW = 8 * MiB;

async function* decodeNatively(frame: AsyncIterable<Buffer>, window: number) {
  const params = { [zlib.constants.ZSTD_d_windowLogMax]: Math.log2(MAX_WINDOW) };
  yield* pump(zlib.createZstdDecompress({ chunkSize: OUTPUT_CHUNK, params }), frame, ZSTD);
  // Node 22 frees the window only when it collects the stream.
  if (window > USUAL_WINDOW) noteNativeGarbage(window);
}

function checkWindow(window: number): void {
  if (window <= MAX_WINDOW) return;
  throw new RejectedArchiveError(
    `its zstd window of ${formatBytes(window)} is over the limit of ` +
      `${formatBytes(MAX_WINDOW)}${NATIVE ? '' : ' on this Node; use Node 22.15 or later'}`,
  );
}

export async function zstdDecoder(): Promise<Decoder> {
  const wasm = NATIVE ? undefined : await (await import('./zstd-wasm.js')).frameDecoder();
  const decoder: Decoder = {
    async *decode(reader, reserve) {
      const frame = await openFrame(reader);
      if (!frame) return;
      checkWindow(frame.window);
      decoder.unverified = !frame.hasChecksum;
      const window = Math.min(frame.window, frame.contentSize ?? Infinity);
      await reserve(window);
      yield* wasm ? wasm.decode(frame.bytes) : decodeNatively(frame.bytes, window);
    },
    close: () => wasm?.close(),
  };
  return decoder;
}
