import { and, desc, eq, isNotNull, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import { inScope } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Page } from '../../../platform/shared/paging.ts';
import { type BoletosQuery, type boletoShape, openStates, type PayerAddress } from '../schemas.ts';
import { atOperator, type Boleto, type BoletoKind, selectBoletos } from './boleto.ts';
import { presentBoleto } from './present.ts';
import { boletos } from './tables.ts';

type Listed = Page<z.output<typeof boletoShape>>;

export function inState(state: BoletosQuery['state']): SQL | undefined {
  if (state === 'flagged') return isNotNull(boletos.flag);
  return state && anyOf(boletos.state, state === 'open' ? openStates : [state]);
}

export async function pageOfBoletos(operator: Context, query: BoletosQuery, reach?: SQL): Promise<Listed> {
  const filters = and(
    reach,
    inState(query.state),
    query.search ? hasWords(boletos.foldedWords, query.search) : undefined,
  );
  const page = await readPage(operator, query, [[boletos.id, 'desc']], ({ cursor, after }) =>
    operator.db
      .select({ cursor, boleto: boletos })
      .from(boletos)
      .where(ofCustomer(operator, boletos, filters, after))
      .$dynamic(),
  );
  return mapPage(page, ({ boleto }) => presentBoleto(operator, boleto));
}

/** Row security shows every payer's boletos at the operator, so this is all that keeps a payer to its own. */
function ownedBy({ actor }: ActorContext, kind: BoletoKind): SQL | undefined {
  const payer = inScope(actor, { customerId: boletos.payerCustomerId, companyId: boletos.payerCompanyId });
  return and(payer, eq(boletos.kind, kind.id));
}

export const listOwnBoletos = (context: ActorContext, kind: BoletoKind, query: BoletosQuery): Promise<Listed> =>
  atOperator(context, (operator) => pageOfBoletos(operator, query, ownedBy(context, kind)));

export async function findOwnBoleto(context: ActorContext, kind: BoletoKind, id: string): Promise<Boleto> {
  const where = and(ownedBy(context, kind), eq(boletos.id, id));
  return found((await atOperator(context, (operator) => selectBoletos(operator, where)))[0]);
}

/** By company, so that nobody types one twice. */
export async function lastAddresses(context: ActorContext, kind: BoletoKind): Promise<Record<string, PayerAddress>> {
  const rows = await atOperator(context, (operator) =>
    operator.db
      .selectDistinctOn([boletos.payerCompanyId], { companyId: boletos.payerCompanyId, address: boletos.payerAddress })
      .from(boletos)
      .where(ofCustomer(operator, boletos, ownedBy(context, kind), isNotNull(boletos.payerAddress)))
      .orderBy(boletos.payerCompanyId, desc(boletos.id)),
  );
  return Object.fromEntries(
    rows.flatMap(({ companyId, address }) => (companyId && address ? [[companyId, address]] : [])),
  );
}
