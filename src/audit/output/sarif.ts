// SARIF 2.1.0, for code scanning.
import { printable } from '../../platform/text.js';
import { positionOf, type Place } from '../../workflow/index.js';
import type { AuditResult } from '../findings.js';
import { RULES } from '../rules/index.js';

/** In a SARIF message, brackets make a link and braces a placeholder. */
const message = (text: string) => ({
  text: printable(text)
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/\{\d+\}/g, '{$&}'),
});

function location(place: Place) {
  const start = positionOf(place);
  const end = positionOf({ file: place.file, start: Math.max(place.start, place.end - 1) });
  const uri = place.file.path.split('/').map(encodeURIComponent).join('/');
  return {
    physicalLocation: {
      artifactLocation: { uri, uriBaseId: '%SRCROOT%' },
      region: {
        startLine: start.line,
        startColumn: start.column,
        endLine: end.line,
        endColumn: end.column + 1,
      },
    },
  };
}

export function toSarif({ findings }: AuditResult): object {
  const rules = RULES.map(({ id, title, description, remedy }) => ({
    id,
    shortDescription: { text: title },
    fullDescription: { text: description },
    help: { text: remedy },
  }));
  const results = findings.map((finding) => ({
    ruleId: finding.rule,
    ruleIndex: RULES.findIndex(({ id }) => id === finding.rule),
    level: finding.severity,
    message: message(`${finding.message} ${finding.remedy}`),
    locations: [location(finding.place)],
    relatedLocations: finding.other && [
      { id: 1, ...location(finding.other), message: message('The other step') },
    ],
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      { tool: { driver: { name: 'ci-guard', rules } }, columnKind: 'utf16CodeUnits', results },
    ],
  };
}
