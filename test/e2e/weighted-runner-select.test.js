import { readdirSync } from 'node:fs';
import { startGitHub } from '../rig/github/index.js';
import { available, canRun } from '../rig/needs.js';
import { runCli } from '../rig/process.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';

const TWO = 'east: 80\nwest: 20';
const THREE = 'east: 50\nwest: 30\nnorth: 20';
const withTar = available('tar', canRun('tar', '--version')) ? test : test.skip;

let github;
beforeEach(async () => (github = await startGitHub()));
afterEach(() => github.close());

async function select(inputs, { attempt = 1, token, env } = {}) {
  const result = await runAction('weighted-runner-select', inputs, {
    token,
    env: { ...github.envFor({ attempt }), ...env },
  });
  return {
    ...result,
    plan: JSON.parse(result.outputs.plan),
    record: JSON.parse(result.outputs.record),
  };
}

function expectQuietSuccess({ status, commands, plan }) {
  expect({ status, commands }).toEqual({ status: 0, commands: [] });
  expect(Object.keys(plan)).toHaveLength(51);
}

withTar('sets the plan, and saves the record without a trace in the workspace', async () => {
  const temp = scratch();
  const result = await select({ pools: TWO }, { token: github.token, env: { RUNNER_TEMP: temp } });
  const { outputs, plan, record, summary, workspace } = result;
  expectQuietSuccess(result);
  expect(JSON.parse(outputs.plans)).toEqual([plan]);
  expect(JSON.parse(outputs['plan-list']).slice(1)).toEqual(Object.values(plan));
  expect(outputs['plan-list']).not.toMatch(/[{}]/);
  expect(outputs.label).toBe(plan[1]);
  expect(summary).toContain('<td>east</td><td>80</td><td>80%</td><td>1, 3, 5, 7, …</td>');
  expect([readdirSync(workspace), readdirSync(temp), github.requestsTo('jobs')]).toEqual([
    [],
    [],
    [],
  ]);

  // The key and the record are stored data.
  expect(github.caches).toMatchObject([
    { key: 'ci-guard-select-v1-1001-37a8eec1ce19687d-attempt-1', size: expect.any(Number) },
  ]);
  expect(record).toEqual({
    version: 1,
    runId: '1001',
    attempt: 1,
    key: 'default',
    pools: [
      { name: 'east', id: 'east', runsOn: 'east', weight: 80, excluded: false },
      { name: 'west', id: 'west', runsOn: 'west', weight: 20, excluded: false },
    ],
    pool: 'east',
    reason: 'It was drawn with a chance of 80%.',
    order: ['east', 'west'],
    history: { record: null, jobs: [], failedPools: [] },
    legs: [{ lead: ['east'], cycle: ['west', 'east'] }],
  });
});

withTar('after the first pool is excluded, attempt 3 still differs from attempt 2', async () => {
  const { plan } = await select({ pools: THREE });
  const excluding = { pools: THREE, exclude: plan[1] };
  const [blind, informed] = await Promise.all([
    select({ ...excluding, record: false }, { attempt: 3 }),
    select(excluding, { attempt: 3 }),
  ]);
  expect(blind.plan[3]).toBe(plan[2]);
  expect(informed.plan[3]).toBe(plan[3]);
  expect(informed.record.history.record).toBe(1);
  expect(Object.values(informed.plan)).not.toContain(plan[1]);
  expect(github.caches).toHaveLength(2);
  expect(readdirSync(informed.workspace)).toEqual([]);
});

test('a pool where a job failed comes last, found on any page of the jobs', async () => {
  const inputs = { pools: THREE, record: false };
  const { plan } = await select(inputs);
  for (let count = 0; count < 120; count++) github.addJob({ labels: [plan[1]] });
  github.addJob({ labels: [plan[2]], conclusion: 'failure' });
  const { record } = await select(inputs, { attempt: 2, token: github.token });
  expect(record.order).toEqual([plan[3], plan[1], plan[2]]);
  expect(record.history).toEqual({ record: null, jobs: [1], failedPools: [plan[2]] });
});

describe('one live pool and a standby', () => {
  const inputs = { pools: '- { label: east }\n- { label: west, standby: true }', record: false };

  test('the standby gets the rerun, and not the first attempt', async () => {
    const result = await select(inputs);
    expectQuietSuccess(result);
    expect([result.plan[1], result.plan[2], result.plan[3]]).toEqual(['east', 'west', 'east']);
    expect(result.summary).toContain('<td>west (standby)</td><td>0</td><td>0%</td><td>2, 4,');
  });

  test('the standby takes over when the live pool is excluded', async () => {
    const { status, errors, plan, record } = await select({ ...inputs, exclude: 'east' });
    expect([status, errors]).toEqual([0, []]);
    expect(Object.values(plan)).toEqual(Array(51).fill('west'));
    expect(record).toMatchObject({ version: 1, reason: expect.stringContaining('takes over') });
  });

  test('a mistyped value fails the step', async () => {
    const { status, errors, plan } = await select({ pools: inputs.pools.replace('true', 'ture') });
    expect([status, plan]).toEqual([1, {}]);
    expect(errors).toEqual([expect.stringMatching(/"pools" input.*"ture". Use true or false/)]);
  });
});

test.each([
  [
    '- { labels: [linux, spot], weight: 1 }\n- { labels: [linux], weight: 1 }',
    /runners of "linux\+spot" also take the jobs of the pool "linux"/,
    [['linux'], ['linux', 'spot']],
  ],
  ['ubuntu:22.04', /read as the label "ubuntu" with the weight 22.04/, ['ubuntu']],
  ['east 80', /"east 80" in the "pools" input is read as one label/, ['east 80']],
])('%j gets a warning, and still a plan', async (pools, message, runsOn) => {
  const { status, warnings, plan } = await select({ pools, record: false, 'on-rerun': 'same' });
  expect([status, warnings]).toEqual([0, [expect.stringMatching(message)]]);
  expect(runsOn).toContainEqual(plan[1]);
});

describe('there is still a plan', () => {
  test('with a token that may not read jobs, and a read-only cache', async () => {
    github.options.readOnlyCache = true;
    const result = await select({ pools: TWO }, { attempt: 2, token: github.addToken({}) });
    expectQuietSuccess(result);
    expect(result.outputs.label).toBe('west');
    expect(result.log).toMatch(/permission "actions: read" \(HTTP 403\)[^]*not recorded/);
  });

  test('with no token, and no tar', async () => {
    const result = await select({ pools: TWO }, { attempt: 2, env: { PATH: scratch() } });
    expectQuietSuccess(result);
    expect(github.requestsTo('jobs')).toEqual([]);
  });

  test('when every service hangs, each times out once', async () => {
    github.faults.add({ hang: true, times: Infinity });
    const temp = scratch();
    const result = await select(
      { pools: TWO },
      { attempt: 2, token: github.token, env: { RUNNER_TEMP: temp } },
    );
    expectQuietSuccess(result);
    expect(result.log.match(/no response within 4s/g)).toHaveLength(2);
    expect(github.requests.map(({ route }) => route).sort()).toEqual([
      'GetCacheEntryDownloadURL',
      'jobs',
    ]);
    expect(readdirSync(temp)).toEqual([]);
  });
});

describe('config-repository', () => {
  const inputs = {
    'config-repository': 'acme/config@v2',
    'config-file': './ci/pools.json',
    'config-path': 'linux',
    record: false,
  };
  const body = Buffer.from('\ufeff{"linux": {"east": 1, "west": 1}}', 'utf16le');
  beforeEach(() =>
    github.addFile({ repository: 'acme/config', ref: 'v2', path: 'ci/pools.json', body }),
  );

  test('is read with no checkout, past a server error', async () => {
    const fault = github.faults.add({ route: 'contents', status: 502 });
    const result = await select(inputs, { token: github.token });
    expectQuietSuccess(result);
    expect([fault.hits, result.record.order.sort()]).toEqual([1, ['east', 'west']]);
  });

  test('a refusal names the permission, and never the token', async () => {
    const token = github.addToken({});
    const { status, errors, log } = await select(inputs, { token });
    expect([status, github.requests.length]).toEqual([1, 1]);
    expect(errors).toEqual([expect.stringMatching(/acme\/config@v2.*"contents: read"/)]);
    expect(log).not.toContain(token);
  });

  test.each([
    ['a directory', { 'config-file': 'ci' }, undefined, /it is not a file/, 1],
    ['a rate limit', {}, { status: 429 }, /rate limit exceeded \(HTTP 429\)/, 1],
    ['a lasting server error', {}, { status: 503 }, /responded with HTTP 503/, 3],
  ])('%s is an error', async (_, changed, fault, message, requests) => {
    if (fault) github.faults.add({ route: 'contents', times: Infinity, ...fault });
    const { errors } = await select({ ...inputs, ...changed }, { token: github.token });
    expect(errors).toEqual([expect.stringMatching(message)]);
    expect(github.requests).toHaveLength(requests);
  });

  test('with no token, no authorization header is sent', async () => {
    await select(inputs);
    expect(github.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });

  test('pools is the fallback', async () => {
    github.faults.add({ route: 'contents', reset: true, times: Infinity });
    const { outputs, warnings } = await select(
      { ...inputs, pools: 'spare' },
      { token: github.token },
    );
    expect(outputs.label).toBe('spare');
    expect(warnings[0]).toMatch(/Cannot fetch.*Falling back/);
  });
});

test('a label stays text in the log and the summary', async () => {
  const label = '<b>##[warning]x</b>';
  const result = await select({
    pools: `[{label: '${label}'}]`,
    'on-rerun': 'same',
    record: false,
  });
  expectQuietSuccess(result);
  expect(result.plan[1]).toBe(label);
  expect(result.summary).not.toContain('<b>');
});

describe('ci-guard select', () => {
  const args = ['select', '--pools', 'east: 80', '--pools', 'west: 20', '--print', 'label'];

  test('prints only its result, whatever the libraries have to say', async () => {
    github.addJob({ labels: ['east'], conclusion: 'failure' });
    const env = {
      ...github.envFor({ attempt: 2 }),
      GH_TOKEN: github.token,
      GITHUB_EVENT_PATH: 'gone.json',
    };
    const { status, stdout, stderr } = await runCli(args, { env });
    expect([status, stdout]).toEqual([0, 'west\n']);
    expect(stderr).toContain('Attempt 1 used "east"');
  });

  test('moves between attempts outside GitHub Actions', async () => {
    const results = await Promise.all(
      ['1', '2'].map((attempt) => runCli([...args, '--run-id', 'b7', '--attempt', attempt])),
    );
    expect(results.map(({ stdout }) => stdout).sort()).toEqual(['east\n', 'west\n']);
  });
});
