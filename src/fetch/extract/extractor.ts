import type { Permit } from '../../platform/async.js';
import { MiB } from '../../platform/units.js';
import type { Archive } from '../core/archive.js';
import { collect, once, openLocal, type ByteSource } from '../download/byte-source.js';
import { ByteReader, type ReadAt } from '../formats/index.js';
import type { Services } from '../services.js';
import { Counters } from '../writer/counters.js';
import type { Staged } from '../writer/staged.js';
import { ownTree } from '../writer/staging.js';
import { chooseExtractMode, type ExtractMode } from './mode.js';
import { TaskGroup } from './task-group.js';
import { sliceZip } from './zip-slices.js';
import { between, openZip } from './zip.js';

/** A zip up to this size is read once into memory, which saves the request for its directory. */
const SMALL_ZIP = 2 * MiB;
/** A guess at how much larger a tar's tree is than the tar, which does not say. */
export const EXPANSION = 4;

/** One try at one archive. */
export interface ExtractContext {
  archive: Archive;
  stage: string;
  tally: Counters;
  /** The free disk that is set aside for it. */
  diskShare: Permit;
  scope: AbortController;
}

/** Turns an archive's bytes into files in its staging folder. */
export class Extractor {
  constructor(
    private readonly site: ExtractContext,
    private readonly services: Services,
  ) {}

  /** Reads `bytes`, which are the blob's, to their end. */
  async unpack(blob: ByteSource, bytes: AsyncIterable<Buffer>): Promise<[ExtractMode, Staged]> {
    const reader = new ByteReader(bytes);
    try {
      const head = await reader.peek(512);
      const treatment = chooseExtractMode(this.site.archive, blob, head, this.services.options);
      if (treatment.kind === 'zip') return [treatment, await this.unpackZip(blob, reader.rest())];

      const crew = this.crew();
      const work = EXPANSION * (blob.size ?? SMALL_ZIP);
      return [treatment, await crew.run(() => crew.feed(treatment, work, reader.rest()))];
    } finally {
      await reader.close();
    }
  }

  private crew({ stage, tally } = this.site): TaskGroup {
    const { pool, rules } = this.services;
    return new TaskGroup(pool, { stage, rules, tally: tally.memory }, this.site.scope);
  }

  /** A zip's directory lies at its end, and must be read first. */
  private async unpackZip(
    { size, readAt }: ByteSource,
    bytes: AsyncIterable<Buffer>,
  ): Promise<Staged> {
    if (size !== undefined && size <= SMALL_ZIP) {
      const whole = await collect(bytes);
      const fromMemory: ReadAt = (start, end) => Promise.resolve(whole.subarray(start, end));
      return this.extractZip(fromMemory, whole.length, once(whole));
    }
    if (size !== undefined && readAt) return this.extractZip(readAt, size, bytes);

    // Whoever is spooling may be waiting for the disk that we hold.
    this.site.diskShare.release();
    return this.services.spooling.use(1, () => this.spoolZip(bytes));
  }

  private spoolZip(bytes: AsyncIterable<Buffer>): Promise<Staged> {
    return this.services.staging.withStage(async (stage) => {
      const name = 'spooled.zip';
      const crew = this.crew({ ...this.site, stage, tally: new Counters() });
      await crew.run(() => crew.feed({ kind: 'file', name }, SMALL_ZIP, bytes));
      const spool = await openLocal(`${ownTree(stage)}/${name}`, this.site.scope.signal);
      try {
        return await this.extractZip(spool.readAt, spool.size, spool.bytes());
      } finally {
        await spool.close();
      }
    });
  }

  private async extractZip(readAt: ReadAt, size: number, bytes: AsyncIterable<Buffer>) {
    const { rules, disk, pool, options } = this.services;
    const { unpackTarballs } = options;
    const zip = await openZip(readAt, size, rules, unpackTarballs);
    const slices = sliceZip(zip.entries);
    pool.expect(slices.reduce((sum, slice) => sum + slice.work, 0));
    await this.site.diskShare.resize(zip.unpackedSize);
    disk.require(zip.unpackedSize, zip.entries.length);

    const { artifactModes } = this.site.archive.traits;
    const reader = new ByteReader(zip.confirm(bytes));
    const crew = this.crew();
    const staged = await crew.run(async () => {
      for (const { entries, start, end, work } of slices) {
        const content = { kind: 'zip', entries, artifactModes, unpackTarballs } as const;
        await crew.feed(content, work, between(reader, start, end));
      }
      await reader.skipTo(Infinity);
    });
    disk.measure();
    return { ...staged, displaced: staged.displaced + zip.displaced };
  }
}
