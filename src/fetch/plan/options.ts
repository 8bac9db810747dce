import { UsageError } from '../../platform/errors.js';
import type { WorkflowRun } from '../../platform/workflow-run.js';
import type { SelectionOptions } from '../core/options.js';
import { isOtherRepository, isOtherRun } from '../sources/artifacts/index.js';
import { isS3Source } from '../sources/files.js';

export const wantsArtifacts = ({ source }: SelectionOptions) => source.includes('artifacts');

/** Where the command looks for a token that no flag gives. */
const TOKEN_VARIABLES = ['GH_TOKEN', 'GITHUB_TOKEN'];

/** A warning for a token that does nothing, unless it only happened to be in the environment. */
export function unusedToken(options: SelectionOptions, host: 'runner' | 'cli'): string | undefined {
  const { githubToken } = options;
  if (!githubToken || wantsArtifacts(options)) return undefined;
  const inherited = TOKEN_VARIABLES.some((name) => process.env[name]?.trim() === githubToken);
  if (host === 'cli' && inherited) return undefined;
  return (
    '"github-token" is used only for artifacts, and is never sent to a "source". Remove it. ' +
    'For a private release asset, run "gh release download" and give the file as "source".'
  );
}

/** Refuses inputs that contradict each other, or that would silently do nothing. */
export function checkOptions(options: SelectionOptions, run: WorkflowRun): void {
  const { source, name, artifactIds } = options;
  const artifacts = wantsArtifacts(options);
  const s3 = source.some(isS3Source);
  const onlyArtifacts = 'applies only to artifacts, not to a source.';
  const onlyS3 = 'applies only to an s3:// source. Remove it, or correct source.';

  const mistakes: [unknown, string][] = [
    [
      artifacts && source.some((line) => line !== 'artifacts'),
      'The source "artifacts" cannot be mixed with others: use two steps. ' +
        'A folder of that name is written ./artifacts.',
    ],
    [name && artifactIds, 'name and artifact-ids cannot be used together. Keep one.'],
    [
      options.mergeMultiple && options.layout === 'separate',
      'merge-multiple puts everything in one folder, and "layout: separate" each in its own. Keep one.',
    ],
    [!artifacts && name, `name ${onlyArtifacts} Choose among its files with pattern.`],
    [!artifacts && artifactIds, `artifact-ids ${onlyArtifacts} Remove one of them.`],
    [!artifacts && isOtherRun(options, run), `run-id ${onlyArtifacts} Remove one of them.`],
    [
      !artifacts && isOtherRepository(options, run),
      `repository ${onlyArtifacts} Remove one of them.`,
    ],
    [!s3 && options.s3Region, `s3-region ${onlyS3}`],
    [!s3 && options.s3Endpoint, `s3-endpoint ${onlyS3}`],
  ];
  const mistake = mistakes.find(([made]) => made);
  if (mistake) throw new UsageError(mistake[1]);
}
