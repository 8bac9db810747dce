// Small versions of the actions that `ci-guard migrate` replaces, for act.
import { pathToFileURL } from 'node:url';
import { scratch } from '../../rig/scratch.js';

/** act copies an action's directory, so the code stays here, where its packages are found. */
function action(module, call, inputs, directory = '.') {
  const url = pathToFileURL(`${import.meta.dirname}/${module}`);
  const defaults = Object.entries(inputs).map(([name, value]) => [name, { default: value }]);
  return {
    [`${directory}/main.mjs`]: `await (await import(${JSON.stringify(url)})).${call};`,
    [`${directory}/action.yml`]: JSON.stringify({
      name: call,
      inputs: Object.fromEntries(defaults),
      runs: { using: 'node24', main: 'main.mjs' },
    }),
  };
}

export function standIns() {
  const hidden = { 'include-hidden-files': 'false' };
  const merge = { name: 'merged-artifacts', pattern: '*', 'delete-merged': 'false', ...hidden };
  const download = (major) => action('artifacts.js', `download(${major})`, { path: '.' });
  return {
    'actions/upload-artifact@v7': scratch({
      ...action('artifacts.js', 'upload()', { name: 'artifact', ...hidden }),
      ...action('artifacts.js', 'merge()', merge, 'merge'),
    }),
    'actions/download-artifact@v4': scratch(download(4)),
    'actions/download-artifact@v8': scratch(download(8)),
    'nick-fields/retry@v4': scratch(action('retry.js', 'retry()', { max_attempts: '3' })),
  };
}
