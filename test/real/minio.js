// A real S3 server, filled through a signer that is not the product's.
import { randomUUID } from 'node:crypto';
import { AwsClient } from 'aws4fetch';
import { scratch } from '../rig/scratch.js';
import { startService } from './service.js';

const UPLOADERS = 16;

const publicPolicy = (bucket) => ({
  Version: '2012-10-17',
  Statement: [
    {
      Effect: 'Allow',
      Principal: '*',
      Action: ['s3:GetObject', 's3:ListBucket'],
      Resource: [`arn:aws:s3:::${bucket}`, `arn:aws:s3:::${bucket}/*`],
    },
  ],
});

/** Test files run side by side, so each needs a `port` of its own, and the one after it. */
export async function startMinio({ region, port = 9000 }) {
  const [accessKeyId, secretAccessKey] = ['release-bot', randomUUID()];
  const addresses = [
    '--address',
    `127.0.0.1:${port}`,
    '--console-address',
    `127.0.0.1:${port + 1}`,
  ];
  const minio = await startService(['minio', 'server', '--quiet', ...addresses, scratch()], {
    port,
    env: {
      MINIO_ROOT_USER: accessKeyId,
      MINIO_ROOT_PASSWORD: secretAccessKey,
      MINIO_SITE_REGION: region,
      MINIO_BROWSER: 'off',
      MINIO_UPDATE: 'off',
      MINIO_CALLHOME_ENABLE: 'off',
    },
  });
  // The client retries the 503 that MinIO gives until it is ready.
  const client = new AwsClient({ accessKeyId, secretAccessKey, region, service: 's3' });

  async function send(method, resource, body) {
    const response = await client.fetch(`${minio.url}/${resource}`, { method, body });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${resource}: ${text}`);
    return text;
  }

  return {
    ...minio,
    credentials: { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey },
    send,
    async fill(bucket, objects) {
      await send('PUT', bucket);
      const waiting = Object.entries(objects).values();
      async function uploader() {
        for (const [key, body] of waiting) {
          await send('PUT', `${bucket}/${key.split('/').map(encodeURIComponent).join('/')}`, body);
        }
      }
      await Promise.all(Array.from({ length: UPLOADERS }, uploader));
    },
    makePublic: (bucket) => send('PUT', `${bucket}?policy`, JSON.stringify(publicPolicy(bucket))),
    makePrivate: (bucket) => send('DELETE', `${bucket}?policy`),
  };
}
