import { UsageError } from '../platform/errors.js';
import type { Inputs, Values } from '../platform/inputs.js';
import { resolveUserPath } from '../platform/paths.js';
import type { Summary } from '../platform/summary.js';
import { quote, quoteAll } from '../platform/text.js';
import { formatBytes, plural } from '../platform/units.js';
import { boolean, choice, filePath, integer, lines, type ValueType } from '../platform/values.js';
import { upload, type UploadResult } from '../upload/index.js';
import { defineAction, type Context } from './define.js';
import { nameFromInputs, namingInputs } from './naming-inputs.js';
import { networkInputs } from './network-inputs.js';

const destination: ValueType<string> = {
  accepts: 'artifacts, or a URL such as s3://bucket/prefix/ with no empty part',
  placeholder: 'url',
  parse: (s) => (/^artifacts$/i.test(s) ? 'artifacts' : /^s3:\/(\/[^/\n]+)+\/?$/i.exec(s)?.[0]),
};

const inputs = {
  path: {
    description: 'Files, directories or globs to upload, one per line. `!` excludes.',
    type: lines(filePath),
    required: true,
    cli: { positional: 'many' },
  },
  root: {
    description:
      'The directory that paths in the upload are relative to. Defaults to the common parent of `path`.',
    type: filePath,
  },
  destination: {
    description: '`artifacts`, or a location such as `s3://bucket/prefix/`.',
    type: destination,
    default: 'artifacts',
    cli: { description: 'Where to upload, such as `s3://bucket/prefix/`. Required.', default: '' },
  },
  ...namingInputs,
  unique: {
    description: 'Set to `false` to use `name` unchanged.',
    type: boolean,
    default: 'true',
  },
  archive: {
    description: 'Set to `false` to upload one file as it is, without a zip.',
    type: boolean,
    default: 'true',
  },
  pack: {
    description: 'Use `tar.zst` to upload a tarball that preserves permissions and links.',
    type: choice('none', 'tar.zst'),
    default: 'none',
  },
  'if-no-files-found': {
    description: 'If no files match: `warn`, `error` or `ignore`.',
    type: choice('warn', 'error', 'ignore'),
    default: 'warn',
  },
  'retention-days': {
    description: 'Days until the artifact expires. `0` uses the repository setting.',
    type: integer(0),
    default: '0',
    cli: false,
  },
  'compression-level': {
    description: 'The zip or zstd level, from 0 (fastest) to 9 (smallest).',
    type: integer(0, 9),
    default: '6',
  },
  overwrite: {
    description: 'Replace an existing artifact or object with the same name.',
    type: boolean,
    default: 'false',
  },
  'include-hidden-files': {
    description: 'Include files and directories whose names start with a dot.',
    type: boolean,
    default: 'false',
  },
  threads: {
    description:
      'The number of compression threads. Defaults to one per core, up to 8, or `0` for a small upload.',
    type: integer(0, 64),
  },
  ...networkInputs,
} as const satisfies Inputs;

/** Says which inputs are set but have no effect, and why. */
function ignoredInputs(values: Values<typeof inputs>, { host }: Context): string[] {
  const toS3 = values.destination !== 'artifacts';
  const isLevelSet = String(values.compressionLevel) !== inputs['compression-level'].default;
  const cases: [input: string, isIgnored: unknown, reason: string][] = [
    ['retention-days', toS3 && values.retentionDays, 'S3 expires objects by lifecycle rules'],
    ['s3-region', !toS3 && values.s3Region, '"destination" is not an s3:// URL'],
    ['s3-endpoint', !toS3 && values.s3Endpoint, '"destination" is not an s3:// URL'],
    ['compression-level', !values.archive && isLevelSet, '"archive" is false'],
    ['root', !values.archive && values.root, '"archive" is false'],
    ['threads', !values.archive && values.threads, '"archive" is false'],
    ['key', !values.unique && values.key, '"unique" is false'],
    ['show', !values.unique && values.show?.length, '"unique" is false'],
    ['include-attempt', !values.unique && values.includeAttempt, '"unique" is false'],
    // In a workflow it has a default.
    ['matrix', !values.unique && host === 'cli' && values.matrix, '"unique" is false'],
  ];
  return cases.flatMap(([input, isIgnored, reason]) =>
    isIgnored ? `"${input}" is ignored because ${reason}.` : [],
  );
}

const exactPattern = (name: string) => name.replace(/[[\]{}()]|^[!#]/g, '\\$&');

function summarize(sent: UploadResult, pattern: string | undefined): Summary {
  const hint = pattern
    ? ` Use the pattern ${quote(pattern)} to download from all matrix jobs.`
    : '';
  const title = `Uploaded ${sent.name}`;
  const content = `${plural(sent.files, 'file')}, ${formatBytes(sent.size)}.${hint}`;
  if (sent.id !== undefined) {
    return { title, paragraphs: [content], link: { text: 'Download', url: sent.location } };
  }
  const place = sent.existed ? 'The same content was already at' : 'It is at';
  return { title, paragraphs: [content, `${place} ${sent.location}`] };
}

export default defineAction({
  inputs,
  outputs: {
    name: { description: 'The name of the artifact.' },
    pattern: { description: 'A glob that matches this upload from every matrix job.' },
    location: { description: "The object's `s3://` URL, the artifact's URL, or `none`." },
    'artifact-id': { description: "The artifact's ID, or `none` if no artifact was uploaded." },
    'artifact-url': { description: 'The download URL for signed-in users, or `none`.' },
    'artifact-digest': { description: 'The SHA-256 of what was uploaded in hex, or `none`.' },
  },
  cancellable: true,
  examples: [
    'ci-guard upload dist --destination s3://builds/1234/ --name wheels --matrix os=linux',
    'ci-guard upload common.whl --destination s3://builds/1234/ --archive false --unique false',
  ],

  async run(values, context) {
    const { reporter } = context;
    if (context.host === 'cli' && values.destination === 'artifacts') {
      throw new UsageError(
        'Pass --destination s3://bucket/prefix/. The command cannot upload workflow artifacts, ' +
          'because only actions get the token for them.',
      );
    }
    if (context.host === 'cli' && values.unique && !values.matrix && !values.key) {
      throw new UsageError(
        'Cannot make a unique name: pass --matrix (such as --matrix os=linux) or --key, ' +
          'or --no-unique to use the name as it is.',
      );
    }
    for (const warning of ignoredInputs(values, context)) reporter.warning(warning);

    const derived = values.unique ? nameFromInputs(values, context) : undefined;
    const given = derived?.name ?? values.name;
    const root = values.root && resolveUserPath(values.root);
    const sent = await upload({ ...values, name: given, root }, context);
    const name = sent?.name ?? given;
    if (!derived && name !== given && given !== inputs.name.default) {
      reporter.warning(`"name" is ignored because "archive" is false. The name is ${quote(name)}.`);
    }

    const objectName = sent?.id === undefined ? sent?.location.split('/').at(-1) : undefined;
    return {
      outputs: {
        name,
        pattern: derived?.pattern ?? exactPattern(objectName ?? name),
        location: sent?.location ?? 'none',
        'artifact-id': sent?.id ?? 'none',
        'artifact-url': sent?.id === undefined ? 'none' : sent.location,
        'artifact-digest': sent?.sha256 ?? 'none',
      },
      summary: sent
        ? summarize(sent, derived?.pattern)
        : {
            title: `Nothing was uploaded for ${name}`,
            paragraphs: [`There was no file to upload in ${quoteAll(values.path)}.`],
          },
    };
  },
});
