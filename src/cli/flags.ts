import { existsSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { UsageError } from '../platform/errors.js';
import type { Input, InputSource, Inputs } from '../platform/inputs.js';

const cliSettings = (input: Input) => input.cli || {};

function helpText(input: Input): string {
  const {
    description = input.description,
    env,
    default: fallback = input.default,
  } = cliSettings(input);
  const defaults = [...(env ?? []).map((name) => `$${name}`), ...(fallback ? [fallback] : [])];
  const notes = [
    ...(input.type.shape === 'lines' ? ['repeatable'] : []),
    ...(defaults.length > 0 ? [`default: ${defaults.join(', else ')}`] : []),
  ];
  return description.replaceAll('`', '"') + (notes.length > 0 ? ` (${notes.join('; ')})` : '');
}

const PATH_OR_URL = /[/\\:*]|\.\w|^-$/;

const isArgument = (word = '') =>
  PATH_OR_URL.test(word) || (!/^(true|false|yes|no|on|off|[01])$/i.test(word) && existsSync(word));

/**
 * A switch takes an optional value, so `--offline build.log` would swallow the file. A word that is
 * no path stays its value, so that a mistyped `false` is an error and never turns the switch on.
 */
export function detachArguments(args: string[], inputs: Inputs): string[] {
  if (!Object.values(inputs).some((input) => cliSettings(input).positional)) return args;
  const isSwitch = (arg: string) =>
    arg.startsWith('--') && inputs[arg.slice(2)]?.type.shape === 'switch';
  return args.map((arg, index) =>
    isSwitch(arg) && isArgument(args[index + 1]) ? `${arg}=true` : arg,
  );
}

/** An extra argument may be a destination, or a pattern that the shell expanded by accident. */
function checkArguments(name: string, allowed: 'one' | 'many', count: number, hasFlag: boolean) {
  if (hasFlag) {
    throw new UsageError(
      `--${name} cannot be used together with arguments. Repeat --${name} for each value, and put patterns in quotes.`,
    );
  }
  if (allowed === 'one' && count > 1) {
    throw new UsageError(
      `Expected one ${name}, but got ${count} arguments. Use --path for the destination, repeat --${name} for more, and put patterns in quotes.`,
    );
  }
}

/** Gives `command` a flag for each input. The source that it returns is filled by parsing. */
export function addFlags(command: Command, inputs: Inputs): InputSource {
  const given = new Map<string, string[]>();

  for (const [name, input] of Object.entries(inputs)) {
    if (input.cli === false) continue;
    const { shape, placeholder } = input.type;
    const record = (value: string) => {
      given.set(name, [...(shape === 'lines' ? (given.get(name) ?? []) : []), value]);
    };

    const positional = input.cli?.positional;
    // Extra arguments are left to checkArguments, whose message says what to do.
    if (positional) {
      const usage = positional === 'many' ? `[${name}...]` : `[${name}]`;
      command.argument(usage, `The same as --${name}`).allowExcessArguments();
    }
    const argument = shape === 'switch' ? `[${placeholder}]` : `<${placeholder}>`;
    command.addOption(new Option(`--${name} ${argument}`, helpText(input)));
    command.on(`option:${name}`, (value: string | null) => record(value ?? 'true'));
    if (shape === 'switch') {
      command.addOption(new Option(`--no-${name}`).hideHelp());
      command.on(`option:no-${name}`, () => record('false'));
    }
  }

  return {
    label: (name) => `--${name}`,
    lacks: (input) => input.cli === false,
    read(name, input) {
      const { env = [], default: fallback, positional } = cliSettings(input);
      if (positional && command.args.length > 0) {
        checkArguments(name, positional, command.args.length, given.has(name));
        return command.args.join('\n');
      }
      const typed = given.get(name)?.join('\n');
      if (typed?.trim() || (typed !== undefined && input.ifEmpty)) return typed;
      return env.map((variable) => process.env[variable]).find(Boolean) ?? fallback;
    },
  };
}
