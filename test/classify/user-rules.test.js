import path from 'node:path';
import { loadRules } from '../../src/classify/user-rules.js';
import { scratch } from '../rig/scratch.js';
import { COMPILE_ERROR, NO_HOST, NO_SPACE, classify } from './classifying.js';

const load = (content) => loadRules(path.join(scratch({ rules: content }), 'rules'));

test('the first line that a user rule matches decides, before any built-in rule', async () => {
  const rules = load(`
    - { name: licence, category: network, contains: 'no licence (flexlm)' }
    - { name: gpu, category: runner-lost, pattern: '(?i)^gpu \\d+ fell' }`);
  const log = `${COMPILE_ERROR}\n2026-01-05T10:00:00.0Z   GPU 3 fell off\nNo licence (FlexLM)`;
  expect(await classify(log, { rules })).toMatchObject({
    rule: 'gpu',
    infra: true,
    evidence: ['GPU 3 fell off'],
  });
  expect(await classify('No licence (FlexLM)', { rules, offline: true })).toMatchObject({
    rule: 'licence',
    infra: false,
  });
});

test.each(['contains', 'pattern'])('%s with decomposed accents matches both forms', async (key) => {
  const rules = load(`- { category: network, ${key}: ${'échec ≠ 실패'.normalize('NFD')} }`);
  for (const form of ['NFC', 'NFD']) {
    expect((await classify('échec ≠ 실패'.normalize(form), { rules })).category).toBe('network');
  }
});

test.each(['[\\u037e-\\u03ff]', '[\\u2126-\\u212b]', '\\uFFFD'])(
  'the pattern "%s" matches no ASCII text',
  async (pattern) => {
    const rules = load(`- { category: network, pattern: "boom|${pattern}" }`);
    expect((await classify('all is well', { rules })).category).toBe('unknown');
    expect((await classify('boom', { rules })).category).toBe('network');
  },
);

test('ignore hides a line from the built-in rules', async () => {
  const rules = load('- { category: ignore, contains: libcore.a }');
  expect((await classify(`${NO_SPACE}\n${NO_HOST}`, { rules })).category).toBe('network');
});

test.each([
  '- category: disk-full\n  contains: 1.10\n',
  '\ufeffrules:\r\n  - Category: Disk Full \r\n    contains: "1.10"\r\n',
  '{\n\t"rules": [\n\t\t{ "category": "DISK_FULL", "contains": "1.10" }\n\t]\n}',
  '- category:\u00a0disk-full\n\u00a0 contains: 1.10\n',
  '// ours\n{ "rules": [{ "category": "disk-full", "contains": "1.10" }] }',
  '[{ "category": "disk-full", // ours\n /* exact */ "contains": 1.10 }]',
  '// ours\n- category: disk-full\n  contains: |\n    1.10\n\t// exact\n',
  Buffer.from('\ufeff[{"category":"disk-full","contains":1.10}]', 'utf16le').swap16(),
])('%j is the same rule', (content) => {
  expect(load(content)).toEqual([{ name: 'number 1', category: 'disk-full', pattern: /1\.10/i }]);
});

test.each(['', '# none yet\n', 'rules:\n', '[]'])('%j has no rules', (content) => {
  expect(load(content)).toEqual([]);
});

test.each([
  ['- { name: a, category: netwrok, contains: x }', /rule "a", "category" cannot be "netwrok"/],
  ['- { category: network }', /rule 1, exactly one of "contains" and "pattern"/],
  ['- { category: network, contains: x, pattern: x }', /exactly one of "contains" and "pattern"/],
  ['- { category: network, regex: x }', /"regex" cannot be used. Valid keys are/],
  ['- { category: network, pattern: [a-z] }', /must be text/],
  ['- { category: network, pattern: "\\bx" }', /single quotes/],
  ['- { category: network, pattern: x| }', /matches an empty line/],
  ['- { category: network, pattern: x, sample: y }', /"sample" does not match/],
  ['- { contains: x }', /"category" is missing/],
  ['- text', /the keys .* are required/],
  ['category: network', /must contain a list/],
  ['- a: [', /line 1/],
  [Buffer.from('- category: network\n  contains: échec', 'latin1'), /rule 1.* as UTF-8/],
])('%s is rejected', (content, message) => {
  expect(() => load(content)).toThrow(message);
});

test('a file that is missing or too large is named', () => {
  expect(() => loadRules('no-rules.yml')).toThrow(/"no-rules.yml".*does not exist/);
  expect(() => load('#'.repeat(2 ** 20 + 1))).toThrow(/larger than 1 MiB/);
});
