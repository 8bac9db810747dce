// The errors of the runner's set-up and of @actions/artifact, as they end a job's log.
import * as artifact from '@actions/artifact';
import { classify, jobLog } from './classifying.js';

const URL = 'https://example.com/setup.tar.gz';

const MESSAGES = {
  network: [
    'Failed to resolve action download info.',
    'Missing download info for acme/setup@v1',
    `Failed to download archive '${URL}' after 3 attempts.`,
    `Action '${URL}' download has timed out. Error: The operation was canceled.`,
    "Can't use 'tar -xzf' extract archive file: /work/_actions/a.tar.gz",
    ...['ECONNRESET', 'ENOTFOUND', 'ETIMEDOUT', 'ECONNREFUSED', 'EHOSTUNREACH'].map(
      (code) => `Failed to CreateArtifact: ${new artifact.NetworkError(code).message}`,
    ),
    'CreateArtifact: response from backend was not ok',
    'FinalizeArtifact: response from backend was not ok',
    'Upload progress stalled.',
    'Failed to ListArtifacts: Failed to make request after 5 attempts: Request timeout: /twirp/List',
    'Failed to ListArtifacts: Received non-retryable error: Failed request: (403) Forbidden: Error from intermediary with HTTP status code 403 "Forbidden"',
    'Unable to download and extract artifact: Artifact download failed after 5 retries.',
    'Blob storage chunk did not respond in 30000ms',
    'Unexpected HTTP response from blob storage: 500 Operation could not be completed',
    'Unable to download artifact. Unexpected status: 502',
    'Unable to redirect to artifact download url',
    'Invalid response from GitHub API: 503 (1A2B)',
  ],
  'rate-limit': [
    'Failed to CreateArtifact: Failed to make request after 5 attempts: Failed request: (429) Too Many Requests',
  ],
  'disk-full': [
    "Can't use 'tar -xzf' extract archive file: a.tar.gz (tar outputs 'No space left on device')",
    'Unable to download and extract artifact: ENOSPC: no space left on device, write',
  ],
  timeout: ["The action 'Install' has timed out after 15 minutes."],
  environment: [
    'Unable to resolve action `acme/setup@v9`, unable to find version `v9`',
    `Access denied to '${URL}' (1A2B)`,
    "Can't find 'action.yml', 'action.yaml' or 'Dockerfile' for action 'acme/setup@v1'.",
    'Composite action depth exceeded max depth 9',
    'Container operations are only supported on Linux runners',
    'Container feature is not supported when runner is already running inside container.',
    "Docker login for 'example.com' failed with exit code 1",
    'Docker pull failed with exit code 1',
    'Docker network create failed with exit code 1',
    'Docker start fail with exit code 1',
    'Failed to initialize container postgres:16',
    'One or more containers failed to start.',
    "Min required docker engine API client version is '1.35'",
    new artifact.FilesNotFoundError().message,
    new artifact.GHESNotSupportedError().message,
    new artifact.UsageError().message,
    'Artifact not found for name: sdk',
    'No artifacts found for ID: 7',
    'Unable to get the ACTIONS_RESULTS_URL env variable',
    'The provided rootDirectory out is not a valid directory',
    'The path for one of the files in artifact is not valid: /a:b.',
    'Failed to CreateArtifact: Received non-retryable error: Failed request: (409) Conflict: an artifact with this name already exists on the workflow run',
  ],
};

describe.each(Object.entries(MESSAGES))('%s', (category, messages) => {
  test.each(messages)('%s', async (message) => {
    const log = jobLog(`##[error]${message}`.split('\n'), ['Cleaning up orphan processes']);
    expect(await classify(log)).toMatchObject({ category });
  });
});
