import { and, eq, getTableColumns, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, equalsIfGiven } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { contentTypes } from '../../../platform/server/http/content-types.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { bankingPermissions, remittanceShape, remittancesQuery } from '../schemas.ts';
import { inReach } from './reserved.ts';
import { remittances } from './tables.ts';

export type Remittance = Omit<typeof remittances.$inferSelect, 'content'>;
type Presented = z.input<typeof remittanceShape>;

const { content: _, ...summaryColumns } = getTableColumns(remittances);

export function remittancesInScope({ actor }: ActorContext): SQL {
  return inReach(actor, remittances);
}

export function presentRemittance({ actor }: ActorContext, remittance: Remittance): Presented {
  const can = { download: may(actor, bankingPermissions.downloadRemittances) };
  return { ...remittance, createdAt: remittance.createdAt.toISOString(), can };
}

/** Those of these that are within reach, oldest first. */
export function findRemittances(context: ActorContext, ids: Iterable<string>): Promise<Remittance[]> {
  return context.db
    .select(summaryColumns)
    .from(remittances)
    .where(and(remittancesInScope(context), anyOf(remittances.id, ids)))
    .orderBy(remittances.id);
}

/** The bytes as they were made. Every reading is audited. */
export async function openRemittance(context: ActorContext, id: string): Promise<{ name: string; bytes: Buffer }> {
  const [row] = await context.db
    .select()
    .from(remittances)
    .where(and(remittancesInScope(context), eq(remittances.id, id)));
  const { fileName, content, companyId, sha256 } = found(row);
  await audit(context, { action: 'remittance.downloaded', subjectId: id, companyId, after: { sha256 } });
  return { name: fileName, bytes: Buffer.from(content, 'latin1') };
}

export const listRemittancesRoute = route({
  method: 'GET',
  path: '/remittances',
  summary: 'The files made for the banks, newest first',
  access: bankingPermissions.viewRemittances,
  query: remittancesQuery,
  response: pageOf(remittanceShape),
  async handle(context, { query }) {
    const filters = and(
      equalsIfGiven(remittances.payingAccountId, query.payingAccountId),
      equalsIfGiven(remittances.service, query.service),
    );
    const page = await readPage(context, query, [[remittances.id, 'desc']], ({ cursor, after }) =>
      context.db
        .select({ cursor, ...summaryColumns })
        .from(remittances)
        .where(and(remittancesInScope(context), filters, after))
        .$dynamic(),
    );
    return mapPage(page, (remittance) => presentRemittance(context, remittance));
  },
});

export const downloadRemittanceRoute = route({
  method: 'GET',
  path: '/remittances/:id/file',
  summary: 'The CNAB 240 file, the same bytes every time',
  access: bankingPermissions.downloadRemittances,
  params: idParams,
  response: 'file',
  async handle(context, { params }) {
    const { name, bytes } = await openRemittance(context, params.id);
    return { name, contentType: contentTypes.binary, body: bytes };
  },
});
