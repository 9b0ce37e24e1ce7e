import { eq } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Membership, Partner } from '../../association/server/index.ts';
import { memberships } from '../../association/server/tables.ts';
import { holdDebts } from '../../balances/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { lockLoans } from '../../loans/server/index.ts';
import { type DeductionFile, type DeductionLine, deductionFiles, deductionLines } from './tables.ts';

export type Member = Pick<Membership, 'id' | 'contractId' | 'salary' | 'joinedOn' | 'leftOn'>;

export const cutOffOf = ({ cutOffDay }: Pick<Partner, 'cutOffDay'>, period: string): string =>
  `${period}-${String(cutOffDay).padStart(2, '0')}`;

/** Once a payroll has answered, a new line could only be missed. */
export const isRemakable = ({ state, asked }: DeductionFile): boolean => state === 'awaiting' || asked === 0;

/** Every write to a partner's files takes this first. The employer's own payment takes the first of its two locks. */
export async function lockFiles(association: Context, partner: Partner): Promise<void> {
  await atCustomer(association, partner.partnerCustomerId, (employer) => holdDebts(employer, partner.companyId));
  await lockLoans(association);
}

export async function fileOf(
  association: Context,
  partnerId: string,
  period: string,
): Promise<DeductionFile | undefined> {
  const month = [eq(deductionFiles.partnerId, partnerId), eq(deductionFiles.period, period)];
  const [file] = await association.db
    .select()
    .from(deductionFiles)
    .where(ofCustomer(association, deductionFiles, ...month));
  return file;
}

export const linesOf = (association: Context, fileId: string): Promise<DeductionLine[]> =>
  association.db
    .select()
    .from(deductionLines)
    .where(ofCustomer(association, deductionLines, eq(deductionLines.fileId, fileId)));

/** Those who are members, or once were. Oldest first. */
export function membersOf(association: Context, partner: Partner): Promise<Member[]> {
  const { id, contractId, salary, joinedOn, leftOn, partnerId, state } = memberships;
  const belonging = [eq(partnerId, partner.id), anyOf(state, ['active', 'ended'])];
  return association.db
    .select({ id, contractId, salary, joinedOn, leftOn })
    .from(memberships)
    .where(ofCustomer(association, memberships, ...belonging))
    .orderBy(id);
}
