// Every workflow that a user may copy, and every manifest, read by GitHub's own parser.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import {
  NoOperationTraceWriter,
  convertWorkflowTemplate,
  parseWorkflow,
} from '@actions/workflow-parser';
import { convertActionTemplate, parseAction } from '@actions/workflow-parser/actions/index';
import YAML from 'yaml';
import { catalog } from '../../src/actions/catalog.js';
import { auditFiles } from '../audit/auditing.js';
import { projectRoot } from '../rig/process.js';
import { readManifest } from '../rig/runner.js';

const OUR_ACTION = /^(?:org\/ci-guard(?:\/(.+))?@v1|[$.]\/(.*))$/;

const read = (file) => readFileSync(path.join(projectRoot, file), 'utf8');

const filesIn = (folder, ending) =>
  readdirSync(path.join(projectRoot, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => path.join(folder, name));

/** An example is a whole workflow, or a list of steps, which is put into one. */
function examplesIn(page) {
  const text = read(page);
  return [...text.matchAll(/^( *)```yaml\n([^]*?)^\1```$/gm)].map((match) => {
    const source = match[2].replace(new RegExp(`^${match[1]}`, 'gm'), '');
    const place = `${page}:${text.slice(0, match.index).split('\n').length}`;
    if (!YAML.isSeq(YAML.parseDocument(source).contents)) return [place, source];
    const job = `runs-on: ubuntu-latest\nsteps:\n${source}`.replace(/^/gm, '    ');
    // Its job may get artifacts from elsewhere, as the job of a called workflow does.
    return [place, `on: workflow_call\njobs:\n  example:\n${job}`];
  });
}

function* mistakesInStep(step, job) {
  const match = OUR_ACTION.exec(step.uses);
  if (!match) {
    if (step.uses?.includes('ci-guard')) yield `${step.uses} is not org/ci-guard…@v1`;
    return;
  }
  const folder = match[1] ?? match[2] ?? '.';
  if (!existsSync(path.join(projectRoot, folder, 'action.yml'))) {
    // A documented workflow may use an action of the reader's own repository.
    if (!step.uses.startsWith('./.github/')) yield `${step.uses} does not exist`;
    return;
  }

  const { inputs = {}, outputs = {} } = readManifest(folder);
  const given = step.with ?? {};
  for (const name of new Set([...Object.keys(given), ...Object.keys(inputs)])) {
    if (!(name in inputs)) yield `${step.uses} has no input ${name}`;
    else if (inputs[name].required && !(name in given)) yield `${step.uses} needs ${name}`;
  }
  // safe-retry passes on what its command writes to $GITHUB_OUTPUT.
  const isOutput = (name) => name in outputs || given.command?.includes(`${name}=`);
  for (const [, id, name] of JSON.stringify(job).matchAll(/steps\.([\w-]+)\.outputs\.([\w-]+)/g)) {
    if (id === step.id && !isOutput(name)) yield `${step.uses} has no output ${name}`;
  }
}

const mistakesInSteps = (steps = [], job) => steps.flatMap((s) => [...mistakesInStep(s, job)]);

async function parserErrors(parse, convert, content) {
  const { context, value } = parse({ name: 'file.yml', content }, new NoOperationTraceWriter());
  if (value) await convert(context, value);
  return context.errors.getErrors().map((error) => error.message);
}

async function mistakesInWorkflow(source) {
  const errors = await parserErrors(parseWorkflow, convertWorkflowTemplate, source);
  if (errors.length > 0) return errors;
  return Object.values(YAML.parse(source).jobs).flatMap((job) => mistakesInSteps(job.steps, job));
}

const pages = [
  ...readdirSync(projectRoot).filter((name) => name.endsWith('.md')),
  ...filesIn('docs', '.md'),
];
const workflowFiles = ['.github/workflows', 'test/real/workflows'].flatMap((f) =>
  filesIn(f, '.yml'),
);
const manifests = new Set([
  ...Object.values(catalog).flatMap(({ directory }) =>
    directory ? `${directory}/action.yml` : [],
  ),
  ...filesIn('actions', 'action.yml'),
]);

test.each([...pages.flatMap(examplesIn), ...workflowFiles.map((file) => [file, read(file)])])(
  '%s is a valid workflow',
  async (_, source) => expect(await mistakesInWorkflow(source)).toEqual([]),
);

test.each(pages.flatMap(examplesIn))('%s passes the audit', (_, source) => {
  expect(auditFiles({ '.github/workflows/example.yml': source }).messages).toEqual([]);
});

test.each([...manifests])('%s is a valid manifest', async (file) => {
  const manifest = YAML.parse(read(file));
  expect(await parserErrors(parseAction, convertActionTemplate, read(file))).toEqual([]);
  expect(mistakesInSteps(manifest.runs.steps, manifest)).toEqual([]);
});

test.each([
  ['{ uses: org/ci-guard/safe-fetc@v1 }', 'does not exist'],
  ['{ uses: org/ci-guard/safe-upload }', /@/],
  ['{ uses: org/ci-guard@v1, with: { min-disk: 1 } }', 'has no input min-disk'],
  ['{ uses: org/ci-guard/safe-upload@v1 }', 'needs path'],
  ['{ id: a, uses: org/ci-guard@v1 }, { run: "${{ steps.a.outputs.ram }}" }', 'has no output ram'],
  ['{ run: "${{ 1 + 1 }}" }', "Unexpected symbol: '+'"],
])('the check refuses the steps %s', async (steps, complaint) => {
  const source = `{ on: push, jobs: { a: { runs-on: x, steps: [${steps}] } } }`;
  expect((await mistakesInWorkflow(source)).join()).toMatch(complaint);
});
