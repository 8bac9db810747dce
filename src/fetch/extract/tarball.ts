import { sniff } from '../formats/index.js';
import { splitArchiveName } from '../formats/names.js';

export const isNamedLikeTarball = (name: string) => splitArchiveName(name)?.kind === 'tar';

/** `head` is the first 512 bytes. */
export const isTarball = (name: string, head: Buffer) =>
  isNamedLikeTarball(name) && ![undefined, 'zip'].includes(sniff(head));
