import fc from 'fast-check';
import YAML from 'yaml';
import { DOWNLOAD, RETRY, TARGET, UPLOAD, migrateText, withSteps } from './migrating.js';

const COMMIT = 'a1'.repeat(20);

/** Takes a diff of a list of steps. */
function expectDiff(diff, options) {
  const side = (other) =>
    withSteps(diff.replace(new RegExp(`\\n[${other}].*`, 'g'), '').replace(/\n./g, '\n'));
  const result = migrateText(side('+'), options);
  expect(result.text).toBe(side('-'));
  return result;
}

test.each(
  Object.entries({
    'no with, after a lone dash': `
 -
-  uses: "${DOWNLOAD}@v4" # all of them
+  uses: "org/ci-guard/safe-fetch@v1" # all of them
+  with:
+    layout: separate
   name: Download
 `,
    'an empty with': `
-- uses: ${DOWNLOAD}@v4
+- uses: org/ci-guard/safe-fetch@v1
   with: # nothing
+    layout: separate
     # name: wheels`,
    'flow mappings': `
-- { uses: ${DOWNLOAD}@v4 }
-- { uses: ${DOWNLOAD}@v4, with: {} }
-- { uses: ${UPLOAD}@v4, with: { path: dist, } }
-- { uses: ${RETRY}@v3, with: { warning_on_retry: true, shell: bash, timeout_seconds: 9 } }
+- { uses: org/ci-guard/safe-fetch@v1, with: { layout: separate } }
+- { uses: org/ci-guard/safe-fetch@v1, with: { layout: separate } }
+- { uses: org/ci-guard/safe-upload@v1, with: { path: dist, unique: false, } }
+- { uses: org/ci-guard/safe-retry@v1, with: { shell: 'bash {0}', timeout: 9s } }`,
    'a block scalar at the end of the file': `
-- uses: ${UPLOAD}@v7
+- uses: org/ci-guard/safe-upload@v1
   with:
        path: |
          dist
          # not a comment
+       unique: false`,
    'a block scalar that keeps its blank lines': `
-- uses: ${UPLOAD}@v7
+- uses: org/ci-guard/safe-upload@v1
   with:
     path: |+
       dist
 
+    unique: false
 - run: make`,
    'the comment of a removed input': `
-- uses: ${RETRY}@v3
+- uses: org/ci-guard/safe-retry@v1
   with:
-    'timeout_minutes': "5" # slow
-    warning_on_retry: false # too noisy
-    polling_interval_seconds: 5
+    'timeout': "5m" # slow
+    shell: bash {0}
+    # too noisy`,
    'expressions in quoted and folded scalars': `
 - id: r
-  uses: ${RETRY}@v3
-  with: { shell: sh, timeout_seconds: 9 }
+  uses: org/ci-guard/safe-retry@v1
+  with: { shell: 'sh {0}', timeout: 9s }
-- name: 'It''s \${{ steps.r.outputs[''exit_code''] }}'
-  run: "echo \\"\\u00e9\\"\\n\${{ steps.r.outputs.exit_code }}"
+- name: 'It''s \${{ steps.r.outputs[''exit-code''] }}'
+  run: "echo \\"\\u00e9\\"\\n\${{ steps.r.outputs.exit-code }}"
   if: >- # steps.r.outputs.exit_code
     always() &&
-      steps.r.outputs.total_attempts > 1
+      steps.r.outputs.attempts > 1`,
    'a parallel group, and the steps after it': `
 - parallel:
     - run: make
-    - { id: r, uses: ${RETRY}@v3, with: { shell: sh, timeout_seconds: 9 } }
+    - { id: r, uses: org/ci-guard/safe-retry@v1, with: { shell: 'sh {0}', timeout: 9s } }
 - uses: actions/checkout@v5
-- uses: ${DOWNLOAD}@v8
+- uses: org/ci-guard/safe-fetch@v1
 - parallel:
-    - { if: steps.r.outputs.total_attempts > 1, run: make }
+    - { if: steps.r.outputs.attempts > 1, run: make }`,
    'anchors whose aliases all move': `
 - &first
-  uses: &upload ${UPLOAD}@v7
+  uses: &upload org/ci-guard/safe-upload@v1
   with: &inputs
     path: &path dist
+    unique: false
 - *first
 - uses: *upload
   with: *inputs
 - uses: *upload
   with:
     path: *path
+    unique: false`,
  }),
)('%s', (_, diff) => {
  expect(expectDiff(diff).reasons).toEqual([]);
});

test.each(
  Object.entries({
    'inputs that another action has too': `
 - uses: ${UPLOAD}@v7
   with: &inputs
     path: dist
-- uses: ${DOWNLOAD}@v8
+- uses: org/ci-guard/safe-fetch@v1
   with: *inputs`,
    'a version that a step which stays has too': `
 - uses: &upload ${UPLOAD}@v7
   with: { path: dist }
 - uses: *upload
   with: { path: dist, retention-days: 5d }
-- uses: ${DOWNLOAD}@v8
+- uses: org/ci-guard/safe-fetch@v1`,
    'a value that another input has too': `
 - uses: ${RETRY}@v3
   with: { timeout_minutes: &three 3, max_attempts: *three }`,
  }),
)('an anchor on %s keeps the step', (_, diff) => {
  expect(expectDiff(diff).reasons).toContainEqual(expect.stringContaining('YAML anchor'));
});

test('a step stays if a comment would be lost', () => {
  const { reasons } = expectDiff(`
 - uses: ${RETRY}@v3
   with:
     timeout_minutes: 1
     warning_on_retry: # too noisy
       false`);
  expect(reasons).toEqual([expect.stringContaining('would remove a comment')]);
});

test.each([
  [' # v8.0.1', ' # v1', ' # v1.2.0', ''],
  ['  #8.0.1', '  #v1', '  #v1.2.0', ''],
  [' # tag=v8', ' # tag=v1', ' # tag=v1.2.0', ''],
  [' # renovate: tag=v8.0.1', ' # renovate: tag=v1', ' # renovate: tag=v1.2.0', ''],
  [' # pin@v8', ' # pin@v1', ' # pin@v1.2.0', ''],
  [
    ` # ratchet:${DOWNLOAD}@v8`,
    ' # ratchet:org/ci-guard/safe-fetch@v1',
    ' # ratchet:org/ci-guard/safe-fetch@v1.2.0',
    '',
  ],
  [` # ${DOWNLOAD}@v8`, ' # org/ci-guard/safe-fetch@v1', ' # org/ci-guard/safe-fetch@v1.2.0', ''],
  [' # v8 for speed', ' # v1 for speed', ' # v1.2.0 for speed', ' # for speed'],
  [' # v8 # zizmor: ok', ' # v1 # zizmor: ok', ' # v1.2.0 # zizmor: ok', ' # zizmor: ok'],
])('the version comment "%s" follows the new ref', (comment, ...expected) => {
  const before = withSteps(`\n- uses: ${DOWNLOAD}@${'b'.repeat(40)}${comment}\n`);
  const targets = [{}, { ref: COMMIT, version: 'v1.2.0' }, { ref: COMMIT }];
  const after = targets.map((each) => migrateText(before, { target: { ...TARGET, ...each } }).text);
  expect(after.map((text) => /safe-fetch@\w+(.*)/.exec(text)[1])).toEqual(expected);
});

test.each(['3.12 wheels only', 'v8 is faster', 'TODO: v9'])('the remark "%s" stays', (remark) => {
  expectDiff(`
-- uses: ${DOWNLOAD}@v8 # ${remark}
+- uses: org/ci-guard/safe-fetch@v1 # ${remark}`);
});

test('a commit does not get its version from a later line', () => {
  const { reasons } = expectDiff(`
 - uses: ${DOWNLOAD}@${COMMIT}
 - uses: actions/checkout@${COMMIT} # v5`);
  expect(reasons).toEqual([expect.stringContaining('version is unknown')]);
});

test('a known commit counts for more than its comment', () => {
  expectDiff(`
-- uses: ${DOWNLOAD}@d3f86a106a0bac45b974a628896c90dbdf5c8093 # v8
+- uses: org/ci-guard/safe-fetch@v1 # v1
+  with:
+    layout: separate`);
});

describe('a workflow in any format', () => {
  const workflowOf = (steps) => ({
    on: 'push',
    jobs: { build: { 'runs-on': 'ubuntu-latest', steps } },
  });
  const other = {
    name: `é ${UPLOAD}@v4`,
    run: 'echo "it\'s"\necho steps.up.outputs.artifact-id\n',
  };
  const [command, path] = ['make\nmake test\n', 'dist\n!dist/*.tmp\n'];
  const id = 'steps.up.outputs.artifact-id';
  const before = workflowOf([
    { uses: `${DOWNLOAD}@v4` },
    other,
    { id: 'up', with: { name: 'a', path }, uses: `${UPLOAD}@v4` },
    { run: `echo '\${{ ${id} }}'\n` },
    {
      uses: `${RETRY}@v3`,
      with: { warning_on_retry: 'false', command, retry_on: 'error', timeout_minutes: '5' },
    },
  ]);
  const after = workflowOf([
    { uses: 'org/ci-guard/safe-fetch@v1', with: { layout: 'separate' } },
    other,
    { id: 'up', with: { name: 'a', path, unique: false }, uses: 'org/ci-guard/safe-upload@v1' },
    { run: `echo '\${{ ${id} != 'none' && ${id} || null }}'\n` },
    {
      uses: 'org/ci-guard/safe-retry@v1',
      with: { command, 'retry-on': 'any, !124', timeout: '5m', shell: 'bash {0}' },
    },
  ]);

  const STYLES = ['PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_LITERAL', 'BLOCK_FOLDED'];
  const formats = fc.record({
    choices: fc.infiniteStream(fc.noBias(fc.nat(59))),
    indent: fc.integer({ min: 2, max: 5 }),
    indentSeq: fc.boolean(),
    lineWidth: fc.constantFrom(0, 60),
    lineBreaks: fc.constantFrom(['\n'], ['\r\n'], ['\n', '\r\n']),
    mark: fc.constantFrom('', '\ufeff'),
    end: fc.constantFrom('', '\n', '\n\n# end'),
  });

  function format({ choices, lineBreaks, mark, end, ...options }) {
    const pick = (list) => list[choices.next().value % list.length];
    const sometimes = () => pick([true, false, false, false, false]);
    const document = new YAML.Document(before, { aliasDuplicateObjects: false });
    let comments = 0;
    YAML.visit(document, {
      Map(_, node, { length }) {
        node.flow = length > 6 && sometimes();
      },
      Scalar(role, node, parents) {
        node.type = pick(role === 'key' ? STYLES.slice(0, 3) : STYLES);
        const isRemoved = parents.at(-1).key?.value === 'warning_on_retry';
        if (isRemoved || parents.some(({ flow }) => flow) || !sometimes()) return;
        node[role === 'key' ? 'commentBefore' : 'comment'] = ` note ${++comments}`;
        node.spaceBefore = role === 'key' && sometimes();
      },
    });
    const text = document.toString(options).trimEnd() + end;
    return mark + text.replaceAll('\n', () => pick(lineBreaks));
  }

  /** What is left of a text without the words and marks that the migration may add or remove. */
  const EDITED =
    /[\w/-]+@v\d|with|layout|separate|unique|false|warning_on_retry|retry.on|error|any|!124|timeout(_minutes)?|5m?|shell|bash|\{0\}|steps[\w.-]+|!=|none|null|&&|\|\||[\s'",:{}>|-]/g;
  const untouched = (text) => text.replace(EDITED, '');
  const isUnrelated = (line) => /^\s*(#|on|jobs|build|runs-on|make|!?dist)[^,{}]*$/.test(line);
  const unrelatedLines = (text) =>
    text.split(/(?<=\n)/).filter((line) => isUnrelated(line) && line.endsWith('\n'));

  test('gives the same tree, keeps the other text, and does not change again', () => {
    const property = fc.property(formats, (options) => {
      const source = format(options);
      // In a narrow line, the library can write a folded scalar with another value.
      fc.pre(JSON.stringify(YAML.parse(source)) === JSON.stringify(before));
      const { text, reasons } = migrateText(source);
      expect(reasons).toEqual([]);
      expect(YAML.parse(text)).toEqual(after);
      expect(untouched(text)).toBe(untouched(source));
      expect(unrelatedLines(text)).toEqual(unrelatedLines(source));
      expect(text.startsWith('\ufeff')).toBe(options.mark !== '');
      if (options.lineBreaks.length === 1) {
        expect([...new Set(text.match(/\r?\n/g))]).toEqual(options.lineBreaks);
      }
      expect(migrateText(text).files).toEqual([]);
    });
    fc.assert(property, { numRuns: Number(process.env.ROUNDS ?? 100) });
  });
});
