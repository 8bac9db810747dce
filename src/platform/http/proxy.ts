import http from 'node:http';
import https from 'node:https';
import { createSecureContext } from 'node:tls';
import { checkBypass } from '@actions/http-client/lib/proxy';
import { GuardError } from '../errors.js';

/** `host:3128` means `http://host:3128`, as it does to curl. */
function proxyAddress(typed: string): string {
  const address = typed.trim();
  return address === '' || address.includes('://') ? address : `http://${address}`;
}

/** The toolkit's clients read these variables themselves, and take `host:` for a scheme. */
export function normaliseProxyVariables({ env } = process): void {
  for (const name of ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY']) {
    if (env[name]) env[name] = proxyAddress(env[name]);
  }
}

const agents = new Map<string, Promise<http.Agent>>();

/**
 * Follows `https_proxy`, `http_proxy` and `no_proxy`. Not the toolkit's getProxyUrl, which reads
 * `host:3128` as a scheme and ignores a broken address.
 */
export function proxyFor(url: URL): URL | undefined {
  const lowerCase = url.protocol.replace(':', '_proxy');
  const variable = [lowerCase, lowerCase.toUpperCase()].find((name) => process.env[name]?.trim());
  if (!variable || checkBypass(url)) return undefined;

  const proxy = URL.parse(proxyAddress(process.env[variable] ?? ''));
  if (proxy && /^https?:$/.test(proxy.protocol)) return proxy;
  // The value may hold a password, so it is not repeated.
  throw new GuardError(`${variable} is not valid. It takes a URL such as http://proxy:3128.`);
}

async function createAgent(secure: boolean, proxy: URL | undefined): Promise<http.Agent> {
  const options = { keepAlive: true };
  if (!proxy && !secure) return new http.Agent(options);
  // Otherwise each connection would set up a context of its own.
  if (!proxy) return new https.Agent({ ...options, secureContext: createSecureContext() });
  return secure
    ? new (await import('https-proxy-agent')).HttpsProxyAgent(proxy.href, options)
    : new (await import('http-proxy-agent')).HttpProxyAgent(proxy.href, options);
}

/** A shared keep-alive agent. */
export function agentFor(url: URL, proxy: URL | undefined): Promise<http.Agent> {
  const key = `${url.protocol} ${proxy?.href ?? ''}`;
  const agent = agents.get(key) ?? createAgent(url.protocol === 'https:', proxy);
  agents.set(key, agent);
  return agent;
}
