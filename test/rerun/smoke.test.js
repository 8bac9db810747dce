import { spawnSync } from 'node:child_process';

const testOnUnix = process.platform === 'win32' ? test.skip : test;

testOnUnix.each([
  ['echo true', 0, /^::notice::.* Yes\./],
  ['echo false', 0, /^::notice::.* No, /],
  ['return 1', 1, /^::error::.*no answer\.\n$/],
])('check-rerun-event.sh, when the search for attempt 2 does `%s`', (reply, status, output) => {
  const script = `
    sleep() { :; }
    gh() { if [[ $* == *'attempt 2'* ]]; then ${reply}; else echo true; fi; }
    source .github/smoke/check-rerun-event.sh`;
  const env = {
    PATH: process.env.PATH,
    RUN_ID: '7',
    GITHUB_REPOSITORY: 'acme/widgets',
    GITHUB_STEP_SUMMARY: '/dev/null',
  };
  const result = spawnSync('bash', ['-c', script], { env, encoding: 'utf8' });
  expect(result).toMatchObject({ status, stdout: expect.stringMatching(output) });
});
