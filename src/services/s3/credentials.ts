import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import type { Reporter } from '../../platform/reporter.js';
import type { Signer } from './signer.js';

const CREDENTIAL_VARIABLES = [
  'AWS_ACCESS_KEY_ID',
  'AWS_PROFILE',
  'AWS_WEB_IDENTITY_TOKEN_FILE',
  'AWS_CONTAINER_CREDENTIALS_FULL_URI',
  'AWS_CONTAINER_CREDENTIALS_RELATIVE_URI',
];

/**
 * AWS's credential chain ends at the instance metadata service, which takes seconds to time out
 * where there is none. So with no sign of credentials, requests are unsigned until one is rejected.
 */
export class AwsCredentials {
  /** Whether to search for them. Set it when an unsigned request is rejected. */
  needed: boolean;
  private search: Promise<Signer | undefined> | undefined;

  constructor(private readonly reporter: Reporter) {
    const { env } = process;
    const file = env.AWS_SHARED_CREDENTIALS_FILE || path.join(homedir(), '.aws', 'credentials');
    this.needed = CREDENTIAL_VARIABLES.some((name) => env[name]) || existsSync(file);
  }

  async signer(): Promise<Signer | undefined> {
    if (!this.needed) return undefined;
    return (this.search ??= import('./signer.js').then((aws) => aws.findSigner(this.reporter)));
  }
}
