import { randomUUID } from 'node:crypto';
import { UsageError, messageOf } from '../platform/errors.js';
import type { Reporter } from '../platform/reporter.js';
import type { Summary } from '../platform/summary.js';
import type { WorkflowRun } from '../platform/workflow-run.js';
import { findEligiblePools, type PoolPolicy } from './eligibility.js';
import { NO_HISTORY, readHistory } from './history.js';
import { loadPools, type PoolSources } from './load-pools.js';
import { warnOfOverlaps } from './overlap.js';
import { RecordCache, isCacheAvailable, type SelectionRecord } from './record-cache.js';
import { buildRecord, buildSummary } from './report.js';
import { buildPlan, checkOutputSize, scheduleJobs, type RunsOnPlan } from './schedule.js';

export { configRepository } from './load-pools.js';
export { runCacheTask } from './record-cache.js';

interface SelectPoolOptions extends PoolSources, PoolPolicy {
  key: string | undefined;
  /** The number of matrix jobs. */
  legs: number;
  record: boolean;
  githubToken: string | undefined;
  /** Outside GitHub Actions, these two replace the workflow run's own. */
  runId: string | undefined;
  attempt: number | undefined;
}

interface SelectPoolContext {
  run: WorkflowRun;
  /** The start script. The cache client's script is in the same directory. */
  entry: URL;
  reporter: Reporter;
}

interface PoolSelection {
  /** One for each matrix job. */
  plans: RunsOnPlan[];
  record: SelectionRecord;
  summary: Summary;
}

function randomRunId(attempt: number, reporter: Reporter): string {
  if (attempt > 1) {
    throw new UsageError(
      `Cannot tell which pools were used before attempt ${attempt}. Set "run-id" to the same value as in attempt 1.`,
    );
  }
  reporter.info('There is no run ID, so the choice is random. Set "run-id" to make it repeatable.');
  return randomUUID();
}

async function saveRecord(record: SelectionRecord, cache: RecordCache, reporter: Reporter) {
  try {
    await cache.save(record);
  } catch (error) {
    reporter.info(`The choice was not recorded: ${messageOf(error)}. The plan is still valid.`);
  }
}

/** Decides the pool of every attempt of this run. */
export async function selectPool(
  options: SelectPoolOptions,
  { run, entry, reporter }: SelectPoolContext,
): Promise<PoolSelection> {
  const access = { apiUrl: run.apiUrl, token: options.githubToken };
  const attempt = options.attempt ?? run.attempt;
  const key = options.key ?? options.configPath?.[0] ?? 'default';
  const { pools, origin } = await loadPools(options, access, reporter);
  const eligible = findEligiblePools(pools, options, reporter);
  warnOfOverlaps(pools, eligible, reporter);
  const runId = options.runId ?? run.runId?.toString() ?? randomRunId(attempt, reporter);

  // A selection for another run or attempt must neither read nor change this one's history.
  const isThisRun = runId === String(run.runId) && attempt === run.attempt;
  const cache =
    isThisRun && options.record && isCacheAvailable()
      ? new RecordCache(runId, key, run.tempDir, entry)
      : undefined;
  const history = isThisRun ? await readHistory(run, cache, access, pools, reporter) : NO_HISTORY;

  const seed = [run.repository?.toLowerCase() ?? '', runId, key];
  const { onRerun, legs: jobCount } = options;
  const input = { eligible, onRerun, seed, attempt, jobCount, history };
  const schedules = scheduleJobs(input);
  const plans = schedules.map((each) => buildPlan(each, [...eligible.first, ...eligible.reruns]));
  checkOutputSize(plans);

  const details = { ...input, runId, key, pools, origin, schedules };
  const record = buildRecord(details);
  reporter.info(`Attempt ${attempt} runs on ${record.pool}. ${record.reason}`);
  if (cache && !history.cacheTimedOut) await saveRecord(record, cache, reporter);
  return { plans, record, summary: buildSummary(details, record) };
}
