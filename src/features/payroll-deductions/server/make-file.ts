import { isDeepStrictEqual } from 'node:util';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { DomainEvent } from '../../../platform/server/feature.ts';
import { found } from '../../../platform/server/refusal.ts';
import { addMonths, firstDayOf, formatDay, lastDayOf } from '../../../rules/calendar.ts';
import { groupBy } from '../../../rules/group-by.ts';
import { type Centavos, sum } from '../../../rules/money.ts';
import { holdersOf } from '../../access/server/index.ts';
import { associationTermsOn, type Partner } from '../../association/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { costOf, expectDeductions, type PlannedDeduction, planDeductions } from '../../loan-servicing/server/index.ts';
import { type Notice, notify } from '../../notifications/server/index.ts';
import { sentences } from '../locales/server.ts';
import { deductionPermissions, type LineKind } from '../schemas.ts';
import { lastDaysOf } from './at-employer.ts';
import { cutOffOf, fileOf, linesOf, type Member, membersOf } from './files.ts';
import { reconcile, removeLines } from './reconcile.ts';
import { type DeductionFile, deductionFiles, deductionLines } from './tables.ts';

/** At the association: a month's file exists for the first time. */
export const deductionFileMade = new DomainEvent<{ partner: Partner; file: DeductionFile }>();

export const fileNotices = {
  ready: { type: 'deduction-file.ready', topic: 'tasks', ...sentences.ready },
  changed: { type: 'deduction-file.changed', topic: 'tasks', ...sentences.changed },
} satisfies Record<string, Notice>;

interface Asked {
  membershipId: string;
  kind: LineKind;
  asked: Centavos;
  limitShare: string | null;
}

async function wantedOf(
  association: Context,
  partner: Partner,
  period: string,
  members: Member[],
): Promise<(Asked & { plans: PlannedDeduction[] })[]> {
  const cutOff = cutOffOf(partner, period);
  const lastDays = await lastDaysOf(association, partner, members);
  const employed = members.filter(({ id }) => (lastDays.get(id) ?? cutOff) >= firstDayOf(period));
  const dues = (await associationTermsOn(association, cutOff))?.dues;
  // Whoever leaves with their job still pays the dues of its last month.
  const belonging = employed.filter(
    ({ id, joinedOn, leftOn }) =>
      joinedOn && joinedOn <= cutOff && (!leftOn || leftOn > cutOff || leftOn === lastDays.get(id)),
  );
  const borrowers = employed.map(({ id, salary }) => {
    const lastDay = lastDays.get(id);
    return { id, salary, endedOn: lastDay && lastDay <= lastDayOf(period) ? lastDay : null };
  });
  const planned = await planDeductions(association, period, borrowers);
  return [
    ...belonging.flatMap(({ id }) =>
      dues ? { membershipId: id, kind: 'dues' as const, asked: dues, limitShare: null, plans: [] } : [],
    ),
    // One sum for each person: the employer does not learn how many loans there are.
    ...groupBy(planned, ({ membershipId }) => membershipId).map((plans) => ({
      ...{ membershipId: plans[0].membershipId, kind: 'loan' as const, plans },
      asked: sum(plans.map(({ parts }) => costOf(parts))),
      limitShare:
        plans.flatMap(({ share }) => share ?? []).sort((one, other) => Number(one) - Number(other))[0] ?? null,
    })),
  ];
}

const essenceOf = (lines: Asked[]): string[] =>
  lines.map(({ membershipId, kind, asked, limitShare }) => [membershipId, kind, asked, limitShare].join()).sort();

function tellEmployer(association: Context, partner: Partner, file: DeductionFile, what: Notice): Promise<void> {
  const letter = {
    values: { company: partner.companyName, month: formatDay(file.period) },
    link: `/rh/consignacoes/${file.id}`,
  };
  return atCustomer(association, partner.partnerCustomerId, async (employer) => {
    const holders = await holdersOf(employer, 'RH', [deductionPermissions.view]);
    const reaching = holders.filter(({ companyIds }) => companyIds?.includes(partner.companyId) ?? true);
    await notify(
      employer,
      what,
      reaching.map(({ personId }) => ({ personId, ...letter })),
    );
  });
}

async function addFile(association: Context, partner: Partner, period: string): Promise<DeductionFile> {
  const { db, customerId, now } = association;
  const { id: partnerId, duesItemCode, loanItemCode } = partner;
  const added = await db
    .insert(deductionFiles)
    .values({ customerId, partnerId, period, duesItemCode, loanItemCode, createdAt: now })
    .returning();
  return found(added[0]);
}

/**
 * Makes a month's file, or brings up to date the lines that no payroll has answered: all, or `only` some members'. Gives
 * nothing if there is no file and no need of one. Call it under `lockFiles`.
 */
export async function makeFile(
  association: Context,
  partner: Partner,
  period: string,
  only?: ReadonlySet<string>,
): Promise<DeductionFile | undefined> {
  const earlier = await fileOf(association, partner.id, period);
  const isMeant = (membershipId: string): boolean => !earlier || !only || only.has(membershipId);
  const lines = earlier ? await linesOf(association, earlier.id) : [];
  const replaced = lines.filter(({ membershipId, state }) => state === 'waiting' && isMeant(membershipId));
  const answered = new Set(
    lines.flatMap((line) => (line.state === 'waiting' ? [] : `${line.membershipId} ${line.kind}`)),
  );
  await removeLines(association, replaced);

  const members = (await membersOf(association, partner)).filter(({ id }) => isMeant(id));
  const wanted = (await wantedOf(association, partner, period, members))
    .filter(({ membershipId, kind }) => !answered.has(`${membershipId} ${kind}`))
    .map((line) => ({ ...line, id: newId() }));
  // An empty file after a full one is what tells payroll to stop.
  if (!earlier && wanted.length === 0 && !(await fileOf(association, partner.id, addMonths(period, -1)))?.asked)
    return undefined;

  const begun = earlier ?? (await addFile(association, partner, period));
  await insertMany(
    association,
    deductionLines,
    wanted.map(({ plans: _, ...line }) => ({ ...line, fileId: begun.id })),
  );
  await expectDeductions(
    association,
    wanted.flatMap(({ id, plans }) => plans.map((plan) => ({ ...plan, lineId: id }))),
  );
  const file = await reconcile(association, partner, begun);
  if (earlier && isDeepStrictEqual(essenceOf(wanted), essenceOf(replaced))) return file;

  await audit(association, { action: earlier ? 'deduction-file.remade' : 'deduction-file.made', subjectId: file.id });
  const isForPayroll = file.state === 'awaiting' || file.state === 'partial' || file.asked === 0;
  if (isForPayroll) await tellEmployer(association, partner, file, earlier ? fileNotices.changed : fileNotices.ready);
  if (!earlier) await deductionFileMade.emit(association, { partner, file });
  return file;
}
