import { fstatSync } from 'node:fs';
import {
  formatDiff,
  formatReport,
  planMigration,
  replaceFiles,
  type Target,
} from '../migrate/index.js';
import { UsageError } from '../platform/errors.js';
import type { Inputs } from '../platform/inputs.js';
import { resolveUserPath } from '../platform/paths.js';
import type { Reporter } from '../platform/reporter.js';
import { asLogText } from '../platform/text.js';
import { boolean, filePath, repository, type ValueType } from '../platform/values.js';
import { isCommit } from '../workflow/index.js';
import { defineAction } from './define.js';

/** Git allows more, but these characters need no quotes in YAML. */
const isRef = (text: string) => /^\w[\w+-]*([./][\w+-]+)*$/.test(text);

const target: ValueType<Target> = {
  accepts: 'a repository and a tag, branch or full commit, such as org/ci-guard@v1',
  placeholder: 'owner/repo@ref',
  parse(text) {
    const [, name = '', ref = ''] = /^(\w.*?)@(.*)$/.exec(text) ?? [];
    return repository.parse(name) && isRef(ref) ? { repository: name, ref } : undefined;
  },
};

const tag: ValueType<string> = {
  accepts: 'a tag, such as v1.0.0',
  placeholder: 'tag',
  parse: (text) => (isRef(text) ? text : undefined),
};

const inputs = {
  to: {
    description: 'The repository and ref of ci-guard, such as `org/ci-guard@v1`.',
    type: target,
    required: true,
  },
  'version-comment': {
    description: 'The version to write in a comment, when the ref of `--to` is a commit.',
    type: tag,
  },
  path: { description: "The repository's root.", type: filePath, default: '.' },
  write: {
    description: 'Change the files instead of printing a diff.',
    type: boolean,
    default: 'false',
  },
} as const satisfies Inputs;

/** A file or `git apply` needs the exact bytes, but a CI system would obey some of them. */
function printsToLog(): boolean {
  const { CI, GITHUB_ACTIONS, TF_BUILD } = process.env;
  return [CI, GITHUB_ACTIONS, TF_BUILD].some(Boolean) && !fstatSync(process.stdout.fd).isFile();
}

function display(diff: string, report: string, reporter: Reporter): string {
  // On a terminal the report comes last, where it is seen after a long diff.
  if (process.stdout.isTTY) return asLogText(diff ? `${diff}\n${report}` : report);
  reporter.info(report);
  // The last line break is added when it is printed.
  return (printsToLog() ? asLogText(diff) : diff).slice(0, -1);
}

export default defineAction({
  inputs,
  outputs: {
    moved: { description: 'The number of steps that move.', onFailure: 0 },
    left: { description: 'The number of steps that stay as they are.', onFailure: 0 },
    files: { description: 'The files that change, relative to `--path`.', onFailure: [] },
    'moved-steps': {
      description: 'A list of `{file, line, uses, to, differences}`.',
      onFailure: [],
    },
    'left-steps': { description: 'A list of `{file, line, uses, reason}`.', onFailure: [] },
    'skipped-files': {
      description: 'The files that could not be read, as a list of `{file, line, reason}`.',
      onFailure: [],
    },
  },
  examples: [
    'ci-guard migrate --to org/ci-guard@v1',
    'ci-guard migrate --to org/ci-guard@v1 --path ../widgets --write',
  ],

  run({ to, versionComment, path, write }, { reporter }) {
    if (versionComment && !isCommit(to.ref)) {
      throw new UsageError(
        '--version-comment needs a full commit in --to. Remove it, or pass one.',
      );
    }
    const root = resolveUserPath(path);
    const migration = planMigration(root, { ...to, version: versionComment });
    if (write) replaceFiles(root, migration.files);

    const { files, moved, left, unread } = migration;
    const diff = write ? '' : formatDiff(migration);
    return {
      outputs: {
        moved: moved.length,
        left: left.length,
        files: files.map((file) => file.path),
        'moved-steps': moved,
        'left-steps': left,
        'skipped-files': unread,
      },
      display: display(diff, formatReport(migration, write), reporter),
    };
  },
});
