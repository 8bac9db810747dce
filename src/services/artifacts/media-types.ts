// The media types that @actions/artifact declares. GitHub serves a download with its type, and
// downloaders tell a zip by it. The package does not export its table, so a test holds them equal.
import path from 'node:path';

const OFFICE = 'application/vnd.openxmlformats-officedocument';

const EXTENSIONS: Record<string, string[]> = {
  'application/gzip': ['gz'],
  'application/javascript': ['js', 'mjs'],
  'application/json': ['json'],
  'application/msword': ['doc'],
  'application/pdf': ['pdf'],
  'application/vnd.ms-excel': ['xls'],
  'application/vnd.ms-fontobject': ['eot'],
  'application/vnd.ms-powerpoint': ['ppt'],
  [`${OFFICE}.presentationml.presentation`]: ['pptx'],
  [`${OFFICE}.spreadsheetml.sheet`]: ['xlsx'],
  [`${OFFICE}.wordprocessingml.document`]: ['docx'],
  'application/vnd.rar': ['rar'],
  'application/wasm': ['wasm'],
  'application/x-7z-compressed': ['7z'],
  'application/x-tar': ['tar'],
  'application/x-yaml': ['yaml', 'yml'],
  'application/zip': ['zip'],
  'audio/flac': ['flac'],
  'audio/mpeg': ['mp3'],
  'audio/ogg': ['ogg'],
  'audio/wav': ['wav'],
  'font/otf': ['otf'],
  'font/ttf': ['ttf'],
  'font/woff': ['woff'],
  'font/woff2': ['woff2'],
  'image/bmp': ['bmp'],
  'image/gif': ['gif'],
  'image/jpeg': ['jpeg', 'jpg'],
  'image/png': ['png'],
  'image/svg+xml': ['svg'],
  'image/tiff': ['tif', 'tiff'],
  'image/webp': ['webp'],
  'image/x-icon': ['ico'],
  'text/css': ['css'],
  'text/csv': ['csv'],
  'text/html': ['htm', 'html'],
  'text/markdown': ['md'],
  'text/plain': ['txt'],
  'text/xml': ['xml'],
  'video/mp4': ['mp4'],
  'video/quicktime': ['mov'],
  'video/webm': ['webm'],
  'video/x-msvideo': ['avi'],
};

export function mediaTypeOf(fileName: string): string {
  const extension = path.extname(fileName).slice(1).toLowerCase();
  const found = Object.entries(EXTENSIONS).find(([, each]) => each.includes(extension));
  return found?.[0] ?? 'application/octet-stream';
}
