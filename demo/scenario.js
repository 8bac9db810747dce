// What every scenario uses to run the built actions and to print what happened.
import { styleText } from 'node:util';
import { runAction } from '../test/rig/runner.js';

const LABEL_WIDTH = 10;

/** Runs an action that must succeed, and returns its outputs. */
export async function runStep(action, inputs, options) {
  const { status, log, outputs } = await runAction(action, inputs, options);
  if (status !== 0) throw new Error(`${action} failed:\n${log}`);
  return outputs;
}

const styled = (style, text) => (process.stdout.hasColors?.() ? styleText(style, text) : text);

function printSection(label, color, lines) {
  for (const [index, line] of lines.entries()) {
    console.log(`   ${styled(color, (index === 0 ? label : '').padEnd(LABEL_WIDTH))}${line}`);
  }
}

export const print = {
  title: (text) => console.log(styled('bold', `${text}\n`)),
  setup: (...lines) => printSection('Setup', 'dim', lines),
  audit: (...lines) => printSection('Audit', 'yellow', lines),
  problem: (...lines) => printSection('Problem', 'red', lines),
  solution: (...lines) => printSection('Solution', 'green', lines),
};
