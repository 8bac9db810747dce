// What a step downloads.
import {
  DOWNLOAD_ARTIFACT,
  MERGE_ARTIFACTS,
  REPOSITORY,
  RUN_ID,
  flagOf,
  inputOf,
  isKnown,
  knownParts,
  type StepRun,
} from '../workflow/index.js';

/** Which artifacts a step asks for. */
export interface Selection {
  /** `unknown` for IDs, for another run, and where an input that decides it is unknown. */
  by: 'name' | 'pattern' | 'everything' | 'unknown';
  /** The name, or the globs on one line each. */
  text: string;
}

export interface Download extends Selection {
  step: StepRun;
  /** All the artifacts go into one directory. */
  merges: boolean;
  /** An input that has no effect, or not the effect that it was meant to have. */
  ignored?: { input: string; message: string; remedy: string };
}

const isSet = (text: string) => knownParts(text).some(Boolean);

function isFromElsewhere(step: StepRun, input: 'run-id' | 'repository'): boolean {
  const own = input === 'run-id' ? RUN_ID : REPOSITORY;
  return inputOf(step, input) !== '' && inputOf(step, input) !== own;
}

function ignoredInputOf(step: StepRun, isMerge: boolean): Download['ignored'] {
  const [name, pattern] = [inputOf(step, 'name'), inputOf(step, 'pattern')];
  const runInput = isFromElsewhere(step, 'run-id')
    ? 'run-id'
    : isSet(inputOf(step, 'workflow')) && 'workflow';
  if (runInput && !inputOf(step, 'github-token')) {
    return {
      input: runInput,
      message: `"${runInput}" cannot select another run without "github-token".`,
      remedy: 'Set "github-token" to a token with the "actions: read" permission.',
    };
  }
  if (!isMerge && /[*?]/.test(name)) {
    return {
      input: 'name',
      message: '"name" is not a glob, and no artifact can have "*" or "?" in its name.',
      remedy: 'Change "name" to "pattern".',
    };
  }
  const winner = ['name', 'artifact-ids'].find((input) => isSet(inputOf(step, input)));
  if (!isMerge && winner && isSet(pattern)) {
    return {
      input: 'pattern',
      message: `"pattern" is ignored because "${winner}" is set.`,
      remedy: `Remove "${winner}" to download all that the pattern matches.`,
    };
  }
  if (pattern.includes('\n') && !step.action?.name.startsWith('ci-guard')) {
    return {
      input: 'pattern',
      message: 'The lines of "pattern" are read as one glob, which matches no artifact.',
      remedy:
        'Join them as "{first-*,second-*}", or use safe-fetch, which reads one glob per line.',
    };
  }
  return undefined;
}

function selectionOf(step: StepRun, isMerge: boolean): Selection {
  const name = isMerge ? '' : inputOf(step, 'name');
  const pattern = inputOf(step, 'pattern');
  const isOtherRun =
    ['workflow', 'branch', 'commit'].some((input) => inputOf(step, input)) ||
    (inputOf(step, 'github-token') &&
      (isFromElsewhere(step, 'run-id') || isFromElsewhere(step, 'repository')));
  const isUnknown =
    isOtherRun || inputOf(step, 'artifact-ids') || !isKnown(inputOf(step, 'source'));
  if (isUnknown || (name && pattern && !isSet(name))) return { by: 'unknown', text: '' };
  if (name) return { by: 'name', text: name };
  return /^\**$/.test(pattern) ? { by: 'everything', text: '*' } : { by: 'pattern', text: pattern };
}

export function downloadOf(step: StepRun): Download | undefined {
  const action = step.action?.name;
  const isMerge = action === MERGE_ARTIFACTS || action === 'ci-guard/merge-artifacts';
  if (!isMerge && action !== DOWNLOAD_ARTIFACT && action !== 'ci-guard/safe-fetch')
    return undefined;
  const source = inputOf(step, 'source');
  if (isSet(source) && source.toLowerCase() !== 'artifacts') return undefined;

  const ignored = ignoredInputOf(step, isMerge);
  const selection = selectionOf(step, isMerge);
  const merges = isMerge
    ? flagOf(step, 'separate-directories') === false
    : flagOf(step, 'merge-multiple') === true;
  // Its other faults would only be echoes of this one.
  return { step, ...selection, ...(ignored && { by: 'unknown' }), merges, ignored };
}
