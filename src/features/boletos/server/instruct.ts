import { eq } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { refuse } from '../locales/server.ts';
import { atOperator, type Boleto, isAtBank, isOpen, selectBoletos } from './boleto.ts';
import { requireDueDate } from './issue.ts';
import { boletos } from './tables.ts';

export async function lockBoleto(operator: Context, id: string): Promise<Boleto> {
  return found((await selectBoletos(operator, eq(boletos.id, id), { lock: true }))[0]);
}

/** The bank takes no instruction for a boleto that it has not yet registered, and a Pix code never expires. */
export const mayChangeDueDate = (boleto: Boleto): boolean =>
  boleto.method === 'boleto' && isOpen(boleto) && boleto.state !== 'awaiting-confirmation';

/** One that the bank has is written off by the next remittance. Checks no scope. */
export function cancelBoleto(context: Context, id: string): Promise<void> {
  return atOperator(context, async (operator) => {
    const boleto = await lockBoleto(operator, id);
    if (!isOpen(boleto)) throw refuse('BOLETO_NOT_OPEN');
    const instruction = isAtBank(boleto) ? 'write-off' : null;
    await operator.db
      .update(boletos)
      .set({ state: 'cancelled', cancelledAt: operator.now, nextDueDate: null, instruction })
      .where(byId(operator, boletos, id));
    await audit(operator, { action: 'boleto.cancelled', subjectId: id });
  });
}

/** Checks no scope. */
export function changeDueDate(context: Context, id: string, dueDate: string): Promise<void> {
  requireDueDate(context, dueDate);
  return atOperator(context, async (operator) => {
    const boleto = await lockBoleto(operator, id);
    if (!mayChangeDueDate(boleto)) throw refuse('BOLETO_NOT_OPEN');
    await operator.db
      .update(boletos)
      .set(isAtBank(boleto) ? { nextDueDate: dueDate, instruction: 'change-due-date' } : { dueDate })
      .where(byId(operator, boletos, id));
    const sides = { before: { dueDate: boleto.dueDate }, after: { dueDate } };
    await audit(operator, { action: 'boleto.due-date-changed', subjectId: id, ...sides });
  });
}
