// Rules for a permission, a setting or an input that the job lacks.
import type { Rule } from '../rule.js';

export const settingRules: Rule[] = [
  {
    name: 'no-permission',
    category: 'environment',
    weight: 'error',
    messages: [
      [/permission denied/i, './build.sh: Permission denied'],
      [/Operation not permitted/i, "chown: changing ownership of 'out': Operation not permitted"],
      [/Access (?:to the path .{1,300} )?is denied/, "Access to the path 'C:\\out' is denied."],
      [/Unauthorized(?:Access)?Exception/, 'System.UnauthorizedAccessException was thrown'],
      [/Read-only file system/i, "mkdir: cannot create directory '/out': Read-only file system"],
      [/\bcode E(?:ACCES|PERM|40[13]|NEEDAUTH)\b/, 'npm error code E401'],
      [/detected dubious ownership/, "fatal: detected dubious ownership in repository at '/work'"],
      [/fatal: unsafe repository/, "fatal: unsafe repository ('/work' is owned by someone else)"],
      [/a password is required/, 'sudo: a password is required'],
      [/are you root\?/, 'E: Unable to lock the administration directory, are you root?'],
      [
        /(?:must be run as root|requires (?:superuser|root) privilege)/,
        'dpkg: error: requested operation requires superuser privilege',
      ],
      [
        /running scripts is disabled/,
        'build.ps1 cannot be loaded because running scripts is disabled on this system.',
      ],
      [/Resource not accessible by/, 'HttpError: Resource not accessible by integration'],
      [/Bad credentials/, 'HttpError: Bad credentials'],
      [/Authentication failed/i, "fatal: Authentication failed for 'https://example.com/a.git/'"],
      [
        /could not read (?:Username|Password)/,
        "fatal: could not read Username for 'https://example.com'",
      ],
      [/Permission to \S+ denied/, 'remote: Permission to acme/widgets.git denied to ci.'],
      [/^Access denied to 'https?:/, "Access denied to 'https://example.com/setup.tar.gz' (1A2B)"],
      [/Host key verification failed/, 'Host key verification failed.'],
      [
        /\b40[13]\)?:? {1,2}\(?(?:Client Error: )?(?:Unauthorized|Forbidden)/i,
        'Response status code does not indicate success: 401 (Unauthorized).',
      ],
      [
        /(?:returned error|status(?: code)?|HTTP(?: error)?|return code is|response(?: code)?):? 40[137]\b/i,
        'fatal: The requested URL returned error: 403',
      ],
      [/pull access denied/, 'Error response from daemon: pull access denied for acme/base'],
      [/access to the resource is denied/, 'denied: requested access to the resource is denied'],
      [
        /\b(?:unauthorized|denied): (?:authentication|incorrect|permission|installation|access)/,
        'unauthorized: incorrect username or password',
      ],
      [/no basic auth credentials/, 'Error response from daemon: no basic auth credentials'],
      [/authentication required/i, 'error: authentication required'],
      [/\binsufficient_scope\b/, 'server message: insufficient_scope: authorization failed'],
      [
        /\b(?:AccessDenied|ExpiredToken|InvalidAccessKeyId|SignatureDoesNotMatch)/,
        'An error occurred (AccessDenied) when calling the PutObject operation',
      ],
      [/is forbidden: User/, 'Error from server: pods is forbidden: User "ci" cannot list them'],
      [/must be logged in to/, 'error: You must be logged in to the server'],
      [
        /github-token"? (?:needs the permission|is invalid)/,
        '"github-token" needs the permission "actions: read".',
      ],
      [/\bNO_PUBKEY\b/, 'E: The signatures could not be verified: NO_PUBKEY 0A1B2C3D'],
      [
        /repository .{1,300} is not signed\.$/,
        "E: The repository 'http://example.com stable InRelease' is not signed.",
      ],
      [
        /\bGH006: Protected branch/,
        'remote: error: GH006: Protected branch update failed for refs/heads/main.',
      ],
      [/Trusted publishing exchange failure/, 'Trusted publishing exchange failure:'],
      [/is not authorized to perform/, 'User: ci is not authorized to perform: s3:PutObject'],
    ],
  },
  {
    name: 'missing-setting',
    category: 'environment',
    weight: 'error',
    messages: [
      [/Input required and not supplied/, 'Error: Input required and not supplied: token'],
      [/Username and password required/, 'Error: Username and password required'],
      [
        /(?:Unable to locate|Could not load) credentials/,
        'Unable to locate credentials. You can configure them by running "aws configure".',
      ],
      [/No signing certificate/, 'error: No signing certificate "iOS Development" found'],
      [/No secret key/, 'gpg: signing failed: No secret key'],
      [/Please tell me who you are/, '*** Please tell me who you are.'],
      [
        /(?:environment variable|secret) \S+ (?:is not set|must be set|is required|is missing)/i,
        'error: environment variable DEPLOY_KEY is not set',
      ],
      [
        /: [A-Z][A-Z_]{3,40} (?:is not set|must be set|is required)/,
        'Error: DEPLOY_KEY is not set',
      ],
      [
        /: parameter (?:null or )?not set/,
        'deploy.sh: line 3: DEPLOY_KEY: parameter null or not set',
      ],
      [
        /set the GH_TOKEN environment variable/,
        'gh: To use GitHub CLI in a workflow, set the GH_TOKEN environment variable.',
      ],
      [
        /Unable to get (?:the )?ACTIONS_\w+ env variable/,
        'Unable to get the ACTIONS_RUNTIME_TOKEN env variable',
      ],
      [/\b(?:ENO(?:NPM|GH)|EINVALID(?:NPM|GH))TOKEN\b/, 'ENONPMTOKEN No npm token specified.'],
      [/missing GITHUB_TOKEN/, 'release failed after 0s error=missing GITHUB_TOKEN'],
      [/error: no token found/, 'error: no token found, please run `cargo login`'],
      [/No existing credentials found/, 'Error: No existing credentials found.'],
      [
        /necessary to set a \w+ environment variable/,
        "It's necessary to set a CLOUDFLARE_API_TOKEN environment variable.",
      ],
      [
        /\bImproperlyConfigured: /,
        'django.core.exceptions.ImproperlyConfigured: The SECRET_KEY setting must not be empty.',
      ],
      [/google-services\.json is missing/, '> File google-services.json is missing.'],
      [
        /error: No profiles for '/,
        "App.xcodeproj: error: No profiles for 'com.example.app' were found",
      ],
      [/No value for required variable/, '│ Error: No value for required variable'],
      [
        /Get Pages site failed\. Please verify/,
        'Get Pages site failed. Please verify that the repository has Pages enabled.',
      ],
    ],
  },
  {
    // The runner prints the tool's own error first, which then takes precedence.
    name: 'set-up-failed',
    category: 'environment',
    weight: 'symptom',
    confirms: ['network', 'rate-limit'],
    messages: [
      [
        /^Docker (?:pull|network create|start|login for \S+) fail(?:ed)? with exit code \d+$/,
        'Docker start fail with exit code 1',
      ],
      [/^Failed to initialize container /, 'Failed to initialize container postgres:16'],
      [/^One or more containers failed to start/, 'One or more containers failed to start.'],
      [
        /^Container feature (?:is not supported|requires)/,
        'Container feature requires Windows Server 1803 or higher.',
      ],
      [
        /\bACTIONS_RUNNER_CONTAINER_HOOKS (?:must be|to the) /,
        "File not found at '/hooks.js'. Set ACTIONS_RUNNER_CONTAINER_HOOKS to the path of an existing file.",
      ],
      [/^Composite action depth exceeded/, 'Composite action depth exceeded max depth 9'],
      [
        /should be either '\[path\]\/Dockerfile'/,
        "'base' should be either '[path]/Dockerfile' or 'docker://image[:tag]'.",
      ],
    ],
  },
  {
    name: 'artifact-refused',
    category: 'environment',
    weight: 'symptom',
    messages: [
      [/No files were found (?:to upload|with the provided path)/, 'No files were found to upload'],
      [
        /(?:The artifact name|files in artifact) is not valid: /,
        'The artifact name is not valid: a:b. Contains the following character:  Colon :',
      ],
      [
        /The (?:provided )?rootDirectory:? .{1,400} (?:does not exist|is not a)/,
        'The provided rootDirectory out does not exist',
      ],
      [
        /an artifact with this name already exists/,
        'Failed request: (409) Conflict: an artifact with this name already exists on the workflow run',
      ],
      [
        /Invalid value set for ACTIONS_ARTIFACT_/,
        'Invalid value set for ACTIONS_ARTIFACT_UPLOAD_CONCURRENCY env variable',
      ],
      [
        /Failed to get backend IDs/,
        'Failed to get backend IDs: The provided JWT token is invalid and/or missing claims',
      ],
      [/No artifacts found for ID/, 'No artifacts found for ID: 7'],
    ],
  },
];
