import { DOWNLOAD_ARTIFACT, UPLOAD_ARTIFACT, get, stepsOf, textOf } from '../../workflow/index.js';
import type { Rule } from '../rule.js';

export const retiredVersion: Rule = {
  id: 'retired-version',
  title: 'An artifact action is older than version 4',
  severity: 'Error.',
  description:
    'On github.com, versions 1 to 3 of upload-artifact and download-artifact fail, and cannot see the artifacts of later versions. A commit counts as the release that it is, or as the version in the comment beside it. GitHub Enterprise Server still needs version 3, so a step whose `if` tests `github.server_url` is accepted.',
  remedy:
    'Use version 4 or later for both uploads and downloads. Each upload then needs its own name.',
  example: `
 build:
   runs-on: ubuntu-latest
   steps:
-    - uses: actions/upload-artifact@v3
+    - uses: actions/upload-artifact@v7
       with: { path: dist }`,

  *checkFile(definition, project) {
    for (const step of stepsOf(definition)) {
      const { name, major = Infinity } = project.actionOf(step) ?? {};
      if ((name !== UPLOAD_ARTIFACT && name !== DOWNLOAD_ARTIFACT) || major >= 4) continue;
      if (
        [step, step.owner].some(({ node }) =>
          /github\.(server|api)_url/.test(textOf(get(node, 'if'))),
        )
      )
        continue;
      const message = `Version ${major} of ${name} no longer works on github.com.`;
      yield { severity: 'error', place: step.uses ?? step.node, step, message };
    }
  },
};
