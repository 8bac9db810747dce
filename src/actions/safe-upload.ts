import { quote, quoteAll } from '../platform/text.js';
import { formatBytes, plural } from '../platform/units.js';
import { boolean, choice, filePath, integer, lines } from '../platform/values.js';
import { upload } from '../upload/index.js';
import { defineAction } from './define.js';
import { nameFromInputs, namingInputs } from './naming-inputs.js';

const asGiven = (name: string) => ({ name, pattern: name.replace(/[[\]{}()]|^[!#]/g, '\\$&') });

export default defineAction({
  inputs: {
    path: {
      description: 'Files, directories or globs to upload, one per line. `!` excludes.',
      type: lines(filePath),
      required: true,
    },
    ...namingInputs,
    unique: {
      description: 'Set to `false` to use `name` unchanged.',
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
      type: integer(0, 400),
      default: '0',
    },
    'compression-level': {
      description: 'The zip or zstd level, from 0 (fastest) to 9 (smallest).',
      type: integer(0, 9),
      default: '6',
    },
    overwrite: {
      description: 'Delete an existing artifact with the same name first.',
      type: boolean,
      default: 'false',
    },
    'include-hidden-files': {
      description: 'Include files and directories whose names start with a dot.',
      type: boolean,
      default: 'false',
    },
  },
  outputs: {
    name: { description: 'The name of the artifact.' },
    pattern: { description: 'A glob that matches this artifact from every matrix job.' },
    'artifact-id': { description: "The artifact's ID, or `none` if nothing was uploaded." },
    'artifact-url': { description: 'The download URL for signed-in users, or `none`.' },
    'artifact-digest': { description: 'The SHA-256 of the zip in hex, or `none`.' },
  },
  cancellable: true,

  async run(inputs, context) {
    const { reporter, run, signal } = context;
    const { name, pattern } = inputs.unique
      ? nameFromInputs(inputs, context)
      : asGiven(inputs.name);
    const sent = await upload({ ...inputs, name, tempDir: run.tempDir, signal }, reporter);
    const runUrl = [run.serverUrl, run.repository, 'actions/runs', run.runId].join('/');
    const url = sent ? `${runUrl}/artifacts/${sent.id}` : 'none';
    const hint = inputs.unique
      ? ` Use the pattern ${quote(pattern)} to download from all matrix jobs.`
      : '';
    return {
      outputs: {
        name,
        pattern,
        'artifact-id': sent?.id ?? 'none',
        'artifact-url': url,
        'artifact-digest': sent?.digest ?? 'none',
      },
      summary: sent
        ? {
            title: `Uploaded ${name}`,
            paragraphs: [`${plural(sent.files, 'file')}, ${formatBytes(sent.size)}.${hint}`],
            link: { text: 'Download', url },
          }
        : {
            title: `Nothing was uploaded for ${name}`,
            paragraphs: [`No files matched ${quoteAll(inputs.path)}.`],
          },
    };
  },
});
