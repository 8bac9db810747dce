import type { Summary } from '../../platform/summary.js';
import { plural } from '../../platform/units.js';
import { countOf, type AuditResult } from '../findings.js';
import { SEVERITIES } from '../rule.js';

/** `Found 2 errors and 1 warning in 5 files` */
export function describeTotals(result: AuditResult): string {
  const counts = SEVERITIES.flatMap((each) =>
    countOf(result, each) > 0 ? plural(countOf(result, each), each) : [],
  );
  const last = counts.pop() ?? 'no faults';
  return `Found ${counts.length > 0 ? `${counts.join(', ')} and ` : ''}${last} in ${plural(result.files, 'file')}`;
}

export const describeUndecided = ({ undecided }: AuditResult) =>
  undecided === 0 ? [] : [`${plural(undecided, 'step')} could not be judged from the files alone.`];

export function summarize(result: AuditResult): Summary {
  const findings = SEVERITIES.flatMap((severity) =>
    result.findings.filter((each) => each.severity === severity),
  );
  return {
    title: describeTotals(result),
    paragraphs: describeUndecided(result),
    table: {
      columns: ['Severity', 'Rule', 'Where', 'Fault', 'Remedy'],
      rows: findings.map(({ severity, rule, file, line, message, remedy }) => [
        severity,
        rule,
        `${file}:${line}`,
        message,
        remedy,
      ]),
    },
  };
}
