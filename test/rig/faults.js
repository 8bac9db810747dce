// What a stand-in server does wrong. Each server has one list, as `server.faults`:
//
//   server.faults.add({ route: 'blob', cutAt: 4096 });                 // once
//   server.faults.add({ route: 'ListArtifacts', skip: 1, times: 2, status: 503 });
//   server.faults.add({ times: Infinity, latency: 30, rate: 20e6 });   // every route, always
//   server.faults.add((request) => request.headers.range && { reset: true });
//
// Which requests: `route` (a name, or a RegExp for names), `call` (see `callOf`), `path` (a RegExp),
// `skip` and `times`.
// What happens to them:
//   reset: true            the connection is reset before any reply
//   hang: true             no reply ever comes
//   loseReply              the server acts, and then: 'reset', 'hang', or a gateway's status
//   actsAfter              a promise: no reply ever comes, and the server acts once it resolves
//   status, headers, body  this reply instead (`body` is text, or an object to send as JSON)
//   latency                milliseconds before the reply
//   repliesAfter           a promise to wait for before the reply
//   rate                   bytes a second, for each connection
//   etag                   the file has this ETag, as if it had been replaced
//   file, headers          this content (see content.js) in place of the file, with more headers
//   serving                the file is served with these switches, such as `{ ranges: false }`
//   endAt                  the reply states no length, and ends cleanly before this byte of the file
//   cutAt, stallAt         the connection ends, or goes silent, before this byte of the file
//   flipAt                 this byte of the file is inverted
//
// A rule with an offset counts only the replies that hold that byte. `add` returns the rule, whose
// `hits` tells how often it struck.

/** With these options for a run, it does not really wait between retries. See skip-waits.js. */
export const SKIP_WAITS = {
  nodeArgs: ['--import', new URL('skip-waits.js', import.meta.url).href],
};

/** With these, and `idle-timeout: 1h`, only a reply that stalls times out. See skip-stalls.js. */
export const SKIP_STALLS = {
  nodeArgs: ['--import', new URL('skip-stalls.js', import.meta.url).href],
};

/** Both of these. */
export const SKIP_WAITS_AND_STALLS = {
  nodeArgs: [...SKIP_WAITS.nodeArgs, ...SKIP_STALLS.nodeArgs],
};

/** How many seconds such a run had waited when it sent `request`. */
export const waitedBefore = (request) => Number(request.headers['x-waited']) / 1000;

/** The route, but `PutBlock` or `PutBlockList` for the two calls that share `blob-upload`. */
export const callOf = ({ route, query }) =>
  ({ block: 'PutBlock', blocklist: 'PutBlockList' })[query.get('comp')] ?? route;

const offsetOf = (rule) => rule.cutAt ?? rule.endAt ?? rule.stallAt ?? rule.flipAt;

function matches({ route, call, path }, request) {
  if (call && call !== callOf(request)) return false;
  const named = typeof route === 'string' ? route === request.route : route?.test(request.route);
  return (named ?? true) && (path?.test(request.path) ?? true);
}

function strike(rule, request) {
  if (!matches(rule, request) || rule.hits >= rule.times || rule.skip-- > 0) return undefined;
  const fault = rule.decide ? rule.decide(request) : rule;
  if (fault) rule.hits++;
  return fault;
}

export function createFaults() {
  let rules = [];
  const combined = (request, applies) =>
    Object.assign({}, ...rules.filter(applies).map((rule) => strike(rule, request)));

  return {
    add(fault) {
      const given = typeof fault === 'function' ? { decide: fault, times: Infinity } : fault;
      const rule = { skip: 0, times: 1, hits: 0, ...given };
      rules.push(rule);
      return rule;
    },
    clear() {
      rules = [];
    },
    forRequest: (request) => combined(request, (rule) => offsetOf(rule) === undefined),
    forBytes: (request, start, end) =>
      combined(request, (rule) => offsetOf(rule) >= start && offsetOf(rule) < end),
  };
}
