// Each file in logs/ holds short, made-up logs. `@@ category: title` starts one.
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { classify } from './classifying.js';

const DIRECTORY = path.join(import.meta.dirname, 'logs');

const logsIn = (file) =>
  readFileSync(path.join(DIRECTORY, file), 'utf8')
    .split(/^@@ (?!-)/m)
    .slice(1)
    .map((section) => /^(\S+): (.*)([^]*)/.exec(section).slice(1));

describe.each(readdirSync(DIRECTORY))('%s', (file) => {
  test.each(logsIn(file))('%s: %s', async (category, _, log) => {
    expect(await classify(log)).toMatchObject({ category });
  });
});
