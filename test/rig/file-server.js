// A plain HTTP(S) file server.
//
//   const server = await startFileServer({ 'a.zip': buffer, 'big.tar': { file: PATH } }, options);
//   server.urlOf('a.zip'); server.put('b.zip', buffer, headers); server.remove('b.zip');
//   server.redirect('latest.zip', other.urlOf('a.zip'));
//   server.options.ranges = false;
//   server.requests; server.faults; await server.close();
//
// Options, on unless set to false: `ranges`, `suffixRanges`, `etag`, `length` (Content-Length).
// `etag: 'weak'` marks every ETag as weak.
// `redirects: true` sends every request through a 302 first. `tls` is `{ key, cert }`.
// The one route is `file`; aim a fault at one file with `path`.
import { toContent } from './content.js';
import { startServer } from './server.js';

const encodePath = (name) => name.split('/').map(encodeURIComponent).join('/');

export async function startFileServer(files = {}, { tls, ...options } = {}) {
  const replies = new Map();
  const serve = (name) => ({ ...options, ...(replies.get(name) ?? { status: 404 }) });
  const moved = (name) => ({ status: 302, headers: { location: `/moved/${encodePath(name)}` } });

  const server = await startServer(
    [
      ['file', /^GET \/moved\/(.*)$/s, (_, name) => serve(name)],
      ['file', /^GET \/(.*)$/s, (_, name) => (options.redirects ? moved(name) : serve(name))],
    ],
    { tls },
  );
  const put = (name, body, headers) => replies.set(name, { file: toContent(body), headers });
  for (const [name, body] of Object.entries(files)) put(name, body);

  return {
    ...server,
    options,
    put,
    remove: (name) => replies.delete(name),
    redirect: (name, location, status = 302) =>
      replies.set(name, { status, headers: { location } }),
    urlOf: (name) => `${server.url}/${encodePath(name)}`,
  };
}
