import { branchesOf, get, textOf } from '../../workflow/index.js';
import { conflictsIn, type Conflict } from '../conflicts.js';
import { describeBoth, quoted } from '../describe.js';
import type { Rule } from '../rule.js';

/** Such jobs can each download the artifact, add to it and replace it. */
function runOneAtATime({ first, second, order }: Conflict): boolean {
  const [job] = branchesOf(first.step.job, second.step.job) ?? [];
  return (
    order === 'siblings' && textOf(get(job?.definition.node, 'strategy', 'max-parallel')) === '1'
  );
}

export const overwriteRace: Rule = {
  id: 'overwrite-race',
  title: 'Jobs overwrite one artifact in no fixed order',
  severity: 'Error. A warning in the same cases as `name-collision`.',
  description:
    '`overwrite: true` hides a name collision between jobs that do not wait for each other. The run passes, but the artifact has the files of only one job, so a release can lack the others.',
  remedy:
    'Give each upload its own name, remove "overwrite", and download with "pattern". If one job should replace the artifact of another, list that one in "needs".',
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
-        overwrite: true
+        name: wheels-\${{ matrix.os }}
         path: dist`,

  *checkRun(run, others) {
    for (const found of conflictsIn(run, others)) {
      if ('undecided' in found || found.order === 'before') continue;
      const { first, second } = found;
      if (!first.overwrite && !second.overwrite) continue;
      yield runOneAtATime(found)
        ? { undecided: second.step }
        : found.fault(
            `${describeBoth(first.step, second.step)} both upload ${quoted(second.name)} in no fixed order, and "overwrite" keeps the files of only one.`,
          );
    }
  },
};
