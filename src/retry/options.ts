import type { ClassifyOptions } from '../classify/index.js';
import type { CleaningOptions } from './cleaning/cleaner.js';
import type { RetryCondition } from './policy.js';
import type { CommandStreams } from './process/command.js';

export interface RetryOptions extends CleaningOptions {
  /** A script for the shell, or a program and its arguments. */
  command: string | [string, ...string[]];
  shell: string | undefined;
  workingDirectory: string | undefined;
  maxAttempts: number;
  delay: number;
  backoff: number;
  timeout: number | undefined;
  retryOn: RetryCondition[];
  beforeRetry: string | undefined;
  verify: string | undefined;
  hideRuntimeToken: boolean;
  logDir: string | undefined;
  tempDir: string;
  classify: ClassifyOptions;
  env: NodeJS.ProcessEnv;
  streams: CommandStreams;
  signal: AbortSignal;
}
