import fc from 'fast-check';
import { joinChunks } from '../../src/platform/chunks.js';

const inOwnMemory = (bytes) => Buffer.from(Uint8Array.from(bytes).buffer);

test('joining keeps every byte, and never frees memory that other bytes share', () => {
  const piece = fc.record({ bytes: fc.uint8Array({ maxLength: 40 }), shared: fc.boolean() });
  const property = fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
    const memories = pieces.map(({ bytes, shared }) => inOwnMemory(shared ? [...bytes, 7] : bytes));
    const chunks = pieces.map(({ bytes }, index) => memories[index].subarray(0, bytes.length));

    const joined = joinChunks(chunks);

    expect([...joined]).toEqual(pieces.flatMap(({ bytes }) => [...bytes]));
    expect(joined.buffer.byteLength).toBe(joined.length);
    for (const [index, { bytes, shared }] of pieces.entries()) {
      if (shared) expect([...memories[index]]).toEqual([...bytes, 7]);
    }
  });
  fc.assert(property, { seed: 1 });
});
