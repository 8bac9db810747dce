import {
  get,
  isKnown,
  keyOf,
  parseTemplate,
  partsOf,
  pathOf,
  scalarsIn,
  sourcesOf,
  textOf,
  treesOf,
  type Node,
} from '../../workflow/index.js';
import { describeJob } from '../describe.js';
import type { Rule } from '../rule.js';

/** The ID of a job whose output the value reads. */
function jobReadBy(node: Node): string | undefined {
  const trees = scalarsIn(node).flatMap((scalar) => treesOf(parseTemplate(textOf(scalar))));
  const paths = trees.flatMap(partsOf).map(pathOf);
  return paths.find(([context, , outputs]) => context === 'needs' && outputs === 'outputs')?.[1];
}

export const pinnedRunner: Rule = {
  id: 'pinned-runner',
  title: 'Every rerun goes to the same runners',
  severity: "Error for weighted-runner-select's `label`. A note for any other output of a job.",
  description:
    '"Re-run failed jobs" keeps the outputs of the job that chose the runner. Unless `runs-on` also depends on `github.run_attempt`, each rerun goes to the pool that has just failed.',
  remedy:
    'Pass on the "plan" output of weighted-runner-select, and index it with "github.run_attempt" in "runs-on".',
  example: `
 pick:
   runs-on: ubuntu-latest
   outputs:
-    label: \${{ steps.pool.outputs.label }}
+    plan: \${{ steps.pool.outputs.plan }}
   steps:
     - id: pool
       uses: org/ci-guard/weighted-runner-select@v1
       with: { pools: 'east: 80, west: 20' }
 build:
   needs: pick
-  runs-on: \${{ needs.pick.outputs.label }}
+  runs-on: \${{ fromJSON(needs.pick.outputs.plan)[github.run_attempt] }}
   steps:
     - run: make`,

  *checkRun(run) {
    for (const job of run.jobs) {
      const place = get(job.definition.node, 'runs-on');
      const value = keyOf(job.runsOn);
      const sources = sourcesOf(value);
      if (!place || job.definition.kind !== 'job' || isKnown(value) || sources.includes('attempt'))
        continue;
      const isLabel = sources.includes('pool-label');
      const chooser = jobReadBy(place);
      if (!isLabel && !chooser) continue;
      const what = isLabel ? 'the "label" output of weighted-runner-select' : 'an output';
      yield {
        severity: isLabel ? 'error' : 'note',
        place,
        job: job.definition,
        message: `Job ${describeJob(job)} takes its runner from ${what}${chooser ? ` in "${chooser}"` : ''}, which stays the same when failed jobs are rerun.`,
      };
    }
  },
};
