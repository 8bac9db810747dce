import { findEarlierResult } from '../merge/index.js';
import { makeTempDirectory } from '../platform/paths.js';
import { boolean, choice, text } from '../platform/values.js';
import { artifactUrl } from '../platform/workflow-run.js';
import { checkArtifactName } from '../upload/index.js';
import { defineAction } from './define.js';
import safeFetch from './safe-fetch.js';
import safeUpload from './safe-upload.js';

export default defineAction({
  inputs: {
    pattern: { ...safeFetch.inputs.pattern, default: '*' },
    name: { description: 'The name of the result.', type: text, default: 'merged-artifacts' },
    'separate-directories': {
      description: 'Put each artifact in a directory named after it.',
      type: boolean,
      default: 'false',
    },
    'delete-merged': {
      description: 'Delete the merged artifacts after the result is uploaded.',
      type: boolean,
      default: 'false',
    },
    'if-no-match': {
      description: 'If nothing matches: `error`, `warn` or `ignore`.',
      type: choice('error', 'warn', 'ignore'),
      default: 'error',
    },
    pack: safeUpload.inputs.pack,
    // These are only checked.
    'min-count': safeFetch.inputs['min-count'],
    'on-conflict': safeFetch.inputs['on-conflict'],
    'unpack-tarballs': safeFetch.inputs['unpack-tarballs'],
    'retention-days': safeUpload.inputs['retention-days'],
    'compression-level': safeUpload.inputs['compression-level'],
    overwrite: safeUpload.inputs.overwrite,
  },
  outputs: {
    directory: { description: 'A new directory to work in, or `none` if no merge is needed.' },
    'directory-glob': { description: 'A glob that matches only that directory.' },
    name: { description: 'The name of the result.' },
    pattern: { description: 'The `pattern` input of safe-fetch.' },
    layout: { description: 'The `layout` input of safe-fetch.' },
    'if-no-match': { description: 'The `if-no-match` input of safe-fetch.' },
    'delete-merged': { description: '`true` or `false`.' },
    packed: { description: '`true` or `false`.' },
    'compare-with': {
      description: 'The ID of an existing result that the merge must cover, or `none`.',
    },
    'artifact-id': { description: "The ID of an earlier attempt's result that stands, or `none`." },
    'artifact-url': { description: 'Its download URL, or `none`.' },
    'artifact-digest': { description: 'Its SHA-256 in hex, or `none`.' },
  },

  async run(inputs, context) {
    const { run } = context;
    const name = inputs.name.replace(/[\n\t]/g, ' ');
    checkArtifactName(name, 'Change "name".');
    // On a rerun, the pattern may match the result of an earlier attempt.
    const pattern = [...inputs.pattern, `!${name.replace(/[[\]{}()!#]/g, '\\$&')}`];

    const found = inputs.deleteMerged
      ? await findEarlierResult({ ...inputs, name, pattern }, context)
      : undefined;
    const earlier = found?.stands ? found.artifact : undefined;
    const directory = earlier ? 'none' : makeTempDirectory(run.tempDir, 'merge');
    return {
      outputs: {
        directory,
        'directory-glob': directory.replace(/[[*?]/g, '[$&]'),
        name,
        pattern: pattern.join('\n'),
        layout: inputs.separateDirectories ? 'separate' : 'auto',
        'if-no-match': inputs.ifNoMatch,
        'delete-merged': inputs.deleteMerged,
        packed: inputs.pack !== 'none',
        'compare-with': found && !earlier ? found.artifact.id : 'none',
        'artifact-id': earlier?.id ?? 'none',
        'artifact-url': earlier ? artifactUrl(run, earlier.id) : 'none',
        'artifact-digest': earlier?.sha256 ?? 'none',
      },
    };
  },
});
