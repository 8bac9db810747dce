// eslint rules for the direction of imports in src. They cover types and import() too.
import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const SRC = path.join(import.meta.dirname, '..', 'src');

/** What each layer may import besides itself. Any other directory in src is a feature. */
const LAYERS = {
  'main.ts': ['cli', 'actions', 'feature', 'platform'],
  cli: ['actions', 'platform'],
  actions: ['feature', 'platform'],
  feature: ['feature', 'services', 'platform'],
  services: ['platform'],
  platform: [],
};

/** The same inside fetch. The files directly in it are the coordinator, which may import all. */
const FETCH_LAYERS = {
  core: [],
  formats: ['core'],
  writer: ['core'],
  download: ['core', 'formats'],
  sources: ['core', 'formats'],
  plan: ['core', 'formats', 'sources'],
  extract: ['core', 'formats', 'download', 'writer'],
};

const partsOf = (file) => path.relative(SRC, file).split(path.sep);
const layerOf = ([top]) => (Object.hasOwn(LAYERS, top) ? top : 'feature');

function checkFetch([, from, ...fromRest], [, to, ...toRest]) {
  if (fromRest.length === 0 || from === to) return undefined;
  if (!Object.hasOwn(FETCH_LAYERS, from)) return `Add fetch/${from} to FETCH_LAYERS.`;
  if (toRest.length === 0) return `fetch/${from} may not import the coordinator.`;
  return FETCH_LAYERS[from].includes(to) ? undefined : `fetch/${from} may not import fetch/${to}.`;
}

function checkLayers(from, to) {
  if (to[0] === '..') return 'Import a package by its name, and nothing else from outside src.';
  if (from[0] === to[0]) return from[0] === 'fetch' ? checkFetch(from, to) : undefined;
  if (!LAYERS[layerOf(from)].includes(layerOf(to))) return `${from[0]} may not import ${to[0]}.`;
  // main.ts also starts worker threads, which must not load a whole feature.
  if (layerOf(to) !== 'feature' || from[0] === 'main.ts') return undefined;
  return to.slice(1).join('/') === 'index.ts' ? undefined : `Use ${to[0]} through its index.ts.`;
}

/** The string that names the module, if `node` is any form of import or re-export. */
function specifierOf(node) {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isImportTypeNode(node)) return node.argument.literal;
  const isImportCall =
    ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
  return isImportCall ? node.arguments[0] : undefined;
}

/** The relative imports in a file. One that is computed has no `target`. */
function importsIn(file, text) {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const found = [];
  (function visit(node) {
    const specifier = specifierOf(node);
    const position = specifier?.getStart(source);
    if (specifier && !ts.isStringLiteralLike(specifier)) {
      found.push({ position });
    } else if (specifier?.text.startsWith('.')) {
      const target = path.join(path.dirname(file), specifier.text.replace(/\.js$/, '.ts'));
      found.push({ target, position });
    }
    ts.forEachChild(node, visit);
  })(source);
  return found;
}

const savedImports = new Map();

function importsOnDisk(file) {
  if (!existsSync(file)) return [];
  const key = `${file} ${statSync(file).mtimeMs}`;
  if (!savedImports.has(key)) savedImports.set(key, importsIn(file, readFileSync(file, 'utf8')));
  return savedImports.get(key);
}

/** The shortest chain of imports that leads from `start` to `end`, if there is one. */
function findChain(start, end) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    if (file === end) return chain;
    for (const { target } of importsOnDisk(file)) {
      if (target && !chains.has(target)) chains.set(target, [...chain, target]);
    }
  }
  return undefined;
}

/** A rule from a function that says what is wrong with one import, if anything is. */
const importRule = (check) => ({
  create: ({ filename, sourceCode, report }) => ({
    Program() {
      for (const { target, position } of importsIn(filename, sourceCode.text)) {
        const message = target ? check(filename, target) : 'Give import() a plain string.';
        if (message) report({ loc: sourceCode.getLocFromIndex(position), message });
      }
    },
  }),
});

export default {
  rules: {
    layers: importRule((file, target) => checkLayers(partsOf(file), partsOf(target))),
    'no-cycle': importRule((file, target) => {
      const chain = findChain(target, file)?.map((each) => partsOf(each).join('/'));
      return chain && `This import closes a cycle: ${chain.join(' -> ')}.`;
    }),
  },
};
