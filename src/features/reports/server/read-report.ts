import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { inDirectory } from '../../customers/server/index.ts';
import { criteriaOf } from './conditions.ts';
import type { Cell } from './dataset.ts';
import type { Plan } from './plan.ts';
import { statementOf } from './statement.ts';

const rowsAtOnce = 2000;
const mostPackedBytes = 150e6;

export interface Findings {
  /** Of the whole report, however few rows were read. */
  rowCount: number;
  totals: Cell[] | null;
  /** For each column. */
  negativeMinutes: boolean[];
  /** False where the limit, or the room in memory, cut the rows short. */
  whole: boolean;
  rows(): Generator<Cell[]>;
}

/**
 * Reads up to `limit` rows in one go and keeps them compressed, some twenty bytes to a row. So a report is one snapshot,
 * and its transaction has ended before any file is written.
 */
export async function readReport(context: ActorContext, plan: Plan, limit: number): Promise<Findings> {
  const { db } = context;
  const statement = statementOf(plan, await plan.dataset.select(context, criteriaOf(plan)), limit);
  const next = async (count: number): Promise<string[]> =>
    (await db.execute<{ line: string }>(sql.raw(`fetch ${count} from report`))).rows.map(({ line }) => line);

  async function read(): Promise<Findings> {
    await db.execute(sql`declare report no scroll cursor for ${statement}`);
    const [rowCount, totals, negatives] = JSON.parse((await next(1)).join()) as [number, Cell[], (boolean | null)[]];
    const packs: Buffer[] = [];
    let [taken, bytes] = [0, 0];
    while (taken < Math.min(rowCount, limit) && bytes < mostPackedBytes) {
      const lines = await next(rowsAtOnce);
      if (lines.length === 0) break;
      // The copy lets go of the rest of zlib's buffer.
      const pack = Buffer.from(deflateRawSync(`[${lines.join()}]`, { level: 1 }));
      packs.push(pack);
      taken += lines.length;
      bytes += pack.length;
    }
    await db.execute(sql`close report`);
    return {
      rowCount,
      totals: plan.totals && totals.some((total) => total !== null) ? totals : null,
      negativeMinutes: negatives.map(Boolean),
      whole: taken === rowCount,
      *rows() {
        for (const pack of packs) yield* JSON.parse(inflateRawSync(pack).toString()) as Cell[][];
      },
    };
  }
  return plan.dataset.inDirectory ? inDirectory(db, read) : read();
}
