import { RUN_ATTEMPT, orderOf, sourcesOf } from '../../workflow/index.js';
import { placeOfDownload, placeOfUpload, siteOf, twoOfEach } from '../artifacts.js';
import { describeDownload, describeJob } from '../describe.js';
import { takes } from '../matching.js';
import type { Rule } from '../rule.js';

export const attemptInName: Rule = {
  id: 'attempt-in-name',
  title: "A download uses its own attempt number for another job's artifact",
  severity: 'Error.',
  description:
    '"Re-run failed jobs" does not rerun a job that passed, so its artifact keeps the old attempt number. A later job that builds the name from its own `github.run_attempt` then looks for an artifact that does not exist.',
  remedy: 'Pass the name in an output of the job that uploads, or leave the attempt out of it.',
  example: `
 build:
   runs-on: ubuntu-latest
+  outputs:
+    artifact: app-\${{ github.run_attempt }}
   steps:
     - uses: actions/upload-artifact@v7
       with:
         name: app-\${{ github.run_attempt }}
         path: dist
 test:
   needs: build
   runs-on: ubuntu-latest
   steps:
     - uses: actions/download-artifact@v8
       with:
-        name: app-\${{ github.run_attempt }}
+        name: \${{ needs.build.outputs.artifact }}`,

  *checkRun(run) {
    // A condition on the attempt shows that its author has thought of reruns.
    const suspects = run.distinctDownloads.filter(
      ({ text, step }) =>
        text.includes(RUN_ATTEMPT) && !sourcesOf(String(step.condition)).includes('attempt'),
    );
    for (const download of twoOfEach(suspects, ({ step }) => siteOf(step))) {
      const { step } = download;
      const certain = run.index.takenBy(download);
      const possible =
        certain.length > 0
          ? certain
          : run.uploads.filter((each) => each.isCertain && takes(download, each.name) !== false);
      const earlier = possible.filter((upload) => orderOf(upload.step, step) === 'before');
      const [upload] = earlier;
      if (!upload || earlier.some((each) => each.step.job === step.job)) continue;
      yield {
        severity: 'error',
        place: placeOfDownload(download),
        step,
        other: { step: upload.step, place: placeOfUpload(upload) },
        message: `${describeDownload(download)}. If it is rerun without ${describeJob(upload.step.job)}, which uploads that, the attempt numbers differ.`,
      };
    }
  },
};
