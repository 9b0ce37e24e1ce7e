import { and, between } from 'drizzle-orm';
import { inScope, may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { groupBy } from '../../../rules/group-by.ts';
import { formatTaxId } from '../../../rules/identity.ts';
import { text } from '../../../rules/language.ts';
import { type BundleItem, type BundleScope, type BundleSource, csvOf } from '../../evidence-bundles/server/index.ts';
import { punchingPermissions } from '../schemas.ts';
import { presentReceipt, type ReceiptRow } from './present-receipt.ts';
import { punchReceipts } from './tables.ts';

const headers = ['NSR', 'Marcação', 'Gravação', 'Sem conexão', 'Empregador', 'Local', 'SHA-256'];
const columns = headers.map((header) => ({ header }));

function lineOf(context: ActorContext, row: ReceiptRow): string[] {
  const { nsr, wallTime, storedWallTime, offset, offline, employer, workplace, sha256 } = presentReceipt(context, row);
  const times = [wallTime + offset, storedWallTime + offset];
  return [String(nsr), ...times, offline ? 'sim' : 'não', formatTaxId(employer.taxId), workplace, sha256];
}

/** The receipts of punches made in the portal, a file for each contract and year. No location goes. */
async function items(context: ActorContext, { contracts, from, to }: BundleScope): Promise<BundleItem[]> {
  const ids = contracts.map(({ id }) => id);
  const { contractId, day, at } = punchReceipts;
  const receipts = await context.db
    .select()
    .from(punchReceipts)
    .where(and(inScope(context.actor, punchReceipts), anyOf(contractId, ids), between(day, from, to)))
    .orderBy(at);
  return groupBy(receipts, (row) => `${row.contractId} ${row.day.slice(0, 4)}`).map((ofYear) => {
    const rows = ofYear.map((row) => lineOf(context, row));
    return {
      contractId: ofYear[0].contractId,
      title: 'Comprovantes de marcação',
      day: ofYear[0].day.slice(0, 4),
      status: `Comprovantes: ${rows.length}`,
      files: [{ name: 'comprovantes.csv', make: () => csvOf({ columns, rows }) }],
    };
  });
}

export const receiptsInBundles: BundleSource = {
  section: text('Comprovantes de ponto', 'Punch receipts', 'Comprobantes de marcación'),
  permissions: [punchingPermissions.receipts],
  notForTakers: true,
  allows: ({ actor }) => may(actor, punchingPermissions.receipts),
  items,
};
