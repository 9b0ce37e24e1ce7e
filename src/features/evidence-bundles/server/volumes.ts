import type { Leaves } from '../../../formats/evidence/number-pages.ts';
import { pdfThread } from './pdf-work.ts';

export interface Volume {
  path: string;
  bytes: Buffer;
}

export interface Printed {
  volume: number;
  firstPage: number;
  lastPage: number;
  reduced: boolean;
}

/** Numbered PDFs of at most so many bytes, with pages numbered across them. It holds only the one being filled. */
export class Volumes {
  readonly #most: number;
  #leaves: Leaves[] = [];
  #weight = 0;
  #pages = 0;
  #number = 1;

  constructor(megabytes: number) {
    this.#most = Math.floor(megabytes * 1e6);
  }

  /** Yields the volumes that it fills, and returns where the file stands: nowhere, if it cannot be printed. */
  async *print(title: string, bytes: Buffer): AsyncGenerator<Volume, Printed | null> {
    const firstPage = this.#pages + 1;
    const runs = await pdfThread.call('print', { title, bytes, firstPage, most: this.#most });
    if (!runs) return null;
    let volume = 0;
    for (const leaves of runs) {
      if (this.#weight + leaves.weight > this.#most) yield await this.close();
      volume ||= this.#number;
      this.#leaves.push(leaves);
      this.#weight += leaves.weight;
      this.#pages += leaves.pages;
    }
    return { volume, firstPage, lastPage: this.#pages, reduced: runs.some(({ reduced }) => reduced) };
  }

  async close(): Promise<Volume> {
    const bytes = Buffer.from(await pdfThread.call('bind', this.#leaves));
    if (bytes.length > this.#most) throw new RangeError('A volume came out over its size');
    this.#leaves = [];
    this.#weight = 0;
    return { path: `volume-${String(this.#number++).padStart(3, '0')}.pdf`, bytes };
  }
}
