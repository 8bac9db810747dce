import path from 'node:path';
import type { Archive } from '../core/archive.js';
import type { FetchOptions } from '../core/options.js';
import type { ByteSource } from '../download/byte-source.js';
import { CorruptArchiveError, sniff } from '../formats/index.js';
import { splitArchiveName } from '../formats/names.js';
import { isTarball } from './tarball.js';

export type ExtractMode = { kind: 'zip' } | { kind: 'tar' } | { kind: 'file'; name: string };

type Choices = Pick<FetchOptions, 'skipDecompress' | 'unpackTarballs'>;

const ZIP_TYPE = /^\s*application\/(zip|x-zip-compressed|zip-compressed)\s*(;|$)/i;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The file name in a Content-Disposition header, less any folders. */
function servedName(disposition = ''): string | undefined {
  const extended = /filename\*\s*=\s*utf-8'[^']*'([^;]+)/i.exec(disposition);
  const plain = /filename\s*=\s*(?:"([^"]+)"|([^;"]+))/i.exec(disposition);
  const given = extended?.[1] ?? plain?.[1] ?? plain?.[2] ?? '';
  const name = path.win32.basename(decoded(given.trim()));
  return /^\.*$/.test(name) ? undefined : name;
}

function treatArtifact(
  name: string,
  { response }: ByteSource,
  head: Buffer,
  choices: Choices,
): ExtractMode {
  const calledZip =
    ZIP_TYPE.test(response?.headers['content-type'] ?? '') ||
    /\.zip$/i.test(response?.url.pathname ?? '');
  const isZip = calledZip && sniff(head) === 'zip';
  const fileName =
    servedName(response?.headers['content-disposition']) ?? (isZip ? `${name}.zip` : name);

  if (choices.skipDecompress) return { kind: 'file', name: fileName };
  if (isZip) return { kind: 'zip' };
  if (choices.unpackTarballs && isTarball(fileName, head)) return { kind: 'tar' };
  return { kind: 'file', name: fileName };
}

function treatSourceFile(name: string, head: Buffer, choices: Choices): ExtractMode {
  const named = splitArchiveName(name);
  if (!named || choices.skipDecompress) return { kind: 'file', name };

  const format = sniff(head);
  if (format) return { kind: format === 'zip' ? 'zip' : 'tar' };
  // A zip is read from its end, and may begin with anything, such as a self-extractor.
  if (named.kind === 'zip') return { kind: 'zip' };
  throw new CorruptArchiveError(
    head.length === 0 ? 'it is empty' : 'it is named like an archive but is not one',
  );
}

/** Whether to unzip, to untar or to save as it is. `head` is the first 512 bytes. */
export function chooseExtractMode(
  archive: Archive,
  blob: ByteSource,
  head: Buffer,
  choices: Choices,
) {
  return archive.traits.formatFrom === 'response'
    ? treatArtifact(archive.name, blob, head, choices)
    : treatSourceFile(archive.name, head, choices);
}
