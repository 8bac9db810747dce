import type { Permit } from '../../platform/async.js';
import { MiB } from '../../platform/units.js';
import type { Archive } from '../core/archive.js';
import type { DiskMonitor } from '../core/disk.js';
import { EXPANSION_FACTOR, type FetchLimits } from '../core/limits.js';
import type { FetchOptions } from '../core/options.js';
import { collect, once, openLocal, type ByteSource } from '../download/byte-source.js';
import { ByteReader, type ReadAt } from '../formats/index.js';
import { Counters } from '../writer/counters.js';
import { mainTree, type Staging, type StagingResult } from '../writer/staging.js';
import type { WriteOptions } from '../writer/tree-writer.js';
import { chooseExtractMode, type ExtractMode } from './mode.js';
import type { TaskPool } from './pool.js';
import { TaskGroup } from './task-group.js';
import { verifiedReads, openZip, readRange, sliceZip, type ZipReads } from './zip.js';

/** A zip up to this size is read once into memory, which saves the request for its directory. */
const MAX_IN_MEMORY_ZIP = 2 * MiB;

/** What all the archives of a fetch share. */
interface ExtractResources {
  options: FetchOptions;
  writeOptions: WriteOptions;
  pool: TaskPool;
  limits: FetchLimits;
  disk: DiskMonitor;
  staging: Staging;
}

/** One attempt at one archive. */
export interface ExtractContext {
  archive: Archive;
  stageDir: string;
  counters: Counters;
  /** The disk space that is reserved for it. */
  diskPermit: Permit;
  scope: AbortController;
}

export interface ExtractResult {
  mode: ExtractMode;
  staged: StagingResult;
}

/** Turns an archive's bytes into files in its stage directory. */
export class Extractor {
  constructor(
    private readonly context: ExtractContext,
    private readonly shared: ExtractResources,
  ) {}

  /** Reads `bytes`, the content of `source`, to the end. */
  async extract(source: ByteSource, bytes: AsyncIterable<Buffer>): Promise<ExtractResult> {
    const reader = new ByteReader(bytes);
    try {
      const head = await reader.peek(512);
      const mode = chooseExtractMode(this.context.archive, source, head, this.shared.options);
      if (mode.kind === 'zip')
        return { mode, staged: await this.extractZip(source, reader.rest()) };

      const tasks = this.createTaskGroup();
      const work = EXPANSION_FACTOR * (source.size ?? MAX_IN_MEMORY_ZIP);
      return { mode, staged: await tasks.run(() => tasks.submit(mode, work, reader.rest())) };
    } finally {
      await reader.close();
    }
  }

  private createTaskGroup({ stageDir, counters } = this.context): TaskGroup {
    const { pool, limits, writeOptions } = this.shared;
    const common = { stageDir, options: writeOptions, counters: counters.memory };
    return new TaskGroup(pool, limits, common, this.context.scope);
  }

  /** A zip's central directory is at its end, and must be read first. */
  private async extractZip(
    { size, readAt }: ByteSource,
    bytes: AsyncIterable<Buffer>,
  ): Promise<StagingResult> {
    if (size !== undefined && size <= MAX_IN_MEMORY_ZIP) {
      const whole = await collect(bytes);
      const fromMemory: ReadAt = (start, end) => Promise.resolve(whole.subarray(start, end));
      return this.extractEntries({
        size: whole.length,
        readAt: fromMemory,
        bytes: () => once(whole),
      });
    }
    if (size !== undefined && readAt)
      return this.extractEntries(verifiedReads(size, readAt, bytes));

    // See the lock order in core/limits.ts.
    this.context.diskPermit.release();
    return this.shared.limits.spool.use(1, () => this.spoolZip(bytes));
  }

  /** Without range requests, the zip must be saved to disk before its end can be read. */
  private spoolZip(bytes: AsyncIterable<Buffer>): Promise<StagingResult> {
    return this.shared.staging.withStageDir(async (stageDir) => {
      const name = 'spooled.zip';
      const tasks = this.createTaskGroup({ ...this.context, stageDir, counters: new Counters() });
      await tasks.run(() => tasks.submit({ kind: 'file', name }, MAX_IN_MEMORY_ZIP, bytes));
      const spool = await openLocal(`${mainTree(stageDir)}/${name}`, this.context.scope.signal);
      try {
        return await this.extractEntries(verifiedReads(spool.size, spool.readAt, spool.bytes()));
      } finally {
        await spool.close();
      }
    });
  }

  private async extractEntries(reads: ZipReads) {
    const { writeOptions, disk, pool, options } = this.shared;
    const { unpackTarballs } = options;
    const zip = await openZip(reads, writeOptions, unpackTarballs);
    const slices = sliceZip(zip.entries);
    pool.prepareFor(slices.reduce((sum, slice) => sum + slice.work, 0));
    await this.context.diskPermit.resize(zip.kept.size);
    disk.require(zip.kept.size, zip.kept.count);

    const { artifactModes } = this.context.archive.traits;
    const reader = new ByteReader(reads.bytes());
    const tasks = this.createTaskGroup();
    const staged = await tasks.run(async () => {
      for (const { entries, start, end, work } of slices) {
        const content = { kind: 'zip', entries, artifactModes, unpackTarballs } as const;
        await tasks.submit(content, work, readRange(reader, start, end));
      }
      await reader.skipTo(Infinity);
    });
    disk.measure();
    return { ...staged, overwritten: staged.overwritten + zip.overwritten };
  }
}
