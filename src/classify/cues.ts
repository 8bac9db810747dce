import { parseRegExpLiteral, type AST } from '@eslint-community/regexpp';

/** Texts of which a match must hold at least one. Empty where nothing is certain. */
type Cues = string[];

/** Spelling out more would grow the index faster than it spares patterns. */
const MAX_SPELLINGS = 40;
const MAX_CUE = 16;

/** The shortest cue is the one that most lines will hold by chance. */
const rarity = (cues: Cues) => (cues.length > 0 ? Math.min(...cues.map((cue) => cue.length)) : 0);

function joined(heads: string[], tails: string[] | undefined): string[] | undefined {
  if (!tails || heads.length * tails.length > MAX_SPELLINGS) return undefined;
  return heads.flatMap((head) => tails.map((tail) => head + tail));
}

function union(parts: (string[] | undefined)[]): string[] | undefined {
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** Every text that `node` can match, if there are only a few. */
function spellings(node: AST.Node): string[] | undefined {
  switch (node.type) {
    case 'Character':
      return [String.fromCharCode(node.value)];
    case 'Assertion':
      return [''];
    case 'CharacterClass':
      return node.negate ? undefined : union(node.elements.map(spellings));
    case 'Group':
    case 'CapturingGroup':
      return union(node.alternatives.map(spellings));
    case 'Alternative':
      return node.elements.reduce<string[] | undefined>(
        (heads, element) => heads && joined(heads, spellings(element)),
        [''],
      );
    case 'Quantifier':
      return node.min === 0 && node.max === 1 ? union([[''], spellings(node.element)]) : undefined;
    default:
      return undefined;
  }
}

function ofElement(element: AST.Element): Cues {
  if (element.type === 'Quantifier') return element.min > 0 ? ofElement(element.element) : [];
  return spellings(element) ?? (element.type === 'Group' ? ofAlternatives(element) : []);
}

function ofSequence({ elements }: AST.Alternative): Cues {
  const choices: Cues[] = [];
  let run = [''];
  for (const element of elements) {
    const own = spellings(element);
    const longer = rarity(run) < MAX_CUE ? joined(run, own) : undefined;
    if (!longer) choices.push(run, ofElement(element));
    run = longer ?? own ?? [''];
  }
  const best = [...choices, run].reduce((a, b) => (rarity(b) > rarity(a) ? b : a));
  return rarity(best) > 0 ? best : [];
}

function ofAlternatives({ alternatives }: AST.Pattern | AST.Group): Cues {
  const each = alternatives.map(ofSequence);
  return each.every((cues) => cues.length > 0) ? each.flat() : [];
}

/** Literal texts of which, letter case aside, every line that matches `pattern` holds one. */
export function cuesOf(pattern: RegExp): Cues {
  const cues = ofAlternatives(parseRegExpLiteral(pattern).pattern);
  if (cues.length === 0) throw new Error(`${String(pattern)} needs some literal text`);
  return cues.map((cue) => cue.slice(0, MAX_CUE));
}
