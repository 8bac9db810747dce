import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { OutputRelay } from '../../src/retry/process/streams.js';
import { TokenMask } from '../../src/retry/runtime-token.js';

const TOKEN = 'eyJ.eyJ$&.sig';

function relay(chunks) {
  const [source, copied, logged] = [new PassThrough(), [], []];
  const sink = { write: (chunk) => copied.push(chunk) };
  const mask = new TokenMask({ ACTIONS_RUNTIME_TOKEN: TOKEN });
  const relay = new OutputRelay(source, sink, (lines) => logged.push(lines), mask);
  for (const chunk of chunks) source.emit('data', chunk);
  relay.close();
  return { copied: Buffer.concat(copied), logged: Buffer.concat(logged) };
}

test.each(['utf8', 'utf16le'])(
  'in %s, the token is masked only in the log, however it is split',
  (encoding) => {
    const piece = fc.constantFrom(TOKEN, 'eyJ', TOKEN.slice(0, -1), '\n', 'x'.repeat(40_000));
    const cuts = fc.array(fc.nat(2 * TOKEN.length), { maxLength: 3 });
    fc.assert(
      fc.property(fc.array(fc.tuple(piece, cuts), { minLength: 1 }), (pieces) => {
        const chunks = pieces.flatMap(([text, at]) => {
          const ends = [0, ...at.sort((a, b) => a - b), Infinity];
          const bytes = Buffer.from(text, encoding);
          return ends.slice(1).map((end, index) => bytes.subarray(ends[index], end));
        });
        const text = pieces.map(([each]) => each).join('');
        const { copied, logged } = relay(chunks.filter(({ length }) => length > 0));
        const masked = Buffer.from(text.split(TOKEN).join('***'), encoding);
        const lineEnd = Buffer.from(masked.at(-1) === 0x0a ? '' : '\n');
        expect(copied.equals(Buffer.from(text, encoding))).toBe(true);
        expect(logged.equals(Buffer.concat([masked, lineEnd]))).toBe(true);
      }),
      { numRuns: 300 },
    );
  },
);
