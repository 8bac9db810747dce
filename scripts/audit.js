// What is generated for the audit: the list of our actions that it reads, and the rules' manual.
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import YAML from 'yaml';
import { fillSections, table } from './pages.js';

/** What an output holds in place of an empty value, by its description. */
const placeholderOf = ({ description }) =>
  description.includes('`none`') ? 'none' : description.includes('`true`') ? 'false' : '';

export function writeActionList(actions) {
  const directories = [
    ...actions.flatMap(({ directory, internal }) => (directory && !internal ? directory : [])),
    ...readdirSync('actions').map((name) => `actions/${name}`),
  ];
  const entries = directories
    .filter((directory) => existsSync(`${directory}/action.yml`))
    .map((directory) => {
      const { name, inputs, outputs } = YAML.parse(readFileSync(`${directory}/action.yml`, 'utf8'));
      const placeholders = Object.entries(outputs).map(([key, each]) => [key, placeholderOf(each)]);
      return [name.replace(' ', '/'), { inputs: Object.keys(inputs), outputs: placeholders }];
    });
  writeFileSync('dist/actions.json', `${JSON.stringify(entries)}\n`);
}

/** Messages quote the names of inputs, and the manual shows them as code. */
const asMarkdown = (text) => text.replace(/"([^"]+)"/g, '`$1`');

function section({ id, severity, description, remedy, example }) {
  const diff = example ? [`\`\`\`diff${example}\n\`\`\``] : [];
  return [
    `## ${id}`,
    description,
    `**Severity:** ${severity}`,
    `**Remedy:** ${asMarkdown(remedy)}`,
    ...diff,
  ];
}

export async function writeRules(rules) {
  const rows = rules.map(({ id, title }) => [`[\`${id}\`](audit-rules.md#${id})`, title]);
  await fillSections('docs/audit-workflows.md', { rules: table(['Rule', 'Fault'], rows) });
  await fillSections('docs/audit-rules.md', { rules: rules.flatMap(section).join('\n\n') });
}
