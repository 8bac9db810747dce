import {
  branchesOf,
  canBothHold,
  get,
  orderOf,
  scriptOf,
  textOf,
  type StepRun,
} from '../../workflow/index.js';
import {
  continuesOnError,
  placeOfDownload,
  placeOfUpload,
  siteOf,
  twoOfEach,
  type ArtifactRun,
} from '../artifacts.js';
import { describeDownload, describeJob, quoted } from '../describe.js';
import type { Download } from '../downloads.js';
import { takes } from '../matching.js';
import type { Fault, Rule, Severity, Undecided } from '../rule.js';
import type { Upload } from '../uploads.js';

/** Some jobs start early on purpose, and poll for the other job or its artifact. */
function waitsByItself({ job, index }: StepRun): boolean {
  return job.steps.slice(0, index).some(({ action, definition }) => {
    const script = scriptOf(definition);
    const polls =
      /sleep|setTimeout/i.test(script) && /artifact|\/jobs|gh run|listJobs/i.test(script);
    const title = textOf(get(definition.node, 'name'));
    const names = [title, action?.name.split('/').slice(1).join() ?? ''];
    return (
      polls ||
      names.some(
        (name) => /wait/i.test(name) && /artifact|check|job|status|upload|workflow/i.test(name),
      )
    );
  });
}

/** Calls of one workflow that take each other's artifacts are for pattern-overlap. */
const isSameWorkflow = ({ job: { definition: a } }: StepRun, { job: { definition: b } }: StepRun) =>
  a.kind === 'job' && b.kind === 'job' && a.workflow === b.workflow;

const isEarlier = ({ step }: Upload, download: Download) =>
  orderOf(step, download.step) === 'before';

/** The uploads that the download takes only if they happen to be finished. */
function lateUploads(download: Download, taken: Upload[]): Upload[] {
  const { step, by } = download;
  const finished = new Set(
    taken.filter((each) => isEarlier(each, download)).map(({ name }) => name),
  );
  // If it waits for none, it can only be meant for the late ones.
  if (finished.size === 0) return taken;
  if (by === 'name') return [];
  return taken.filter(
    ({ step: other, name }) =>
      orderOf(other, step) === 'unordered' &&
      !other.onlyOnFailure &&
      !finished.has(name) &&
      !(other.job.caller !== step.job.caller && isSameWorkflow(other, step)),
  );
}

const hasHiddenJobs = ({ trigger, jobs }: ArtifactRun) =>
  trigger.event === undefined || jobs.some(({ isOpaque }) => isOpaque);

function mayComeFromElsewhere(download: Download, upload: Upload, run: ArtifactRun): boolean {
  const { step, by } = download;
  const earlier = run.uploads.filter(
    (each) => takes(download, each.name) !== false && isEarlier(each, download),
  );
  if (orderOf(upload.step, step) === 'unordered')
    return by === 'name' && earlier.some(({ isCertain }) => isCertain);
  // An upload that comes later may have been made by an earlier attempt, or replace a hidden one.
  return (
    earlier.length > 0 ||
    continuesOnError(step) ||
    (step.condition !== true && step.condition !== upload.step.condition) ||
    (by !== 'name' && step.job === upload.step.job) ||
    hasHiddenJobs(run)
  );
}

function explain({ step }: Download, upload: Upload): [reason: string, remedy: string] {
  const branches = branchesOf(upload.step.job, step.job);
  const name = quoted(upload.name);
  if (!branches) return [`a later step uploads ${name}`, 'Move the download after the upload.'];
  const producer = `${describeJob(upload.step.job, step.job)}, which uploads ${name}`;
  const [needed, job] = branches.map(({ definition }) =>
    definition.kind === 'job' ? definition.id : '',
  );
  const remedies = {
    unordered: `Add "${needed ?? ''}" to "needs" of the job "${job ?? ''}".`,
    siblings: 'Jobs of one matrix cannot wait for each other. Move the upload to a job of its own.',
  };
  const order = orderOf(upload.step, step);
  return order === 'unordered' || order === 'siblings'
    ? [`does not wait for ${producer}`, remedies[order]]
    : [`${producer}, runs only after it`, 'Move the download to a later job.'];
}

function fault(download: Download, upload: Upload, severity: Severity, advice = ''): Fault {
  const [reason, remedy] = explain(download, upload);
  return {
    severity,
    place: placeOfDownload(download),
    step: download.step,
    other: { step: upload.step, place: placeOfUpload(upload) },
    message: `${describeDownload(download, upload.step.job)}, but ${reason}.`,
    remedy: remedy + advice,
  };
}

function judge(download: Download, run: ArtifactRun): Fault | Undecided | undefined {
  const { step, by } = download;
  const taken = run.index.takenBy(download).filter((upload) => upload.step !== step);
  const bothRun = (upload: Upload) => canBothHold(upload.step.condition, step.condition);
  const late = lateUploads(download, taken).filter((upload) => bothRun(upload) !== false);
  const upload = late.find(bothRun) ?? late[0];
  if (!upload) return undefined;
  if (waitsByItself(step) || mayComeFromElsewhere(download, upload, run))
    return { undecided: step };

  // A pattern that gets some artifacts in time may just be wider than what this job needs.
  const timely = taken.find((each) => isEarlier(each, download));
  const isForAnotherJob = (other: Download) =>
    isEarlier(upload, other) && takes(other, upload.name) && takes(other, timely?.name ?? '');
  const isMadeFromThem = (other: Download) =>
    other.step.job === upload.step.job && takes(other, timely?.name ?? '');
  const mayBeUnwanted =
    timely !== undefined &&
    (!bothRun(upload) ||
      run.downloads.some((other) => isForAnotherJob(other) || isMadeFromThem(other)));
  if (by !== 'everything' && !mayBeUnwanted) return fault(download, upload, 'error');
  return fault(download, upload, 'warning', ' Or set a "pattern" that leaves it out.');
}

/** The names are unknown, but every upload that could have this one is in a job beside this one. */
function judgeUnknownName(download: Download, run: ArtifactRun): Fault | undefined {
  const { step } = download;
  const possible = run.uploads.filter(
    (each) => each.step !== step && takes(download, each.name) !== false,
  );
  const [upload] = possible;
  const allAreLate = possible.every(
    (each) => each.isCertain && orderOf(each.step, step) === 'unordered',
  );
  if (!upload || !allAreLate || hasHiddenJobs(run) || waitsByItself(step)) return undefined;
  return fault(download, upload, 'warning');
}

export const missingNeeds: Rule = {
  id: 'missing-needs',
  title: 'A download does not wait for its upload',
  severity:
    'Error. A warning for a download of all artifacts, for a name that is partly unknown, and for a pattern that gets some artifacts in time if a later job downloads them all, or if the others are made from them.',
  description:
    'A download sees only the artifacts that are already there. If its job does not need the job that uploads, directly or through others, the result depends on which is faster. With a pattern, the missing files go unnoticed.',
  remedy: 'Add the job that uploads to "needs".',
  example: `
 docs:
   runs-on: ubuntu-latest
   steps:
     - uses: actions/upload-artifact@v7
       with: { name: site, path: site }
 publish:
+  needs: docs
   runs-on: ubuntu-latest
   steps:
     - uses: actions/download-artifact@v8
       with: { name: site }`,

  *checkRun(run) {
    const judged = new Set<string>();
    for (const download of run.distinctDownloads) {
      const site = siteOf(download.step);
      const result = judged.has(site) ? undefined : judge(download, run);
      if (!result) continue;
      judged.add(site);
      yield result;
    }
    const unmatched = run.distinctDownloads.filter((each) => run.index.takenBy(each).length === 0);
    for (const download of twoOfEach(unmatched, ({ step }) => siteOf(step))) {
      const found = judgeUnknownName(download, run);
      if (found) yield found;
    }
  },
};
