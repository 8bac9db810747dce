// The official artifact actions, as far as the workflows need them, on the official client.
import { mkdtempSync, statSync } from 'node:fs';
import path from 'node:path';
import client from '@actions/artifact';
import { getInput, setOutput } from '@actions/core';
import * as glob from '@actions/glob';

const isOn = (name) => getInput(name) === 'true';

/** Takes one line of `path`. */
async function uploadMatches(pattern) {
  const search = await glob.create(pattern, { excludeHiddenFiles: !isOn('include-hidden-files') });
  const files = (await search.glob()).filter((file) => statSync(file).isFile());
  if (files.length === 0) return;
  const [start] = search.getSearchPaths();
  const root = start === files[0] ? path.dirname(start) : start;
  const { id, digest } = await client.uploadArtifact(getInput('name'), files, root);
  const { GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_RUN_ID } = process.env;
  const run = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}`;
  setOutput('artifact-id', id);
  setOutput('artifact-url', `${run}/artifacts/${id}`);
  setOutput('artifact-digest', digest);
}

async function select(isWanted) {
  const { artifacts } = await client.listArtifacts({ latest: true });
  return artifacts.filter(isWanted);
}

const matchesPattern = ({ name }) => path.matchesGlob(name, getInput('pattern') || '*');

export const upload = () => uploadMatches(getInput('path'));

export async function download(major) {
  const [name, id] = [getInput('name'), getInput('artifact-ids')];
  const found = await select((each) =>
    name || id ? each.name === name || String(each.id) === id : matchesPattern(each),
  );
  const isFlat = name || isOn('merge-multiple') || (major > 4 && found.length === 1);
  const destination = path.resolve(getInput('path'));
  for (const each of found) {
    await client.downloadArtifact(each.id, {
      path: path.join(destination, isFlat ? '' : each.name),
    });
  }
  setOutput('download-path', destination);
}

export async function merge() {
  const parts = await select(matchesPattern);
  const directory = mkdtempSync(path.join(process.env.RUNNER_TEMP, 'merge-'));
  for (const { id } of parts) await client.downloadArtifact(id, { path: directory });
  await uploadMatches(directory);
  for (const { name } of isOn('delete-merged') ? parts : []) await client.deleteArtifact(name);
}
