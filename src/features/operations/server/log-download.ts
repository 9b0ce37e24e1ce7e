import { asc, eq, gt, inArray, lte, type SQL, sql } from 'drizzle-orm';
import { inPerson } from '../../../platform/server/actor.ts';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Limit } from '../../../platform/server/limits/limits.ts';
import type { PersonalData } from '../../../platform/server/personal-data.ts';
import { atOperatorIfAny } from '../../customers/server/index.ts';
import { downloads } from '../../deliveries/server/index.ts';
import { words } from '../locales/server.ts';
import { type Downloader, daysDownloadsAreKept } from '../schemas.ts';
import { downloadLog } from './tables.ts';

const keptMinutes = daysDownloadsAreKept * 24 * 60;
const ago = ({ now }: Context, minutes: number): Date => new Date(now.getTime() - minutes * 60_000);

export const inLast = (context: Context, minutes: number): SQL => gt(downloadLog.at, ago(context, minutes));

export const kept = (context: Context, ...conditions: (SQL | undefined)[]): SQL =>
  ofCustomer(context, downloadLog, inLast(context, keptMinutes), ...conditions);

function downloaderOf({ actor }: Context, who: string): Downloader {
  if (!actor || inPerson(actor).personId !== who) return 'link';
  return actor.visitor ? 'visitor' : 'person';
}

/** Each download clears away a few old ones, so the log needs no job. */
async function forgetOldest(operator: Context): Promise<void> {
  const old = operator.db
    .select({ id: downloadLog.id })
    .from(downloadLog)
    .where(ofCustomer(operator, downloadLog, lte(downloadLog.at, ago(operator, keptMinutes))))
    .limit(10)
    .for('update', { skipLocked: true });
  await operator.db.delete(downloadLog).where(ofCustomer(operator, downloadLog, inArray(downloadLog.id, old)));
}

export async function logDownload(context: Context, { limit, who }: { limit: Limit; who: string }): Promise<void> {
  if (limit !== downloads) return;
  const downloader = downloaderOf(context, who);
  const role = context.actor && downloader !== 'link' ? inPerson(context.actor).role : null;
  await atOperatorIfAny(context, async (operator) => {
    const earlier = ofCustomer(
      operator,
      downloadLog,
      eq(downloadLog.downloaderId, who),
      inLast(context, limit.minutes),
    );
    await operator.db.insert(downloadLog).values({
      customerId: operator.customerId,
      sourceCustomerId: context.customerId,
      downloader,
      downloaderId: who,
      role,
      inHour: sql`(select count(*) + 1 from ${downloadLog} where ${earlier})`,
      at: context.now,
    });
    await forgetOldest(operator);
  });
}

export const ownDownloads: PersonalData = {
  name: 'downloads',
  about: words.ownDownloads,
  async read(context) {
    const records = await atOperatorIfAny(context, async (operator) =>
      operator.db
        .select({ at: downloadLog.at, role: downloadLog.role })
        .from(downloadLog)
        .where(ofCustomer(operator, downloadLog, eq(downloadLog.downloaderId, context.actor.personId)))
        .orderBy(asc(downloadLog.at)),
    );
    return { records: records ?? [] };
  },
};
