// A sweep's result as a JSON report, a job summary and an error.
import { GuardError } from '../platform/errors.js';
import type { Summary } from '../platform/summary.js';
import { compareText, quote } from '../platform/text.js';
import { plural } from '../platform/units.js';
import type { Reason } from './context.js';
import { poolOf } from './stuck.js';
import type { RunResult, SweepResult } from './sweep.js';

const withReason = (runs: RunResult[], reason: Reason) =>
  runs.filter((run) => run.reason === reason);

/** The pool with the most failures first. A job that is stuck in its queue counts as `stuck`. */
function countByPool(runs: RunResult[]) {
  const pools = new Map<
    string,
    { pool: string; failures: number; causes: Record<string, number> }
  >();
  const found = runs.flatMap(({ failures, stuck }) => [
    ...failures.filter(({ infra }) => infra),
    ...stuck.map((job) => ({ job, category: 'stuck' })),
  ]);
  for (const { job, category } of found) {
    const pool = poolOf(job);
    const counts = pools.get(pool) ?? { pool, failures: 0, causes: {} };
    counts.failures++;
    counts.causes[category] = (counts.causes[category] ?? 0) + 1;
    pools.set(pool, counts);
  }
  return [...pools.values()].sort((a, b) => b.failures - a.failures || compareText(a.pool, b.pool));
}

export function reportSweep({ runs, errors }: SweepResult, serverUrl: string) {
  return {
    version: 1,
    rerun: withReason(runs, 'requested').length,
    rescued: withReason(runs, 'rescued').length,
    runs: runs.map(({ run, workflow, reason, explanation, needsAttention, failures, stuck }) => ({
      id: run.runId,
      attempt: run.attempt,
      workflow,
      branch: run.branch ?? null,
      url: `${serverUrl}/${run.repository}/actions/runs/${run.runId}`,
      reason,
      explanation,
      needsAttention: needsAttention ?? (reason === 'error' || reason === 'cancelled-not-rerun'),
      failures: failures.map(({ job, category, infra, firstError }) => {
        return { job: job.name, pool: poolOf(job), category, infra, firstError };
      }),
      stuck: stuck.map((job) => ({ job: job.name, pool: poolOf(job) })),
    })),
    pools: countByPool(runs),
    errors,
  };
}

type Report = ReturnType<typeof reportSweep>;

/** Runs that were left cancelled come first, since an annotation's length is limited. */
function problemsIn({ runs, errors }: Report): string[] {
  const problems = (['cancelled-not-rerun', 'error'] as const).flatMap((wanted) => {
    const ids = new Map<string, number[]>();
    for (const { id, explanation } of runs.filter(({ reason }) => reason === wanted)) {
      ids.set(explanation, [...(ids.get(explanation) ?? []), id]);
    }
    return [...ids].map(
      ([text, all]) => `Run${all.length > 1 ? 's' : ''} ${all.join(', ')}: ${text}`,
    );
  });
  return [...problems, ...errors];
}

export function sweepError(report: Report): GuardError | undefined {
  const problems = problemsIn(report);
  return problems.length > 0 ? new GuardError(problems.join('\n')) : undefined;
}

export function summarizeSweep(report: Report): Summary {
  const { rerun, rescued, runs, pools } = report;
  // A long table is cut, so the rows that matter go first.
  const rank = ({ needsAttention, reason }: Report['runs'][number]) =>
    needsAttention
      ? 0
      : ['requested', 'rescued', 'dry-run'].includes(reason)
        ? 1
        : reason === 'not-stuck'
          ? 3
          : 2;
  const rows = runs
    .toSorted((a, b) => rank(a) - rank(b))
    .map((run) => [
      run.id,
      run.attempt,
      run.workflow,
      run.branch ?? '',
      run.reason,
      run.explanation,
    ]);
  const byPool = pools.map(({ pool, failures, causes }) => {
    const counts = Object.entries(causes).map(([cause, count]) => `${count} ${cause}`);
    return `${plural(failures, 'infrastructure failure')} on ${quote(pool)}: ${counts.join(', ')}.`;
  });
  return {
    title: `Checked ${plural(runs.length, 'run')}: ${rerun} rerun, ${rescued} rescued`,
    paragraphs: [...problemsIn(report), ...byPool],
    table: { columns: ['Run', 'Attempt', 'Workflow', 'Branch', 'Reason', 'Details'], rows },
  };
}
