import { eq } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { route } from '../../../platform/server/http/route.ts';
import { bankName } from '../../../rules/banking/bank-account.ts';
import { boletoFaults, type ReadBoleto, readBoleto } from '../../../rules/banking/boleto.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { verbatim } from '../../../rules/language.ts';
import { findPayingAccount } from '../../banking/server/index.ts';
import { refuse, words } from '../locales/server.ts';
import {
  type BoletoBatchInput,
  batchShape,
  boletoBatchInput,
  boletoQuery,
  boletoReadingShape,
  holdingStates,
  paymentPermissions,
} from '../schemas.ts';
import { addPayments } from './add-payments.ts';
import { noDestination } from './destination.ts';
import type { Payable, PayableKind } from './payable.ts';
import { inState, loadPayments } from './select.ts';
import { type BatchRow, payments } from './tables.ts';
import { presentBatch } from './view-batch.ts';

export const supplierBoletos: PayableKind = { id: 'supplier-boleto', indivisible: true };

/** The same at every company of the customer. */
const debtOf = (barcode: string): string => `${supplierBoletos.id}:${barcode}`;

function read({ now }: Context, line: string, position: number): ReadBoleto {
  const boleto = readBoleto(line, dayOf(now));
  if ('fault' in boleto) throw refuse('BOLETO_UNREADABLE', { position, reason: boletoFaults[boleto.fault] });
  return boleto;
}

export async function payBoletos(context: ActorContext, { boletos, ...sending }: BoletoBatchInput): Promise<BatchRow> {
  const { companyId } = await findPayingAccount(context, sending.payingAccountId);
  const period = sending.paymentDate.slice(0, 7);
  const positions = new Map<string, number>();
  const payables = boletos.map(({ line, name, taxId, amount, description }, at): Payable => {
    const position = at + 1;
    const { barcode, amount: face } = read(context, line, position);
    const [first, due] = [positions.get(barcode), amount ?? face];
    if (first) throw refuse('BOLETO_REPEATED', { position, first });
    if (!due) throw refuse('BOLETO_AMOUNT_REQUIRED', { position });
    positions.set(barcode, position);
    return {
      ...{ kind: supplierBoletos.id, obligation: debtOf(barcode), period, due, name, taxId },
      title: description ? verbatim(description) : words.boleto,
      given: { destination: { ...noDestination, barcode }, source: 'typed' },
    };
  });
  const head = { ...sending, companyId, period, title: words.boletos };
  return addPayments(context, { ...head, purpose: 'supplier', origin: 'boletos' }, payables, { all: true });
}

export const boletoRoutes = [
  route({
    method: 'GET',
    path: '/supplier-boleto-reading',
    summary: "What a boleto's typed line or barcode says, and whether it is already paid or in a batch",
    access: paymentPermissions.view,
    query: boletoQuery,
    response: boletoReadingShape,
    async handle(context, { query }) {
      const boleto = read(context, query.line, 1);
      const holding = await loadPayments(
        context,
        eq(payments.obligation, debtOf(boleto.barcode)),
        inState(...holdingStates),
      );
      return { ...boleto, bankNumber: boleto.bank, bankName: bankName(boleto.bank), taken: holding.length > 0 };
    },
  }),
  route({
    method: 'POST',
    path: '/payment-batches/boletos',
    summary: "Draft a batch that pays suppliers' boletos, from their typed lines",
    access: paymentPermissions.prepare,
    body: boletoBatchInput,
    response: batchShape,
    status: 201,
    handle: async (context, { body }) => presentBatch(context, await payBoletos(context, body)),
  }),
];
