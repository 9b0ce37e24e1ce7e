import { and, eq, isNotNull, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { byId, equalsIfGiven } from '../../../platform/server/database/conditions.ts';
import { mapPage, type Order, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { addMonths, dayOf, formatDay } from '../../../rules/calendar.ts';
import { formatMoney } from '../../../rules/money.ts';
import { atAssociation, atAssociationOr, findPartner } from '../../association/server/index.ts';
import { refuse } from '../locales/server.ts';
import { deductionPermissions, fileDetailShape, fileInput, fileShape, filesQuery, transferInput } from '../schemas.ts';
import { chargesOf } from './charges.ts';
import { fileOf, isRemakable, lockFiles } from './files.ts';
import { findFile, presentFile, selectFiles } from './find-file.ts';
import { makeFile } from './make-file.ts';
import { deductionCharges, deductionFiles } from './tables.ts';

const newestFirst: Order = [
  [deductionFiles.period, 'desc'],
  [deductionFiles.id, 'desc'],
];

const inState = (state: z.output<typeof filesQuery>['state']): SQL | undefined =>
  state === 'unsettled' ? isNotNull(deductionCharges.id) : equalsIfGiven(deductionFiles.state, state);

export const countAwaiting = (context: ActorContext): Promise<number> =>
  atAssociationOr(
    context,
    0,
    async (association) => (await selectFiles(association, eq(deductionFiles.state, 'awaiting'))).length,
  );

export const listFilesRoute = route({
  method: 'GET',
  path: '/deduction-files',
  summary: "Each month's deductions for each partner company, newest first",
  access: deductionPermissions.view,
  query: filesQuery,
  response: pageOf(fileShape),
  handle: (context, { query }) =>
    atAssociationOr(context, wholePage<z.output<typeof fileShape>>([]), async (association) => {
      const filters = and(equalsIfGiven(deductionFiles.period, query.period), inState(query.state));
      const page = await readPage(association, query, newestFirst, ({ cursor, after }) =>
        selectFiles(association, and(filters, after), cursor),
      );
      return mapPage(page, presentFile);
    }),
});

export const showFileRoute = route({
  method: 'GET',
  path: '/deduction-files/:id',
  summary: "A file's totals, and what was passed on for it",
  access: deductionPermissions.view,
  params: idParams,
  response: fileDetailShape,
  async handle(context, { params }) {
    const row = await findFile(context, params.id);
    const charges = await atAssociation(context, (association) => chargesOf(association, row.file.id));
    const manages = may(context.actor, deductionPermissions.manage);
    return {
      ...{ ...presentFile(row), kept: row.file.kept },
      transfers: charges.flatMap(({ paidOn, ...charge }) => (paidOn ? { ...charge, paidOn } : [])),
      can: { remake: manages && isRemakable(row.file), settle: manages && row.owed !== null },
    };
  },
});

export const makeFileRoute = route({
  method: 'POST',
  path: '/deduction-files',
  summary: "Make a partner's file for a month, or bring up to date one that no payslip has answered",
  access: deductionPermissions.manage,
  body: fileInput,
  response: z.object({ id: z.uuid() }),
  status: 201,
  async handle(association, { body: { partnerId, period } }) {
    const partner = await findPartner(association, partnerId);
    const latest = addMonths(dayOf(association.now).slice(0, 7), 1);
    if (period > latest) throw refuse('DEDUCTION_MONTH_TOO_FAR', { month: formatDay(latest) });
    await lockFiles(association, partner);
    const earlier = await fileOf(association, partner.id, period);
    if (earlier && !isRemakable(earlier)) throw refuse('DEDUCTIONS_ANSWERED');
    const file = await makeFile(association, partner, period);
    if (!file) throw refuse('NOTHING_TO_DEDUCT', { company: partner.companyName, month: formatDay(period) });
    return { id: file.id };
  },
});

export async function recordTransfer(
  association: ActorContext,
  fileId: string,
  { amount, paidOn, reason }: z.output<typeof transferInput>,
): Promise<void> {
  const { file, partner } = await findFile(association, fileId);
  await lockFiles(association, partner);
  const open = (await chargesOf(association, file.id)).find((charge) => charge.paidOn === null);
  if (open?.amount !== amount) throw refuse('OWED_AMOUNT_CHANGED', { amount: formatMoney(open?.amount ?? 0) });
  if (paidOn > dayOf(association.now)) throw refuse('TRANSFER_IN_THE_FUTURE');
  await association.db
    .update(deductionCharges)
    .set({ paidOn, reason, recordedByName: association.actor.name })
    .where(byId(association, deductionCharges, open.id));
  await audit(association, { action: 'deduction-file.settled', subjectId: file.id, after: { amount, paidOn, reason } });
}

export const transferRoute = route({
  method: 'POST',
  path: '/deduction-files/:id/transfers',
  summary: 'Record, with a reason, that what was owed on a file was transferred outside the portal',
  access: deductionPermissions.manage,
  params: idParams,
  body: transferInput,
  handle: (association, { params, body }) => recordTransfer(association, params.id, body),
});
