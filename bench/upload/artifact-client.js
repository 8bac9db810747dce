// Uploads a directory with GitHub's client. upload-artifact's slower glob search is left out.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import client from '@actions/artifact';

const root = process.env.INPUT_PATH;
const files = readdirSync(root, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => path.join(entry.parentPath, entry.name));
await client.uploadArtifact('artifact', files, root);
