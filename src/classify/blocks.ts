import type { Line } from './match.js';

/** Not a shell's trace or its own error. */
const DIFF_LINE = /^(?!\++ [\w.[]|-bash: )[-+ ]/;

/** Follows blocks of output whose lines can only be told from the lines before them. */
export class BlockReader {
  inDiff = false;
  /** Python prints a line of source under each frame. */
  private pythonFrameIndent = Infinity;
  /** Node prints the properties of an error after it, in braces. */
  private inErrorObject = false;

  /** Returns the line's layout within its block. */
  read({ text, trimmed, layout, rules }: Line): Line['layout'] {
    const indent = text.length - trimmed.length;
    const isSource = indent > this.pythonFrameIndent;
    const isProperty = this.inErrorObject && indent > 0;
    const isError = layout === 'frame' || rules.length > 0;
    this.pythonFrameIndent = layout === 'frame' && trimmed.startsWith('File') ? indent : Infinity;
    this.inErrorObject = isProperty || (isError && text.endsWith(' {'));
    this.inDiff = layout === 'diff' || (this.inDiff && DIFF_LINE.test(text));
    if (isSource) return 'frame';
    return layout ?? (isProperty ? 'cause' : undefined);
  }
}
