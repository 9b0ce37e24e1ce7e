import { and, eq, ne, notExists, or, type SQL, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { pageOf, pageQuery } from '../../../platform/shared/paging.ts';
import { firstDayOf, lastDayOf } from '../../../rules/calendar.ts';
import type { SheetType } from '../../../rules/payslip.ts';
import { companies } from '../../companies/server/tables.ts';
import { slotOf } from '../../deliveries/server/index.ts';
import { deliveries } from '../../deliveries/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import { findImport, type Import, recordsOf } from '../../imports/server/index.ts';
import { importRecords } from '../../imports/server/tables.ts';
import { contractsInScope, inForce } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { missingWorkerShape, payslipPermissions } from '../schemas.ts';
import { payslipImport } from './payslip-import.ts';
import { payslipKind } from './payslip-kind.ts';
import { contractFields, itsCompany, itsWorker } from './register.ts';

/** Sheets that a whole company gets. Nobody is missing from a file of vacations or terminations. */
const forEveryone: SheetType[] = ['monthly', 'advance', 'thirteenth-advance', 'thirteenth'];

interface Payroll {
  companyId: string;
  period: string;
  sheetType: SheetType;
}

/** For each company in the file, its latest month, and there the sheet type with the most payslips. */
async function payrollsOf(context: ActorContext, source: Import): Promise<Payroll[]> {
  const planned = <Key extends keyof Payroll>(key: Key): SQL<Payroll[Key]> =>
    sql`${importRecords.plan} ->> ${sql.raw(`'${key}'`)}`;
  const [companyId, period, sheetType] = [planned('companyId'), planned('period'), planned('sheetType')];
  return context.db
    .selectDistinctOn([companyId], { companyId, period, sheetType })
    .from(importRecords)
    .where(
      recordsOf(
        context,
        source,
        sql`${companyId} is not null and ${period} is not null and ${sheetType} in ${forEveryone}`,
      ),
    )
    .groupBy(companyId, period, sheetType)
    .orderBy(companyId, sql`${period} desc`, sql`count(*) desc`, sql`${sheetType} = 'monthly' desc`);
}

function missingFrom(
  context: ActorContext,
  source: Import,
  { companyId, period, sheetType }: Payroll,
): SQL | undefined {
  const { db } = context;
  const slot = sql`${contracts.id} || ${slotOf('', period, sheetType)}`;
  const inFile = recordsOf(
    context,
    source,
    eq(importRecords.key, slot),
    ne(importRecords.state, 'dismissed'),
    ne(importRecords.state, 'undone'),
  );
  const live = and(
    eq(deliveries.kind, payslipKind.id),
    eq(deliveries.period, period),
    eq(deliveries.variant, sheetType),
    eq(deliveries.standing, 'current'),
  );
  return and(
    eq(contracts.companyId, companyId),
    inForce(firstDayOf(period), lastDayOf(period)),
    notExists(db.select().from(importRecords).where(inFile)),
    notExists(
      db
        .select()
        .from(deliveries)
        .where(ofCustomer(context, deliveries, eq(deliveries.contractId, contracts.id), live)),
    ),
  );
}

export const missingWorkersRoute = route({
  method: 'GET',
  path: '/imports/:id/missing-workers',
  summary: "Active workers of the file's companies who have no payslip for its month, in it or already published",
  access: payslipPermissions.import,
  params: idParams,
  query: pageQuery,
  response: pageOf(missingWorkerShape),
  async handle(context, { params, query }) {
    const source = await findImport(context, params.id, payslipImport);
    const payrolls = source.fileId ? await payrollsOf(context, source) : [];
    const missing = or(sql`false`, ...payrolls.map((payroll) => missingFrom(context, source, payroll)));
    const page = await readPage(
      context,
      query,
      [
        [people.foldedName, 'asc'],
        [contracts.id, 'asc'],
      ],
      ({ cursor, after }) =>
        context.db
          .select({ cursor, ...contractFields })
          .from(contracts)
          .innerJoin(people, itsWorker)
          .innerJoin(companies, itsCompany)
          .where(and(contractsInScope(context.actor), missing, after))
          .$dynamic(),
    );
    const items = page.items.flatMap((contract) =>
      payrolls
        .filter(({ companyId }) => companyId === contract.companyId)
        .map((payroll) => ({ ...contract, ...payroll })),
    );
    return { ...page, items };
  },
});
