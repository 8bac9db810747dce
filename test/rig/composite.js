// Runs a composite's steps in order, as a runner does, so that `npm test` needs no act.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { evaluate, interpolate } from './expressions.js';
import { cleanEnv, start } from './process.js';
import { readManifest, runAction } from './runner.js';
import { scratch } from './scratch.js';

const expand = (values = {}, contexts) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, interpolate(String(value), contexts)]),
  );

function shouldRun({ if: condition = 'true' }, failed, contexts) {
  if (failed && !condition.includes('always()')) return false;
  return Boolean(evaluate(condition.replace('always()', 'true'), contexts));
}

async function runShell(step, contexts, env) {
  const folder = scratch({ script: interpolate(step.run, contexts), output: '' });
  const [script, output] = ['script', 'output'].map((name) => path.join(folder, name));
  const { status, stdout, stderr } = await start(
    [interpolate(step.shell, contexts), '-e', script],
    {
      cwd: scratch(),
      env: { ...cleanEnv(), ...env, ...expand(step.env, contexts), GITHUB_OUTPUT: output },
    },
  );
  const pairs = [...readFileSync(output, 'utf8').matchAll(/^(.+?)=(.*)$/gm)];
  return {
    status,
    log: stdout + stderr,
    errors: [...stdout.matchAll(/^::error::(.*)$/gm)].map(([, message]) => message),
    outputs: Object.fromEntries(pairs.map(([, name, value]) => [name, value])),
  };
}

/**
 * Options: `env`, `token` (github.token), `event` (github.event), `nodeArgs` as for runAction, and
 * `onStep`, which is given the ID and the running action of each step that has an ID.
 */
export async function runComposite(folder, given, { token = '', event = {}, onStep, ...options }) {
  const manifest = readManifest(folder);
  const env = { RUNNER_TEMP: scratch(), ...options.env };
  const contexts = {
    github: { token, event, repository: env.GITHUB_REPOSITORY },
    runner: { os: process.platform === 'win32' ? 'Windows' : 'Linux' },
    steps: {},
  };
  const inputs = Object.entries(manifest.inputs).map(([name, input]) => [
    name,
    String(given[name] ?? interpolate(input.default ?? '', contexts)),
  ]);
  contexts.inputs = Object.fromEntries(inputs);

  const results = [];
  const failed = () => results.some(({ status }) => status !== 0);
  for (const step of manifest.runs.steps) {
    if (!shouldRun(step, failed(), contexts)) continue;
    const running = step.run
      ? runShell(step, contexts, env)
      : runAction(step.uses.replace('$/', ''), expand(step.with, contexts), {
          ...options,
          env,
          token,
        });
    if (step.id) onStep?.(step.id, running);
    const result = await running;
    results.push(result);
    if (step.id) contexts.steps[step.id] = { outputs: result.outputs };
  }

  const outputs = Object.entries(manifest.outputs).map(([name, { value }]) => [name, value]);
  return {
    status: failed() ? 1 : 0,
    outputs: expand(Object.fromEntries(outputs), contexts),
    errors: results.flatMap(({ errors }) => errors),
    warnings: results.flatMap(({ warnings = [] }) => warnings),
    log: results.map(({ log }) => log).join(''),
    summary: results.map(({ summary = '' }) => summary).join(''),
    tempDir: env.RUNNER_TEMP,
  };
}
