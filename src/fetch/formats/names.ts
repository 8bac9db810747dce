import { FORMATS, FORMAT_NAMES, type ArchiveFormat } from './table.js';

const FORMAT_BY_EXTENSION = new Map(
  FORMAT_NAMES.flatMap((format) => FORMATS[format].extensions.map((each) => [each, format])),
);

const EXTENSION = new RegExp(
  `(${[...FORMAT_BY_EXTENSION.keys()].join('|').replaceAll('.', '\\.')})$`,
  'i',
);

/** The format that an archive's extension stands for, such as `gzip` for `a.tgz`. */
export const formatOfName = (name: string): ArchiveFormat | undefined =>
  FORMAT_BY_EXTENSION.get(EXTENSION.exec(name)?.[0].toLowerCase() ?? '');

/** Undefined if the name is not that of an archive, such as a `.whl` or a bare `.xz`. */
export function splitArchiveName(name: string): { stem: string; kind: 'zip' | 'tar' } | undefined {
  const format = formatOfName(name);
  return format && { stem: name.replace(EXTENSION, ''), kind: format === 'zip' ? 'zip' : 'tar' };
}

export const isZstdTarName = (name: string) => formatOfName(name) === 'zstd';
