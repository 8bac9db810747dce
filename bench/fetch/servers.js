// Serves a workload over TLS, and returns the commands that fetch it into `out`.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { startGitHub } from '../../test/rig/github/index.js';
import { projectRoot } from '../../test/rig/process.js';
import { startS3 } from '../../test/rig/s3.js';
import { scratch } from '../../test/rig/scratch.js';
import { bundled, shell } from '../process.js';

export const SAFE_FETCH = 'safe-fetch';

const safeFetch = [process.execPath, path.join(projectRoot, 'dist/safe-fetch.js')];
const nameOf = (index) => `part-${String(index).padStart(4, '0')}`;

/** Runs `curl | unpack` for each "directory URL" line of standard input, ten at a time. */
const piped = (unpack) =>
  shell(`xargs -L1 -P10 sh -c 'mkdir -p out/$0 && curl -fsS "$1" | ${unpack} -xf - -C out/$0'`);

/** A new certificate, as the server's `tls` and the variables that make every tool trust it. */
function selfSign() {
  const directory = scratch();
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => path.join(directory, name));
  const request =
    'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=bench -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'pipe' });
  return {
    tls: { key: readFileSync(key), cert: readFileSync(cert) },
    trust: { NODE_EXTRA_CA_CERTS: cert, CURL_CA_BUNDLE: cert },
  };
}

async function artifacts(archives) {
  const { tls, trust } = selfSign();
  const server = await startGitHub({ tls });
  const directories = archives.map((_, index) => (archives.length === 1 ? '.' : nameOf(index)));
  const urls = archives.map(({ file, sha256 }, index) => {
    const added = server.addArtifact({
      name: nameOf(index),
      body: { file },
      digest: `sha256:${sha256}`,
    });
    return server.blobs.downloadUrl(added.blob);
  });
  const artifactClient = await bundled(path.join(import.meta.dirname, 'artifact-client.js'));
  const tools = {
    [SAFE_FETCH]: safeFetch,
    '@actions/artifact': [...artifactClient, 'out'],
    'curl | bsdtar': piped('bsdtar'),
  };
  return { server, directories, urls, tools, env: { ...server.env, ...trust } };
}

async function s3(archives) {
  const { tls, trust } = selfSign();
  const server = await startS3({}, { tls });
  const directories = archives.map((_, index) => nameOf(index));
  const urls = archives.map(({ file, sha256 }, index) => {
    const key = `nightly/${nameOf(index)}.tar.zst`;
    server.put(key, { file });
    server.put(`${key}.sha256sum`, sha256);
    return `${server.url}/builds/${key}`;
  });
  const tools = {
    [SAFE_FETCH]: safeFetch,
    'download, then extract': shell(`
      mkdir cache
      cut -d' ' -f2 | xargs curl -fsS --parallel --parallel-max 10 --remote-name-all --output-dir cache
      basename -s .tar.zst cache/* | xargs -L1 -P2 sh -c 'mkdir -p out/$0 && tar -xf cache/$0.tar.zst -C out/$0'
      rm -r cache`),
    'curl | tar': piped('tar --zstd'),
  };
  const env = { ...trust, INPUT_SOURCE: 's3://builds/nightly/', 'INPUT_S3-ENDPOINT': server.url };
  return { server, directories, urls, tools, env };
}

export const servers = { artifacts, s3 };
