// Rules for servers that cannot be reached, fail, or limit their clients.
import type { Rule } from './rule.js';

export const rateLimitRule: Rule = {
  name: 'rate-limited',
  category: 'rate-limit',
  weight: 'error',
  messages: [
    [/\btoo many requests\b/i, 'Error: 429 Too Many Requests'],
    [
      /\btoomanyrequests(?:Exception)?(?:\)|:(?!:)| \((?:GET|POST))/i,
      'Error response from daemon: toomanyrequests: slow down',
    ],
    [
      /\b(?:429 |(?:code|error|name|status)['"]?[:=] ?['"]?)toomanyrequests/i,
      "code: 'TooManyRequestsException',",
    ],
    [/too many 429 /, "ResponseError('too many 429 error responses')"],
    [
      /rate[ -]?limit (?:already |has been |was )?(?:exceeded|reached)/i,
      'HttpError: API rate limit exceeded for installation ID 1',
    ],
    [
      /(?:exceeded|reached|hit|triggered) .{0,40}rate[ -]?limit/i,
      'You have exceeded a secondary rate limit. Please wait a few minutes.',
    ],
    [/(?:been|being|are|was) rate[ -]?limited/i, 'Error: you are being rate limited'],
    [
      /left in its hourly rate limit/,
      'Fetching 900 artifacts takes one API request each, but "github-token" has 4 requests left in its hourly rate limit.',
    ],
    [
      /(?<=(?:HTTP(?:\/[\d.]+)?|status|code|error|response|returned|got)(?: is| of| was)?[:= (]{0,2})[:= (]429\b/i,
      'curl: (22) The requested URL returned error: 429',
    ],
    [/status(?:_code|Code)\W{1,3}429\b/, 'Error: { "statusCode": 429 }'],
    [/\b429 Client Error/, 'HTTPError: 429 Client Error for url: https://example.com/a'],
    [/\b(?:E|ERR_PNPM_FETCH_)429\b/, 'npm error code E429'],
    [
      /\b(?:ThrottlingException|RequestLimitExceeded|RATE_LIMIT_EXCEEDED)\b/,
      'An error occurred (ThrottlingException) when calling the GetToken operation',
    ],
    [/\bRate exceeded/, 'Error response from daemon: Rate exceeded'],
    [/\bSlowDown\b[):]/, 'An error occurred (SlowDown) when calling the PutObject operation'],
    [/reduce your request rate/, 'Please reduce your request rate.'],
    [/abuse detection mechanism/, 'You have triggered an abuse detection mechanism.'],
    [/gress is over the account limit/, 'Egress is over the account limit.'],
    [/RateLimit(?:Error|Exceeded\w*):/, 'github.RateLimitExceededException: 403'],
    [/\bpull (?:rate|request) limit/, 'Error: over the pull rate limit'],
    [/Quota exceeded for quota metric/, "Quota exceeded for quota metric 'Requests per minute'"],
    [/Request was throttled/, 'Request was throttled. Expected available in 30 seconds.'],
  ],
};

export const networkRules: Rule[] = [
  {
    name: 'name-lookup',
    category: 'network',
    weight: 'error',
    messages: [
      [
        /could(?: not|n't) resolve (?:host|proxy)/i,
        'curl: (6) Could not resolve host: example.com',
      ],
      [/unable to resolve host address/, "wget: unable to resolve host address 'example.com'"],
      [/Could not resolve '[\w-]+\.[\w.-]+'$/, "Could not resolve 'example.com'"],
      [
        /Temporary failure (?:in name resolution|resolving)/,
        "E: Failed to fetch http://example.com/a.deb  Temporary failure resolving 'example.com'",
      ],
      [/Name or service not known/, 'socket.gaierror: [Errno -2] Name or service not known'],
      [/nodename nor servname/, 'getaddrinfo: nodename nor servname provided, or not known'],
      [
        /No address associated with hostname/,
        'socket.gaierror: [Errno -5] No address associated with hostname',
      ],
      [
        /\b(?:getaddrinfo|code|errno|request:) (?:ENOTFOUND|failed)/,
        'Error: getaddrinfo ENOTFOUND example.com',
      ],
      [
        /\bEAI_AGAIN\b/,
        'npm error request to https://example.com/a failed, reason: getaddrinfo EAI_AGAIN example.com',
      ],
      [
        /\b(?:UnknownHost(?:Exception|Error)|NameResolutionError)/,
        'java.net.UnknownHostException: example.com',
      ],
      [
        /Unknown host \S+\.\w/i,
        'Could not transfer artifact acme:widgets:pom:1.0: Unknown host example.com',
      ],
      [/\bno such host/i, 'dial tcp: lookup example.com: no such host'],
      [/server misbehaving/, 'dial tcp: lookup example.com on 127.0.0.53:53: server misbehaving'],
      [/\bdns (?:lookup )?error/i, 'Caused by: dns error'],
      [/failed to lookup address/, 'failed to lookup address information: Try again'],
      [/remote name could not be resolved/, "The remote name could not be resolved: 'example.com'"],
      [/\bERR_NAME_NOT_RESOLVED/, 'Error: net::ERR_NAME_NOT_RESOLVED at https://example.com/'],
      [/wget: bad address '/, "wget: bad address 'example.com'"],
    ],
  },
  {
    name: 'no-connection',
    category: 'network',
    weight: 'error',
    messages: [
      [/Network is (?:unreachable|down)/i, 'OSError: [Errno 101] Network is unreachable'],
      [/No route to host/i, 'java.net.NoRouteToHostException: No route to host'],
      [/Host is (?:down|unreachable)/i, 'connect: Host is unreachable'],
      [/Could not reach host/, 'Could not reach host example.com. Check your network connection.'],
      // Without a host name, a refused connection is more likely to the job's own server.
      [
        /(?:https?:\/\/|[\w)\]]:\d{2,5}\b|port \d|urlopen error|dial tcp|\|:\d|connect error).{0,300}Connection refused/i,
        'dial tcp 192.0.2.1:443: connect: connection refused',
      ],
      [/Connection to https?:\/\/\S+ refused/, '> Connection to https://example.com refused'],
      [
        /actively refused it\.? \(/,
        'No connection could be made because the target machine actively refused it. (example.com:443)',
      ],
      [
        /(?:failed|unable|could not|couldn't|cannot|can't) (?:to )?connect to (?:server(?!: Connection refused)|host|(?:the )?remote|proxy|https?:|[\w-]+\.[\w.-]+)/i,
        'curl: (7) Failed to connect to example.com port 443 after 3 ms',
      ],
      [
        /(?:failed|unable|could not|couldn't|cannot) (?:to )?(?:create|open|establish|initiate) (?:a |an |the )?(?:new |TCP |HTTP |SSL )?connection(?:[.:]| to (?!(?:the )?(?:database|server|localhost|127\.)))/i,
        'Failed to open TCP connection to example.com:443',
      ],
      [/Connection failed \[IP/, 'Connection failed [IP: 192.0.2.1 80]'],
      [
        /^(?:.{0,300}[.:] )?The connection to \S+ failed: /,
        'The connection to example.com failed: it was closed.',
      ],
      [
        /The proxy \S+ refused to connect to \S+ \(HTTP 5/,
        'The proxy cache:3128 refused to connect to example.com (HTTP 500).',
      ],
      [
        /\b(?:connect|read|write|code|errno|error|request):? '?E(?:CONNREFUSED|CONNRESET|CONNABORTED|NETUNREACH|HOSTUNREACH)\b/i,
        'npm error code ECONNRESET',
      ],
      [
        /HTTP 000 CONNECTION FAILED/,
        'CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://example.com/repodata.json>',
      ],
      [
        /trouble with your network connection/,
        'error There appears to be trouble with your network connection.',
      ],
      [/\bUND_ERR_(?:CONNECT|SOCKET)/, "code: 'UND_ERR_SOCKET'"],
      [
        /npm (?:ERR!|error) network /,
        'npm error network This is a problem related to network connectivity.',
      ],
      [
        /connected party did not properly respond/,
        'A connection attempt failed because the connected party did not properly respond',
      ],
      [
        /Could not connect to the endpoint URL/,
        'Could not connect to the endpoint URL: "https://example.com/"',
      ],
      [
        /Unable to contact slurm controller/,
        'sbatch: error: Batch job submission failed: Unable to contact slurm controller',
      ],
      [/tcp connect error/, 'Caused by: tcp connect error'],
      [
        /Got socket error trying to/,
        'Got socket error trying to find package http at https://example.com.',
      ],
    ],
  },
  {
    name: 'no-answer',
    category: 'network',
    weight: 'error',
    messages: [
      [
        /\b(?:connection|connect|read|read operation|handshake) (?:has )?timed? ?out\b(?![=:] ?\d)/i,
        'Get "https://example.com/v2/": net/http: TLS handshake timeout',
      ],
      [
        /\b(?:connection|request) to .{1,300} (?:has )?timed out/i,
        'The connection to example.com timed out: nothing arrived for 30s.',
      ],
      [
        /(?<!The )operation timed out/i,
        'ssh: connect to host example.com port 22: Operation timed out',
      ],
      [/urlopen error .{0,40}timed out/, 'urllib.error.URLError: <urlopen error timed out>'],
      [/(?:request|\.tgz): E(?:SOCKET)?TIMEDOUT/, 'Unable to make request: ETIMEDOUT'],
      [
        /\b(?:connect|read|write|code|errno|Error:) (?:E(?:SOCKET)?TIMEDOUT|ERR_SOCKET_TIMEOUT)/,
        'Error: connect ETIMEDOUT 192.0.2.1:443',
      ],
      [/i\/o timeout/, 'main.go:5:2: example.com/lib@v1.2.0: dial tcp 192.0.2.1:443: i/o timeout'],
      [
        /Client\.Timeout exceeded/,
        'net/http: request canceled (Client.Timeout exceeded while reading body)',
      ],
      [/while waiting for connection/, 'net/http: request canceled while waiting for connection'],
      [
        /timeout awaiting (?:response headers|'(?:request|socket|connect)')/i,
        'net/http: timeout awaiting response headers',
      ],
      [
        /"https?:\/\/\S{1,500}": context deadline exceeded/,
        'Get "https://example.com/v2/": context deadline exceeded',
      ],
      [/Timeout was reached/, 'status_string: "Timeout was reached"'],
      [
        /Operation too slow/,
        'Operation too slow. Less than 10 bytes/sec transferred the last 30 seconds',
      ],
      [
        /\b(?:Read|Connect|Socket)Timeout(?:Error|Exception)?[:(]/,
        'java.net.SocketTimeoutException: timeout',
      ],
      [/socket\.timeout:/, 'socket.timeout: timed out'],
      [/Net::(?:Open|Read)Timeout/, 'Net::OpenTimeout: execution expired'],
      [/network timeout/, 'Failed to download distribution due to network timeout.'],
      [
        /HttpClient\.Timeout of/,
        'The request was canceled due to the configured HttpClient.Timeout of 100 seconds elapsing.',
      ],
      [
        /Socket timed out on send\/recv/,
        'srun: error: Application launch failed: Socket timed out on send/recv operation',
      ],
      [/Timeout on reading data from socket/, 'ReadError: Timeout on reading data from socket'],
      [/Request timeout: \//, 'Failed to CreateArtifact: Request timeout: /twirp/CreateArtifact'],
      [/did not respond in \d+ ?ms/, 'Blob storage chunk did not respond in 30000ms'],
      [
        /^Action '\S+' download has timed out/,
        "Action 'https://example.com/setup.tar.gz' download has timed out.",
      ],
      [/Upload progress stalled/, 'Error: Upload progress stalled.'],
      [
        /didn't finish download within/,
        "Action 'https://example.com/setup.tar.gz' didn't finish download within 1200 seconds.",
      ],
      [
        /URL '\S+': Timeout of \d+ seconds was reached/,
        "URL 'https://example.com/a.tar.gz': Timeout of 60 seconds was reached",
      ],
    ],
  },
  {
    name: 'connection-cut',
    category: 'network',
    weight: 'error',
    messages: [
      [
        /connection (?:was )?(?:reset|aborted|broken|closed (?:by|before|prematurely|at byte))/i,
        'Caused by: Connection reset by peer (os error 104)',
      ],
      [/forcibly closed/, 'An existing connection was forcibly closed by the remote host.'],
      [
        /underlying connection was closed/,
        'The underlying connection was closed: An unexpected error occurred on a receive.',
      ],
      [
        /(?:Remote end|peer) closed connection/,
        'RemoteDisconnected: Remote end closed connection without response',
      ],
      [
        /Remote host (?:terminated|closed)/,
        'javax.net.ssl.SSLHandshakeException: Remote host terminated the handshake',
      ],
      [/socket hang up/, 'Error: socket hang up'],
      [/other side closed/, 'SocketError: other side closed'],
      [
        /socket disconnected before secure TLS/,
        'Client network socket disconnected before secure TLS connection was established',
      ],
      [/RPC failed; (?:curl|result)/, 'error: RPC failed; result=18, HTTP code = 200'],
      [/fatal: early EOF/, 'fatal: early EOF'],
      [
        /unexpected disconnect while reading/,
        'fetch-pack: unexpected disconnect while reading sideband packet',
      ],
      [
        /(?:kex|ssh)_exchange_identification: /,
        'kex_exchange_identification: read: the line went dead',
      ],
      [
        /curl(?::| error)? [([]?(?:5|6|7|16|18|28|35|52|55|56|92)[)\] ]/i,
        'curl: (55) Send failure: Broken pipe',
      ],
      [
        /Empty reply from server/,
        "fatal: unable to access 'https://example.com/a.git/': Empty reply from server",
      ],
      [/transfer closed with/, 'transfer closed with 1024 bytes remaining to read'],
      [/Transferred a partial file/, 'status_string: "Transferred a partial file"'],
      [
        /Failure when receiving data from the peer/,
        'status_string: "Failure when receiving data from the peer"',
      ],
      [
        /response\.\.\. No data received/,
        'HTTP request sent, awaiting response... No data received.',
      ],
      [
        /Error reading from server/,
        'E: Failed to fetch http://example.com/a.deb  Error reading from server',
      ],
      [/\bIncompleteRead\(/, 'http.client.IncompleteRead: IncompleteRead(100 bytes read)'],
      [
        /retrieval incomplete: got only/,
        'ContentTooShortError: retrieval incomplete: got only 100 out of 900 bytes',
      ],
      [
        /not enough bytes were received/,
        'Download failed after 6 attempts because not enough bytes were received',
      ],
      [
        /Premature end of (?:Content-Length|chunk)/,
        'Premature end of Content-Length delimited message body (expected: 900; received: 100)',
      ],
      [/\bfailed to respond(?:$| ->)/, '> example.com:443 failed to respond'],
      [/response ended prematurely/, 'The response ended prematurely.'],
      [
        /stream error: stream ID/,
        'go: example.com/lib@v1.2.0: stream error: stream ID 9; INTERNAL_ERROR',
      ],
      [
        /HTTP\/2 stream \d+ was not closed/,
        'HTTP/2 stream 1 was not closed cleanly: CANCEL (err 8)',
      ],
      [/HTTP2 framing layer/, 'Error in the HTTP2 framing layer'],
      [
        /http2: (?:server sent GOAWAY|client connection lost)/,
        'read body: http2: client connection lost',
      ],
      [
        /https?:\/\/\S{1,500}"?: (?:unexpected )?EOF/,
        'failed to do request: Head "https://example.com/v2/base/manifests/1": EOF',
      ],
      [
        /\b(?:SSL_ERROR_SYSCALL|UNEXPECTED_EOF_WHILE_READING)\b/,
        'OpenSSL SSL_connect: SSL_ERROR_SYSCALL in connection to example.com:443',
      ],
      [/SSL connect error/, 'status_string: "SSL connect error"'],
      [/EOF occurred in violation/, 'ssl.SSLEOFError: EOF occurred in violation of protocol'],
      [
        /(?:gnutls_handshake\(\) failed|GnuTLS recv error)/,
        'GnuTLS recv error (-110): The TLS connection was non-properly terminated.',
      ],
      [
        /error (?:sending request|reading a body from connection)/,
        'Caused by: error sending request for url (https://example.com/a)',
      ],
      [/request or response body error/, 'Caused by: request or response body error'],
      [
        /stream closed because of a broken pipe/,
        'Caused by: stream closed because of a broken pipe',
      ],
      [/end of file before message length/, 'Caused by: end of file before message length reached'],
    ],
  },
  {
    name: 'server-error',
    category: 'network',
    weight: 'error',
    messages: [
      [/\bBad Gateway/i, "Could not GET 'https://example.com/a.pom'. The server said: Bad Gateway"],
      [/Service (?:Temporarily )?Unavailable/i, 'Error: Service Unavailable'],
      [/Gateway Time-? ?out/i, 'ERROR 504: Gateway Time-out.'],
      [/503 (?:Backend|first byte)/i, 'Error 503 Backend is unhealthy'],
      [
        /(?<=(?:HTTP(?:\/[\d.]+)?|status|status ?code|HTTP error|returned error|response(?: code)?|return code|blob storage|got)(?: is| of| was)?[:= (]{0,2})[:= (]5(?:0[0234]|2[01234])\b/i,
        'Unexpected HTTP response: 500',
      ],
      [
        /\b50[0234]\)?:? {1,2}\(?(?:Internal )?Server Error/,
        'HTTPError: 500 Server Error for url: https://example.com/a',
      ],
      [/(?:remote: |\()Internal Server Error/, 'remote: Internal Server Error'],
      [/\b5(?:0[0234]|2[0-4]) error responses/, "ResponseError('too many 503 error responses')"],
      [/\b(?:code E|ERR_PNPM_FETCH_)5\d\d\b/, 'npm error code E503'],
      [/spurious network error/, 'error: spurious network error'],
      [/Hash Sum mismatch/, 'E: Failed to fetch http://example.com/Packages.xz  Hash Sum mismatch'],
      [/Mirror sync in progress/, 'File has unexpected size (90 != 100). Mirror sync in progress?'],
      [
        /(?:All mirrors were (?:already )?tried|No more mirrors to try)/,
        'Cannot download repomd.xml: All mirrors were tried',
      ],
      [
        /temporary error \(try again later\)/,
        'ERROR: https://example.com/alpine/main: temporary error (try again later)',
      ],
      [
        /GitHub (?:returned no (?:up|down)load URL|did not (?:confirm|delete) the artifact)/,
        'GitHub did not confirm the artifact. Run the job again.',
      ],
      [
        /did not come from the artifact service/,
        'The response to ListArtifacts did not come from the artifact service.',
      ],
      [/response from backend was not ok/, 'CreateArtifact: response from backend was not ok'],
    ],
  },
  {
    name: 'download-gave-up',
    category: 'network',
    weight: 'error',
    confirms: ['rate-limit'],
    messages: [
      [
        /\. Gave up after \d+ tr(?:y|ies)\./,
        'https://example.com/a.zip did not return JSON. Gave up after 6 tries.',
      ],
      [/\. It asks for a wait of /, 'example.com is busy. It asks for a wait of 24h.'],
    ],
  },
  {
    // These also follow a rejected password or certificate, which then takes precedence.
    name: 'download-failed',
    category: 'network',
    weight: 'symptom',
    confirms: ['network', 'rate-limit'],
    messages: [
      [
        /Unable to load the service index for source/,
        'error NU1301: Unable to load the service index for source https://example.com/index.json.',
      ],
      [/Request failed after \d+ retries/, 'Caused by: Request failed after 3 retries'],
      [/TypeError: fetch failed/, 'TypeError: fetch failed'],
      [
        /Failed to make request after \d+ attempts/,
        'Failed to ListArtifacts: Failed to make request after 5 attempts: Unexpected token',
      ],
      [
        /Artifact download failed after \d+ retries/,
        'Unable to download and extract artifact: Artifact download failed after 5 retries.',
      ],
      [/^Missing download info for /, 'Missing download info for acme/setup@v1'],
      [
        /^Can't (?:un-zip|use 'tar -xzf' extract) archive file/,
        "Can't un-zip archive file: setup.zip.",
      ],
      [
        /Unable to redirect to artifact download url/,
        'Unable to redirect to artifact download url',
      ],
      [
        /(?:Invalid response from GitHub API|Unexpected status): 5\d\d/,
        'Invalid response from GitHub API: 500 (1A2B)',
      ],
      [/Failed to resolve action download info/, 'Failed to resolve action download info.'],
      [
        /Failed to download (?:archive|action) '/,
        "Failed to download archive 'https://example.com/setup.tar.gz' after 3 attempts.",
      ],
      [
        /An action could not be found at the URI/,
        "An action could not be found at the URI 'https://example.com/setup.tar.gz'",
      ],
    ],
  },
];

/** A proxy in front of the artifact service sometimes answers 403, which passes on a retry. */
export const intermediaryRule: Rule = {
  name: 'intermediary-error',
  category: 'network',
  weight: 'error',
  messages: [
    [
      /error from intermediary/i,
      'Failed request: (403) Forbidden: Error from intermediary with HTTP status code 403',
    ],
  ],
};
