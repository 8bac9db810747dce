// The lines with which CI services start and end a step.
import { ATTEMPT_LINE } from '../retry-lines.js';
import type { Message } from './rule.js';

export interface MarkerRule {
  marker:
    // GitHub's runner may be about to echo a step's script or inputs.
    | 'header'
    | 'header-detail'
    | 'group-end'
    // A step with no such echo
    | 'start'
    // A step that runs whether or not the job failed
    | 'cleanup'
    // Travis starts a timer before each command.
    | 'timer'
    | 'passed'
    | 'failed'
    // safe-retry starts or ends an attempt.
    | 'attempt';
  messages: Message[];
}

export const markerRules: MarkerRule[] = [
  // A log that was copied from a browser has no group markers.
  { marker: 'header', messages: [[/^(?:##\[group\])?Run \S/, '##[group]Run make']] },
  {
    marker: 'header-detail',
    messages: [[/^(?:shell: \S|with:$|env:$)/, 'shell: /usr/bin/bash -e {0}']],
  },
  { marker: 'group-end', messages: [[/^##\[endgroup\]$/, '##[endgroup]']] },
  {
    marker: 'start',
    messages: [
      [/^##\[group\]Checking docker version/, '##[group]Checking docker version'],
      [
        /^##\[group\](?:Build container for action use|Pull down action image)/,
        "##[group]Pull down action image 'acme/lint:1'",
      ],
      [/^##\[section\]Starting: /, '##[section]Starting: Build'],
    ],
  },
  {
    marker: 'cleanup',
    messages: [
      [/^Post job cleanup\.$/, 'Post job cleanup.'],
      [
        /^(?:Print service container logs|Stop and remove container|Remove container network)\b/,
        'Stop and remove container: 1a2b3c4',
      ],
      [
        /^A job completed hook has been configured/,
        'A job completed hook has been configured by the self-hosted runner administrator',
      ],
      [
        /^(?:Evaluate and set job outputs|Cleaning up orphan processes)$/,
        'Cleaning up orphan processes',
      ],
    ],
  },
  { marker: 'timer', messages: [[/^travis_time:start:/, 'travis_time:start:1a2b3c4']] },
  {
    marker: 'passed',
    messages: [[/^(?!ERROR: ).{0,2000}" exited with 0\.$/, 'The command "make" exited with 0.']],
  },
  {
    marker: 'failed',
    messages: [
      [/^(?:Error: )?Process completed with exit code/, 'Process completed with exit code 2.'],
      [
        /^(?!ERROR: ).{0,2000}" (?:failed and )?exited with [1-9]\d*(?: during .{0,20})?\.$/,
        'The command "make" exited with 2.',
      ],
      [
        /^Build step '.{1,100}' marked build as failure/,
        "Build step 'Execute shell' marked build as failure",
      ],
      [
        /^ERROR: Job failed: (?:command terminated with )?exit (?:code|status)/,
        'ERROR: Job failed: exit code 2',
      ],
    ],
  },
  { marker: 'attempt', messages: [[ATTEMPT_LINE, 'ci-guard: attempt 1 of 3']] },
];
