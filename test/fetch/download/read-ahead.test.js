import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { PART_SIZE, ReadAhead } from '../../../src/fetch/download/read-ahead.js';
import { chunked, collect, noise } from '../formats/reading.js';

const FILE = noise(24 * PART_SIZE + 123);

/** Serves ranges a chunk at a time, and counts how many are open. */
function store(file, { pause = nextTurn } = {}) {
  const counts = { open: 0, maxOpen: 0, requested: 0 };
  async function* range(start, end) {
    counts.requested += end - start;
    counts.maxOpen = Math.max(counts.maxOpen, ++counts.open);
    for await (const chunk of chunked(file.subarray(start, end), [300_001])) {
      await pause();
      yield chunk;
    }
    counts.open--;
  }
  return {
    counts,
    read: (ahead) => ahead.read(range(0, PART_SIZE), PART_SIZE, file.length, range),
  };
}

test('a reader that keeps up gets more connections, and the bytes in order', async () => {
  const { counts, read } = store(FILE, { pause: () => sleep(20) });
  expect((await collect(read(new ReadAhead()))).equals(FILE)).toBe(true);
  expect(counts.maxOpen).toBeGreaterThan(4);
});

test('a thread that is never idle gets no more connections', async () => {
  const { counts, read } = store(FILE);
  expect((await collect(read(new ReadAhead()))).equals(FILE)).toBe(true);
  expect(counts.maxOpen).toBeLessThanOrEqual(4);
});

test('all files together are read no more than 16 parts ahead', async () => {
  const ahead = new ReadAhead();
  const { counts, read } = store(FILE);
  await Promise.all(Array.from({ length: 10 }, () => read(ahead).next()));
  expect(counts.requested).toBe((10 + 16) * PART_SIZE);
});

test('an abandoned file gives its parts back', async () => {
  const ahead = new ReadAhead();
  const { counts, read } = store(FILE);
  for (let index = 0; index < 10; index++) {
    const abandoned = read(ahead);
    await abandoned.next();
    await abandoned.return();
  }
  expect(counts.requested).toBe(10 * (1 + 3) * PART_SIZE);
});

test('tiny pieces are joined while they wait', async () => {
  const range = (start, end) => chunked(FILE.subarray(start, end), [10]);
  const chunks = [];
  for await (const chunk of new ReadAhead().read(range(0, 10), 10, 100_000, range)) {
    chunks.push(chunk);
  }
  expect(Buffer.concat(chunks).equals(FILE.subarray(0, 100_000))).toBe(true);
  expect(chunks.length).toBeLessThan(10);
});

test('a failure in the middle of a part reaches the reader', async () => {
  async function* range(start, end) {
    yield FILE.subarray(start, start + 100_000);
    if (start === 2 * PART_SIZE) throw new Error('lost');
    yield FILE.subarray(start + 100_000, end);
  }
  const bytes = new ReadAhead().read(range(0, PART_SIZE), PART_SIZE, FILE.length, range);
  await expect(collect(bytes)).rejects.toThrow('lost');
});
