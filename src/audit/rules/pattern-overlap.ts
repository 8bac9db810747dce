import {
  callChain,
  get,
  orderOf,
  scalarsIn,
  textOf,
  type JobRun,
  type Node,
} from '../../workflow/index.js';
import {
  placeOfDownload,
  placeOfUpload,
  siteOf,
  twoOfEach,
  type ArtifactRun,
} from '../artifacts.js';
import { isDeletedBefore } from '../deletions.js';
import { describeDownload, describeJob, quoted } from '../describe.js';
import type { Download } from '../downloads.js';
import type { Fault, Rule } from '../rule.js';
import type { Upload } from '../uploads.js';

const takenBy = (download: Download, { index, deletions }: ArtifactRun) =>
  index
    .takenBy(download)
    .filter((upload) => orderOf(upload.step, download.step) !== 'after')
    .filter((upload) => isDeletedBefore(download.step, upload, deletions) === false);

function fault(download: Download, upload: Upload, owner: JobRun): Fault {
  const { step } = download;
  const isCertain = step.job.exists && owner.exists && upload.step.job.exists;
  return {
    severity: isCertain ? 'error' : 'warning',
    place: placeOfDownload(download),
    step,
    other: { step: upload.step, place: placeOfUpload(upload) },
    message: `${describeDownload(download, owner)}, which also takes ${quoted(upload.name)}. That belongs to ${describeJob(owner, step.job)}.`,
  };
}

/** The value, such as `${{ matrix.app }}-*`, from which the pattern is made for each job. */
function templateOf({ step }: Download): Node | undefined {
  const callers = callChain(step.job).map(({ definition }) => definition);
  const blocks = [...callers, ...step.parents].map(({ node }) => get(node, 'with')).reverse();
  return [get(step.definition.node, 'with', 'pattern'), ...blocks]
    .flatMap(scalarsIn)
    .find((scalar) => textOf(scalar).includes('*') && textOf(scalar).includes('${{'));
}

const countStars = ({ text }: Download) => text.split('*').length;

/** `app-*` in one job takes all that `app-api-*` takes in another. */
function widerPattern(downloads: Download[], run: ArtifactRun): Fault | undefined {
  const selections = downloads.map((download) => ({
    download,
    taken: new Set(takenBy(download, run)),
  }));
  const narrowest = new Map<Upload, (typeof selections)[number]>();
  for (const wide of selections.sort((a, b) => a.taken.size - b.taken.size)) {
    const compared = new Set<unknown>();
    // A job with no artifacts of its own is there to take those of all the others.
    if ([...wide.taken].every((upload) => narrowest.has(upload))) continue;
    for (const upload of wide.taken) {
      const narrow = narrowest.get(upload) ?? wide;
      narrowest.set(upload, narrow);
      if (narrow.taken.size === wide.taken.size || compared.has(narrow)) continue;
      compared.add(narrow);
      // A value that is itself a wildcard asks for more on purpose.
      if (countStars(narrow.download) !== countStars(wide.download)) continue;
      if ([...narrow.taken].every((each) => wide.taken.has(each)))
        return fault(wide.download, upload, narrow.download.step.job);
    }
  }
  return undefined;
}

/** A pattern takes what its own job or call uploaded, and what the same step uploads in another. */
function otherCall(download: Download, run: ArtifactRun): Fault | undefined {
  const { job } = download.step;
  const taken = takenBy(download, run);
  const workflowOf = ({ definition }: JobRun) =>
    definition.kind === 'job' ? definition.workflow : undefined;
  for (const unit of job.caller ? [job, job.caller] : [job]) {
    const isOwn = ({ step }: Upload) => callChain(step.job).includes(unit);
    const ownSteps = new Set(taken.filter(isOwn).map(({ step }) => step.definition));
    for (const upload of taken) {
      if (isOwn(upload) || !ownSteps.has(upload.step.definition)) continue;
      const chain = callChain(upload.step.job);
      const counterpart = chain.find((each) =>
        unit === job ? each.definition === job.definition : workflowOf(each) === workflowOf(job),
      );
      if (counterpart)
        return fault(
          download,
          upload,
          unit === job ? counterpart : (counterpart.caller ?? counterpart),
        );
    }
  }
  return undefined;
}

export const patternOverlap: Rule = {
  id: 'pattern-overlap',
  title: "A pattern also takes another job's artifacts",
  severity: 'Error. A warning if it needs a second job in a dynamic matrix.',
  description:
    "One step's pattern, in one matrix job or call, also matches artifacts that are meant for another. `app-*` matches `app-api-linux`. In a reusable workflow, a fixed pattern matches the uploads of every call.",
  remedy:
    'Put the value that tells the jobs or calls apart into the names and the pattern, and end it with a separator that no value contains, such as "--".',
  example: `
 build:
   strategy:
     matrix:
       app: [web, web-admin]
   runs-on: ubuntu-latest
   steps:
     - uses: actions/upload-artifact@v7
       with:
-        name: \${{ matrix.app }}-linux
+        name: \${{ matrix.app }}--linux
         path: dist
 package:
   needs: build
   strategy:
     matrix:
       app: [web, web-admin]
   runs-on: ubuntu-latest
   steps:
     - uses: actions/download-artifact@v8
       with:
-        pattern: \${{ matrix.app }}-*
+        pattern: \${{ matrix.app }}--*`,

  *checkRun(run) {
    const downloads = run.distinctDownloads.filter(({ by }) => by === 'pattern');
    const byTemplate = new Map<Node | string, Download[]>();
    for (const download of downloads) {
      const template = templateOf(download) ?? siteOf(download.step);
      if (!byTemplate.has(template)) byTemplate.set(template, []);
      byTemplate.get(template)?.push(download);
    }
    for (const group of byTemplate.values()) {
      const found = widerPattern(group, run);
      if (found) yield found;
    }
    for (const download of twoOfEach(downloads, ({ step }) => siteOf(step))) {
      const found = otherCall(download, run);
      if (found) yield found;
    }
  },
};
