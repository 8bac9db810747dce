import type { Summary } from '../platform/summary.js';
import type { Category } from './categories.js';
import type { FilesVerdict } from './files.js';
import type { RunVerdict } from './run.js';
import type { Verdict } from './verdict.js';

const ADVICE: Record<Category, string> = {
  'disk-full': 'The disk is full. Free up space, or use a runner with a larger disk.',
  'out-of-memory':
    'The job ran out of memory. Run fewer processes at once, or use a larger runner.',
  network: 'A server could not be reached, or the connection was lost. A rerun may pass.',
  'rate-limit': 'A server rate-limited the requests. Wait before you rerun, or authenticate to it.',
  'runner-lost': 'The runner shut down or disconnected during the job. A rerun may pass.',
  'compile-error': 'The code does not build. A rerun will not help.',
  'test-failure': 'A test failed.',
  lint: 'A linter, formatter, spelling check or link checker found a problem.',
  environment: 'A tool, a package or a permission is missing. A rerun will not help.',
  timeout: 'A time limit was reached. The cause may be slow code or a slow machine.',
  unknown: 'No rule matched the failure.',
};

function advice({ category, infra }: Verdict): string {
  const offline = category === 'network' && !infra;
  return offline
    ? 'The build tried to use the network, but "offline" says that this machine has none.'
    : ADVICE[category];
}

export function summarize(result: FilesVerdict | RunVerdict): Summary {
  if ('jobs' in result && result.jobs.length === 0) {
    return { title: `No failed job to classify in attempt ${result.attempt}` };
  }
  const cause = ({ category, firstError }: Verdict) => [category, firstError ?? ''];
  const rows =
    'jobs' in result
      ? result.jobs.map((each) => [each.job, each.step ?? '', ...cause(each)])
      : result.attempts.map((each) => [each.log, ...cause(each)]);
  const columns = [...('jobs' in result ? ['Job', 'Step'] : ['Log']), 'Category', 'First error'];
  return {
    title: `${result.category}: ${result.infra ? 'infrastructure' : 'not infrastructure'}`,
    paragraphs: [advice(result)],
    table: 'jobs' in result || rows.length > 1 ? { columns, rows } : undefined,
    excerpt: result.excerpt.join('\n'),
  };
}
