import { and, between } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { attachmentsByIds } from '../../attachments/server/index.ts';
import type { BundleItem, BundleSource } from '../../evidence-bundles/server/index.ts';
import { words } from '../locales/server.ts';
import { paymentPermissions } from '../schemas.ts';
import { receiptOf } from './receipt.ts';
import { ownReceiptIds } from './receipt-files.ts';
import { inState } from './select.ts';
import { payments } from './tables.ts';
import { pageOfPayments } from './view-payments.ts';

const { own, receipts } = paymentPermissions;

/** What was paid for the months of a bundle. A receipt of a whole batch shows colleagues' pay, and is in none. */
export const paymentReceiptsSource: BundleSource = {
  section: words.receipts,
  permissions: [own, receipts],
  allows: ({ actor }, audience) => may(actor, audience === 'worker' ? own : receipts),
  async items(context, { contracts, from, to, audience }) {
    const ids = contracts.flatMap(({ id, spans }) => (audience !== 'taker' || spans.length > 0 ? id : []));
    const where = and(
      anyOf(payments.contractId, ids),
      between(payments.period, from.slice(0, 7), to.slice(0, 7)),
      inState('paid'),
    );
    const everything = { limit: 1_000_000 };
    const { items } = await pageOfPayments(context, where, everything, [
      [payments.period, 'asc'],
      [payments.id, 'asc'],
    ]);
    const paymentIds = items.map(({ row }) => row.id);
    const receiptsOf = await ownReceiptIds(context, paymentIds);
    const stored = await attachmentsByIds(context, paymentIds.flatMap(receiptsOf));
    return items.map((listed): BundleItem => {
      const [{ row }, { title, subtitle, facts, note }] = [listed, receiptOf(listed)];
      const attached = stored.filter(({ id }) => receiptsOf(row.id).includes(id));
      return {
        contractId: row.contractId ?? '',
        title: `${title} · ${subtitle}`,
        day: row.paidOn ?? row.period,
        status: row.byHand ? 'Pago, conforme declaração da empresa' : 'Pago, conforme retorno do banco',
        files: [
          { name: 'comprovante.pdf', report: { title, subtitle, blocks: [{ facts }, { paragraph: note }] } },
          ...attached.map(({ file }) => ({ name: `anexo ${file.name}`, stored: file })),
        ],
      };
    });
  },
};
