// The uploads and downloads of a run, which most rules are about.
import {
  callChain,
  get,
  type Node,
  type Place,
  type Run,
  type StepRun,
} from '../workflow/index.js';
import { deletionOf, type Deletion } from './deletions.js';
import { downloadOf, type Download } from './downloads.js';
import { UploadIndex } from './matching.js';
import { uploadsOf, type Upload } from './uploads.js';

export interface ArtifactRun extends Run {
  uploads: Upload[];
  downloads: Download[];
  index: UploadIndex;
  /** The downloads to judge, without the repeats that a matrix makes. */
  distinctDownloads: Download[];
  /** Those that are past `MAX_MATCHES`. */
  skippedDownloads: Download[];
  deletions: Deletion[];
}

/** The most uploads that one step is compared with, in all the jobs of its matrix together. */
const MAX_MATCHES = 20_000;

function chooseDownloads(downloads: Download[], index: UploadIndex) {
  const distinct = twoOfEach(
    downloads.filter(({ by }) => by !== 'unknown'),
    ({ step, text }) => `${siteOf(step)} ${text} ${step.condition === true}`,
  );
  const matches = new Map<string, number>();
  const chosen = { distinctDownloads: [] as Download[], skippedDownloads: [] as Download[] };
  for (const download of distinct) {
    const site = siteOf(download.step);
    const count = matches.get(site) ?? 0;
    chosen[count < MAX_MATCHES ? 'distinctDownloads' : 'skippedDownloads'].push(download);
    if (count < MAX_MATCHES) matches.set(site, count + index.takenBy(download).length);
  }
  return chosen;
}

export function withArtifacts(run: Run): ArtifactRun {
  const uploads = run.steps.flatMap(uploadsOf);
  const downloads = run.steps.flatMap((step) => downloadOf(step) ?? []);
  const index = new UploadIndex(uploads);
  const deletions = twoOfEach(
    run.steps.flatMap((step) => deletionOf(step) ?? []),
    ({ step }) => siteOf(step),
  );
  return { ...run, uploads, downloads, index, deletions, ...chooseDownloads(downloads, index) };
}

/** The value of the first of these inputs that the step has, or else its `uses`. */
export function placeOf({ definition: { node, uses } }: StepRun, ...inputs: string[]): Place {
  return inputs.map((input) => get(node, 'with', input)).find(Boolean) ?? uses ?? node;
}

export const placeOfUpload = ({ step }: Upload) => placeOf(step, 'name');

export const placeOfDownload = ({ step, by }: Download) =>
  placeOf(step, by === 'name' ? 'name' : 'pattern');

const idOf = ({ file, start }: Node) => `${file.path}:${start}`;

/** The same for a step in every job of a matrix, and different for each way to reach the step. */
export function siteOf({ job, parents, definition }: StepRun): string {
  const jobs = callChain(job).map(({ definition }) =>
    definition.kind === 'job' ? definition.key : definition.node,
  );
  return [...jobs, ...[...parents, definition].map(({ node }) => node)].map(idOf).join(' ');
}

/** Keeps two of each kind. That is enough to compare a matrix's jobs with each other. */
export function twoOfEach<T>(items: Iterable<T>, kindOf: (item: T) => string): T[] {
  const counts = new Map<string, number>();
  return [...items].filter((item) => {
    const kind = kindOf(item);
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return (counts.get(kind) ?? 0) <= 2;
  });
}

/** The step, or a composite action around it, does not fail the job. */
export const continuesOnError = ({ definition, parents }: StepRun) =>
  [definition, ...parents].some(({ node }) => {
    const setting = get(node, 'continue-on-error');
    return setting?.kind === 'scalar' && setting.value !== false;
  });
