// The REST API of a World, behind a replacement for `http.request`, with latency, quota and faults.
import { EventEmitter } from 'node:events';
import { Readable } from 'node:stream';
import { NOT_FOUND, failure, paged } from '../rest.js';
import { filterRuns, timestamp } from '../runs.js';
import { HOUR } from './clock.js';
import { BOT, HOME } from './world.js';

export const API_URL = 'http://127.0.0.1:1';
const LOG_STORE_URL = 'http://127.0.0.1:2';
const QUOTA = 1000;
const WORKFLOWS = ['ci.yml', 'heal.yml'];

const timeOrNull = (time) => (time === undefined ? null : timestamp(time - (time % 1000)));

function describeRun(run, { listsStuckRunAsQueued }) {
  const { number, startedAt, conclusion = null, jobs } = run.attempts.at(-1);
  const has = (status) => jobs.some((job) => job.status === status);
  const isQueued = has('queued') && !has('in_progress') && listsStuckRunAsQueued;
  return (run.described ??= {
    id: run.id,
    workflow_id: WORKFLOWS.indexOf(run.workflow) + 1,
    event: run.event,
    head_branch: run.branch,
    head_repository: { full_name: run.head },
    run_attempt: number,
    status: conclusion ? 'completed' : isQueued ? 'queued' : 'in_progress',
    conclusion,
    created_at: timeOrNull(run.createdAt),
    run_started_at: timeOrNull(startedAt),
    updated_at: timeOrNull(run.updatedAt),
  });
}

const describeJob = (job) => ({
  id: job.id,
  name: job.spec.name,
  status: job.status,
  conclusion: job.conclusion ?? null,
  labels: ['self-hosted', job.pool],
  runner_name: job.runner ?? null,
  created_at: timeOrNull(job.createdAt),
  started_at: timeOrNull(job.startedAt ?? job.createdAt),
  completed_at: timeOrNull(job.completedAt),
  steps: job.log
    ? [{ name: 'make', conclusion: 'failure', started_at: timeOrNull(job.startedAt) }]
    : [],
});

/** How a job that was cancelled in its queue is listed until the list catches up. */
const stillQueued = (job) => ({
  ...job,
  status: 'queued',
  conclusion: undefined,
  completedAt: undefined,
});

export class Api {
  /** When each request that cost quota arrived. */
  requests = [];
  /** How likely a request is to fail. Changes fail five times as often. */
  faultRate = 0;
  /** How long the list of a finished attempt's jobs can lag. */
  jobsLag = 0;
  /** When each sweep that succeeded started, the latest last. */
  goodSweeps = [];
  /** Each is given the token and the run, before GitHub acts. */
  hooks = { jobs() {}, cancel() {}, rerun() {}, reran() {} };
  #quota = { remaining: QUOTA, resetsAt: 0 };

  constructor(world) {
    this.world = world;
  }

  /** Other workflows share the token's quota. */
  leaveQuota(remaining) {
    this.#renewQuota();
    this.#quota.remaining = Math.min(this.#quota.remaining, remaining);
  }

  /** Has what src/platform/http uses of a ClientRequest and its IncomingMessage. */
  request(url, { method, headers }) {
    const { clock, random } = this.world;
    const outgoing = Object.assign(new EventEmitter(), {
      writableEnded: true,
      writableFinished: true,
    });
    outgoing.end = () => {
      const latency = random.between(40, 400);
      let reply;
      clock.after(latency / 2, () => (reply = this.#answer(url, method, headers)));
      outgoing.destroy = clock.wait(latency, () => {
        if (reply.status) outgoing.emit('response', incoming(reply));
        else outgoing.emit('error', Object.assign(new Error('reset'), { code: 'ECONNRESET' }));
        outgoing.emit('close');
      });
    };
    return outgoing;
  }

  #renewQuota() {
    const { now } = this.world.clock;
    if (now >= this.#quota.resetsAt) this.#quota = { remaining: QUOTA, resetsAt: now + HOUR };
  }

  #answer(url, method, { authorization }) {
    const { clock, random, jobsById } = this.world;
    if (url.origin === LOG_STORE_URL) {
      return { status: 200, body: jobsById.get(Number(url.pathname.slice(1))).log };
    }
    this.#renewQuota();
    let reply = failure(403, 'API rate limit exceeded for installation.');
    if (this.#quota.remaining > 0) {
      this.#quota.remaining--;
      this.requests.push(clock.now);
      const isPost = method === 'POST';
      const faults = [
        'error',
        'reset',
        ...(isPost ? ['lost reply', 'late error', 'conflict'] : []),
      ];
      const fault = random.chance(this.faultRate * (isPost ? 5 : 1)) && random.pick(faults);
      if (!['error', 'reset', 'conflict'].includes(fault)) {
        reply = this.#route(url, authorization.replace('Bearer ', ''));
      }
      const [, cancelled] = /(\d+)\/cancel$/.exec(url.pathname) ?? [];
      if (cancelled && fault && fault !== 'conflict') {
        this.world.runsById.get(Number(cancelled)).attempts.at(-1).isCancelInDoubt = true;
      }
      if (fault === 'reset' || fault === 'lost reply') return {};
      if (fault) reply = fault === 'conflict' ? failure(409, 'Conflict') : failure(500, 'Error');
    }
    const headers = {
      ...reply.headers,
      'x-ratelimit-remaining': String(this.#quota.remaining),
      'x-ratelimit-reset': String(Math.ceil(this.#quota.resetsAt / 1000)),
    };
    return { status: 200, ...reply, headers };
  }

  #route(url, token) {
    const { world, hooks } = this;
    const request = { url: url.href, query: url.searchParams, headers: { host: url.host } };
    const path = url.pathname.replace(`/repos/${HOME}/`, '').replace('actions/', '');
    const [kind, id, verb, number] = path.split('/');
    if (kind === 'workflows')
      return paged(request, this.#listRuns(id, request.query), 'workflow_runs');

    const job = world.jobsById.get(Number(id));
    if (verb === 'logs') {
      return job.log ? { status: 302, headers: { location: `${LOG_STORE_URL}/${id}` } } : NOT_FOUND;
    }
    if (verb === 'annotations') {
      return paged(
        request,
        job.notes.map((message) => ({ annotation_level: 'failure', message })),
      );
    }

    const run = world.runsById.get(Number(id));
    if (verb === undefined) return { body: describeRun(run, world.facts) };
    if (verb === 'attempts') {
      const attempt = run.attempts[number - 1];
      hooks.jobs(token, run);
      return attempt ? paged(request, this.#listJobs(attempt), 'jobs') : NOT_FOUND;
    }
    const isFinished = run.attempts.at(-1).conclusion;
    if (verb === 'rerun-failed-jobs') {
      if (isFinished) hooks.rerun(token, run);
      const refusal = world.rerun(run, BOT);
      if (!refusal) hooks.reran(token, run);
      return refusal ? failure(403, refusal) : { status: 201 };
    }
    if (!['cancel', 'force-cancel'].includes(verb)) throw new Error(`Unexpected request: ${path}`);
    if (isFinished) return failure(409, 'Cannot cancel a workflow run that is completed.');
    hooks.cancel(token, run, verb === 'force-cancel');
    world.cancel(run, BOT, verb === 'force-cancel');
    return { status: 202 };
  }

  #listJobs({ conclusion, jobs }) {
    const since = this.world.clock.now - this.jobsLag;
    const lags = (job) =>
      conclusion && job.conclusion === 'cancelled' && !job.runner && job.completedAt > since;
    return jobs.map((job) => describeJob(lags(job) ? stillQueued(job) : job));
  }

  #listRuns(id, query) {
    const workflow = WORKFLOWS[id - 1] ?? id;
    if (workflow === 'heal.yml') {
      return this.goodSweeps.slice(-1).map((time) => ({ id: 1, run_started_at: timeOrNull(time) }));
    }
    const { runs, facts } = this.world;
    const described = runs
      .filter((run) => run.workflow === workflow)
      .map((run) => describeRun(run, facts));
    return filterRuns(described, query);
  }
}

function incoming({ status, headers = {}, body = '' }) {
  const bytes = Buffer.from(typeof body === 'string' ? body : JSON.stringify(body));
  const message = new Readable({ read() {} });
  message.push(bytes);
  message.push(null);
  return Object.assign(message, { statusCode: status, headers, complete: true });
}
