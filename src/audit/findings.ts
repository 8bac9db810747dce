// Collects what the rules report: one finding for each place and way to reach it.
import { compareText } from '../platform/text.js';
import {
  callChain,
  positionOf,
  type Job,
  type Place,
  type Step,
  type StepRun,
} from '../workflow/index.js';
import { extentOf, isIgnoredAt } from './ignore.js';
import { SEVERITIES, type Fault, type Rule, type Severity, type Undecided } from './rule.js';

export interface Finding {
  rule: string;
  severity: Severity;
  file: string;
  line: number;
  column: number;
  /** The ID of the job, or `none`. */
  job: string;
  message: string;
  remedy: string;
  place: Place;
  /** The other side, if it is somewhere else. */
  other?: Place;
}

export interface AuditResult {
  findings: Finding[];
  /** The number of steps that could not be judged. */
  undecided: number;
  /** The number of files read. */
  files: number;
}

const isRun = (step: Fault['step']): step is StepRun => step !== undefined && 'definition' in step;

/** The fault's job, after the jobs that call it. */
function jobsOf({ step, job }: Pick<Fault, 'step' | 'job'>): Job[] {
  const owners = isRun(step)
    ? callChain(step.job).map(({ definition }) => definition)
    : [step?.owner ?? job];
  return owners.filter((owner) => owner?.kind === 'job');
}

/** The step, and the steps that use the composite actions around it. */
const stepsOf = (step: Fault['step']): Step[] =>
  isRun(step) ? [...step.parents, step.definition] : step ? [step] : [];

function isIgnored(fault: Fault, rule: string): boolean {
  const places = [fault, ...(fault.other ? [fault.other] : [])].flatMap((side) => [
    ...stepsOf(side.step).map(extentOf),
    ...jobsOf(side).map(({ key }) => key),
  ]);
  return [...(fault.step ? [] : [fault.place]), ...places].some((place) =>
    isIgnoredAt(place, rule),
  );
}

export const countOf = ({ findings }: AuditResult, severity: Severity) =>
  findings.filter((finding) => finding.severity === severity).length;

export class FindingList {
  private readonly findings = new Map<string, Finding>();
  private readonly undecided = new Set<Step>();
  private readonly judged = new Set<Step>();

  add(rule: Rule, result: Fault | Undecided): void {
    if ('undecided' in result) {
      this.undecided.add(result.undecided.definition);
      return;
    }
    const { severity, place, step, other, message, remedy = rule.remedy } = result;
    const job = jobsOf(result).at(-1)?.id ?? 'none';
    // One job can reach a step in several ways, and each is a fault of its own.
    const route = stepsOf(step).map(({ node }) => node.start);
    const key = [rule.id, place.file.path, place.start, job, ...route].join('\n');
    const earlier = this.findings.get(key);
    if (earlier && SEVERITIES.indexOf(earlier.severity) <= SEVERITIES.indexOf(severity)) return;

    if (step) this.judged.add(isRun(step) ? step.definition : step);
    if (isIgnored(result, rule.id)) return;
    const position = { file: place.file.path, ...positionOf(place) };
    const elsewhere = other?.place === place ? undefined : other?.place;
    this.findings.set(key, {
      rule: rule.id,
      severity,
      ...position,
      job,
      message,
      remedy,
      place,
      other: elsewhere,
    });
  }

  addUndecided(step: Step): void {
    this.undecided.add(step);
  }

  sorted(): Finding[] {
    return [...this.findings.values()].sort(
      (a, b) =>
        compareText(a.file, b.file) ||
        a.line - b.line ||
        a.column - b.column ||
        compareText(a.rule, b.rule),
    );
  }

  /** The steps that could not be judged, and have no finding. */
  undecidedSteps(): Step[] {
    return [...this.undecided].filter((step) => !this.judged.has(step));
  }
}
