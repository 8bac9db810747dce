// Finds the pools: in the "pools" input, or at a path in a local or remote config file.
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_CONFIG_SIZE, readConfigFile } from '../platform/config-file.js';
import { decodeText } from '../platform/encoding.js';
import { GuardError, UsageError, messageOf } from '../platform/errors.js';
import { HttpError } from '../platform/http/errors.js';
import { isJsonObject } from '../platform/json.js';
import type { Reporter } from '../platform/reporter.js';
import { quote, quoteAll } from '../platform/text.js';
import { repository, type ValueType } from '../platform/values.js';
import { getFileContent } from '../services/github/endpoints.js';
import { describeRequestError, queryGitHub, type GitHubAccess } from './github.js';
import { parsePools } from './parse-pools.js';
import { parsePoolDocument } from './pool-document.js';
import type { Pool } from './pool.js';

interface ConfigRepository {
  name: string;
  /** Undefined for the default branch. */
  ref: string | undefined;
}

export interface PoolSources {
  pools: string | undefined;
  configFile: string | undefined;
  configPath: string[] | undefined;
  configRepository: ConfigRepository | undefined;
}

interface LoadedPools {
  pools: Pool[];
  /** Where they came from, as part of a sentence. */
  origin: string;
}

interface ConfigNode {
  /** Dotted, and empty for the top level. */
  path: string;
  value: unknown;
}

const POOLS_INPUT = 'the "pools" input';
const MAX_FETCH_ATTEMPTS = 3;
const RETRY_DELAY = 300;

export const configRepository: ValueType<ConfigRepository> = {
  accepts: 'owner/repo@ref, or owner/repo for the default branch',
  placeholder: 'owner/repo@ref',
  parse(text) {
    const [, name = '', ref] = /^([^@]+)(?:@(\S+))?$/.exec(text) ?? [];
    return repository.parse(name) ? { name, ref } : undefined;
  },
};

function readLocalConfig(file: string, origin: string): string {
  try {
    return readConfigFile(file, 'Check out the repository first, or set "config-repository"');
  } catch (error) {
    throw new UsageError(`Cannot read ${origin}: ${messageOf(error)}.`);
  }
}

/** Retries after a server error, a network error or a timeout. */
async function fetchConfig(
  file: string,
  origin: string,
  { name, ref }: ConfigRepository,
  access: GitHubAccess,
  maxAttempts: number,
): Promise<string> {
  const location = {
    repository: name,
    ref,
    path: file.replaceAll('\\', '/').replace(/^\.?\//, ''),
  };
  const cannotFetch = (reason: string) => new GuardError(`Cannot fetch ${origin}: ${reason}.`);
  for (let attempt = 1; ; attempt++) {
    let content;
    try {
      content = await queryGitHub(access, (api) => getFileContent(api, location, MAX_CONFIG_SIZE));
    } catch (error) {
      if ((error instanceof HttpError && error.status < 500) || attempt >= maxAttempts) {
        throw cannotFetch(describeRequestError(error, 'contents: read'));
      }
      await sleep(RETRY_DELAY * attempt);
      continue;
    }
    if (!content) throw cannotFetch('it is not a file, or is larger than 1 MiB');
    return decodeText(content);
  }
}

async function readConfig(
  file: string,
  sources: PoolSources,
  access: GitHubAccess,
  reporter: Reporter,
) {
  const remote = sources.configRepository;
  const origin =
    quote(file) + (remote ? ` of ${[remote.name, remote.ref].filter(Boolean).join('@')}` : '');
  const hasFallback = sources.pools !== undefined;
  const text = remote
    ? await fetchConfig(file, origin, remote, access, hasFallback ? 1 : MAX_FETCH_ATTEMPTS)
    : readLocalConfig(file, origin);
  return { data: parsePoolDocument(text, origin, reporter), origin };
}

const childrenOf = (value: unknown): [string, unknown][] =>
  isJsonObject(value) || Array.isArray(value) ? Object.entries(value) : [];

/** Follows `wanted` as far as it exists. A key may itself contain dots, as `ubuntu-24.04` does. */
function followPath(wanted: string, from: ConfigNode): ConfigNode {
  let deepest = from;
  for (const [key, value] of childrenOf(from.value)) {
    const path = from.path ? `${from.path}.${key.trim()}` : key.trim();
    if (value === null || path === from.path || !`${wanted}.`.startsWith(`${path}.`)) continue;
    const reached = followPath(wanted, { path, value });
    if (reached.path.length > deepest.path.length) deepest = reached;
  }
  return deepest;
}

/** The first of the dotted `paths` that exists in `data`. */
function findPath(data: unknown, paths: string[], origin: string): ConfigNode {
  const missing: string[] = [];
  for (const wanted of paths) {
    const { path, value } = followPath(wanted, { path: '', value: data });
    if (path === wanted) return { path, value };
    const keys = childrenOf(value).flatMap(([key, child]) => (child === null ? [] : key));
    const contents = keys.length > 0 ? `the keys ${quoteAll(keys, 20)}` : 'no keys';
    missing.push(`${quote(wanted)} (${path ? quote(path) : 'the top level'} has ${contents})`);
  }
  throw new UsageError(`"config-path" was not found in ${origin}: ${missing.join('; ')}.`);
}

function loadInlinePools(text: string, reporter: Pick<Reporter, 'warning'>): LoadedPools {
  const pools = parsePools(parsePoolDocument(text, POOLS_INPUT, reporter), POOLS_INPUT, reporter);
  return { pools, origin: POOLS_INPUT };
}

export async function loadPools(
  sources: PoolSources,
  access: GitHubAccess,
  reporter: Reporter,
): Promise<LoadedPools> {
  const { pools, configFile, configPath } = sources;
  if (configFile === undefined) {
    if (configPath ?? sources.configRepository) {
      throw new UsageError('"config-path" and "config-repository" require "config-file".');
    }
    if (pools !== undefined) return loadInlinePools(pools, reporter);
    throw new UsageError(
      'There are no pools to choose from. Set "pools", for example to "east: 80, west: 20", or set "config-file".',
    );
  }

  // Check the fallback on every run, so that it is not found broken when it is needed.
  if (pools !== undefined) loadInlinePools(pools, { warning: () => undefined });

  let config;
  try {
    config = await readConfig(configFile, sources, access, reporter);
  } catch (error) {
    if (pools === undefined || !(error instanceof GuardError)) throw error;
    reporter.warning(`${error.message} Falling back to ${POOLS_INPUT}.`);
    return loadInlinePools(pools, reporter);
  }

  const found = configPath && findPath(config.data, configPath, config.origin);
  const origin = found ? `${config.origin} at ${quote(found.path)}` : config.origin;
  return { pools: parsePools(found ? found.value : config.data, origin, reporter), origin };
}
