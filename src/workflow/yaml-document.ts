// Parses YAML, and accepts the loose layout that workflows often have. The standard wants every
// line of a quoted text or of a list in brackets to be indented, and a space before a comment.
// The library that GitHub's runner uses does not.
import { parseDocument, visit, type ParsedNode, type YAMLError } from 'yaml';
import { MiB } from '../platform/units.js';

/** The most text that is parsed again for one file. */
const MAX_REPARSED = 4 * MiB;

/** Deeper than any real key. YAML drops it from the value. */
const INDENT = ' '.repeat(64);

const UNINDENTED_ITEM = /^Flow \w+ in block collection must be/;
const UNCLOSED_QUOTE = /^Missing closing (.)quote/;

export interface SyntaxFault {
  code: YAMLError['code'];
  message: string;
  start: number;
}

function parse(text: string) {
  const document = parseDocument(text, {
    schema: 'core',
    resolveKnownTags: false,
    // The library's own check for duplicate keys takes quadratic time.
    uniqueKeys: false,
    prettyErrors: false,
  });
  const error = document.errors.find(
    ({ message }) => !message.startsWith('Comments must be separated'),
  );
  return { document, error };
}

/** Where the line starts that the error may be about, if it could only lack indentation. */
function unindentedLine(text: string, { message, pos: [position] }: YAMLError): number | undefined {
  if (UNINDENTED_ITEM.test(message)) return text.lastIndexOf('\n', position - 1) + 1;
  const gap = UNCLOSED_QUOTE.test(message) ? /^[^\n]*\n(\s*\n)?/.exec(text.slice(position)) : null;
  return gap ? position + gap[0].length : undefined;
}

/** The library points at the end of an unclosed text, which can be the end of the file. */
function startOf(text: string, { message, pos: [position] }: YAMLError): number {
  const quote = UNCLOSED_QUOTE.exec(message)?.[1];
  return quote ? text.lastIndexOf(quote, position) : position;
}

/** Indents the lines that need it until the text parses. All offsets are those of `original`. */
export function parseLeniently(original: string): {
  contents?: ParsedNode | null;
  fault?: SyntaxFault;
} {
  let text = original;
  const indented: number[] = [];
  const originalOffset = (offset: number) =>
    indented.reduce(
      (result, start) => result - Math.min(Math.max(offset - start, 0), INDENT.length),
      offset,
    );
  /** The error that began the latest run of indented lines. */
  let blamed: SyntaxFault | undefined;

  for (;;) {
    const { document, error } = parse(text);
    if (!error) {
      visit(document, {
        Node(_, { range }) {
          range?.forEach((offset, index) => (range[index] = originalOffset(offset)));
        },
      });
      return { contents: document.contents };
    }

    const line = unindentedLine(text, error);
    const last = indented.at(-1) ?? -1;
    // An unclosed bracket or quote makes each following line seem to lack indentation.
    const linesSince = text
      .slice(Math.max(last, 0), line ?? error.pos[0])
      .trim()
      .split('\n').length;
    if (!blamed || linesSince > 1) {
      blamed = {
        code: error.code,
        message: error.message,
        start: originalOffset(startOf(text, error)),
      };
    }
    const isRepairable = line !== undefined && line > last && line < text.length;
    if (!isRepairable || indented.length * text.length > MAX_REPARSED) return { fault: blamed };
    text = text.slice(0, line) + INDENT + text.slice(line);
    indented.push(line);
  }
}
