import { sql } from 'drizzle-orm';
import { boolean, check, date, index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, money, reference } from '../../../platform/server/database/columns.ts';
import type { PixKeyType } from '../../../rules/worker.ts';
import { memberships } from '../../association/server/tables.ts';
import { ledgerTransactions } from '../../ledger/server/tables.ts';
import type { AgreementCategory, CashbackEvent, RequestKind, RequestState } from '../schemas.ts';

// All these rows are the operator's.

const term = () => ({ startsOn: date().notNull(), endsOn: date(), active: boolean().notNull() });

export const partnerAgreements = pgTable(
  'partner_agreements',
  {
    ...customerRow(),
    name: text().notNull(),
    foldedName: text().notNull(),
    taxId: text(),
    category: text().$type<AgreementCategory>().notNull(),
    benefit: text().notNull(),
    address: text(),
    phone: text(),
    url: text(),
    ...term(),
    createdAt: instant().notNull(),
  },
  (table) => [...isolated(table), uniqueIndex('partner_agreements_name').on(table.customerId, table.foldedName)],
);

export const memberServices = pgTable(
  'member_services',
  {
    ...customerRow(),
    name: text().notNull(),
    foldedName: text().notNull(),
    description: text().notNull(),
    price: money(),
    active: boolean().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [...isolated(table), uniqueIndex('member_services_name').on(table.customerId, table.foldedName)],
);

export const cashbackRules = pgTable(
  'cashback_rules',
  {
    ...customerRow(),
    name: text().notNull(),
    event: text().$type<CashbackEvent>().notNull(),
    agreementId: uuid(),
    rate: text(),
    amount: money(),
    ...term(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.agreementId, partnerAgreements),
    check('cashback_rules_reward', sql`case event when 'purchase' then rate is not null else amount is not null end`),
  ],
);

export const cashbackEarnings = pgTable(
  'cashback_earnings',
  {
    ...customerRow(),
    membershipId: uuid().notNull(),
    ruleId: uuid().notNull(),
    event: text().$type<CashbackEvent>().notNull(),
    /** Names what earned it: a partner's receipt, or a person's joining. */
    occasion: text().notNull(),
    agreementId: uuid(),
    receipt: text(),
    day: date().notNull(),
    purchaseAmount: money(),
    amount: money().notNull(),
    transactionId: uuid().notNull(),
    reversalReason: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.membershipId, memberships),
    reference(table, table.ruleId, cashbackRules),
    reference(table, table.agreementId, partnerAgreements),
    reference(table, table.transactionId, ledgerTransactions),
    uniqueIndex('cashback_earnings_once').on(table.customerId, table.occasion).where(sql`reversal_reason is null`),
    index('cashback_earnings_membership').on(table.customerId, table.membershipId),
    check('cashback_earnings_amount', sql`amount > 0`),
  ],
);

/** A member asks for a service, or for cashback to be paid out. Its cashback leaves their balance as they ask. */
export const memberRequests = pgTable(
  'member_requests',
  {
    ...customerRow(),
    membershipId: uuid().notNull(),
    kind: text().$type<RequestKind>().notNull(),
    serviceId: uuid(),
    /** As it was when they asked. */
    price: money(),
    cashback: money().notNull(),
    transactionId: uuid(),
    pixKeyType: text().$type<PixKeyType>(),
    pixKey: text(),
    message: text(),
    state: text().$type<RequestState>().notNull(),
    answer: text(),
    createdAt: instant().notNull(),
    closedAt: instant(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.membershipId, memberships),
    reference(table, table.serviceId, memberServices),
    reference(table, table.transactionId, ledgerTransactions),
    index('member_requests_membership').on(table.customerId, table.membershipId),
    index('member_requests_state').on(table.customerId, table.kind, table.state),
    check('member_requests_cashback', sql`cashback >= 0 and (cashback > 0) = (transaction_id is not null)`),
    check(
      'member_requests_kind',
      sql`case kind when 'service' then service_id is not null else pix_key is not null end`,
    ),
  ],
);
