import { isKnown, mayEqual } from '../../workflow/index.js';
import { siteOf, twoOfEach, type ArtifactRun } from '../artifacts.js';
import { conflictsIn } from '../conflicts.js';
import { describeBoth, quoted } from '../describe.js';
import type { Rule, Undecided } from '../rule.js';

/** Uploads whose names are not the same as another's, but could turn out to be. */
function* unknownNames({ uploads }: ArtifactRun): Generator<Undecided> {
  const certain = uploads.filter(({ isCertain }) => isCertain);
  const open = certain.filter(({ name }) => !isKnown(name));
  for (const { name, step } of twoOfEach(open, (upload) => siteOf(upload.step))) {
    if (certain.some((other) => other.name !== name && mayEqual(name, other.name)))
      yield { undecided: step };
  }
}

export const nameCollision: Rule = {
  id: 'name-collision',
  title: 'Two uploads have one name',
  severity:
    'Error. A warning if it needs a failure, a second job in a dynamic matrix, or files that `if-no-files-found: ignore` says may be absent.',
  description:
    'Two matrix jobs, jobs, calls or steps of one run upload an artifact with the same name. The second upload fails with "(409) Conflict". If the job runs only for a release, that is when you find out.',
  remedy:
    'Put the matrix values or inputs that differ into "name", and download with "pattern". Or use safe-upload, which gives each matrix job its own name.',
  example: `
 build:
   strategy:
     matrix:
       os: [ubuntu-latest, macos-latest]
   runs-on: \${{ matrix.os }}
   steps:
     - uses: actions/upload-artifact@v7
       with:
-        name: wheels
+        name: wheels-\${{ matrix.os }}
         path: dist`,

  *checkRun(run, others) {
    for (const found of conflictsIn(run, others)) {
      if ('undecided' in found) yield found;
      else if (found.order === 'before' || !(found.first.overwrite || found.second.overwrite)) {
        const { first, second } = found;
        const fault = found.fault(
          `${describeBoth(first.step, second.step)} both upload ${quoted(second.name)}, so one fails with a 409 conflict.`,
        );
        const isDerived =
          second.step.action?.name === 'ci-guard/safe-upload' && second.name.includes('--');
        yield isDerived
          ? { ...fault, remedy: 'Set "key" to a value that differs between the two.' }
          : fault;
      }
    }
    yield* unknownNames(run);
  },
};
