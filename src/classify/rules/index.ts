import { compileRules } from './compile.js';
import { lookalikeRules } from './environment/lookalikes.js';
import { packageRules } from './environment/packages.js';
import { settingRules } from './environment/settings.js';
import { toolRules } from './environment/tools.js';
import { lintRules } from './lint.js';
import { machineRules, timeLimitRules } from './machine.js';
import { intermediaryRule, networkRules, rateLimitRule } from './network.js';
import type { Rule, Weight } from './rule.js';
import { testRules } from './tests.js';

const weighing = (rules: Rule[], ...weights: Weight[]) =>
  rules.filter(({ weight }) => weights.includes(weight));
const isSymptom = (rule: Rule) => Number(rule.weight === 'symptom');

/**
 * The first rule that matches a line wins, so root causes come before the tools that report them:
 * "fatal error: cannot write: No space left on device" is a full disk.
 */
export const builtInRules: Rule[] = [
  ...weighing(testRules, 'proof'),
  ...weighing(lintRules, 'failure', 'summary'),
  ...lookalikeRules,
  ...machineRules,
  ...weighing(timeLimitRules, 'limit'),
  ...weighing(testRules, 'failure', 'summary'),
  rateLimitRule,
  intermediaryRule,
  ...settingRules,
  ...weighing(toolRules, 'error'),
  ...packageRules,
  ...weighing(toolRules, 'symptom'),
  ...networkRules,
  ...weighing(timeLimitRules, 'error', 'symptom'),
  ...compileRules,
  ...weighing(testRules, 'symptom'),
  ...weighing(lintRules, 'symptom'),
].sort((a, b) => isSymptom(a) - isSymptom(b));
