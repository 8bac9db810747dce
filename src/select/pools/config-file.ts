import { readFileSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { decodeText } from '../../platform/encoding.js';
import { GuardError, UsageError, codeOf, messageOf } from '../../platform/errors.js';
import { resolveUserPath } from '../../platform/paths.js';
import { MiB } from '../../platform/units.js';
import { repository, type ValueType } from '../../platform/values.js';
import { connect, describeFailure, statusOf, type GitHubAccess } from '../github.js';
import { withinPatience } from '../patience.js';

export interface ConfigRepository {
  name: string;
  /** Undefined for the default branch. */
  ref: string | undefined;
}

export const configRepository: ValueType<ConfigRepository> = {
  accepts: 'owner/repo@ref, or owner/repo for the default branch',
  placeholder: 'owner/repo@ref',
  parse(text) {
    const [, name = '', ref] = /^([^@]+)(?:@(\S+))?$/.exec(text) ?? [];
    return repository.parse(name) ? { name, ref } : undefined;
  },
};

/** Past this, GitHub's contents API sends no content. */
const MAX_FILE = MiB;
const NOT_A_SMALL_FILE = 'it is not a file of at most 1 MiB';
const RETRY_WAIT = 300;

export function readLocalConfig(file: string, origin: string): string {
  try {
    const path = resolveUserPath(file);
    const stats = statSync(path);
    if (stats.isDirectory() || stats.size > MAX_FILE) throw new Error(NOT_A_SMALL_FILE);
    return decodeText(readFileSync(path));
  } catch (error) {
    const missing = 'it does not exist. Check the repository out first, or set config-repository';
    throw new UsageError(
      `Cannot read ${origin}: ${codeOf(error) === 'ENOENT' ? missing : messageOf(error)}.`,
    );
  }
}

/** Asks up to `tries` times, unless the answer is a plain refusal. */
export async function fetchConfig(
  file: string,
  origin: string,
  { name, ref }: ConfigRepository,
  access: GitHubAccess,
  tries: number,
): Promise<string> {
  const github = await connect(access);
  const [owner = '', repo = ''] = name.split('/');
  const path = file.replaceAll('\\', '/').replace(/^\.?\//, '');
  for (let tried = 1; ; tried++) {
    const cannot = (why: string) => new GuardError(`Cannot fetch ${origin}: ${why}.`);
    try {
      const { data } = await withinPatience(
        github.rest.repos.getContent({ owner, repo, path, ref }),
      );
      if (!('content' in data) || data.size > MAX_FILE) throw cannot(NOT_A_SMALL_FILE);
      return decodeText(Buffer.from(data.content, 'base64'));
    } catch (error) {
      if (error instanceof GuardError) throw error;
      const refused = (statusOf(error) ?? 500) < 500;
      if (refused || tried >= tries) throw cannot(describeFailure(error, 'contents: read'));
      await sleep(RETRY_WAIT * tried);
    }
  }
}
