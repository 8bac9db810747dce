// Writes one benchmark's results into docs/performance.md, keeping every other row as it is. The
// page is the only record of the results, so the chart and the README are drawn from it.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import os from 'node:os';
import { fillSections, groupRows, readRowGroups, table } from '../scripts/pages.js';
import { PERFORMANCE_PAGE, headlineWorkloads, writeReadmeResults } from '../scripts/readme.js';

const WIDTH = 760;
const LABEL_WIDTH = 190;
const MAX_BAR_WIDTH = 470;
const LINE_HEIGHT = 22;
const COLORS = ['#0969da', '#8c959f', '#c8d1da'];

const text = (x, y, content, attributes = '') =>
  `<text x="${x}" y="${y}" ${attributes}>${content.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text>`;

/** Wall time as bars. Each workload has its own scale, because they differ tenfold. */
function drawChart(workloads) {
  const shapes = [text(16, 26, 'Median wall time; shorter is better', 'fill="#59636e"')];
  let y = 34;
  for (const { name, description, results } of workloads) {
    shapes.push(text(16, (y += LINE_HEIGHT), `${name}: ${description}`, 'font-weight="600"'));
    const slowest = Math.max(...results.map(({ wall }) => wall));
    for (const [index, { tool, wall }] of results.entries()) {
      const length = Math.round((MAX_BAR_WIDTH * wall) / slowest);
      y += LINE_HEIGHT;
      shapes.push(
        text(LABEL_WIDTH - 10, y, tool, 'text-anchor="end"'),
        `<rect x="${LABEL_WIDTH}" y="${y - 13}" width="${length}" height="16" rx="2" fill="${COLORS[index]}"/>`,
        text(LABEL_WIDTH + length + 8, y, `${wall.toFixed(2)} s`),
      );
    }
    y += 10;
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + 10}" width="${WIDTH}" font-family="system-ui, sans-serif" font-size="13" fill="#1f2328">`,
    '<rect width="100%" height="100%" rx="6" fill="#fff"/>',
    ...shapes,
    '</svg>\n',
  ].join('\n');
}

function describeMachine(directory = os.tmpdir()) {
  const df = execFileSync('df', ['--output=fstype', directory], { encoding: 'utf8' });
  return [
    os.type(),
    `${os.availableParallelism()} cores (${os.cpus()[0].model.trim()})`,
    `${Math.ceil(os.totalmem() / 2 ** 30)} GiB`,
    df.trim().split('\n').at(-1),
    `Node ${process.versions.node}`,
  ].join(', ');
}

/** A row for each machine, with the benchmarks that were last measured on it. */
function hardwareTable(section, name, machine) {
  const machines = new Map();
  for (const [known, [[, rows]]] of readRowGroups(PERFORMANCE_PAGE, section)) {
    machines.set(
      known,
      rows.split(', ').filter((row) => row !== name),
    );
  }
  machines.set(machine, [...(machines.get(machine) ?? []), name]);
  return table(
    ['Hardware', 'Measured'],
    [...machines].flatMap(([known, rows]) => (rows.length > 0 ? [[known, rows.join(', ')]] : [])),
  );
}

export async function updateDocs(name, { action, directory }, tables) {
  const hardware = `${action}-hardware`;
  const sections = { [hardware]: hardwareTable(hardware, name, describeMachine(directory)) };
  for (const [section, { columns, rows }] of Object.entries(tables)) {
    const groups = new Map([...readRowGroups(PERFORMANCE_PAGE, section), ...groupRows(rows)]);
    sections[section] = table(columns, [...groups.values()].flat());
  }
  await fillSections(PERFORMANCE_PAGE, sections);
  writeFileSync(PERFORMANCE_PAGE.replace(/md$/, 'svg'), drawChart(headlineWorkloads()));
  await writeReadmeResults();
}
