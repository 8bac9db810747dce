// Tells which action, and which version of it, a `uses` value names.
import type { Composite } from './definitions.js';
import { releaseOfCommit } from './releases.js';
import { textOf, type Place, type Scalar } from './yaml.js';

/** The minor version is infinite for a tag such as `v4`, which follows the newest release. */
export type Version = readonly [major: number, minor: number];

export interface Action {
  /**
   * `owner/repo/path` in lower case, or `./path`. Ours are `ci-guard` and `ci-guard/safe-fetch`
   * and so on, whichever repository or directory they come from.
   */
  name: string;
  /** Undefined for a branch, and for a commit that is no known release and has no comment. */
  major?: number;
  /** Set only for a release, so not for `v4-beta`. */
  version?: Version;
  /** Set for a composite action in this repository. */
  composite?: Composite;
  /** A local action whose manifest is not there, or cannot be read. */
  isMissing?: boolean;
}

export const DOWNLOAD_ARTIFACT = 'actions/download-artifact';
export const UPLOAD_ARTIFACT = 'actions/upload-artifact';
export const MERGE_ARTIFACTS = 'actions/upload-artifact/merge';

/** A fork or mirror can have any name, but others are unlikely to have these directories. */
const OWN_DIRECTORY =
  /^(safe-(fetch|upload|retry)|unique-artifact-name|weighted-runner-select|heal-runs)$/;

export const isLocal = (uses: string) => /^[.$][\\/]/.test(uses);

/** The action that a manifest's `name` stands for, if it is a copy of ours. */
export const ownActionNamed = (name: string) =>
  /^ci-guard( [a-z-]+)?$/.test(name) ? name.replace(' ', '/') : undefined;

function nameOf(location: string): string {
  const [, repository = '', ...parts] = location.split('/');
  const directory = parts.join('/');
  const isOurs = repository === 'ci-guard' || OWN_DIRECTORY.test(directory);
  if (!isOurs) return location;
  return directory ? `ci-guard/${directory.replace(/^actions\//, '')}` : 'ci-guard';
}

export const isCommit = (ref: string) => /^[0-9a-f]{40}$/i.test(ref);

/** `# v4.1.7`, `# 4.1.7`, `# renovate: tag=v4`, `# pin@v4` and `# ratchet:owner/repo@v4` */
const VERSION_COMMENT =
  /(?<hash>(?:^|\s+)#\s*)(?<label>(?:renovate:\s+|pin\s+)?\S*[@=:]\s*)?(?<version>v\d+\b(?:[.-]\w+)*|\d+(?:\.\d+)+(?=\s*(?:#|$)))(?<rest>.*)/i;

/** The comment that names a version on the line where `uses` ends, in its parts. */
export function versionComment({ file, end }: Place) {
  // A block scalar ends after its line.
  if (file.text[end - 1] === '\n') return undefined;
  const [line = ''] = file.text.slice(end, end + 200).split(/\r?\n/, 1);
  const match = VERSION_COMMENT.exec(line);
  const { hash = '', label = '', version = '', rest = '' } = match?.groups ?? {};
  return match ? { start: end + match.index, hash, label, version, rest } : undefined;
}

export function versionNamed(tag: string): Pick<Action, 'major' | 'version'> {
  const major = Number(/^(?:releases?\/)?v?(\d+)(?:$|[.-])/i.exec(tag)?.[1]) || undefined;
  const [release, minor = Infinity] = /^v?\d+(?:\.(\d+)(?:\.\d+)?)?$/i.exec(tag) ?? [];
  return { major, version: major && release ? [major, Number(minor)] : undefined };
}

export function remoteAction(uses: Scalar): Action {
  const [location = '', ref = ''] = textOf(uses).trim().toLowerCase().split('@');
  const name = nameOf(location.replace(/\/+$/, ''));
  // A comment can be out of date, so a known commit comes first.
  const tag = isCommit(ref) ? (releaseOfCommit(name, ref) ?? versionComment(uses)?.version) : ref;
  return { name, ...versionNamed(tag ?? '') };
}
