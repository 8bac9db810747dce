import { filePath } from '../platform/values.js';
import { defineAction } from './define.js';
import { nameFromInputs, namingInputs } from './naming-inputs.js';

// Not path.join, which would turn `s3://` into `s3:/`, and a slash into a glob's escape on Windows.
const below = (directory: string | undefined, name: string) =>
  directory === undefined ? name : `${directory.replace(/[\\/]+$/, '')}/${name}`;

export default defineAction({
  inputs: {
    ...namingInputs,
    path: {
      description: 'A directory or prefix for the `path` outputs.',
      type: filePath,
    },
  },
  outputs: {
    name: { description: 'The name for this matrix job.' },
    pattern: { description: 'A glob that matches all names with this base name, and no others.' },
    path: { description: '`<path>/<name>`, or the name if `path` is not set.' },
    'path-pattern': { description: '`<path>/<pattern>`, or the pattern if `path` is not set.' },
  },
  examples: [
    'ci-guard name --name wheels --matrix os=linux --matrix python=3.12 --print name',
    'ci-guard name --name wheels --key "$AGENT_JOBNAME" --path out --json',
  ],
  run(inputs, context) {
    const { name, pattern } = nameFromInputs(inputs, context);
    const [path, pathPattern] = [below(inputs.path, name), below(inputs.path, pattern)];
    const sentence = `This job uses ${path}. The pattern for all matrix jobs is ${pathPattern}`;
    if (context.host === 'runner') context.reporter.info(sentence);
    return {
      outputs: { name, pattern, path, 'path-pattern': pathPattern },
      summary: {
        title: inputs.path === undefined ? 'Artifact name' : 'Artifact path',
        table: { columns: ['This job', 'All matrix jobs'], rows: [[path, pathPattern]] },
      },
    };
  },
});
