import { printable, truncate } from './text.js';

/** A job summary as data. Every string is shown as plain text, never as markup. */
export interface Summary {
  title: string;
  paragraphs?: string[];
  table?: { columns: string[]; rows: (string | number)[][] };
  /** Log lines, in a fixed-width block. Left out if the table already shows just that. */
  excerpt?: string;
  link?: { text: string; url: string };
}

// Together these keep a summary far below GitHub's 1 MiB.
const MAX_ROWS = 60;
const MAX_CELL = 300;
const MAX_TEXT = 4000;

// A blank line would end the HTML block and let Markdown in, so line feeds are escaped too.
function escape(text: string, length = MAX_TEXT): string {
  return printable(truncate(text, length)).replace(/[&<>"'\n]/g, (c) => `&#${c.charCodeAt(0)};`);
}

function renderTable({ columns, rows }: NonNullable<Summary['table']>): string {
  const row = (tag: string, cells: (string | number)[]) =>
    `<tr>${cells.map((cell) => `<${tag}>${escape(String(cell), MAX_CELL)}</${tag}>`).join('')}</tr>`;
  const body = rows.slice(0, MAX_ROWS).map((cells) => row('td', cells));
  if (rows.length > MAX_ROWS) {
    body.push(`<tr><td colspan="${columns.length}">and ${rows.length - MAX_ROWS} more</td></tr>`);
  }
  return `<table>${row('th', columns)}${body.join('')}</table>`;
}

function shows(table: Summary['table'], text: string): boolean {
  const cells = table?.rows.slice(0, MAX_ROWS).flat() ?? [];
  return text.length <= MAX_CELL && cells.includes(text);
}

export function renderSummary({ title, paragraphs = [], table, excerpt, link }: Summary): string {
  const blocks = [
    `<h3>${escape(title)}</h3>`,
    ...paragraphs.map((paragraph) => `<p>${escape(paragraph)}</p>`),
    ...(table?.rows.length ? [renderTable(table)] : []),
    ...(excerpt && !shows(table, excerpt) ? [`<pre>${escape(excerpt)}</pre>`] : []),
    ...(link ? [`<p><a href="${escape(link.url)}">${escape(link.text)}</a></p>`] : []),
  ];
  return `${blocks.join('\n')}\n\n`;
}
