import { and, count, eq, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import { type Actor, inScope } from '../../../platform/server/actor.ts';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, byId, equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, type Order, readPage } from '../../../platform/server/database/page.ts';
import { found } from '../../../platform/server/refusal.ts';
import { stateMachine } from '../../../platform/server/state-machine.ts';
import type { Page } from '../../../platform/shared/paging.ts';
import { partnerStateNames, refuse } from '../locales/server.ts';
import type { PartnerState, PayrollInput, partnerShape, partnersQuery } from '../schemas.ts';
import { associationPartners, memberships, type Partner } from './tables.ts';

const { id, partnerCustomerId, companyId, foldedName, state } = associationPartners;

export const partnerMachine = stateMachine<PartnerState, 'accept' | 'decline' | 'end'>(
  {
    accept: { from: ['invited'], to: 'active' },
    decline: { from: ['invited'], to: 'declined' },
    end: { from: ['invited', 'active'], to: 'ended' },
  },
  (from) => refuse('PARTNER_STATE', { state: partnerStateNames[from] }),
);

/** For an employer's staff, at the association: the partnerships of the companies that they reach. */
export const partnersInScope = (actor: Actor): SQL => inScope(actor, { customerId: partnerCustomerId, companyId });

const selectPartner = (association: Context, partnerId: string, reach?: SQL) =>
  association.db
    .select()
    .from(associationPartners)
    .where(and(byId(association, associationPartners, partnerId), reach));

export async function findPartner(association: Context, partnerId: string, reach?: SQL): Promise<Partner> {
  return found((await selectPartner(association, partnerId, reach))[0]);
}

export async function lockPartner(association: Context, partnerId: string, reach?: SQL): Promise<Partner> {
  return found((await selectPartner(association, partnerId, reach).for('no key update'))[0]);
}

export async function changePartner(
  association: Context,
  partner: Partner,
  changes: Partial<Partner>,
): Promise<Partner> {
  await association.db
    .update(associationPartners)
    .set(changes)
    .where(byId(association, associationPartners, partner.id));
  return { ...partner, ...changes };
}

/** Payslips are reconciled by item code, so one code could not tell dues from an instalment. */
export function checkedPayroll({ cutOffDay, duesItemCode, loanItemCode }: PayrollInput): PayrollInput {
  const bare = (code: string): string => code.toUpperCase().replace(/^0+/, '');
  if (bare(duesItemCode) === bare(loanItemCode)) throw refuse('PARTNER_SAME_ITEM_CODES');
  return { cutOffDay, duesItemCode, loanItemCode };
}

export async function pageOfPartners(
  association: Context,
  query: z.output<typeof partnersQuery>,
  { reach, answers, manages }: { reach?: SQL; answers: boolean; manages: boolean },
): Promise<Page<z.input<typeof partnerShape>>> {
  const { db } = association;
  const wanted = [
    reach,
    equalsIfGiven(state, query.state),
    query.search ? hasWords(foldedName, query.search) : undefined,
  ];
  const order: Order = [
    [foldedName, 'asc'],
    [id, 'asc'],
  ];
  const page = await readPage(association, query, order, ({ cursor, after }) =>
    db
      .select({ cursor, partner: associationPartners })
      .from(associationPartners)
      .where(ofCustomer(association, associationPartners, ...wanted, after))
      .$dynamic(),
  );
  const listed = anyOf(
    memberships.partnerId,
    page.items.map(({ partner }) => partner.id),
  );
  const counts = await db
    .select({ partnerId: memberships.partnerId, members: count() })
    .from(memberships)
    .where(ofCustomer(association, memberships, listed, eq(memberships.state, 'active')))
    .groupBy(memberships.partnerId);

  return mapPage(page, ({ partner }) => {
    const answer = answers && partnerMachine.allows(partner.state, 'accept');
    const acts = manages && !answer;
    return {
      ...partner,
      consentedAt: partner.consentedAt?.toISOString() ?? null,
      members: counts.find(({ partnerId }) => partnerId === partner.id)?.members ?? 0,
      can: {
        accept: answer,
        decline: answer,
        edit: acts && partner.state !== 'declined',
        end: acts && partnerMachine.allows(partner.state, 'end'),
      },
    };
  });
}
