// Compares versions, and updates the comment that names one beside a ref.
import {
  isCommit,
  textOf,
  versionComment,
  versionNamed,
  type Node,
  type Version,
} from '../workflow/index.js';
import type { Edit } from './yaml/changes.js';
import { lineEnd } from './yaml/edits.js';
import { isBlockScalar } from './yaml/scalars.js';

export const isBefore = ([major, minor]: Version, [otherMajor, otherMinor]: Version) =>
  major < otherMajor || (major === otherMajor && minor < otherMinor);

export const refOf = (uses: Node) => textOf(uses).trim().split('@')[1] ?? '';

/** Where the steps move to. */
export interface Target {
  repository: string;
  ref: string;
  /** The version to name beside `ref`, if that is a commit. */
  version?: string;
}

function addVersionComment(uses: Node, { version }: Target): Edit | undefined {
  const endsLine = !isBlockScalar(uses) && lineEnd(uses.file, uses.end) === uses.end;
  return version && endsLine
    ? { start: uses.end, end: uses.end, text: ` # ${version}` }
    : undefined;
}

/** A comment must not keep the old version: a tool that updates pins would believe it. */
export function editVersionComment(uses: Node, location: string, target: Target): Edit | undefined {
  const comment = versionComment(uses);
  if (!comment) return addVersionComment(uses, target);
  const { start, hash, label, version, rest } = comment;
  const hasMoreWords = /^\s*[^\s#]/.test(rest);
  // Beside a tag it can be a remark, such as "v5 is too slow".
  const isRemark = hasMoreWords || versionNamed(version).major !== versionNamed(refOf(uses)).major;
  if (isRemark && !isCommit(refOf(uses))) return undefined;

  const end = start + (hash + label + version).length;
  const newVersion = isCommit(target.ref) ? target.version : target.ref;
  if (!newVersion) return { start, end, text: hasMoreWords ? hash.trimEnd() : '' };
  return { start, end, text: hash + label.replace(/[\w-]+\/[\w./-]+(?=@)/, location) + newVersion };
}
