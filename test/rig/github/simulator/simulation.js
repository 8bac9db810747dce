// Runs heal-runs and auto-rerun against a World, in simulated time. day.js and load.js use it.
//
// The product is src/rerun, with its real HTTP client and classifier. Only the clock and
// `http.request` are replaced, so import this before anything that loads the product.
import http from 'node:http';
import timers from 'node:timers/promises';
import { jest } from '@jest/globals';
import { API_URL, Api } from './api.js';
import { Checks } from './checks.js';
import { Clock, HOUR, MINUTE, createRandom } from './clock.js';
import { HOME, World } from './world.js';

let current;
jest.unstable_mockModule('node:http', () => ({
  default: { ...http, request: (...args) => current.api.request(...args) },
}));
jest.unstable_mockModule('node:timers/promises', () => ({
  ...timers,
  setTimeout: (delay, _, options) => current.clock.sleep(delay, options?.signal),
}));
const product = await import('../../../../src/rerun/index.js');
const { CancelledError, explain } = await import('../../../../src/platform/errors.js');

export const POOLS = ['east', 'west'];
const OPTIONS = {
  apiUrl: API_URL,
  serverUrl: 'https://github.com',
  repository: HOME,
  workflows: ['ci.yml'],
  stuckPools: POOLS,
  ignoreJobs: ['gate', 'experimental'],
  rules: [],
  maxAttempts: 3,
  maxWait: 30 * MINUTE,
  maxAge: HOUR,
  coolDown: 2 * MINUTE,
  maxRuns: 10,
  timeout: 20 * MINUTE,
  own: { repository: HOME, workflow: 'heal.yml', runId: 1 },
};

export class Simulation {
  clock = new Clock();
  #programs = new Map();

  constructor(seed, facts, options) {
    this.random = createRandom(seed);
    this.world = new World(this.clock, this.random, facts);
    this.api = new Api(this.world);
    this.options = { ...OPTIONS, ...options };
    this.checks = new Checks(this.world, this.options);
    this.api.hooks.cancel = (token, ...rest) =>
      this.checks.cancel(this.#programs.get(token), ...rest);
    this.api.hooks.rerun = (token, run) => this.checks.rerun(this.#programs.get(token), run);
    this.api.hooks.reran = (token, run) => this.checks.reran(this.#programs.get(token), run);
  }

  /** Calls `act` at intervals of `gap()`, for `duration`. */
  repeat(duration, gap, act) {
    const end = this.clock.now + duration;
    const next = () => this.clock.after(gap(), () => this.clock.now < end && (act(), next()));
    next();
  }

  /** With `stop`, it is cancelled or killed a little after its first change. */
  sweep(stop) {
    const { checks, clock } = this;
    const startedAt = clock.now;
    this.#start('sweep', async (options, program) => {
      const shout = (message) => program.isKilled || checks.shout(message);
      program.stop =
        stop &&
        (() => {
          program.isKilled = stop === 'kill';
          program.abort.abort(new CancelledError('SIGINT'));
        });
      const reporter = { info() {}, debug() {}, warning: shout };
      const report = product.reportSweep(await product.healRuns(options, reporter), '');
      const error = product.sweepError(report);
      if (error) shout(error.message);
      else if (!options.signal.aborted) this.api.goodSweeps.push(startedAt);
      if (error && /bug in ci-guard/.test(error.message)) throw new Error(error.message);
      if (!program.isKilled) checks.sweepEnded(program);
      for (const run of report.runs) checks.reported(run);
    });
  }

  autoRerun(run, { number: attempt, conclusion }) {
    this.#start('auto-rerun', async (options) => {
      const reporter = { info() {}, debug() {}, warning() {} };
      const event = { runId: run.id, attempt, conclusion };
      const result = await product.autoRerun({ ...options, ...event }, reporter);
      if (result.needsAttention || result.error)
        this.checks.shout(`Run ${run.id}: ${result.explanation}`);
      if (/bug in ci-guard/.test(result.explanation)) throw result.error;
    });
  }

  programOf(token) {
    return this.#programs.get(token);
  }

  #start(kind, work) {
    const githubToken = `ghs_${this.#programs.size}`;
    const program = { kind, abort: new AbortController(), interrupted: [], changed: new Set() };
    this.#programs.set(githubToken, program);
    const options = { ...this.options, githubToken, signal: program.abort.signal };
    this.clock.start(() =>
      work(options, program).catch((error) => this.checks.violations.push(explain(error))),
    );
  }

  async run(duration) {
    const real = { now: Date.now, random: Math.random, performance };
    current = this;
    Date.now = () => this.clock.now;
    Math.random = this.random.next;
    globalThis.performance = { now: Date.now };
    try {
      await this.clock.runUntil(this.clock.now + duration);
    } finally {
      Date.now = real.now;
      Math.random = real.random;
      globalThis.performance = real.performance;
    }
  }
}
