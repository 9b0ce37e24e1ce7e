import type { Context } from '../../../platform/server/context.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import { holdersOf, peopleWhoMay } from '../../access/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { type Addressed, type Notice, notify } from '../../notifications/server/index.ts';
import type { Membership, Partner } from './tables.ts';

type Telling = Omit<Addressed, 'personId'>;

export const ownMembershipLink = '/trabalhador/assemat/documento';

export function tellMember(
  context: Context,
  { memberCustomerId, personId }: Pick<Membership, 'memberCustomerId' | 'personId'>,
  notice: Notice,
  telling: Telling,
): Promise<void> {
  return atCustomer(context, memberCustomerId, (there) => notify(there, notice, [{ personId, ...telling }]));
}

export async function tellAssociation(
  association: Context,
  permission: Permission,
  notice: Notice,
  telling: Telling,
): Promise<void> {
  const holders = await holdersOf(association, 'ASSEMAT', [permission]);
  const recipients = [...new Set(holders.map(({ personId }) => personId))].map((personId) => ({
    personId,
    ...telling,
  }));
  await notify(association, notice, recipients);
}

export function tellEmployer(
  context: Context,
  partner: Partner,
  permission: Permission,
  notice: Notice,
  telling: Telling,
): Promise<void> {
  return atCustomer(context, partner.partnerCustomerId, async (there) => {
    const personIds = await peopleWhoMay(there, permission, partner.companyId);
    await notify(
      there,
      notice,
      personIds.map((personId) => ({ personId, ...telling })),
    );
  });
}
