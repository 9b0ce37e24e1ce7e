import { isDeepStrictEqual } from 'node:util';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { found } from '../../../platform/server/refusal.ts';
import { nextBankDay } from '../../../rules/banking/business-days.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { fill } from '../../../rules/language.ts';
import { centavos, formatMoney } from '../../../rules/money.ts';
import type { Membership } from '../../association/server/index.ts';
import { type Charge, cancelBoleto, collectionMethods, issueBoletos } from '../../boletos/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { loanCode } from '../../loans/schemas/states.ts';
import { lockLoans } from '../../loans/server/index.ts';
import { refuse, words } from '../locales/server.ts';
import type { ChargeInput } from '../schemas.ts';
import { costOf } from './allocate.ts';
import { loanBoletos } from './boleto-kind.ts';
import { findAccount } from './find-account.ts';
import { servicingNotices, tellBorrowers } from './notices.ts';
import { partsFor } from './quote.ts';
import { openCharges } from './rework.ts';
import { schedulesOf } from './standing.ts';
import { loanCollections } from './tables.ts';

/** Time for a boleto to be registered and paid. Today's price holds meanwhile. */
const daysToPay = 5;

function payerOf({ name, cpf, details }: Membership): Charge['payer'] {
  const { street, streetNumber, complement, neighborhood: district, city, state, zip } = details;
  return {
    companyId: null,
    name,
    taxId: cpf,
    address: { street, streetNumber, complement, district, city, state, zip },
  };
}

/** A loan has one open charge: another replaces it, and the same one asked for again is given again. */
export async function chargeLoan(association: ActorContext, loanId: string, input: ChargeInput): Promise<string> {
  const { amount, method } = input;
  await lockLoans(association);
  const { loan, member } = await findAccount(association, loanId);
  const today = dayOf(association.now);
  const parts = partsFor(input, await schedulesOf(association, [loan.id]), loan, today);
  if (parts.length === 0) throw refuse('NOTHING_TO_CHARGE');
  if (costOf(parts) !== amount)
    throw refuse(input.purpose === 'partial' ? 'AMOUNT_ABOVE_BALANCE' : 'QUOTE_CHANGED', {
      amount: formatMoney(costOf(parts)),
    });
  if (!(await collectionMethods(association, loanBoletos)).includes(method)) throw refuse('ASSOCIATION_CANNOT_COLLECT');

  for (const { charge } of await openCharges(association, [loan.id])) {
    if (charge.channel === method && charge.heldUntil >= today && isDeepStrictEqual(charge.parts, parts))
      return charge.id;
    await cancelBoleto(association, found(charge.boletoId));
  }
  const id = newId();
  const dueDate = nextBankDay(addDays(today, daysToPay));
  const description = fill(words.boleto, { code: loanCode(loan.number) });
  const byCreditor = association.actor.personId !== member.personId;
  const wanted = { subjectId: id, method, amount, dueDate, description, payer: payerOf(member), byCreditor };
  const [boleto] = await atCustomer(association, member.memberCustomerId, (there) =>
    issueBoletos(there, loanBoletos, [wanted]),
  );
  await association.db.insert(loanCollections).values({
    ...{ customerId: association.customerId, id, loanId: loan.id, channel: method, boletoId: found(boleto).id },
    ...{ parts, asked: centavos(amount), heldUntil: dueDate },
  });
  await audit(association, { action: 'loan-account.charged', subjectId: loan.id, after: { amount, dueDate } });
  if (byCreditor) await tellBorrowers(association, servicingNotices.charged, [loan.id]);
  return id;
}
