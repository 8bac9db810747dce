// A workflow does the same on the official client as it does on ci-guard after `migrate --write`.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { runCli } from '../rig/process.js';
import { scratch } from '../rig/scratch.js';
import { file } from '../rig/tree.js';
import { observe } from './observe.js';
import { standIns } from './stand-ins/index.js';

const FILE = '.github/workflows/ci.yml';

async function beforeAndAfter(name) {
  const source = readFileSync(path.join(import.meta.dirname, 'workflows', name), 'utf8');
  const cwd = scratch({ [FILE]: source });
  const { stdout } = await runCli(['migrate', '--to', 'org/ci-guard@v1', '--write', '--json'], {
    cwd,
  });
  expect(JSON.parse(stdout)).toMatchObject({ moved: source.match(/uses:/g).length, left: 0 });

  const migrated = readFileSync(path.join(cwd, FILE), 'utf8');
  const [before, after] = await Promise.all([observe(source, standIns()), observe(migrated)]);
  expect(after).toEqual(before);
  return after;
}

test('a release of wheels', async () => {
  const { artifacts, outputs } = await beforeAndAfter('migrate-release.yml');
  expect(artifacts).toEqual({
    'cibw-linux': { 'demo-linux.whl': file('linux\n') },
    'cibw-macos': { 'demo-macos.whl': file('macos\n') },
    'cibw-sdist': { 'demo.tar.gz': file('source\n') },
  });
  expect(outputs.sdist).toMatchObject({ crashes: '', link: 'no crashes' });
  expect(outputs.sdist.url).toMatch(new RegExp(`/artifacts/${outputs.sdist.id}$`));
  expect(outputs.publish.files.split(' ')).toEqual([
    'by-id/cibw-sdist/demo.tar.gz:source',
    'dist/demo-linux.whl:linux',
    'dist/demo-macos.whl:macos',
    'dist/demo.tar.gz:source',
  ]);
});

test('sharded tests with a merge', async () => {
  const { artifacts, outputs } = await beforeAndAfter('migrate-shards.yml');
  const [covered, passed] = [file('covered\n'), file('passed\n')];
  expect(artifacts).toEqual({
    results: {
      '.coverage.1': covered,
      '.coverage.2': covered,
      'logs/1.txt': passed,
      'logs/2.txt': passed,
    },
  });
  expect(outputs.report.files).toContain('results/logs/2.txt:passed');
});

test('retried commands', async () => {
  const { outputs } = await beforeAndAfter('migrate-retry.yml');
  expect(outputs.retry).toEqual({
    flaky: '2 0 false',
    fatal: '2 3 true',
    hung: '1 failure',
    version: '7',
    log: 'tried cleaned tried busy busy',
  });
});
