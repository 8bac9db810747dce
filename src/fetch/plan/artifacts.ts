import type { Reporter } from '../../platform/reporter.js';
import { quote, quoteAll } from '../../platform/text.js';
import type { PlannedArchive } from '../core/archive.js';
import { asArchive, type Artifact, type ArtifactStore } from '../sources/artifacts/index.js';
import { nameFilter, reportNoMatch, whatThereIs } from './matching.js';
import type { SelectionOptions } from '../core/options.js';

/** By time, because after a partial rerun the newer upload can have the lower id. */
function newestOfEachName(artifacts: Artifact[]): Artifact[] {
  const oldestFirst = artifacts.toSorted((a, b) => a.createdAt - b.createdAt || a.id - b.id);
  return [...new Map(oldestFirst.map((artifact) => [artifact.name, artifact])).values()];
}

/** download-artifact's order of precedence: a name, else ids, else a pattern, else all. */
async function match(store: ArtifactStore, options: SelectionOptions, reporter: Reporter) {
  const { name, artifactIds, pattern, ifNoMatch } = options;
  const listed = await store.list(name);
  const noMatch = (message: string, byDefault: 'error' | 'warn') =>
    reportNoMatch(
      store.limitation ? `${message} ${store.limitation}` : message,
      ifNoMatch ?? byDefault,
      reporter,
    );
  if (pattern && (name ?? artifactIds)) {
    reporter.info(`pattern is not used, since ${name ? 'name' : 'artifact-ids'} is given.`);
  }

  if (name !== undefined) {
    const chosen = newestOfEachName(listed.filter((each) => each.name === name));
    if (chosen.length > 0) return chosen;
    const others = listed.length > 0 ? listed : await store.list();
    const hint = /[*?]/.test(name) ? ' A glob belongs in pattern.' : '';
    const message = `No artifact of ${store.where} is named ${quote(name)}.${hint}`;
    noMatch(`${message} ${whatThereIs(others)}`, 'error');
    return [];
  }

  if (artifactIds) {
    const ids = new Set(artifactIds);
    const chosen = newestOfEachName(listed.filter(({ id }) => ids.has(id)));
    for (const { id } of chosen) ids.delete(id);
    const superseded = listed.filter(({ id }) => ids.delete(id));
    for (const { id, name } of superseded) {
      reporter.warning(`Artifact ${id} is left out for a newer upload of ${quote(name)}.`);
    }
    if (ids.size > 0) {
      const message = `No artifact of ${store.where} has the id ${[...ids].join(' or ')}.`;
      noMatch(message, chosen.length > 0 ? 'warn' : 'error');
    }
    return chosen;
  }

  const matches = await nameFilter(pattern);
  const chosen = newestOfEachName(listed).filter((each) => matches(each.name));
  if (chosen.length === 0) {
    const message = pattern
      ? `No artifact of ${store.where} matches ${quoteAll(pattern)}. ${whatThereIs(listed)}`
      : `There are no artifacts in ${store.where}.`;
    noMatch(message, 'warn');
  }
  return chosen;
}

export async function placeArtifacts(
  store: ArtifactStore,
  options: SelectionOptions,
  reporter: Reporter,
): Promise<PlannedArchive[]> {
  const matched = await match(store, options, reporter);
  const expired = matched.filter((each) => each.expired).map(({ name }) => name);
  if (expired.length > 0) {
    const message =
      `Expired in ${store.where}: ${quoteAll(expired)}. ` +
      'Run the workflow again, and raise retention-days if this recurs.';
    reportNoMatch(message, options.ifNoMatch ?? 'error', reporter);
  }

  // Expired ones count here, so that the others do not move as time passes.
  const straight = options.layout === 'auto' && (options.mergeMultiple || matched.length === 1);
  return matched
    .filter((artifact) => !artifact.expired)
    .map((artifact) => ({
      archive: asArchive(artifact, store, reporter),
      directory: straight ? undefined : artifact.name,
    }));
}
