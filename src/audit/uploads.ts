// Which artifacts a step uploads.
import {
  MERGE_ARTIFACTS,
  UPLOAD_ARTIFACT,
  flagOf,
  inputOf,
  isKnown,
  scriptOf,
  uniqueNameOf,
  unknown,
  type StepRun,
} from '../workflow/index.js';

export interface Upload {
  step: StepRun;
  name: string;
  /** False where an action uploads only in some cases, and the files do not show which. */
  isCertain: boolean;
  overwrite: boolean | undefined;
}

/** `*` is text that we cannot know, and `{input=default}` is an input. */
const WELL_KNOWN = new Map<string, { always?: string; sometimes?: string[] }>([
  ['actions/upload-pages-artifact', { always: '{name=github-pages}' }],
  ['anchore/sbom-action', { sometimes: ['{artifact-name=*}'] }],
  ['docker/bake-action', { sometimes: ['*.dockerbuild'] }],
  ['docker/build-push-action', { sometimes: ['*.dockerbuild'] }],
  ['flatpak/flatpak-github-actions/flatpak-builder', { sometimes: ['*'] }],
  ['gitleaks/gitleaks-action', { sometimes: ['gitleaks-results.sarif'] }],
  ['gradle/actions/dependency-submission', { sometimes: ['dependency-graph_*'] }],
  ['gradle/actions/setup-gradle', { sometimes: ['dependency-graph_*'] }],
  ['hashicorp/actions-docker-build', { sometimes: ['*'] }],
  ['hashicorp/actions-go-build', { sometimes: ['*'] }],
  [
    'hynek/build-and-inspect-python-package',
    {
      always: 'Packages{upload-name-suffix=}',
      sometimes: ['Package Metadata{upload-name-suffix=}', 'PyPI README{upload-name-suffix=}'],
    },
  ],
  ['jetbrains/qodana-action', { sometimes: ['{artifact-name=qodana-report}'] }],
  ['py-cov-action/python-coverage-comment-action', { sometimes: ['*'] }],
  ['sigstore/gh-action-sigstore-python', { sometimes: ['signing-artifacts-*'] }],
  ['tauri-apps/tauri-action', { sometimes: ['*'] }],
  ['treosh/lighthouse-ci-action', { sometimes: ['{artifactname=lighthouse-results}'] }],
  ['withastro/action', { sometimes: ['github-pages'] }],
  ['zaproxy/action-api-scan', { sometimes: ['{artifact_name=zap_scan}'] }],
  ['zaproxy/action-baseline', { sometimes: ['{artifact_name=zap_scan}'] }],
  ['zaproxy/action-full-scan', { sometimes: ['{artifact_name=zap_scan}'] }],
]);

/** Actions that upload nothing, or only what `uploadsOf` knows. */
const FAMILIAR = [
  /^ci-guard($|\/)/,
  /^(actions|aws-actions|azure|docker|google-github-actions)\//,
  /^(pypa\/(cibuildwheel|gh-action-pypi-publish)|nick-(fields|invision)\/retry)$/,
  /^[^./]+\/(setup-[^/]*|[^/]*-toolchain|rust-cache|install-action)$/,
];

/** Such as a wrapper around upload-artifact, or one that retries the `action` that it is given. */
const NAMED_LIKE_AN_UPLOAD = /(upload|merge|publish|store).*artifact|artifact.*(upload|merge)/;

const UPLOADING_SCRIPT = /@actions\/artifact|uploadArtifact|ACTIONS_R(ESULTS_URL|UNTIME_TOKEN)/;

/** An action about which nothing is known, so it may upload anything. */
export const isUnfamiliar = ({ action }: StepRun) =>
  action !== undefined &&
  !WELL_KNOWN.has(action.name) &&
  !FAMILIAR.some((each) => each.test(action.name));

const anyText = (step: StepRun) => unknown(`${step.job.id} ${step.index} upload`, '…');

/** Without a zip, the artifact is named after the file. */
function fileNameOf(step: StepRun): string {
  const name = inputOf(step, 'path').split(/[\\/]/).at(-1) ?? '';
  return isKnown(name) && !/[*?[\n]/.test(name) ? name : anyText(step);
}

function nameOf(step: StepRun): string | undefined {
  const action = step.action?.name;
  const given = inputOf(step, 'name');
  if (action === MERGE_ARTIFACTS || action === 'ci-guard/merge-artifacts')
    return given || 'merged-artifacts';
  if (action !== UPLOAD_ARTIFACT && action !== 'ci-guard/safe-upload') return undefined;
  if (/^s3:/i.test(inputOf(step, 'destination'))) return undefined;

  const isUnique = action === UPLOAD_ARTIFACT ? false : flagOf(step, 'unique', true);
  const isZipped =
    (step.action?.major ?? 7) < 7 && action === UPLOAD_ARTIFACT
      ? true
      : flagOf(step, 'archive', true);
  if (isUnique === undefined || isZipped === undefined) return anyText(step);
  if (isUnique)
    return (
      uniqueNameOf(step).name + (isZipped ? '' : unknown(`extension ${inputOf(step, 'path')}`, '…'))
    );
  return isZipped ? given || 'artifact' : fileNameOf(step);
}

export function uploadsOf(step: StepRun): Upload[] {
  const name = nameOf(step);
  if (name !== undefined) {
    const isCertain = isKnown(inputOf(step, 'destination'));
    return [{ step, name, isCertain, overwrite: flagOf(step, 'overwrite') }];
  }

  const action = step.action?.name ?? '';
  const mayUpload =
    step.action?.isMissing === true ||
    (isUnfamiliar(step) && NAMED_LIKE_AN_UPLOAD.test(`${action} ${inputOf(step, 'action')}`)) ||
    UPLOADING_SCRIPT.test(scriptOf(step.definition));
  const { always, sometimes = mayUpload ? ['*'] : [] } = WELL_KNOWN.get(action) ?? {};
  return [...(always ? [always] : []), ...sometimes].map((template) => ({
    step,
    name: template.replace(/\{(.*)=(.*)\}|\*/, (_, input?: string, fallback?: string) => {
      const text = input === undefined ? '*' : inputOf(step, input) || (fallback ?? '');
      return text === '*' ? anyText(step) : text;
    }),
    isCertain: template === always,
    overwrite: false,
  }));
}
