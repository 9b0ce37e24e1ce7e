import type { Context } from '../../../platform/server/context.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import { findMember, tellAssociation, tellMember } from '../../association/server/index.ts';
import { loanLinks } from '../links.ts';
import { loanNotices } from '../locales/server.ts';
import { loanCode, loanPermissions } from '../schemas.ts';
import type { Loan } from './tables.ts';

export async function tellBorrower(association: Context, loan: Loan): Promise<void> {
  const member = await findMember(association, loan.membershipId);
  await tellMember(association, member, loanNotices.moved, { link: loanLinks.own(loan) });
}

export const tellAnalysts = (association: Context, loan: Loan): Promise<void> =>
  tellAssociation(association, loanPermissions.decide, loanNotices.toDecide, {
    values: { code: loanCode(loan.number) },
    link: loanLinks.request(loan),
  });

export const tellOfPayout = (association: Context, permission: Permission, batchId: string): Promise<void> =>
  tellAssociation(association, permission, loanNotices.payout, { link: loanLinks.payout({ id: batchId }) });
