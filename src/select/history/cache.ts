import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { makeTempFolder } from '../../platform/paths.js';
import { removeTrees } from '../../platform/remove.js';
import { redactUrlsIn } from '../../platform/redact.js';
import { RECORD_FILE } from './cache-task.js';

/** The task limits its own wait for the service. This is for a process that is stuck otherwise. */
const BACKSTOP = 20_000;
const COMPLAINT = /(?:Failed to (?:save|restore)|Cache (?:save|restore) skipped): (.*)/;

/** Only a runner gives these, and only to actions. */
export const cacheIsOffered = ({ env } = process) =>
  Boolean(env.ACTIONS_RUNTIME_TOKEN && (env.ACTIONS_RESULTS_URL || env.ACTIONS_CACHE_URL));

/**
 * The records of one key in one run. `@actions/cache` works in the workspace, prints error
 * annotations and cannot be cancelled, so it runs in a process and a folder of its own.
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

  /** The newest record's text, if there is one. */
  readLatest(): Promise<string | undefined> {
    return this.inOwnFolder(async (file) => {
      await this.runTask(file, 'restore', this.prefix);
      return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
    });
  }

  save(attempt: number, text: string): Promise<void> {
    return this.inOwnFolder((file) => {
      writeFileSync(file, text);
      return this.runTask(file, 'save', `${this.prefix}${attempt}`);
    });
  }

  private async inOwnFolder<T>(work: (file: string) => Promise<T>): Promise<T> {
    const folder = makeTempFolder(this.tempDir, 'record');
    try {
      return await work(path.join(folder, RECORD_FILE));
    } finally {
      removeTrees([folder]);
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
        { cwd, env, timeout: BACKSTOP },
        (error, stdout, stderr) => {
          // The library reports most failures only in its log.
          const complaint = COMPLAINT.exec(stdout + stderr)?.[1]?.replace(/\.$/, '');
          if (complaint ?? error)
            reject(new Error(redactUrlsIn(complaint ?? 'the cache client failed')));
          else resolve();
        },
      );
    });
  }
}
