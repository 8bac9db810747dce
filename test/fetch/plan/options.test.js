import { UsageError } from '../../../src/platform/errors.js';
import { scratch } from '../../rig/scratch.js';
import { choose } from './choose.js';

const JOB = { GITHUB_REPOSITORY: 'acme/widgets', GITHUB_RUN_ID: '1001' };
const source = ['a.zip'];

test.each(
  [
    [{ name: 'a', artifactIds: [1] }, 'name and artifact-ids cannot be used together'],
    [{ mergeMultiple: true, layout: 'separate' }, 'Keep one'],
    [{ source: ['artifacts', 'a.zip'] }, 'cannot be mixed'],
    [{ source, name: 'a' }, 'name applies only to artifacts'],
    [{ source, artifactIds: [1] }, 'artifact-ids applies only to artifacts'],
    [{ source, runId: 7 }, 'run-id applies only to artifacts'],
    [{ source, repository: 'acme/other' }, 'repository applies only to artifacts'],
    [{ source, s3Region: 'eu-west-1' }, 's3-region applies only to an s3:// source'],
    [{ s3Endpoint: 'http://127.0.0.1:1' }, 's3-endpoint applies only to an s3:// source'],
    [{ source: ['gs://bucket/a.zip'] }, 'cannot begin with gs://'],
    [{ runId: 7 }, 'another run need a token'],
    [{ repository: 'acme/other' }, 'another run need a token'],
    [{ repository: 'acme/other', githubToken: 't' }, 'need the run-id'],
    [{}, 'not to a "run:" step'],
    [{}, 'Enterprise Server', { GITHUB_SERVER_URL: 'https://git.example.com' }],
    [{ githubToken: 't' }, 'need both repository and run-id', { GITHUB_RUN_ID: '' }],
  ].map(([options, message, env]) => [options, message, env]),
)('%j is a usage error: %s', async (options, message, env) => {
  const refused = choose(options, { ...JOB, ...env });
  await expect(refused).rejects.toThrow(UsageError);
  await expect(refused).rejects.toThrow(message);
});

test("a token, and this run's own repository and id, do not disturb a source", async () => {
  const options = { githubToken: 't', repository: 'Acme/Widgets', runId: 1001 };
  const { names } = await choose({ source: [scratch({ 'a.zip': '' })], ...options }, JOB);
  expect(names).toEqual(['a.zip']);
});
