import { KiB, MiB } from '../../platform/units.js';
import type { ZipEntry } from '../formats/index.js';

/** Creating a file takes about as long as inflating and writing this much. */
const WORK_PER_ENTRY = 16 * KiB;
const WORK_PER_SLICE = 8 * MiB;

/** Neighbouring entries of a zip: one task's share. */
interface Slice {
  entries: ZipEntry[];
  start: number;
  end: number;
  work: number;
}

/** Cuts a zip's directory into slices that threads can write side by side. */
export function sliceZip(entries: ZipEntry[]): Slice[] {
  const slices: Slice[] = [];
  for (const entry of entries) {
    let slice = slices.at(-1);
    if (!slice || slice.work >= WORK_PER_SLICE) {
      slice = { entries: [], start: entry.start, end: entry.end, work: 0 };
      slices.push(slice);
    }
    slice.entries.push(entry);
    slice.end = entry.end;
    slice.work += entry.size + WORK_PER_ENTRY;
  }
  return slices;
}
