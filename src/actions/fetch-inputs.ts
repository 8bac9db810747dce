import { shard } from '../fetch/index.js';
import type { Inputs } from '../platform/inputs.js';
import * as value from '../platform/values.js';

const flag = { type: value.boolean, default: 'false' };

const positiveDuration: value.ValueType<number> = {
  ...value.duration,
  accepts: `${value.duration.accepts}, and above zero`,
  parse: (text) => value.duration.parse(text) || undefined,
};

export const fetchInputs = {
  source: {
    description:
      'Where to fetch from: `artifacts`, or one a line of `s3://bucket/prefix/`, `s3://bucket/key`, an `http(s)` URL with an optional `#sha256=HEX`, or a local file, folder or glob.',
    type: value.lines(value.text),
    default: 'artifacts',
    ifEmpty:
      "If it comes from another step's output, that output is not set. Leave it out for this run's artifacts.",
  },
  path: {
    description:
      'The folder to fetch into. The default is the workspace, or the current folder for the command.',
    type: value.filePath,
  },
  name: { description: 'The one artifact to fetch.', type: value.text },
  'artifact-ids': {
    description: 'The ids of the artifacts to fetch.',
    type: value.list(value.integer(1)),
  },
  pattern: {
    description:
      "Globs for artifact names, or for a `source`'s file names, one a line. `!` excludes. The default is all.",
    type: value.lines(value.text),
  },
  'merge-multiple': { ...flag, description: 'Put all archives straight into `path`.' },
  layout: {
    description:
      '`separate` gives every archive its own folder. `auto` does too, except for a lone artifact or one archive named outright.',
    type: value.choice('auto', 'separate'),
    default: 'auto',
  },
  'github-token': {
    description: "A token with `actions: read`, needed for another run's artifacts.",
    type: value.secret,
    cli: { env: ['GH_TOKEN', 'GITHUB_TOKEN'] },
  },
  repository: {
    description: 'The repository that has the artifacts.',
    type: value.repository,
    expression: '${{ github.repository }}',
  },
  'run-id': {
    description: 'The run that has the artifacts.',
    type: value.integer(1),
    expression: '${{ github.run_id }}',
  },
  'if-no-match': {
    description:
      'What to do when nothing matches. The default is `warn` for a pattern on artifacts, else `error`.',
    type: value.choice('error', 'warn', 'ignore'),
  },
  'min-count': {
    description: 'Fail before fetching if fewer than this many match.',
    type: value.integer(0),
  },
  shard: {
    description: '`2/4` takes the second of four disjoint shares, balanced by size.',
    type: shard,
  },
  'skip-decompress': { ...flag, description: 'Save archives as they are.' },
  'unpack-tarballs': {
    ...flag,
    description:
      'Also extract a tarball that is an artifact or lies in a zip, into the folder where it would have been written.',
  },
  'strip-components': {
    description: "Leave this many leading folders off each entry's path, as tar does.",
    type: value.integer(0),
    default: '0',
  },
  clean: { ...flag, description: "Replace each archive's own folder instead of adding to it." },
  'on-conflict': {
    description:
      'When two archives hold different content at one path: `error`, or take that of the `first` or `last` by name.',
    type: value.choice('error', 'first', 'last'),
    default: 'error',
  },
  'digest-mismatch': {
    description:
      'What to do when a SHA-256 is still wrong after a second download: `error`, `warn`, `info` or `ignore`.',
    type: value.choice('error', 'warn', 'info', 'ignore'),
    default: 'error',
  },
  'outside-links': {
    description:
      'What to do with a symlink that leads out of `path`. The default is `error` for artifacts and `keep` for a `source`.',
    type: value.choice('error', 'keep'),
  },
  'delete-archives': {
    description: 'Delete each local archive as soon as it is verified and extracted.',
    type: value.boolean,
    default: 'true',
    cli: { default: 'false' },
  },
  'min-free-disk': {
    description: 'Stop before free space falls below this.',
    type: value.minimumSize,
    default: '0',
  },
  'max-unpacked-size': {
    description: 'Refuse an archive that unpacks to more than this.',
    type: value.size,
    default: '256GiB',
  },
  'max-entries': {
    description: 'Refuse an archive with more files, folders and links than this.',
    type: value.integer(1),
    default: '1000000',
  },
  concurrency: {
    description: 'The most archives in flight. Fewer run when memory or disk is short.',
    type: value.integer(1, 256),
    default: '32',
  },
  threads: {
    description:
      'Threads that extract, or `0` for none. The default is one for each core, up to 8, and none for a small fetch.',
    type: value.integer(0, 64),
  },
  retries: {
    description:
      'How often a request that makes no progress is tried again. The waits grow: five outlast about 90 s of server errors.',
    type: value.integer(0, 100),
    default: '5',
  },
  'idle-timeout': {
    description: 'How long a connection may be silent before it is replaced.',
    type: positiveDuration,
    default: '30s',
  },
  's3-region': {
    description:
      "The bucket's region. The default is AWS's usual variables, else the bucket is asked.",
    type: value.text,
  },
  's3-endpoint': {
    description:
      "The URL of an S3-compatible store, addressed path-style. The default is AWS's usual variables.",
    type: value.text,
  },
} satisfies Inputs;
