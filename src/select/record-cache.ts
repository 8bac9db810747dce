// The selection record, and how it is kept in the Actions cache between attempts.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../platform/errors.js';
import { isJsonObject } from '../platform/json.js';
import { makeTempDirectory } from '../platform/paths.js';
import { redactUrlsIn } from '../platform/redact.js';
import { removeTrees } from '../platform/remove.js';
import { withTimeout } from './github.js';
import type { RunsOn } from './pool.js';
import type { Schedule } from './schedule.js';

/** The `record` output, and what is saved in the cache. Later releases must still read it. */
export interface SelectionRecord {
  version: 1;
  runId: string;
  attempt: number;
  key: string;
  pools: {
    name: string;
    id: string;
    runsOn: RunsOn;
    weight: number;
    excluded: boolean;
    standby?: true;
  }[];
  /** This attempt's pool, and why. */
  pool: string;
  reason: string;
  /** The pools from this attempt on, without repeats. */
  order: string[];
  history: {
    /** The attempt whose record was read. */
    record: number | null;
    /** The attempts whose jobs were read. */
    jobs: number[];
    /** Where a job failed or never started. */
    failedPools: string[];
  };
  /** One for each matrix job. */
  legs: Schedule[];
}

/** A cache entry is found only under the path that it was saved with, so this must not change. */
const RECORD_FILE = 'ci-guard-select-record.json';
/** The child process has its own timeout for the service. This one is for any other hang. */
const PROCESS_TIMEOUT = 20_000;
const LOGGED_FAILURE = /(?:Failed to (?:save|restore)|Cache (?:save|restore) skipped): (.*)/;

const isIdList = (value: unknown) =>
  Array.isArray(value) && value.length > 0 && value.every((id) => typeof id === 'string');

const isSchedule = (value: unknown): value is Schedule =>
  isJsonObject(value) && isIdList(value.lead) && isIdList(value.cycle);

/** The part of a saved record that a later attempt needs. */
export function parseRecord(text: string): Pick<SelectionRecord, 'attempt' | 'legs'> {
  const record: unknown = JSON.parse(text);
  const { version, attempt, legs } = isJsonObject(record) ? record : {};
  if (
    version === 1 &&
    typeof attempt === 'number' &&
    Array.isArray(legs) &&
    legs.every(isSchedule)
  ) {
    return { attempt, legs };
  }
  throw new Error('it is not a version 1 record');
}

/** Only a runner sets these variables, and only for actions. */
export const isCacheAvailable = ({ env } = process) =>
  Boolean(env.ACTIONS_RUNTIME_TOKEN && (env.ACTIONS_RESULTS_URL || env.ACTIONS_CACHE_URL));

/**
 * The records for one key in one run. `@actions/cache` writes to the workspace, prints error
 * annotations and cannot be cancelled, so it runs in its own process and directory.
 */
export class RecordCache {
  private readonly prefix: string;

  constructor(
    runId: string,
    key: string,
    private readonly tempDir: string,
    private readonly entry: URL,
  ) {
    const digest = createHash('sha256').update(key).digest('hex').slice(0, 16);
    this.prefix = `ci-guard-select-v1-${runId}-${digest}-attempt-`;
  }

  readLatest(): Promise<ReturnType<typeof parseRecord> | undefined> {
    return this.withTempFile(async (file) => {
      await this.runTask(file, 'restore', this.prefix);
      return existsSync(file) ? parseRecord(readFileSync(file, 'utf8')) : undefined;
    });
  }

  save(record: SelectionRecord): Promise<void> {
    return this.withTempFile((file) => {
      writeFileSync(file, JSON.stringify(record));
      return this.runTask(file, 'save', `${this.prefix}${record.attempt}`);
    });
  }

  private async withTempFile<T>(work: (file: string) => Promise<T>): Promise<T> {
    const directory = makeTempDirectory(this.tempDir, 'record');
    try {
      return await work(path.join(directory, RECORD_FILE));
    } finally {
      removeTrees([directory]);
    }
  }

  private runTask(file: string, task: 'save' | 'restore', key: string): Promise<void> {
    const script = fileURLToPath(new URL('record-cache.js', this.entry));
    const cwd = path.dirname(file);
    const env = { ...process.env, GITHUB_WORKSPACE: cwd, RUNNER_TEMP: cwd };
    return new Promise((resolve, reject) => {
      execFile(
        process.execPath,
        [script, task, key],
        { cwd, env, timeout: PROCESS_TIMEOUT },
        (error, stdout, stderr) => {
          // The library reports most failures only in its log.
          const failure = LOGGED_FAILURE.exec(stdout + stderr)?.[1]?.replace(/\.$/, '');
          if (failure ?? error) {
            reject(new Error(redactUrlsIn(failure ?? 'the cache client failed')));
          } else resolve();
        },
      );
    });
  }
}

/** The main function of the child process that RecordCache starts. Returns its exit status. */
export async function runCacheTask([task, key = '']: string[]): Promise<number> {
  try {
    // Without a timeout, the library would keep retrying for minutes.
    const cache = await import('@actions/cache');
    if (task === 'save') {
      const id = await withTimeout(cache.saveCache([RECORD_FILE], key, {}, true));
      return id === -1 ? 1 : 0;
    }
    await withTimeout(cache.restoreCache([RECORD_FILE], key, [key], {}, true));
    return 0;
  } catch (error) {
    process.stderr.write(`Failed to ${task ?? ''}: ${messageOf(error)}\n`);
    return 1;
  }
}
