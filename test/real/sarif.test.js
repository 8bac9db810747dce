// The audit's SARIF, against the schema that Microsoft's package carries.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import Ajv from 'ajv';
import { runCli } from '../rig/process.js';
import { scratch } from '../rig/scratch.js';

const require = createRequire(import.meta.url);
const validate = new Ajv({ schemaId: 'id' })
  .addMetaSchema(require('ajv/lib/refs/json-schema-draft-04.json'))
  .compile(require('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'));

const upload = (name) =>
  `{ steps: [{ uses: actions/upload-artifact@v7, with: { name: '${name}' } }] }`;

async function sarifOf(files) {
  const cwd = scratch(files);
  await runCli(['audit', '--sarif', 'out.sarif'], { cwd });
  return JSON.parse(readFileSync(path.join(cwd, 'out.sarif'), 'utf8'));
}

test('findings of every shape are valid, and their text stays text', async () => {
  const name = '[a](b) {0}';
  const sarif = await sarifOf({
    '.github/workflows/büild #1.yml': `on: push\njobs:\n  a: ${upload(name)}\n  b: ${upload(name)}\n`,
    '.github/workflows/broken.yml': 'jobs: [',
    '.github/workflows/large.yml': ' '.repeat(2 ** 21),
  });
  expect([validate(sarif), validate.errors]).toEqual([true, null]);

  const { results, tool } = sarif.runs[0];
  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual([
    'invalid-workflow',
    'name-collision',
    'limit-exceeded',
  ]);
  const [, { message, locations, relatedLocations }] = results;
  expect(message.text).toContain('"\\[a\\](b) {{0}}"');
  expect(locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: '.github/workflows/b%C3%BCild%20%231.yml' },
    region: { startLine: 4, startColumn: 66, endLine: 4, endColumn: 78 },
  });
  expect(relatedLocations[0].physicalLocation.region.startLine).toBe(3);

  results[0].level = 'fatal';
  expect(validate(sarif)).toBe(false);
});

test('a report with no findings is valid', async () => {
  const sarif = await sarifOf({
    '.github/workflows/a.yml': `on: push\njobs:\n  a: ${upload('a')}\n`,
  });
  expect([validate(sarif), sarif.runs[0].results]).toEqual([true, []]);
});
