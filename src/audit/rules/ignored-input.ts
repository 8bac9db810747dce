import { quote } from '../../platform/text.js';
import { entriesOf, get, stepsOf, textOf } from '../../workflow/index.js';
import { placeOf } from '../artifacts.js';
import type { Rule } from '../rule.js';

/** The inputs of the actions that ours replace, and ours that do the same. */
const EQUIVALENTS = new Map([
  ['attempt_delay', 'delay'],
  ['attempt_limit', 'max-attempts'],
  ['if_no_artifact_found', 'if-no-match'],
  ['on_retry_command', 'before-retry'],
  ['retry_on_exit_code', 'retry-on'],
  ['retry_wait_seconds', 'delay'],
  ['timeout_minutes', 'timeout'],
  ['timeout_seconds', 'timeout'],
]);

export const ignoredInput: Rule = {
  id: 'ignored-input',
  title: 'An input has no effect',
  severity: 'Error.',
  description:
    "A download has `pattern` beside `name`, a glob in `name`, `run-id` or `workflow` without a token, or several lines in download-artifact's `pattern`. Or one of ci-guard's actions has an input that it does not declare, such as `timeout_minutes` from another retry action. The runner only warns about that, and the time limit is lost.",
  remedy: 'Remove the input, or use the one that does what you meant.',
  example: `
 test:
   runs-on: ubuntu-latest
   steps:
     - uses: org/ci-guard/safe-retry@v1
       with:
         command: make test
-        timeout_minutes: 10
+        timeout: 10m`,

  *checkRun(run) {
    for (const { step, ignored } of run.downloads) {
      if (!ignored) continue;
      const { input, message, remedy } = ignored;
      yield { severity: 'error', place: placeOf(step, input), step, message, remedy };
    }
  },

  *checkFile(definition, project, own) {
    for (const step of stepsOf(definition)) {
      const action = project.actionOf(step)?.name ?? '';
      const declared = own.get(action)?.inputs;
      for (const { key } of declared ? entriesOf(get(step.node, 'with')) : []) {
        const name = textOf(key).toLowerCase();
        if (declared?.includes(name)) continue;
        const meant = [name.replaceAll('_', '-'), EQUIVALENTS.get(name)].find(
          (each) => each && declared?.includes(each),
        );
        yield {
          severity: 'error',
          place: key,
          step,
          message: `${action.replace('ci-guard/', '')} has no input ${quote(textOf(key))}, so it is ignored.`,
          remedy: meant && `Use "${meant}", and check the form of its value in the manual.`,
        };
      }
    }
  },
};
