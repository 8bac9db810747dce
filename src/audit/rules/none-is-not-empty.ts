import { Binary, Grouping, Literal, Logical, Unary, type Expr } from '@actions/expressions/ast';
import {
  childrenOf,
  expressionsIn,
  get,
  outputRead,
  partsOf,
  pathOf,
  type Place,
  type Scalar,
} from '../../workflow/index.js';
import type { Rule } from '../rule.js';

/** `choice` and `fallback` are the left sides of `&&` and `||` where the result is a value. */
type Use = 'comparison' | 'condition' | 'choice' | 'fallback';

const literalText = (tree: Expr) =>
  tree instanceof Literal ? tree.literal.coerceString() : undefined;

/** The parts of an expression that are tested for being empty. */
function* emptinessTests(tree: Expr, use?: Use): Generator<[Expr, Use]> {
  if (tree instanceof Grouping) {
    yield* emptinessTests(tree.group, use);
  } else if (tree instanceof Unary) {
    yield* emptinessTests(tree.expr, 'condition');
  } else if (tree instanceof Logical) {
    const inner = use === 'condition' ? use : tree.operator.lexeme === '&&' ? 'choice' : 'fallback';
    for (const arg of tree.args) yield* emptinessTests(arg, arg === tree.args.at(-1) ? use : inner);
  } else if (tree instanceof Binary && /^[=!]=$/.test(tree.operator.lexeme)) {
    yield* emptinessTests(tree.left, literalText(tree.right) === '' ? 'comparison' : undefined);
    yield* emptinessTests(tree.right, literalText(tree.left) === '' ? 'comparison' : undefined);
  } else {
    if (use) yield [tree, use];
    for (const child of childrenOf(tree)) yield* emptinessTests(child);
  }
}

/** A skipped step's outputs are empty, so a test for that is right beside one for the value. */
function alsoTestsValue(tree: Expr, reference: Expr): boolean {
  const isSame = (other: Expr) => pathOf(other).join() === pathOf(reference).join();
  return partsOf(tree).some(
    (part) =>
      (part instanceof Logical &&
        part.args.some(isSame) &&
        part.args.map(literalText).at(-1) === 'none') ||
      (part instanceof Binary &&
        childrenOf(part).some(isSame) &&
        childrenOf(part).some(literalText)),
  );
}

/** In a script of many lines, the line that names the output. */
function placeIn(scalar: Scalar, name: string): Place {
  const source = scalar.file.text.slice(scalar.start, scalar.end);
  const start = scalar.start + source.indexOf(name);
  return source.includes('\n') && start >= scalar.start
    ? { ...scalar, start, end: start + name.length }
    : scalar;
}

export const noneIsNotEmpty: Rule = {
  id: 'none-is-not-empty',
  title: 'An output of ci-guard is tested for being empty',
  severity: 'Error.',
  description:
    "ci-guard's actions always set their outputs, to `none` where there is no value. So a comparison with `''` always has the same result, and an output that is used as a condition always holds, even if it is `false`. Only a skipped step has empty outputs, so an expression that also tests the value is accepted.",
  remedy: "Compare the output with 'none', or with the value that you want, such as 'true'.",
  example: `
 test:
   runs-on: ubuntu-latest
   steps:
     - id: report
       uses: org/ci-guard/safe-upload@v1
       with: { name: report, path: report }
-    - if: steps.report.outputs.artifact-url != ''
+    - if: steps.report.outputs.artifact-url != 'none'
       run: ./post-comment`,

  *checkFile(definition, project, own) {
    for (const site of expressionsIn(definition)) {
      for (const [reference, use] of emptinessTests(
        site.tree,
        site.isCondition ? 'condition' : undefined,
      )) {
        const output = outputRead(project, reference, site);
        const action = (output && project.actionOf(output.step)?.name) ?? '';
        const placeholder = own.get(action)?.outputs.find(([name]) => name === output?.name)?.[1];
        if (!output || placeholder === undefined || alsoTestsValue(site.tree, reference)) continue;
        // These are the usual ways to tell whether a step or job was skipped.
        const { node, owner } = output.step;
        const maySkip = Boolean(get(node, 'if') ?? (owner !== site.owner && get(owner.node, 'if')));
        const isValue = use === 'choice' || use === 'fallback';
        if (placeholder ? use === 'fallback' && maySkip : isValue || maySkip) continue;

        const subject = `The output "${output.name}" of ${action.replace('ci-guard/', '')}`;
        const instead = placeholder ? `can be "${placeholder}", but is` : 'is';
        const effect =
          use === 'comparison'
            ? "so comparing it with '' does not test its value"
            : 'so it always counts as true';
        yield {
          severity: 'error',
          place: placeIn(site.scalar, output.name),
          step: site.step,
          job: site.owner.kind === 'job' ? site.owner : undefined,
          message: `${subject} ${instead} never empty once the step has run, ${effect}.`,
        };
      }
    }
  },
};
