// The runner gives every action a token for the job's artifacts and caches. A `run` step has none.

const RUNTIME_VARIABLES = [
  'ACTIONS_RUNTIME_TOKEN',
  'ACTIONS_RUNTIME_URL',
  'ACTIONS_RESULTS_URL',
  'ACTIONS_CACHE_URL',
];
const MASK = '***';

export const withoutRuntimeToken = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !RUNTIME_VARIABLES.includes(name)));

function replaceAll(bytes: Buffer, from: Buffer, to: Buffer): Buffer {
  const parts: Buffer[] = [];
  let start = 0;
  for (let at; (at = bytes.indexOf(from, start)) >= 0; start = at + from.length) {
    parts.push(bytes.subarray(start, at), to);
  }
  return start === 0 ? bytes : Buffer.concat([...parts, bytes.subarray(start)]);
}

/** Masks the token in the attempt logs. The runner masks it in the job log, but not in files. */
export class TokenMask {
  /** The token's length in its longest encoding, which bounds a partial token at a chunk's end. */
  readonly maxLength: number;
  private readonly forms: { token: Buffer; mask: Buffer }[];

  constructor(env: NodeJS.ProcessEnv) {
    const token = env.ACTIONS_RUNTIME_TOKEN?.trim();
    // Some Windows programs print UTF-16, and the classifier reads it.
    this.forms = (['utf8', 'utf16le'] as const).flatMap((encoding) =>
      token ? { token: Buffer.from(token, encoding), mask: Buffer.from(MASK, encoding) } : [],
    );
    this.maxLength = Math.max(0, ...this.forms.map(({ token }) => token.length));
  }

  apply(bytes: Buffer): Buffer {
    return this.forms.reduce((rest, { token, mask }) => replaceAll(rest, token, mask), bytes);
  }
}
