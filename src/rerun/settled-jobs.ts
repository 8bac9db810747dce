// Reads the jobs of an attempt that is over. Their list can lag behind the run's own status.
import { pause } from '../platform/http/client.js';
import { listJobs, type Run, type WorkflowJob } from '../services/github/endpoints.js';
import type { Context } from './context.js';

export const isUnfinished = ({ status }: WorkflowJob) => status !== 'completed';

/** Some may still be listed as unfinished after the last of `delays`. */
export async function listSettledJobs(run: Run, delays: number[], { api, options }: Context) {
  for (let polls = 0; ; polls++) {
    const jobs = await listJobs(api, run, run.attempt);
    const delay = delays[polls];
    if (delay === undefined || !jobs.some(isUnfinished)) return jobs;
    await pause(delay, options.signal);
  }
}
