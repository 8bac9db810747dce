// Chooses the step of a log that failed the job.
import type { JobStep } from '../services/github/endpoints.js';
import { blamesCode } from './categories.js';
import { joinExcerpts } from './excerpt.js';
import { firstUnlessCode, type PartVerdict } from './verdict.js';

/** A step as the log shows it. Times are in milliseconds, or NaN if the log has none. */
export interface LoggedStep {
  verdict: PartVerdict;
  /** The log says that it failed. Otherwise, the log leaves that open. */
  failed: boolean;
  startedAt: number;
  lastLineAt: number;
  nextStartedAt: number;
}

/** The API's times are whole seconds, and a step's first line can precede its start. */
const SLACK = 1000;
/** This many steps are kept from the start of a log, and as many from its end. */
const MAX_STEPS = 50;

/** If a job loses its runner, the step that was running never fails, so that one is given. */
export function failedSteps(steps: readonly JobStep[]): JobStep[] {
  const failed = steps.filter(({ conclusion }) => conclusion === 'failure');
  const interrupted = steps.filter(
    ({ conclusion = '' }) => !['success', 'skipped'].includes(conclusion),
  );
  return failed.length > 0 ? failed : interrupted.slice(0, 1);
}

/** Whether the API's `step` may have failed in this part of the log. */
function couldFailIn(step: JobStep, logged: LoggedStep): boolean {
  const { startedAt = -Infinity, completedAt } = step;
  if (logged.startedAt < startedAt - SLACK) return false;
  if (completedAt === undefined) return true;
  if (logged.startedAt >= completedAt + SLACK || logged.lastLineAt >= completedAt + 2 * SLACK) {
    return false;
  }
  const endedEarlier = logged.nextStartedAt < completedAt - SLACK;
  if (!endedEarlier) return true;
  // A composite action runs its `always()` steps after the one that failed. A failure in its first
  // second may belong to the step before it.
  const isInside = logged.nextStartedAt >= startedAt + SLACK;
  return logged.failed && (isInside || blamesCode(logged.verdict.category));
}

/** An action can fail without saying so, and the next step's outage must not excuse it. */
function unlessCodeFailed(verdict: PartVerdict, steps: LoggedStep[]): PartVerdict {
  const blamed = steps.find(({ verdict }) => verdict.conclusive && blamesCode(verdict.category));
  return verdict.infra && !verdict.custom && blamed ? blamed.verdict : verdict;
}

function combine(verdicts: PartVerdict[]): PartVerdict | undefined {
  if (verdicts.length === 0) return undefined;
  const chosen = verdicts.reduce(firstUnlessCode);
  const other = verdicts.find((each) => each !== chosen && each.conclusive);
  return { ...chosen, excerpt: joinExcerpts(chosen.excerpt, other?.evidence ?? []) };
}

export class FailedStepFinder {
  private readonly failedSteps: JobStep[];
  private readonly logged: LoggedStep[] = [];

  /** `steps` come from the jobs API, if there is one. */
  constructor(steps: readonly JobStep[]) {
    this.failedSteps = failedSteps(steps);
  }

  add(step: LoggedStep): void {
    const { failedSteps, logged } = this;
    if (failedSteps.length > 0 && !failedSteps.some((each) => couldFailIn(each, step))) return;
    if (logged.push(step) <= 2 * MAX_STEPS) return;
    const unclear = logged.findIndex(({ failed }) => !failed);
    logged.splice(unclear === -1 || unclear === 2 * MAX_STEPS ? MAX_STEPS : unclear, 1);
  }

  /** The verdict, and the name of its step if the API gave one. */
  result(): { verdict: PartVerdict | undefined; step: string | undefined } {
    if (this.failedSteps.length === 0) return { verdict: this.inferFromLog(), step: undefined };
    const verdicts = this.failedSteps.map((step) => this.verdictOn(step));
    const found = verdicts.filter((each) => each !== undefined);
    // An outage in a later step does not explain a failed step that is missing from the log.
    const verdict = combine(verdicts[0] ? found : found.filter(({ infra }) => !infra));
    const index = verdicts.findIndex((each) => each && each.evidence === verdict?.evidence);
    return { verdict, step: (this.failedSteps[index] ?? this.failedSteps[0])?.name };
  }

  private inferFromLog(): PartVerdict | undefined {
    const { logged } = this;
    const verdict = combine(logged.filter(({ failed }) => failed).map(({ verdict }) => verdict));
    if (verdict) return unlessCodeFailed(verdict, logged);
    // The log was cut off, or its service does not say which step failed.
    const last = logged.at(-1)?.verdict;
    if (last?.category !== 'unknown') return last && unlessCodeFailed(last, logged);
    const earlier = logged.findLast(
      ({ verdict }) => verdict.conclusive && blamesCode(verdict.category),
    );
    return earlier?.verdict ?? last;
  }

  /** Several steps can end in the same second. If they disagree, the outage is not believed. */
  private verdictOn(step: JobStep): PartVerdict | undefined {
    const possible = this.logged.filter((each) => couldFailIn(step, each));
    const others = this.failedSteps.filter((each) => each !== step);
    const certain = possible.filter((each) => !others.some((other) => couldFailIn(other, each)));
    const marked = certain.filter(({ failed }) => failed);
    const candidates = [marked, certain, possible].find((each) => each.length > 0) ?? [];
    const verdicts = candidates.map(({ verdict }) => verdict);
    const [first, ...rest] = [...verdicts.filter(({ infra }) => !infra), ...verdicts];
    return first && unlessCodeFailed(rest.reduce(firstUnlessCode, first), certain);
  }
}
