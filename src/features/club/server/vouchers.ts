import { and, eq, gte, inArray, lt, or, type SQL, sql } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, byId, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Page, PageQuery } from '../../../platform/shared/paging.ts';
import { pageOf, pageQuery, wholePage } from '../../../platform/shared/paging.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { atOperator } from '../../boletos/server/index.ts';
import { bareCode } from '../../identity/server/index.ts';
import { refuse } from '../locales/server.ts';
import {
  clubPermissions,
  type OwnVoucher,
  ownVoucherShape,
  type VoucherState,
  voucherShape,
  vouchersQuery,
} from '../schemas.ts';
import { consentsOf, type Holder, hasOperator } from './audience.ts';
import { type Offer, stateOf, type Voucher } from './standing.ts';
import { clubConsents, clubOffers, clubVouchers } from './tables.ts';

type Row = { voucher: Voucher; offer: Offer; consent: typeof clubConsents.$inferSelect };

const heldBy = (operator: Context, holder: Holder): SQL =>
  inArray(
    clubVouchers.consentId,
    operator.db.select({ id: clubConsents.id }).from(clubConsents).where(consentsOf(operator, holder)),
  );

/** In any state, and under revoked consents too: each counts towards the limit. */
export const vouchersHeld = (operator: Context, holder: Holder, offerIds: string[]): Promise<Voucher[]> =>
  operator.db
    .select()
    .from(clubVouchers)
    .where(ofCustomer(operator, clubVouchers, heldBy(operator, holder), anyOf(clubVouchers.offerId, offerIds)));

const pageOfVouchers = (operator: Context, query: PageQuery, ...conditions: (SQL | undefined)[]): Promise<Page<Row>> =>
  readPage(operator, query, [[clubVouchers.id, 'desc']], ({ cursor, after }) =>
    operator.db
      .select({ cursor, voucher: clubVouchers, offer: clubOffers, consent: clubConsents })
      .from(clubVouchers)
      .innerJoin(clubOffers, ofCustomer(operator, clubOffers, eq(clubOffers.id, clubVouchers.offerId)))
      .innerJoin(clubConsents, ofCustomer(operator, clubConsents, eq(clubConsents.id, clubVouchers.consentId)))
      .where(ofCustomer(operator, clubVouchers, ...conditions, after))
      .$dynamic(),
  );

export function presentVoucher({ now }: Context, { voucher, offer }: Omit<Row, 'consent'>): OwnVoucher {
  const { id, code, expiresOn } = voucher;
  const { title, partnerName, description } = offer;
  const state = stateOf(voucher, dayOf(now));
  const valid = state === 'valid';
  return {
    id,
    code,
    title,
    partnerName,
    description,
    state,
    expiresOn,
    issuedAt: voucher.issuedAt.toISOString(),
    url: valid ? offer.url : null,
    coupon: valid ? offer.coupon : null,
    can: { use: valid },
  };
}

export async function ownVouchers(context: ActorContext, query: PageQuery): Promise<Page<OwnVoucher>> {
  if (!(await hasOperator(context))) return wholePage([]);
  const page = await atOperator(context, (operator) =>
    pageOfVouchers(operator, query, heldBy(operator, context.actor)),
  );
  return mapPage(page, (row) => presentVoucher(context, row));
}

async function useVoucher(operator: Context, id: string, reach?: SQL): Promise<void> {
  const which = and(byId(operator, clubVouchers, id), reach);
  const voucher = found((await operator.db.select().from(clubVouchers).where(which).for('update'))[0]);
  if (stateOf(voucher, dayOf(operator.now)) !== 'valid') throw refuse('VOUCHER_NOT_VALID');
  await operator.db.update(clubVouchers).set({ state: 'used', usedAt: operator.now }).where(which);
  await audit(operator, { action: 'club-voucher.used', subjectId: id });
}

function inState({ now }: Context, wanted: VoucherState): SQL | undefined {
  const { state, expiresOn } = clubVouchers;
  if (wanted === 'used' || wanted === 'cancelled') return eq(state, wanted);
  return and(eq(state, 'valid'), (wanted === 'valid' ? gte : lt)(expiresOn, dayOf(now)));
}

const matching = (search: string): SQL | undefined =>
  or(sql`replace(${clubVouchers.code}, '-', '') = ${bareCode(search)}`, hasWords(clubOffers.foldedWords, search));

export const voucherRoutes = [
  route({
    method: 'GET',
    path: '/me/club-vouchers',
    summary: "The caller's vouchers, newest first",
    access: clubPermissions.use,
    query: pageQuery,
    response: pageOf(ownVoucherShape),
    handle: (context, { query }) => ownVouchers(context, query),
  }),
  route({
    method: 'POST',
    path: '/me/club-vouchers/:id/use',
    summary: "Mark one of the caller's vouchers used",
    access: clubPermissions.use,
    params: idParams,
    handle: (context, { params }) =>
      atOperator(context, (operator) => useVoucher(operator, params.id, heldBy(operator, context.actor))),
  }),
  route({
    method: 'GET',
    path: '/club-vouchers',
    summary:
      'The vouchers issued, with each holder whose consent stands. Search takes a whole code, or words of the offer',
    access: clubPermissions.manage,
    query: vouchersQuery,
    response: pageOf(voucherShape),
    async handle(context, { query }) {
      const { state, search } = query;
      const page = await pageOfVouchers(
        context,
        query,
        state && inState(context, state),
        search ? matching(search) : undefined,
      );
      if (page.items.length > 0) await audit(context, { action: 'club-voucher.listed' });
      return mapPage(page, (row) => {
        const { name, email, cellPhone } = row.consent;
        return { ...presentVoucher(context, row), holderName: name, email, cellPhone };
      });
    },
  }),
  route({
    method: 'POST',
    path: '/club-vouchers/:id/use',
    summary: 'Record that a partner accepted a voucher',
    access: clubPermissions.manage,
    params: idParams,
    handle: (context, { params }) => useVoucher(context, params.id),
  }),
];
