import { Semaphore } from '../platform/async.js';
import type { HttpClient } from '../platform/http/client.js';
import type { Reporter } from '../platform/reporter.js';
import { MiB } from '../platform/units.js';
import type { Archive } from './core/archive.js';
import type { DiskWatch } from './core/disk.js';
import type { FetchContext, FetchOptions } from './core/options.js';
import { placesOf } from './core/real-path.js';
import { ReadAhead } from './download/read-ahead.js';
import { Pool } from './extract/pool.js';
import { Deleter } from './local-archive.js';
import { Destination } from './writer/destination.js';
import type { WriteRules } from './writer/rules.js';
import { Staging } from './writer/staging.js';

/** For the buffers of all archives in flight, apart from read-ahead and decoders' windows. */
const BUFFER_MEMORY = 48 * MiB;

/** What the archives of one fetch share. */
export class Services {
  readonly reporter: Reporter;
  readonly signal: AbortSignal;
  readonly staging: Staging;
  readonly destination: Destination;
  readonly deleter: Deleter;
  readonly pool: Pool;
  readonly rules: WriteRules;
  readonly readAhead = new ReadAhead();
  readonly buffers = new Semaphore(() => BUFFER_MEMORY);
  readonly freeDisk = new Semaphore(() => this.disk.room());
  /** One zip at a time may lie on disk. */
  readonly spooling = new Semaphore(() => 1);

  constructor(
    archives: Archive[],
    readonly options: FetchOptions,
    readonly http: HttpClient,
    readonly disk: DiskWatch,
    context: FetchContext,
  ) {
    this.reporter = context.reporter;
    this.signal = context.signal;
    this.staging = new Staging(options.path, context.reporter);
    const { destination, foldsCase } = this.staging;
    const sources = archives.flatMap(({ name, file }) =>
      file.kind === 'local' ? { name, files: placesOf(file.path) } : [],
    );
    this.destination = new Destination(destination, { ...options, foldsCase, sources }, context);
    this.deleter = new Deleter(archives, options, context.reporter);
    this.pool = new Pool(context.entry, options.threads);
    this.rules = {
      stripComponents: options.stripComponents,
      maxUnpackedSize: options.maxUnpackedSize,
      maxEntries: options.maxEntries,
      minFreeDisk: options.minFreeDisk,
      writers: this.pool.width,
      umask: currentUmask(),
      foldsCase,
    };
  }

  async close(): Promise<void> {
    await this.pool.close();
    this.staging.remove();
  }
}

function currentUmask(): number {
  const umask = process.umask(0o022);
  process.umask(umask);
  return umask;
}
