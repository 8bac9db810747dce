// Downloads all artifacts at once with GitHub's client and its digest check, as download-artifact does.
import path from 'node:path';
import client from '@actions/artifact';

const { artifacts } = await client.listArtifacts({ latest: true });
const results = await Promise.all(
  artifacts.map(({ id, name, digest }) =>
    client.downloadArtifact(id, {
      path: path.resolve(process.argv[2], artifacts.length === 1 ? '.' : name),
      expectedHash: digest,
    }),
  ),
);
if (results.some((result) => result.digestMismatch)) throw new Error('A digest did not match.');
