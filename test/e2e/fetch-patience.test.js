// How long a fetch waits for a server in trouble. The waits are counted, not really waited.
import { zip } from '../rig/archives.js';
import { SKIP_WAITS, waitedBefore } from '../rig/faults.js';
import { expectFailure, expectTree, fetchInto, standIns, treeOf } from '../rig/fetching.js';

const { runWith } = standIns();

const FILES = { a: 'a' };
const INTERMEDIARY = {
  status: 403,
  body: { msg: 'Error from intermediary with HTTP status code 403 "Forbidden"' },
};
const SECONDARY_LIMIT = { body: { message: 'You have exceeded a secondary rate limit.' } };

/** Fetches an artifact while `route` has `fault` for so many seconds. */
async function fetchDuring(seconds, route, fault, inputs = {}) {
  const github = await runWith({ a: zip(FILES) });
  github.faults.add(
    (request) => request.route === route && waitedBefore(request) < seconds && fault,
  );
  const token = /^[a-z]+-/.test(route) ? github.token : '';
  const result = await github.fetch({ 'github-token': token, ...inputs }, SKIP_WAITS);
  return { ...result, github, triedAt: github.requestsTo(route).map(waitedBefore) };
}

test.each([
  ['503 from the artifact service', 'ListArtifacts', { status: 503 }],
  ['503 from the store', 'blob', { status: 503 }],
  ['resets from a host that had answered', 'GetSignedArtifactURL', { reset: true }],
])('outlasts 40 s of %s', async (_, route, fault) => {
  expectTree(await fetchDuring(40, route, fault), treeOf(FILES));
});

test('gives up on a lasting 503 after about 90 s', async () => {
  const result = await fetchDuring(Infinity, 'blob', { status: 503 });
  expectFailure(result, 'HTTP 503 Service Unavailable. Gave up after 6 tries.');
  expect(result.triedAt.at(-1)).toBeGreaterThan(75);
  expect(result.triedAt.at(-1)).toBeLessThan(105);
});

test.each([0, 2])('retries: %i is still a count, and is soon used up', async (retries) => {
  const result = await fetchDuring(Infinity, 'blob', { status: 503 }, { retries });
  expectFailure(result, `Gave up after ${retries + 1} tr`);
  expect(result.triedAt).toHaveLength(retries + 1);
  expect(result.triedAt.at(-1)).toBeLessThan(3);
});

test('a host that never answers gets the short waits', async () => {
  const result = await fetchInto({ source: 'http://127.0.0.1:1/a.zip' }, SKIP_WAITS);
  expectFailure(result, /ECONNREFUSED.* Gave up after 6 tries/);
  const waits = [...result.log.matchAll(/Retrying in ([\d.]+)s/g)].map(([, wait]) => Number(wait));
  expect(waits.reduce((sum, wait) => sum + wait)).toBeLessThan(21);
});

test.each([403, 429])(
  'a secondary rate limit (%i) gets a minute, and then more',
  async (status) => {
    const result = await fetchDuring(100, 'run-artifacts', { ...SECONDARY_LIMIT, status });
    expectTree(result, treeOf(FILES));
    expect(result.triedAt.map(Math.round)).toEqual([0, 60, 180]);
  },
);

test('a 403 from an intermediary is retried, and never blamed on the token', async () => {
  expectTree(await fetchDuring(0.1, 'ListArtifacts', INTERMEDIARY), treeOf(FILES));
  const lasting = await fetchDuring(Infinity, 'GetSignedArtifactURL', INTERMEDIARY);
  expectFailure(lasting, 'error from intermediary. Gave up after 6 tries.');
  expect(lasting.errors[0]).not.toContain('token');
});

test('a blob that is 404 for 3 s arrives, at the cost of one more signature', async () => {
  const result = await fetchDuring(3, 'blob', { status: 404 });
  expectTree(result, treeOf(FILES));
  expect(result.github.requestsTo('GetSignedArtifactURL')).toHaveLength(2);

  const lasting = await fetchDuring(Infinity, 'blob', { status: 404 });
  expectFailure(lasting, /^Cannot fetch "a": .* HTTP 404 Not Found. Gave up after 6 tries/);
  expect(lasting.triedAt.at(-1)).toBeLessThan(21);
});
