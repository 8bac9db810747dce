// Some rules match ci-guard's own errors. These tests fail if a rewording breaks such a match.
import { HttpError } from '../../src/platform/http/errors.js';
import { explainRefusal } from '../../src/services/github/client.js';
import { SKIP_WAITS } from '../rig/faults.js';
import { fetchInto, standIns } from '../rig/fetching.js';
import { classify } from './classifying.js';

const { serve } = standIns();

test.each([
  ['network', 'download-gave-up', { status: 408 }],
  ['network', 'server-error', { status: 503 }],
  ['rate-limit', 'rate-limited', { status: 429, headers: { 'retry-after': '86400' } }],
])('a failed download is %s, by the rule %s', async (category, rule, fault) => {
  const server = await serve({ 'a.tar': 'content' });
  server.faults.add({ ...fault, times: Infinity });
  const { errors } = await fetchInto({ source: server.source, retries: 1 }, SKIP_WAITS);
  expect(await classify(errors.join('\n'))).toMatchObject({ category, rule });
});

test('a fetch that stops at min-free-disk is a full disk', async () => {
  const server = await serve({ 'a.txt': 'content' });
  const { errors } = await fetchInto({ source: server.source, 'min-free-disk': '7PiB' });
  expect(errors).toEqual([expect.stringContaining('"min-free-disk"')]);
  expect(await classify(errors[0])).toMatchObject({ category: 'disk-full' });
});

test('a download that passed on a retry leaves no evidence', async () => {
  const server = await serve({ 'a.txt': 'content' });
  server.faults.add({ status: 503 });
  const { log } = await fetchInto({ source: server.source, 'skip-decompress': true }, SKIP_WAITS);
  expect(log).toContain('HTTP 503');
  expect(await classify(log)).toMatchObject({ category: 'unknown' });
});

test.each([401, 403, 404])(
  'HTTP %d from the GitHub API is a missing permission',
  async (status) => {
    const refusal = new HttpError('Refused', status, {}, '');
    const { message } = explainRefusal(refusal, 'list the jobs', 'actions: read');
    expect(await classify(message)).toMatchObject({ rule: 'no-permission' });
  },
);

test.each([
  'Cannot list the jobs (HTTP 401): github-token is invalid or has expired.',
  'Cannot list the jobs (HTTP 403): github-token needs the permission "actions: read".',
])('the wording of a released version still matches: %s', async (message) => {
  expect(await classify(message)).toMatchObject({ rule: 'no-permission' });
});
