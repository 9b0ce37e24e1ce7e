import type { Context } from '../../../platform/server/context.ts';
import { anyOf, byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { centavos } from '../../../rules/money.ts';
import { atAssociation } from '../../association/server/index.ts';
import type { Settlement } from '../../boletos/server/index.ts';
import { instalmentsOf, lockLoans } from '../../loans/server/index.ts';
import { loans } from '../../loans/server/tables.ts';
import type { Part } from './allocate.ts';
import { loanBoletos } from './boleto-kind.ts';
import { servicingNotices, tellBorrowers } from './notices.ts';
import { priceOn } from './quote.ts';
import { loanReceiptsChanged, reworkLoans } from './rework.ts';
import { type Collection, loanCollections } from './tables.ts';

/** A Pix code never expires, so one that is paid after its day buys what its money is worth then. */
async function repriced(association: Context, { loanId, parts }: Collection, day: string): Promise<Part[]> {
  const [loan] = await association.db
    .select()
    .from(loans)
    .where(byId(association, loans, loanId));
  const instalments = await instalmentsOf(association, [loanId]);
  const owed = parts.flatMap(({ number, face }) =>
    instalments.filter((one) => one.number === number).map((one) => ({ ...one, open: face })),
  );
  return priceOn(day, found(loan), owed);
}

async function creditCharge(association: Context, { subjectId, paidAmount, paidOn }: Settlement): Promise<void> {
  const where = byId(association, loanCollections, subjectId);
  const charge = found((await association.db.select().from(loanCollections).where(where))[0]);
  const parts = paidOn > charge.heldUntil ? await repriced(association, charge, paidOn) : charge.parts;
  await association.db
    .update(loanCollections)
    .set({ parts, received: centavos(paidAmount), receivedOn: paidOn, receivedAt: association.now })
    .where(where);
  await tellBorrowers(association, servicingNotices.received, [charge.loanId]);
  await reworkLoans(association, [charge.loanId], paidOn);
}

export async function creditCharges(
  context: Context,
  { kind, settlements }: { kind: string; settlements: Settlement[] },
): Promise<void> {
  if (kind !== loanBoletos.id) return;
  await atAssociation(context, async (association) => {
    await lockLoans(association);
    for (const settlement of settlements) await creditCharge(association, settlement);
  });
}

/** A code paid by both its barcode and Pix is credited once, and the second is owed back. */
export async function noteSecondPayments(operator: Context, { boletoIds }: { boletoIds: string[] }): Promise<void> {
  const charges = await operator.db
    .selectDistinct({ loanId: loanCollections.loanId })
    .from(loanCollections)
    .where(ofCustomer(operator, loanCollections, anyOf(loanCollections.boletoId, boletoIds)));
  if (charges.length === 0) return;
  const loanIds = charges.map(({ loanId }) => loanId);
  await tellBorrowers(operator, servicingNotices.surplus, loanIds);
  await loanReceiptsChanged.emit(operator, { loanIds });
}
