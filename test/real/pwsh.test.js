// `shell: pwsh`, with PowerShell itself.
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';

const pwsh = (command, inputs, env) =>
  runAction(
    'safe-retry',
    { command, shell: 'pwsh', delay: 0, 'max-attempts': 2, 'retry-on': 75, ...inputs },
    {
      env: { POWERSHELL_TELEMETRY_OPTOUT: '1', DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1', ...env },
    },
  );

test.each([
  ['exit 75', '75', '2'],
  ['function Stop-Here { exit 75 }; Stop-Here; exit 0', '75', '2'],
  ['sh -c "exit 75"', '75', '2'],
  ['sh -c "exit 3"; exit 75', '75', '2'],
  ['sh -c "exit 75"; exit 0', '0', '1'],
  ['sh -c "exit 75"; sh -c "exit 0"', '0', '1'],
  ['Write-Output fine', '0', '1'],
  ['Get-Item missing -ErrorAction SilentlyContinue', '0', '1'],
  ['throw "no"', '1', '1'],
  ['sh -c "exit 0"; throw "no"', '1', '1'],
  ['sh -c "exit 75"; throw "no"', '1', '1'],
  ['Get-Item missing; exit 0', '1', '1'],
  ['no-such-command', '1', '1'],
  ['if (', '1', '1'],
])('%s gives exit code %s after %s attempts', async (command, code, attempts) => {
  const { status, outputs } = await pwsh(command);
  expect([status, outputs['exit-code'], outputs.attempts]).toEqual([
    code === '0' ? 0 : 1,
    code,
    attempts,
  ]);
});

test('verify and before-retry keep their exit codes too', async () => {
  const { outputs, errors } = await pwsh('exit 0', { verify: 'exit 75', 'before-retry': 'exit 9' });
  expect(outputs['exit-code']).toBe('75');
  expect(errors).toEqual([expect.stringContaining('"before-retry" failed with exit code 9')]);
});

test.each([`it's "here"`, 'it’s ‘here’', '$HOME `n $(exit 3); [é]'])(
  'the script may lie in a directory named %s',
  async (name) => {
    const temp = path.join(scratch(), name);
    mkdirSync(temp);
    const { outputs, stdout } = await pwsh(
      'Write-Output "ran é"; exit 75',
      {},
      { RUNNER_TEMP: temp },
    );
    expect([outputs['exit-code'], stdout.match(/^ran é$/gm)]).toEqual(['75', ['ran é', 'ran é']]);
  },
);
