import { parseShell } from '../../src/retry/scripts.js';

const FILE = "/it's here/$&";

test.each([
  ['Bash', '.sh', ['bash', '--noprofile', '--norc', '-e', '-o', 'pipefail', FILE]],
  ['sh', '.sh', ['sh', '-e', FILE]],
  ['python', '.py', ['python', FILE]],
  ['bash  -e {0}', '.sh', ['bash', '-e', FILE]],
  ['pwsh', '.ps1', ['pwsh', '-command', expect.stringMatching(/^\. '\/it''s here\/\$&'; /)]],
  ['cmd', '.cmd', ['cmd', `/D /E:ON /V:OFF /S /C "CALL "${FILE}""`]],
  ['"C:\\Program Files\\Git\\bash.exe" {0}', '.sh', ['C:\\Program Files\\Git\\bash.exe', FILE]],
  ['nix-shell --run "bash \\"{0}\\""', '', ['nix-shell', '--run', `bash "${FILE}"`]],
])('shell: %s', (typed, extension, words) => {
  const shell = parseShell(typed);
  const { program, args } = shell.command(FILE);
  expect([shell.extension, program, ...args]).toEqual([extension, ...words]);
});

test.each(['zsh', 'bash -e', '{0}', 'constructor'])('shell: %s is refused', (typed) => {
  expect(() => parseShell(typed)).toThrow(/a command with \{0\}/);
});

test("PowerShell stops at an error and passes on a program's exit code", () => {
  expect(parseShell('pwsh').fileContent('make')).toMatch(
    /ErrorActionPreference = 'stop'\nmake\n.*exit \$LASTEXITCODE/,
  );
});

test('a batch file has CRLF and does not echo', () => {
  expect(parseShell('cmd').fileContent('a\nb')).toBe('@echo off\r\na\r\nb\r\n');
});
