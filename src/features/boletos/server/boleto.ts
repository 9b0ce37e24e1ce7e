import { and, eq, notInArray, type SQL } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { DomainEvent, Slot } from '../../../platform/server/feature.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Text } from '../../../rules/language.ts';
import { atCustomer, findOperatorId } from '../../customers/server/index.ts';
import { type BoletoMethod, openStates } from '../schemas.ts';
import { boletos } from './tables.ts';

export type Boleto = typeof boletos.$inferSelect;

/** Something that the operator charges for. The administrator names an account for each. */
export interface BoletoKind {
  id: string;
  name: Text;
  /** For a kind that finds its own account, at the operator. The administrator then names none. */
  accountId?(operator: Context): Promise<string | undefined>;
  /** Its payers are known only to its own feature, which lists its boletos and remits them. */
  confidential?: boolean;
}
export const boletoKinds = new Slot<BoletoKind>();

export const confidentialKinds = ({ services }: Context): string[] =>
  boletoKinds.in(services).flatMap(({ id, confidential }) => (confidential ? id : []));

export const isAdministered = (context: Context): SQL => notInArray(boletos.kind, confidentialKinds(context));

export interface Settlement {
  boletoId: string;
  subjectId: string;
  reference: string;
  method: BoletoMethod;
  /** What was asked, and what came: more with interest, less when paid short. */
  amount: number;
  paidAmount: number;
  paidOn: string;
}

/** At the payer's customer, once for each boleto. A cancelled one can still be paid. A listener must not refuse. */
export const boletosSettled = new DomainEvent<{ kind: string; settlements: Settlement[] }>();

/** At the operator: a second payment came for each of these, and was not credited. A listener must not refuse. */
export const boletosPaidAgain = new DomainEvent<{ boletoIds: string[] }>();

export const atOperator = async <Result>(
  context: Context,
  work: (there: Context) => Promise<Result>,
): Promise<Result> => atCustomer(context, await findOperatorId(context.db), work);

export const isOpen = ({ state }: Pick<Boleto, 'state'>): boolean => openStates.some((open) => open === state);

/** The bank has it, or is about to, and would take a payment for it. */
export const isAtBank = ({ method, state }: Boleto): boolean =>
  method === 'boleto' && (state === 'awaiting-confirmation' || state === 'registered');

export function selectBoletos(context: Context, where: SQL | undefined, { lock = false } = {}): Promise<Boleto[]> {
  const query = context.db
    .select()
    .from(boletos)
    .where(ofCustomer(context, boletos, where))
    .orderBy(boletos.id);
  return lock ? query.for('no key update') : query;
}

export const findAdministered = async (context: Context, id: string): Promise<Boleto> =>
  found((await selectBoletos(context, and(eq(boletos.id, id), isAdministered(context))))[0]);
