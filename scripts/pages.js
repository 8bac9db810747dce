// Reads and writes the generated sections of Markdown pages. Output is formatted with prettier.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import prettier from 'prettier';

export async function writeFormatted(file, text) {
  const options = await prettier.resolveConfig(file);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, await prettier.format(text, { ...options, filepath: file }));
}

export function table(columns, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [columns, columns.map(() => '---'), ...rows].map(line).join('\n');
}

function findSection(file, page, section) {
  const match = new RegExp(`(?<=<!-- ${section} -->)[^]*(?=<!-- /${section} -->)`).exec(page);
  if (!match) throw new Error(`${file} has no <!-- ${section} --> section.`);
  return { content: match[0], start: match.index, end: match.index + match[0].length };
}

/** Replaces the text between `<!-- NAME -->` and `<!-- /NAME -->`, for each name in `sections`. */
export async function fillSections(file, sections) {
  let page = readFileSync(file, 'utf8');
  for (const [section, content] of Object.entries(sections)) {
    const { start, end } = findSection(file, page, section);
    page = `${page.slice(0, start)}\n\n${content}\n\n${page.slice(end)}`;
  }
  await writeFormatted(file, page);
}

/** Groups table rows by their first cell. A row whose first cell is empty joins the group above. */
export function groupRows(rows) {
  let key;
  const groups = new Map();
  for (const row of rows) {
    key = row[0] || key;
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  return groups;
}

/** The rows of the table in a section, without its header, as `groupRows` returns them. */
export function readRowGroups(file, section) {
  const { content } = findSection(file, readFileSync(file, 'utf8'), section);
  const cells = (line) =>
    line
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll('\\|', '|'));
  return groupRows(content.trim().split('\n').slice(2).map(cells));
}
