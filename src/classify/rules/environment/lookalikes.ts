// Rules for errors that look like a full disk or an outage, but that a rerun would repeat.
import type { Rule } from '../rule.js';

export const lookalikeRules: Rule[] = [
  {
    name: 'other-limit',
    category: 'environment',
    weight: 'error',
    messages: [
      [
        /limit for number of file watchers/i,
        'Error: ENOSPC: System limit for number of file watchers reached',
      ],
      [
        /inotify.{0,100}(?:no space left|limit reached)/i,
        'inotify_add_watch /work: no space left on device',
      ],
      [/Too many open files/i, 'OSError: [Errno 24] Too many open files'],
      [
        /unable to create (?:new )?native thread/,
        'java.lang.OutOfMemoryError: unable to create native thread',
      ],
      [
        /storage quota has been hit/,
        'Failed to CreateArtifact: Artifact storage quota has been hit.',
      ],
    ],
  },
  {
    name: 'untrusted-certificate',
    category: 'environment',
    weight: 'error',
    messages: [
      [
        /certificate[ _]verif(?:y|ication)[ _]failed/i,
        'ssl.SSLError: [SSL: CERTIFICATE_VERIFY_FAILED]',
      ],
      [/SSL certificate problem/, 'curl: (60) SSL certificate problem: it is not yet valid'],
      [
        /self[- ]signed certificate(?: in|$)/,
        'Error: self-signed certificate in certificate chain',
      ],
      [
        /x509: certificate/,
        'tls: failed to verify certificate: x509: certificate signed by unknown authority',
      ],
      [/PKIX path (?:building|validation) failed/, 'ValidatorException: PKIX path building failed'],
      [
        /hostname in certificate didn't match/,
        "SSLException: hostname in certificate didn't match: <a.example> != <b.example>",
      ],
      [/invalid peer certificate/, 'Caused by: invalid peer certificate: UnknownIssuer'],
      [/unable to get local issuer certificate/, 'Error: unable to get local issuer certificate'],
      [/certificate has expired/, 'Error: certificate has expired'],
      [
        /\. .{0,100}set NODE_EXTRA_CA_CERTS/,
        'example.com is not trusted: bad chain. For a private authority, set NODE_EXTRA_CA_CERTS.',
      ],
      [
        /Received fatal alert: (?:protocol_version|handshake_failure)/,
        'javax.net.ssl.SSLException: Received fatal alert: protocol_version',
      ],
    ],
  },
  {
    name: 'local-service',
    category: 'environment',
    weight: 'error',
    messages: [
      [
        /connect to the Docker daemon/,
        'Cannot connect to the Docker daemon at unix:///var/run/docker.sock.',
      ],
      [
        /docker daemon is not running/,
        'error during connect: this error may indicate that the docker daemon is not running',
      ],
      [/Address already in use/i, 'OSError: [Errno 98] Address already in use'],
      [/port is already allocated/, 'Bind for 0.0.0.0:5432 failed: port is already allocated'],
      [/\bdial unix /, 'dial unix /run/app.sock: connect: connection refused'],
      [
        /(?:connect to|through) (?:local \w+ server through )?socket '?\//,
        "Can't connect to local MySQL server through socket '/tmp/mysql.sock'",
      ],
      [
        /server running locally/,
        'Is the server running locally and accepting connections on that socket?',
      ],
    ],
  },
  {
    // For a package manager, localhost is a mirror or a proxy, not a server that the job starts.
    name: 'own-server',
    category: 'environment',
    weight: 'error',
    unlessFetching: true,
    messages: [
      [
        /ECONN(?:REFUSED|RESET) (?:localhost|127\.0\.0\.1|::1|0\.0\.0\.0)/,
        'Error: connect ECONNREFUSED 127.0.0.1:5432',
      ],
      [
        /(?:(?:to|not|n't) connect to(?: server)?(?: at| on)?|dial tcp|Pool\(host=)[ '"/]{0,3}(?:localhost|127\.0\.0\.1|\[?::1|0\.0\.0\.0)/i,
        'curl: (7) Failed to connect to localhost port 8080',
      ],
      [
        /(?<!(?:^|[.:] )The )connect(?:ion)? to(?: the)?(?: server)?(?: at)?[ '"/]{0,3}(?:localhost|127\.0\.0\.1|\[?::1).{0,200}(?:failed|refused|timed out)/i,
        'psql: error: connection to server at "localhost" (::1), port 5432 failed',
      ],
      [
        /Connection refused: (?:\w+: )?(?:localhost|\/?127\.0\.0\.1)/,
        'java.net.ConnectException: Connection refused: localhost/127.0.0.1:6379',
      ],
      [
        /server running on host "(?:localhost|127)/,
        'Is the server running on host "localhost" (127.0.0.1) and accepting',
      ],
      [
        /(?:\/\/|tcp |->|\()(?:localhost|127\.0\.0\.1|\[::1\]):(?!53\b)\d.{0,200}(?:refused|reset|EOF|i\/o timeout)/,
        'Get "http://localhost:8080/health": EOF',
      ],
    ],
  },
];
