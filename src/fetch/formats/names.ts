const ZSTD_TAR = /\.(tar\.zstd?|tzst)$/i;
const OTHER_TAR = /\.(tar(\.(gz|xz|bz2))?|tgz|txz|tbz2?)$/i;
const ZIP = /\.zip$/i;

/** Undefined for a name that is not an archive's, such as a wheel's or a bare `.xz`. */
export function splitArchiveName(name: string): { stem: string; kind: 'zip' | 'tar' } | undefined {
  const tar = ZSTD_TAR.exec(name) ?? OTHER_TAR.exec(name);
  const extension = tar ?? ZIP.exec(name);
  return extension
    ? { stem: name.slice(0, extension.index), kind: tar ? 'tar' : 'zip' }
    : undefined;
}

export const isZstdTarName = (name: string) => ZSTD_TAR.test(name);
