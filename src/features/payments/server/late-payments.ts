import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { groupBy, groupsByKey } from '../../../rules/group-by.ts';
import { fill, type Text } from '../../../rules/language.ts';
import { peopleWhoMay } from '../../access/server/index.ts';
import { notify } from '../../notifications/server/index.ts';
import { paymentLinks } from '../links.ts';
import { paymentNotices, words } from '../locales/server.ts';
import { type Alert, holdingStates, paymentPermissions } from '../schemas.ts';
import { totalOf } from './assess.ts';
import { cancelUnsent, movePayments, release } from './moves.ts';
import { inState, loadPayments } from './select.ts';
import { hasFailed, hasGone, isUnsent } from './states.ts';
import { type PaymentRow, payments } from './tables.ts';
import { actOn } from './view-payments.ts';

/** The payments that hold these debts, where together they are more than the debt as last stated. */
async function inExcess(context: Context, late: readonly PaymentRow[]): Promise<PaymentRow[]> {
  const debts = late.map(({ obligation }) => obligation);
  const holding = await loadPayments(context, anyOf(payments.obligation, debts), inState(...holdingStates));
  const exceeds = (rows: PaymentRow[]): boolean =>
    totalOf(rows) > (rows.at(-1)?.due ?? 0) || (rows.length > 1 && rows.some(({ method }) => method === 'boleto'));
  return groupBy(holding, ({ obligation }) => obligation)
    .filter(exceeds)
    .flat();
}

/**
 * The bank has paid or scheduled references whose debts had been handed on. That is a fact, and stands. Whatever was
 * to pay those debts again is stopped if it has not left, and finance is told either way.
 */
export async function handleLatePayments(context: Context, late: readonly PaymentRow[]): Promise<void> {
  if (late.length === 0) return;
  const references = new Map(late.map(({ obligation, reference }) => [obligation, reference]));
  const whyStopped = ({ obligation }: PaymentRow): Text =>
    fill(words.stopped, { reference: references.get(obligation) ?? '' });
  await cancelUnsent(context, (await inExcess(context, late)).filter(isUnsent), whyStopped);
  for (const failed of (await inExcess(context, late)).filter(hasFailed))
    await release(context, [failed], 'cancelled', whyStopped(failed));

  const gone = groupsByKey((await inExcess(context, late)).filter(hasGone), ({ obligation }) => obligation);
  const alertOf = ({ obligation }: PaymentRow): Alert =>
    (gone.get(obligation)?.length ?? 0) > 1 ? 'paid-twice' : 'late-payment';
  await movePayments(
    context,
    late,
    (row) => ({ alert: alertOf(row) }),
    (row) => words[alertOf(row)],
  );
  await audit(context, ...late.map((row) => actOn('payment.taken-up-late', row, { amount: row.amount })));
  for (const [companyId, rows] of groupsByKey(
    late.filter(({ reserved }) => !reserved),
    (row) => row.companyId,
  )) {
    const finance = await peopleWhoMay(context, paymentPermissions.view, companyId);
    const addressed = { values: { count: rows.length }, link: paymentLinks.failed };
    await notify(
      context,
      paymentNotices.late,
      finance.map((personId) => ({ personId, ...addressed })),
    );
  }
}
