// The pages' links lead somewhere, and the error messages that they quote still exist.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../rig/process.js';

const read = (file) => readFileSync(path.join(projectRoot, file), 'utf8');
const withoutCodeBlocks = (page) => read(page).replace(/^( *)```[^]*?^\1```$/gm, '');

const pages = ['.', 'docs'].flatMap((directory) =>
  readdirSync(path.join(projectRoot, directory))
    .filter((name) => name.endsWith('.md'))
    .map((name) => path.join(directory, name)),
);

/** As GitHub makes them. A repeated heading gets a number. */
function anchorsIn(page) {
  const anchors = [...withoutCodeBlocks(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
  return anchors.map((anchor, index) => {
    const repeats = anchors.slice(0, index).filter((earlier) => earlier === anchor).length;
    return repeats > 0 ? `${anchor}-${repeats}` : anchor;
  });
}

function resolves(page, link) {
  const [file, anchor] = link.split('#');
  const target = file ? path.join(path.dirname(page), file) : page;
  if (!existsSync(path.join(projectRoot, target))) return false;
  return anchor === undefined || anchorsIn(target).includes(anchor);
}

test.each(pages)('every relative link in %s resolves', (page) => {
  const links = [...withoutCodeBlocks(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)];
  expect(links.map(([, link]) => link).filter((link) => !resolves(page, link))).toEqual([]);
});

test.each([
  ['docs/performance.md#safe-fetch', true],
  ['docs/performance.md#no-such-heading', false],
  ['docs/no-such-page.md', false],
  ['#no-such-heading', false],
])('whether %s resolves is %s', (link, expected) => {
  expect(resolves('README.md', link)).toBe(expected);
});

// The classifier's rules quote messages too, so they would hide a change to the original.
const sources = readdirSync(path.join(projectRoot, 'src'), { recursive: true })
  .filter((name) => name.endsWith('.ts') && !name.startsWith(path.join('classify', 'rules')))
  .map(
    (name) =>
      read(path.join('src', name))
        .replace(/^\s*(\/\/|\/?\*).*/gm, '') // comments
        .replace(/['"`] \+\s+['"`]/g, ''), // strings that continue on the next line
  );

/** The text between the "…" must be on one line of source, in order. */
function isInSource(message) {
  const parts = message.split('…').map((part) => part.trim().replace(/[^\w ]/g, '\\$&'));
  const pattern = new RegExp(parts.filter(Boolean).join('.*'));
  return sources.some((source) => pattern.test(source));
}

const [, ourErrors] = read('docs/troubleshooting.md').split('## Errors from ci-guard');
const messages = [...ourErrors.matchAll(/^\| (`.*?) \|/gm)].flatMap(([, firstCell]) =>
  [...firstCell.matchAll(/`(.*?)`/g)].map(([, message]) => message),
);

test.each(messages)('the troubleshooting page quotes a real message: %s', (message) => {
  expect(isInSource(message)).toBe(true);
});

test('a message that is not in the source is noticed', () => {
  expect(isInSource('No space left on device while … juggling')).toBe(false);
});
