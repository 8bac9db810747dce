// Finds and reads a repository's workflows and actions.
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { decodeRaw } from '../platform/encoding.js';
import { GuardError, isSystemError, messageOf } from '../platform/errors.js';
import { compareText, quote } from '../platform/text.js';
import { MiB } from '../platform/units.js';
import {
  readComposite,
  readWorkflow,
  stepsOf,
  type Composite,
  type Definition,
  type Job,
  type Step,
  type Workflow,
} from './definitions.js';
import { isLocal, ownActionNamed, remoteAction, type Action } from './uses.js';
import { Problem, get, parseYaml, sourceFile, textOf, type Node } from './yaml.js';

const WORKFLOWS = '.github/workflows';
const MANIFESTS = ['action.yml', 'action.yaml'];
const MAX_FILE_SIZE = MiB;

/** Other projects' code and test data. An action in one is read only if a step uses it. */
const SKIPPED_DIRECTORY =
  /^(\.(?!github$|ci$).*|node_modules|site-packages|vendor|(third|3rd)[-_]?party|_*(fixtures|test[-_]?data)_*)$/i;

export interface Project {
  root: string;
  workflows: Workflow[];
  composites: Composite[];
  /** The files that could not be read. */
  problems: Problem[];
  /** What a step uses. Undefined for a `run` step. */
  actionOf(step: Step): Action | undefined;
  /** The workflow that a job calls, if it is in this repository. */
  calledBy(job: Job): Workflow | undefined;
}

function readTree(root: string, file: string): Node | undefined {
  const atStart = (kind: Problem['kind'], message: string) =>
    new Problem(kind, { file: sourceFile(file, ''), start: 0, end: 0 }, message);
  let text;
  try {
    const stats = statSync(path.join(root, file));
    if (!stats.isFile()) return undefined;
    if (stats.size > MAX_FILE_SIZE) throw atStart('limit', 'This file is larger than 1 MiB.');
    text = decodeRaw(readFileSync(path.join(root, file)));
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw atStart('invalid', `This file cannot be read: ${messageOf(error)}`);
  }
  return parseYaml(sourceFile(file, text.replace(/\r(?!\n)/g, '\n')));
}

function listDirectory(root: string, directory: string) {
  try {
    const entries = readdirSync(path.join(root, directory), { withFileTypes: true });
    return entries.sort((a, b) => compareText(a.name, b.name));
  } catch (error) {
    // A build can leave directories that only root may read.
    if (directory !== WORKFLOWS || !existsSync(path.join(root, directory))) return [];
    throw new GuardError(`Cannot read ${WORKFLOWS}: ${messageOf(error)}`);
  }
}

function* actionDirectories(root: string, directory = '.'): Generator<string> {
  const entries = listDirectory(root, directory);
  const has = (name: string) => entries.some((entry) => entry.name === name);
  if (directory !== '.' && has('.git')) return;
  if (MANIFESTS.some(has)) yield directory;
  for (const entry of entries) {
    if (!entry.isDirectory() || SKIPPED_DIRECTORY.test(entry.name)) continue;
    yield* actionDirectories(root, path.posix.join(directory, entry.name));
  }
}

/** The path in a `./` or `$/` reference, unless it leaves the repository. */
function localPath(uses: string): string | undefined {
  const normal = path.posix.join('.', uses.slice(2).replaceAll('\\', '/'), '.');
  return isLocal(uses) && normal.split('/')[0] !== '..' ? normal : undefined;
}

export function loadProject(root: string): Project {
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
    throw new GuardError(`${quote(root)} is not a directory. Set "path" to a repository's root.`);
  }
  const problems: Problem[] = [];
  function read<T>(file: string, reader: (tree: Node) => T, report = true): T | undefined {
    try {
      const tree = readTree(root, file);
      return tree && reader(tree);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (report) problems.push(error);
      return undefined;
    }
  }

  const files = listDirectory(root, WORKFLOWS)
    .filter(({ name }) => /\.ya?ml$/.test(name))
    .map(({ name }) => `${WORKFLOWS}/${name}`);
  const byPath = new Map(files.map((file) => [file, read(file, readWorkflow)]));
  const workflows = [...byPath.values()].filter((workflow) => workflow !== undefined);

  const composites: Composite[] = [];
  const localActions = new Map<string, Action>();
  function localAction(directory: string, isUsed: boolean): Action {
    const known = localActions.get(directory);
    if (known) return known;
    const manifest = MANIFESTS.map((name) => path.posix.join(directory, name)).find((file) =>
      existsSync(path.join(root, file)),
    );
    // Elsewhere, a broken file of that name may have nothing to do with GitHub.
    const isAction = isUsed || directory === '.' || directory.startsWith('.github/');
    const tree = manifest === undefined ? undefined : read(manifest, (node) => node, isAction);
    const composite = tree && readComposite(tree);
    const own = ownActionNamed(textOf(get(tree, 'name')));
    const action = {
      name: own ?? `./${directory}`,
      composite: own ? undefined : composite,
      isMissing: !tree,
    };
    localActions.set(directory, action);
    if (composite) {
      composites.push(composite);
      resolveSteps(composite);
    }
    return action;
  }

  const actions = new Map<Step, Action>();
  function resolveSteps(definition: Definition): void {
    for (const step of stepsOf(definition)) {
      if (!step.uses) continue;
      const uses = textOf(step.uses).trim();
      const directory = localPath(uses);
      if (directory) actions.set(step, localAction(directory, true));
      else if (isLocal(uses)) actions.set(step, { name: uses, isMissing: true });
      else actions.set(step, remoteAction(step.uses));
    }
  }
  workflows.forEach(resolveSteps);
  for (const directory of actionDirectories(root)) localAction(directory, false);

  if (files.length + composites.length + problems.length === 0) {
    throw new GuardError(
      `There are no workflows in ${quote(path.join(root, WORKFLOWS))}. ` +
        `Set "path" to the repository's root. In a job, run actions/checkout first.`,
    );
  }
  return {
    root,
    workflows,
    composites,
    problems,
    actionOf: (step) => actions.get(step),
    calledBy: (job) => byPath.get(localPath(textOf(get(job.node, 'uses')).trim()) ?? ''),
  };
}
