import { compilerRules, testRules } from './code.js';
import { environmentRules, lookalikeRules } from './environment.js';
import { machineRules, timeLimitRules } from './machine.js';
import { networkRules } from './network.js';
import type { Rule } from './rule.js';

const isSymptom = (rule: Rule) => Number(rule.weight === 'symptom');

/**
 * The first rule that matches a line wins, so root causes come before the tools that report them:
 * "fatal error: cannot write: No space left on device" is a full disk.
 */
export const builtInRules: Rule[] = [
  ...testRules.filter((rule) => rule.weight === 'proof'),
  ...lookalikeRules,
  ...machineRules,
  ...timeLimitRules.filter((rule) => rule.weight === 'limit'),
  ...testRules.filter((rule) => rule.weight !== 'proof'),
  ...networkRules,
  ...timeLimitRules.filter((rule) => rule.weight !== 'limit'),
  ...environmentRules,
  ...compilerRules,
].sort((a, b) => isSymptom(a) - isSymptom(b));
