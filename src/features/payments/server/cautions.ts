import { eq, inArray } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { formatMoney } from '../../../rules/money.ts';
import { indexAccounts } from '../../../rules/payslip-audit/shared-accounts.ts';
import { isReserved } from '../../banking/server/index.ts';
import { notEnded } from '../../workers/server/index.ts';
import { words } from '../locales/server.ts';
import { type Destination, holdingStates, paymentLimits } from '../schemas.ts';
import { isSameDestination } from './destination.ts';
import type { Payable } from './payable.ts';
import { loadRecords, type PayRecord, whoChanged } from './records.ts';
import { type Finding, payments } from './tables.ts';

export interface Proposal {
  payable: Payable;
  amount: number;
  destination: Destination;
  record: PayRecord | undefined;
}
type Caution = (proposal: Proposal) => Finding | false | undefined;

async function recentChanges(context: ActorContext, proposals: readonly Proposal[]): Promise<Caution> {
  const since = new Date(Number(context.now) - paymentLimits.recentChangeDays * 86_400_000);
  const changed = proposals.flatMap(({ record }) => (record?.changedAt && record.changedAt >= since ? record : []));
  const names = await whoChanged(context, changed, since);
  return ({ record, destination }) => {
    if (!record?.changedAt || record.changedAt < since || !isSameDestination(record.destination, destination))
      return false;
    const name = names.get(record.contractId) ?? words.unknownAuthor;
    return { code: 'changed-recently', values: { day: formatDay(dayOf(record.changedAt)), name } };
  };
}

async function sharedAccounts(context: ActorContext, proposals: readonly Proposal[]): Promise<Caution> {
  const employed = isReserved(context.actor) ? [] : await loadRecords(context, notEnded(dayOf(context.now)));
  const othersAt = indexAccounts([
    ...proposals.map(({ payable, destination }) => ({ ...destination, cpf: payable.taxId, name: payable.name })),
    ...employed.map(({ destination, cpf, name, inScope }) => ({ ...destination, cpf, name: inScope ? name : null })),
  ]);
  return ({ payable, destination }) => {
    const [other] = othersAt({ ...destination, cpf: payable.taxId });
    return other && { code: 'shared-account', values: { name: other.name ?? words.someoneElse } };
  };
}

/** The same sum to the same payee for the same month, under another name: a spreadsheet line that repeats a payslip. */
async function repeats(context: ActorContext, proposals: readonly Proposal[]): Promise<Caution> {
  const { taxId, period, amount, due, obligation, title, companyId } = payments;
  const periods = proposals.map(({ payable }) => payable.period);
  const payees = proposals.map(({ payable }) => payable.taxId);
  const earlier = await context.db
    .select({ taxId, period, amount, due, obligation, title, companyId })
    .from(payments)
    .where(
      ofCustomer(
        context,
        payments,
        eq(payments.reserved, isReserved(context.actor)),
        anyOf(period, periods),
        anyOf(taxId, payees),
        inArray(payments.state, [...holdingStates]),
      ),
    );
  const byPayee = groupsByKey(earlier, (row) => `${row.taxId} ${row.period}`);
  const { scope } = context.actor;
  return ({ payable, amount: sum }) => {
    const twin = byPayee
      .get(`${payable.taxId} ${payable.period}`)
      ?.find((row) => row.obligation !== payable.obligation && (row.amount === sum || row.due === sum));
    if (!twin) return false;
    const isReached = scope.kind !== 'companies' || scope.companyIds.includes(twin.companyId);
    return {
      code: 'looks-repeated',
      values: { amount: formatMoney(sum), title: isReached ? twin.title : words.payment },
    };
  };
}

const foreignKey: Caution = ({ payable, destination: { pixKey, pixKeyType } }) =>
  (pixKeyType === 'cpf' || pixKeyType === 'cnpj') && pixKey !== payable.taxId && { code: 'foreign-pix-key' };

const stranger: Caution = ({ payable, record }) => payable.kind === 'sheet-line' && !record && { code: 'not-a-worker' };

const unmended: Caution = ({ payable: { replaces }, destination }) =>
  replaces &&
  !destination.barcode &&
  isSameDestination(replaces.destination, destination) && { code: 'same-bank-data' };

/** What whoever approves should know about each of these, in a few queries for them all. */
export async function loadCautions(
  context: ActorContext,
  proposals: readonly Proposal[],
): Promise<(proposal: Proposal) => Finding[]> {
  const cautions = [
    await recentChanges(context, proposals),
    await sharedAccounts(context, proposals),
    await repeats(context, proposals),
    ...[foreignKey, stranger, unmended],
  ];
  return (proposal) => cautions.flatMap((caution) => caution(proposal) || []);
}
