import { canBothHold, orderOf, type StepRun } from '../../workflow/index.js';
import { placeOf, placeOfDownload, siteOf, twoOfEach } from '../artifacts.js';
import { describeDownload, describeJob } from '../describe.js';
import type { Rule } from '../rule.js';

/** The first major version that uploads a record. */
const BUILDERS = new Map([
  ['docker/build-push-action', 6],
  ['docker/bake-action', 5],
]);

function uploadsRecord({ action, env }: StepRun): boolean {
  const since = BUILDERS.get(action?.name ?? '');
  const isOn = (name: string) => /^(true)?$/i.test(env.get(name) ?? '');
  return (
    since !== undefined &&
    (action?.major ?? since) >= since &&
    isOn('DOCKER_BUILD_SUMMARY') &&
    isOn('DOCKER_BUILD_RECORD_UPLOAD') &&
    /^(false)?$/i.test(env.get('DOCKER_BUILD_NO_SUMMARY') ?? '')
  );
}

export const dockerBuildRecord: Rule = {
  id: 'docker-build-record',
  title: 'A download of all artifacts takes Docker build records',
  severity: 'Warning.',
  description:
    'docker/build-push-action 6 and docker/bake-action 5, and later versions, upload a `.dockerbuild` record that is not a zip. A download of all artifacts takes it too. Before version 8, download-artifact fails on it. Since then, it lands among your files.',
  remedy:
    'Set "pattern" to the artifacts that you need, or set DOCKER_BUILD_RECORD_UPLOAD to false for the build.',
  example: `
 build:
   runs-on: ubuntu-latest
   steps:
     - uses: docker/build-push-action@v6
     - uses: actions/upload-artifact@v7
       with: { name: digests-amd64, path: digests }
 publish:
   needs: build
   runs-on: ubuntu-latest
   steps:
     - uses: actions/download-artifact@v8
+      with: { pattern: digests-* }`,

  *checkRun(run) {
    const builds = twoOfEach(run.steps.filter(uploadsRecord), siteOf);
    for (const download of run.distinctDownloads) {
      const { step, by } = download;
      if (
        by !== 'everything' ||
        !step.action?.name.startsWith('actions/') ||
        (step.action.major ?? 4) < 4
      )
        continue;
      // The record is uploaded at the end of the job.
      const build = builds.find(
        (each) =>
          each.job !== step.job &&
          orderOf(each, step) !== 'after' &&
          canBothHold(each.condition, step.condition) !== false,
      );
      if (!build) continue;
      yield {
        severity: 'warning',
        place: placeOfDownload(download),
        step,
        other: { step: build, place: placeOf(build) },
        message: `${describeDownload(download)}, including the build record that ${build.action?.name ?? ''} uploads in ${describeJob(build.job)}.`,
      };
    }
  },
};
