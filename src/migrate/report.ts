// What a migration does, as a diff and in words.
import { FILE_HEADERS_ONLY, createTwoFilesPatch } from 'diff';
import { plural } from '../platform/units.js';
import type { ChangedFile } from './files.js';

interface Location {
  file: string;
  line: number;
}

type MovedStep = Location & { uses: string; to: string; differences: string[] };
type LeftStep = Location & { uses: string; reason: string };
export type StepResult = MovedStep | LeftStep;

export interface Migration {
  files: ChangedFile[];
  moved: MovedStep[];
  left: LeftStep[];
  /** The files whose steps are unknown. */
  unread: (Location & { reason: string })[];
}

/** For `git apply` in the repository's root. */
export function formatDiff({ files }: Migration): string {
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return files
    .map(({ path, before, after }) =>
      createTwoFilesPatch(`a/${path}`, `b/${path}`, before, after, '', '', options),
    )
    .join('');
}

function describeDifferences(moved: MovedStep[]): string[] {
  const counts = new Map<string, number>();
  for (const text of moved.flatMap(({ differences }) => differences)) {
    counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  return [...counts].map(([text, count]) => `  - ${text} (${plural(count, 'step')})`);
}

function describeTotals({ files, moved, left }: Migration, isWritten: boolean): string {
  if (moved.length + left.length === 0) return 'There are no steps to move.';
  const what = `${plural(moved.length, 'step')} in ${plural(files.length, 'file')}`;
  if (isWritten) return `Moved ${what}, and left ${left.length}.`;
  const hint = moved.length > 0 ? ' Add --write to change the files.' : '';
  return `Would move ${what}, and leave ${left.length}.${hint}`;
}

export function formatReport(migration: Migration, isWritten: boolean): string {
  const { moved, left, unread } = migration;
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? [title, ...lines, ''] : [];
  return [
    ...section('Deliberate differences:', describeDifferences(moved)),
    ...section(
      'Steps that stay as they are:',
      left.map(({ file, line, uses, reason }) => `  ${file}:${line}: ${uses}\n    ${reason}`),
    ),
    ...section(
      'Files that could not be read:',
      unread.map(({ file, line, reason }) => `  ${file}:${line}: ${reason}`),
    ),
    describeTotals(migration, isWritten),
  ].join('\n');
}
