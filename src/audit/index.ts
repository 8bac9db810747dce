import type { Reporter } from '../platform/reporter.js';
import { quote } from '../platform/text.js';
import {
  loadProject,
  positionOf,
  runsByFile,
  stepsOf,
  type Definition,
  type Problem,
} from '../workflow/index.js';
import { withArtifacts } from './artifacts.js';
import { FindingList, type AuditResult } from './findings.js';
import { rulesIgnoredOn } from './ignore.js';
import type { OwnActions } from './rule.js';
import { RULES } from './rules/index.js';
import { invalidWorkflow, limitExceeded } from './rules/unreadable.js';

export { countOf, type Finding } from './findings.js';
export { toSarif } from './output/sarif.js';
export { describeTotals, describeUndecided, summarize } from './output/summary.js';
export { toTerminalText } from './output/terminal.js';
export type { OwnActions } from './rule.js';
export { RULES } from './rules/index.js';

interface AuditOptions {
  root: string;
  /** Rule IDs. */
  ignore: string[];
  ownActions: OwnActions;
}

function warnOfUnknownRules({ node: { file } }: Definition, reporter: Reporter): void {
  for (let line = 1; line <= file.lines.lineStarts.length; line++) {
    for (const id of rulesIgnoredOn(file, line)) {
      if (RULES.some((rule) => rule.id === id)) continue;
      reporter.warning(`${file.path}:${line} ignores ${quote(id)}, which is not a rule.`);
    }
  }
}

export function audit({ root, ignore, ownActions }: AuditOptions, reporter: Reporter): AuditResult {
  const project = loadProject(root);
  const rules = RULES.filter(({ id }) => !ignore.includes(id));
  const list = new FindingList();
  const reportProblem = ({ kind, place, message }: Problem) => {
    const rule = kind === 'invalid' ? invalidWorkflow : limitExceeded;
    if (rules.includes(rule)) list.add(rule, { severity: 'error', place, message });
  };
  project.problems.forEach(reportProblem);

  const definitions = [...project.workflows, ...project.composites];
  for (const definition of definitions) {
    warnOfUnknownRules(definition, reporter);
    for (const rule of rules) {
      for (const fault of rule.checkFile?.(definition, project, ownActions) ?? [])
        list.add(rule, fault);
    }
  }

  for (const [definition, expanded] of runsByFile(project, reportProblem)) {
    const runs = expanded.map(withArtifacts);
    for (const run of runs) {
      const others = runs.filter((other) => other !== run);
      for (const rule of rules)
        for (const result of rule.checkRun?.(run, others) ?? []) list.add(rule, result);
    }
    for (const step of runs.length === 0 ? stepsOf(definition) : []) {
      if (/artifact|safe-(fetch|upload)/.test(project.actionOf(step)?.name ?? ''))
        list.addUndecided(step);
    }
  }

  const undecided = list.undecidedSteps();
  for (const { node } of undecided)
    reporter.debug(`Undecided: ${node.file.path}:${positionOf(node).line}`);
  return {
    findings: list.sorted(),
    undecided: undecided.length,
    files: definitions.length + project.problems.length,
  };
}
