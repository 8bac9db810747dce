import { MAX_ARTIFACT_NAME, illegalCharacterIn } from '../../naming/index.js';
import { describeTrigger, knownParts } from '../../workflow/index.js';
import { placeOfUpload } from '../artifacts.js';
import { describeJob, quoted } from '../describe.js';
import type { Rule } from '../rule.js';
import type { Upload } from '../uploads.js';

function whatIsWrong({ name, isCertain }: Upload): string | undefined {
  const character = isCertain ? illegalCharacterIn(name) : undefined;
  if (character)
    return `contain ${/\s/.test(character) ? 'a line break' : `the character ${character}`}`;
  return knownParts(name).join('').length > MAX_ARTIFACT_NAME
    ? `have over ${MAX_ARTIFACT_NAME} characters`
    : undefined;
}

export const illegalName: Rule = {
  id: 'illegal-name',
  title: "An artifact's name has a character that is not allowed",
  severity: 'Error.',
  description:
    'A name cannot contain `"`, `:`, `<`, `>`, `|`, `*`, `?`, `\\`, `/` or a line break, or have over 256 characters. Such characters usually come from a matrix value like `linux/arm64`, or from `github.ref_name`, which is `123/merge` in a pull request.',
  remedy:
    'Build the name from values that have no such character. Or use safe-upload, which makes a valid name from any matrix.',
  example: `
 build:
   strategy:
     matrix:
       platform: [linux/amd64, linux/arm64]
   runs-on: ubuntu-latest
   steps:
     - uses: actions/upload-artifact@v7
       with:
-        name: image-\${{ matrix.platform }}
+        name: image-\${{ strategy.job-index }}
         path: out`,

  *checkRun(run, others) {
    const wrongSteps = ({ uploads }: typeof run) =>
      new Set(uploads.filter(whatIsWrong).map(({ step }) => step.definition));
    const rightElsewhere = new Set(
      others.flatMap((other) => {
        const wrong = wrongSteps(other);
        return other.uploads.map(({ step }) => step.definition).filter((step) => !wrong.has(step));
      }),
    );
    for (const upload of run.uploads) {
      const { step, name } = upload;
      const wrong = whatIsWrong(upload);
      if (!wrong) continue;
      const dependsOnTrigger = rightElsewhere.has(step.definition);
      if (dependsOnTrigger && step.condition !== true && !step.onlyOnFailure) {
        yield { undecided: step };
        continue;
      }
      const when = dependsOnTrigger ? ` on ${describeTrigger(run.trigger)}` : '';
      yield {
        severity: 'error',
        place: placeOfUpload(upload),
        step,
        message: `In ${describeJob(step.job)}, the name is ${quoted(name)}${when}, but a name cannot ${wrong}.`,
      };
    }
  },
};
