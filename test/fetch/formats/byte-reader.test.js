import fc from 'fast-check';
import { ByteReader } from '../../../src/fetch/formats/index.js';
import { chunked, collect, noise } from './reading.js';

const BYTES = noise(200);

test('any reads over any chunks give the bytes in order', async () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom('read', 'peek', 'readBuffered', 'readChunk', 'skip'), fc.nat(60)),
  );
  const chunks = fc.array(fc.nat(50)).map((sizes) => [...sizes, 1]);
  await fc.assert(
    fc.asyncProperty(steps, chunks, async (calls, sizes) => {
      const reader = new ByteReader(chunked(BYTES, sizes));
      let at = 0;
      for (const [call, length] of calls) {
        const wanted = BYTES.subarray(at, at + length);
        if (call === 'skip') {
          expect(await reader.skipTo(at + length)).toBe(wanted.length === length);
          at += wanted.length;
        } else {
          const got = await reader[call](call === 'readChunk' ? at + length : length);
          if (got)
            expect(got).toEqual(call === 'readChunk' ? wanted.subarray(0, got.length) : wanted);
          if (call !== 'peek') at += got?.length ?? 0;
        }
        expect(reader.position).toBe(at);
      }
      expect(await collect(reader.rest())).toEqual(BYTES.subarray(at));
    }),
  );
});

test('stopping early in rest() closes the source', async () => {
  const source = chunked(BYTES, [10]);
  const reader = new ByteReader(source);
  await reader.peek(4);
  await reader.rest()[Symbol.asyncIterator]().return();
  expect((await source.next()).done).toBe(true);
});
