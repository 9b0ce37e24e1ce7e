import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../../../platform/server/context.ts';
import { insertMany, updateMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { DomainEvent } from '../../../platform/server/feature.ts';
import { found } from '../../../platform/server/refusal.ts';
import { addMonths, dayOf } from '../../../rules/calendar.ts';
import { centavos, sum } from '../../../rules/money.ts';
import type { Partner } from '../../association/server/index.ts';
import {
  expectDeductions,
  forgetDeductions,
  placeUnasked,
  recordDeductions,
} from '../../loan-servicing/server/index.ts';
import { type LineKind, lineKinds } from '../schemas.ts';
import { payslipsOf } from './at-employer.ts';
import { chargeEmployer } from './charges.ts';
import { linesOf, type Member, membersOf } from './files.ts';
import { deductedIn, expectedOf, fileStateOf, lineStateOf, outlastsItsPayslips, type Slip } from './judge.ts';
import { type DeductionFile, type DeductionLine, deductionFiles, deductionLines } from './tables.ts';

/** At the association: a file's state or totals have changed. */
export const deductionsReconciled = new DomainEvent<DeductionFile>();

/** Someone who has left is watched this long, in case payroll goes on deducting. */
const monthsWatched = 3;

export const codeOf = (file: DeductionFile, kind: LineKind): string =>
  kind === 'dues' ? file.duesItemCode : file.loanItemCode;

export async function removeLines(association: Context, lines: readonly DeductionLine[]): Promise<void> {
  if (lines.length === 0) return;
  const ids = lines.map(({ id }) => id);
  await forgetDeductions(association, ids);
  await association.db
    .delete(deductionLines)
    .where(ofCustomer(association, deductionLines, anyOf(deductionLines.id, ids)));
}

/** A line for each deduction that a payslip shows and the file did not ask for, such as one left in after a loan ended. */
async function addUnasked(
  association: Context,
  file: DeductionFile,
  { members, lines, slips }: { members: Member[]; lines: DeductionLine[]; slips: Map<string, Slip[]> },
): Promise<boolean> {
  const contractOf = new Map(members.map(({ id, contractId }) => [id, contractId]));
  const listed = new Set(lines.map(({ membershipId, kind }) => `${contractOf.get(membershipId)} ${kind}`));
  const latest = new Map(members.map(({ id, contractId }) => [contractId, id]));
  const unasked = [...latest].flatMap(([contractId, membershipId]) =>
    lineKinds
      .filter(
        (kind) => !listed.has(`${contractId} ${kind}`) && deductedIn(slips.get(contractId) ?? [], codeOf(file, kind)),
      )
      .map((kind) => ({ id: newId(), fileId: file.id, membershipId, kind, asked: centavos(0) })),
  );
  await insertMany(association, deductionLines, unasked);
  const lineIds = new Map(
    unasked.flatMap(({ id, membershipId, kind }) => (kind === 'loan' ? [[membershipId, id]] : [])),
  );
  const placed = await placeUnasked(association, file.period, [...lineIds.keys()]);
  await expectDeductions(
    association,
    placed.map((plan) => ({ ...plan, lineId: found(lineIds.get(plan.membershipId)) })),
  );
  return unasked.length > 0;
}

function judge(file: DeductionFile, line: DeductionLine, slips: Slip[], today: string): DeductionLine {
  const read = deductedIn(slips, codeOf(file, line.kind), line.limitShare !== null);
  if (read === null && line.fromPayslip && outlastsItsPayslips(file.period, today)) return line;
  const deducted = read === null ? line.entered : centavos(read);
  return { ...line, deducted, fromPayslip: read !== null, state: lineStateOf(expectedOf(line, slips), deducted) };
}

/** Brings a file, its loans and what the employer owes in line with the payslips as they now stand. Under `lockFiles`. */
export async function reconcile(association: Context, partner: Partner, file: DeductionFile): Promise<DeductionFile> {
  let lines = await linesOf(association, file.id);
  const listed = new Set(lines.map(({ membershipId }) => membershipId));
  const since = addMonths(file.period, -monthsWatched);
  const members = (await membersOf(association, partner)).filter(
    ({ id, leftOn }) => listed.has(id) || leftOn === null || leftOn >= since,
  );
  const slips = await payslipsOf(association, partner, file.period, members);
  if (await addUnasked(association, file, { members, lines, slips })) lines = await linesOf(association, file.id);

  const slipsOf = new Map(members.map(({ id, contractId }) => [id, slips.get(contractId)]));
  const judged = lines.map((line) => judge(file, line, slipsOf.get(line.membershipId) ?? [], dayOf(association.now)));
  await updateMany(
    association,
    deductionLines,
    judged
      .filter((line, at) => !isDeepStrictEqual(line, lines[at]))
      .map(({ id, deducted, fromPayslip, state }) => ({ id, deducted, fromPayslip, state })),
  );
  const isVoid = ({ asked, deducted }: DeductionLine): boolean => asked === 0 && !deducted;
  await removeLines(association, judged.filter(isVoid));
  const standing = judged.filter((line) => !isVoid(line));
  const ofLoans = standing.filter(({ kind }) => kind === 'loan');
  const credited = await recordDeductions(association, new Map(ofLoans.map(({ id, deducted }) => [id, deducted])));

  // All that a loan took is passed on, since the association returns any surplus. Other excesses stay with the employer.
  const passed = sum(
    standing.map(({ id, asked, deducted }) => Math.min(deducted ?? 0, credited.has(id) ? Infinity : asked)),
  );
  await chargeEmployer(association, file.id, passed);
  const deducted = sum(standing.map((line) => line.deducted ?? 0));
  const totals = {
    ...{ state: fileStateOf(standing), deducted, kept: centavos(deducted - passed) },
    asked: sum(standing.map(({ asked }) => asked)),
  };
  const reconciled = { ...file, ...totals };
  if (isDeepStrictEqual(reconciled, file)) return file;
  await association.db
    .update(deductionFiles)
    .set(totals)
    .where(byId(association, deductionFiles, file.id));
  await deductionsReconciled.emit(association, reconciled);
  return reconciled;
}
