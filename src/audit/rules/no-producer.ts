import { illegalCharacterIn } from '../../naming/index.js';
import {
  describeTrigger,
  inputOf,
  knownParts,
  orderOf,
  orderOfJobs,
  type Order,
} from '../../workflow/index.js';
import { continuesOnError, placeOfDownload, siteOf, type ArtifactRun } from '../artifacts.js';
import { isDeletedBefore } from '../deletions.js';
import { describeDownload, describeJob, quoted } from '../describe.js';
import type { Download } from '../downloads.js';
import { takes } from '../matching.js';
import type { Fault, Rule, Undecided } from '../rule.js';
import { isUnfamiliar, type Upload } from '../uploads.js';

const MAX_NAMES = 5;
/** Each search reads all uploads. A step may read this many, however large its matrix is. */
const MAX_COMPARISONS = 20_000;

const isImpossible = ({ by, text }: Download) =>
  by === 'name' && illegalCharacterIn(text) !== undefined;

function mayProduce({ name, step, isCertain }: Upload, download: Download): boolean {
  if (step.definition === download.step.definition) return false;
  const taken = takes(download, name);
  if (taken !== undefined) return taken;
  // An upload that comes later is only of use to a rerun, and such a download has a condition.
  if (
    orderOf(step, download.step) === 'after' &&
    download.step.condition === true &&
    !continuesOnError(download.step)
  )
    return false;
  // Any pattern could fit `*.dockerbuild`, but one that is meant for it says so.
  const hints = knownParts(name).flatMap((part) => part.match(/[a-z]+/gi) ?? []);
  return isCertain || hints.length === 0 || hints.some((hint) => download.text.includes(hint));
}

const opaqueJob = ({ jobs }: ArtifactRun, { step }: Download, ...orders: Order[]) =>
  jobs.find((job) => job.isOpaque && orders.includes(orderOfJobs(job, step.job)));

function mayHaveProducer(download: Download, run: ArtifactRun): boolean {
  if (isImpossible(download)) return false;
  return (
    run.trigger.event === undefined ||
    run.uploads.some((upload) => mayProduce(upload, download)) ||
    opaqueJob(run, download, 'before') !== undefined
  );
}

/** Something that we know nothing about, and that could upload the artifact. */
function unknownUploader(download: Download, run: ArtifactRun): string | undefined {
  if (isImpossible(download)) return undefined;
  const job = opaqueJob(run, download, 'unordered', 'siblings');
  const step = run.steps.find(
    (each) => isUnfamiliar(each) && orderOf(each, download.step) === 'before',
  );
  return step?.action?.name ?? (job && describeJob(job));
}

/** Whether another trigger runs a step or job that this run skips, and that may upload it. */
function mayHaveProducerIn(other: ArtifactRun, download: Download, run: ArtifactRun): boolean {
  const inThisRun = new Set(run.uploads.map(({ step, name }) => `${siteOf(step)} ${name}`));
  const opaqueJobs = ({ jobs }: ArtifactRun) => jobs.filter(({ isOpaque }) => isOpaque).length;
  return (
    opaqueJobs(other) > opaqueJobs(run) ||
    other.uploads.some(
      ({ step, name }) =>
        !inThisRun.has(`${siteOf(step)} ${name}`) && takes(download, name) !== false,
    )
  );
}

function describeUploads({ uploads }: ArtifactRun, download: Download): string {
  const others = uploads.filter(
    ({ isCertain, step }) => isCertain && step.definition !== download.step.definition,
  );
  const names = [...new Set(others.map(({ name }) => quoted(name)))];
  if (names.length === 0) return '';
  const more = names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : '';
  return ` The run uploads ${names.slice(0, MAX_NAMES).join(', ')}${more}.`;
}

const isOptional = ({ step }: Download) =>
  continuesOnError(step) || /^(warn|ignore)$/.test(inputOf(step, 'if-no-match'));

/** An unknown condition may be there to skip just the triggers or matrix jobs that have no upload. */
function mayBeSkipped({ step }: Download, run: ArtifactRun, worksElsewhere: boolean): boolean {
  const worksInOtherJob = (other: Download) =>
    other.step.definition === step.definition &&
    other.step.condition !== step.condition &&
    run.index.takenBy(other).length > 0;
  return step.condition !== true && (worksElsewhere || run.distinctDownloads.some(worksInOtherJob));
}

function judge(download: Download, run: ArtifactRun, others: ArtifactRun[]): Fault | Undecided {
  const { step, by, text } = download;
  if (mayHaveProducer(download, run)) return { undecided: step };

  const { definition } = run;
  const hasCaller =
    !isImpossible(download) &&
    definition.kind === 'workflow' &&
    definition.events.includes('workflow_call');
  const dependsOnTrigger = others.some((other) => mayHaveProducerIn(other, download, run));
  // For some triggers, a pattern or an optional download may be meant to find nothing.
  const mayFindNothing = dependsOnTrigger && (by !== 'name' || isOptional(download));
  if (mayFindNothing || mayBeSkipped(download, run, dependsOnTrigger || hasCaller))
    return { undecided: step };

  const uploader = unknownUploader(download, run) ?? (hasCaller ? 'a caller' : undefined);
  const when = dependsOnTrigger ? ` on ${describeTrigger(run.trigger)}` : '';
  const unless = uploader ? `, unless ${uploader} does` : '';
  const isBaseName = by === 'name' && run.uploads.some(({ name }) => name.startsWith(`${text}--`));
  return {
    severity: uploader || isOptional(download) ? 'warning' : 'error',
    place: placeOfDownload(download),
    step,
    message:
      `${describeDownload(download)}, but no step uploads ${by === 'name' ? 'it' : 'one'}${when}${unless}.` +
      describeUploads(run, download),
    remedy: isBaseName
      ? `safe-upload gives each matrix job its own name. Use "pattern: ${text}--*" here, or set "unique: false" there.`
      : undefined,
  };
}

/** A download by name of an artifact that is always deleted first, as by `delete-merged`. */
function judgeDeleted(download: Download, taken: Upload[], run: ArtifactRun): Fault | undefined {
  const { step, by } = download;
  if (by !== 'name' || !taken.every((upload) => isDeletedBefore(step, upload, run.deletions)))
    return undefined;
  return {
    severity: isOptional(download) ? 'warning' : 'error',
    place: placeOfDownload(download),
    step,
    message: `${describeDownload(download)}, but an earlier step deletes it.`,
    remedy: 'Download the merged artifact, or delete this one later.',
  };
}

export const noProducer: Rule = {
  id: 'no-producer',
  title: 'A download has no upload',
  severity:
    'Error. A warning if an unfamiliar action earlier in the run, or a remote workflow beside it, could upload it, if the workflow can also be called, or if the step is allowed to fail or to find nothing.',
  description:
    'No upload of the run has the name that a download asks for, or matches its pattern, or the artifact is deleted first. A wrong name fails the job. A wrong pattern passes with no files.',
  remedy:
    'Use the name that the upload has. A pattern matches the names of artifacts, not of their files. For an artifact of another run, set "run-id" and "github-token".',
  example: `
 build:
   runs-on: ubuntu-latest
   steps:
     - uses: actions/upload-artifact@v7
       with: { name: wheels-linux, path: dist }
 publish:
   needs: build
   runs-on: ubuntu-latest
   steps:
     - uses: actions/download-artifact@v8
       with:
-        pattern: '*.whl'
+        pattern: wheels-*`,

  *checkRun(run, others) {
    const unknown = run.downloads.filter(({ by, ignored }) => by === 'unknown' && !ignored);
    for (const { step } of [...unknown, ...run.skippedDownloads]) yield { undecided: step };
    const compared = new Map<string, number>();
    for (const download of run.distinctDownloads) {
      const { step } = download;
      const taken = run.index
        .takenBy(download)
        .filter((each) => each.step.definition !== step.definition);
      if (taken.length > 0) {
        const deleted = judgeDeleted(download, taken, run);
        if (deleted) yield deleted;
        continue;
      }
      const count = compared.get(siteOf(step)) ?? 0;
      compared.set(siteOf(step), count + run.uploads.length);
      yield count < MAX_COMPARISONS ? judge(download, run, others) : { undecided: step };
    }
  },
};
