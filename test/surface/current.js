// What users can depend on, one promise a line, read from the manifests and from `--help`.
// Run as a script, it prints the list for released.txt.
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { projectRoot, runCli } from '../rig/process.js';
import { readManifest } from '../rig/runner.js';

/** Their defaults change how fast a step is, and never its result. */
const TUNING = ['concurrency'];

function actionFolders() {
  const composites = readdirSync(path.join(projectRoot, 'actions')).map((f) => `actions/${f}`);
  const folders = ['.', ...readdirSync(projectRoot), ...composites].sort();
  return folders.filter((folder) => existsSync(path.join(projectRoot, folder, 'action.yml')));
}

const withDefault = (name, value = '') =>
  value === '' || TUNING.includes(name) ? name : `${name} = ${value}`;

function* ofAction(folder) {
  const action = path.posix.join('org/ci-guard', folder);
  const { inputs, outputs } = readManifest(folder);
  for (const [name, { required, default: value }] of Object.entries(inputs)) {
    yield `${action} ${required ? 'requires' : 'takes'} ${withDefault(name, value)}`;
  }
  for (const name of Object.keys(outputs)) yield `${action} gives ${name}`;
}

async function helpEntries(...command) {
  const { stdout } = await runCli([...command, '--help']);
  const unwrapped = stdout.replace(/\n {3,}/g, ' ');
  return unwrapped.match(/(?<=^ {2})\S.*/gm);
}

function* ofFlag(command, entry) {
  const [, name, words] = /--([\w-]+)(?: <([a-z|]+\|[a-z]+)>)?/.exec(entry);
  yield `ci-guard ${command} --${withDefault(name, /default: (.*)\)$/.exec(entry)?.[1])}`;
  const choices = words?.split('|') ?? entry.split('(choices:')[1]?.match(/[\w-]+/g) ?? [];
  for (const choice of choices) yield `ci-guard ${command} --${name} accepts ${choice}`;
}

async function ofCommand(command) {
  return (await helpEntries(command)).flatMap((entry) => {
    if (entry.startsWith('-')) return [...ofFlag(command, entry)];
    const flag = /The same as (--[\w-]+)/.exec(entry)?.[1];
    return flag ? `ci-guard ${command} takes ${flag} as an argument` : [];
  });
}

export async function currentSurface() {
  const commands = (await helpEntries()).flatMap((entry) => /^(?!help)[a-z]+/.exec(entry) ?? []);
  const flags = await Promise.all(commands.map(ofCommand));
  return [...actionFolders().flatMap((folder) => [...ofAction(folder)]), ...flags.flat()];
}

if (process.argv[1] === import.meta.filename) console.log((await currentSurface()).join('\n'));
