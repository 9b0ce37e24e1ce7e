import { z } from 'zod';
import type { PayslipRecord } from '../../../formats/records.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { registrationKey } from '../../../rules/identity.ts';
import { namesAgree } from '../../../rules/names.ts';
import { decideRecords, findImport, findRecords } from '../../imports/server/index.ts';
import { hire } from '../../workers/server/index.ts';
import { refuse } from '../locales/server.ts';
import { newHiresInput, payslipPermissions } from '../schemas.ts';
import { payslipImport } from './payslip-import.ts';
import type { Plan } from './plan.ts';

type Asked = z.output<typeof newHiresInput>['hires'][number];
type Hire = Parameters<typeof hire>[1][number];

/** The payslip's own CPF always wins over a typed one. */
function hireOf(record: PayslipRecord, { to, companyId }: Plan, asked: Asked): Hire {
  const [cpf, name] = [record.cpf ?? asked.cpf, asked.name ?? record.name];
  const label = { name: name ?? record.registration ?? cpf ?? '' };
  if (to || !companyId) throw refuse('NOT_A_NEW_HIRE', label);
  if (!cpf || !name) throw refuse('HIRE_INCOMPLETE', label);
  const { registration, admissionDate, position, cbo } = record;
  return {
    cpf,
    name,
    companyId,
    registration,
    admissionDate,
    position,
    cbo,
    allocation: record.department,
    salary: record.bases.salary,
  };
}

const isSameHire = (one: Hire, other: Hire): boolean =>
  one.cpf === other.cpf &&
  one.companyId === other.companyId &&
  registrationKey(one.registration ?? '') === registrationKey(other.registration ?? '') &&
  namesAgree(one.name, other.name);

/** Registers the people that these payslips are for, all or none, and gives each their payslip. */
async function hireFromPayslips(context: ActorContext, importId: string, asked: Asked[]): Promise<{ hired: number }> {
  const recordIds = asked.map(({ recordId }) => recordId);
  const records = await findRecords(context, payslipImport, await findImport(context, importId), recordIds);
  const wanted = new Map(
    records.map(({ id, record, plan }) => [
      id,
      hireOf(record, plan, found(asked.find(({ recordId }) => recordId === id))),
    ]),
  );
  // A new hire may have several payslips in one file, such as an advance and the month's.
  const distinct = [...wanted.values()].filter(
    (one, at, all) => all.findIndex((other) => isSameHire(one, other)) === at,
  );

  const hired = await hire(context, distinct);
  await decideRecords(context, payslipImport, {
    importId,
    recordIds,
    decide: ({ id, decision }) => ({
      ...decision,
      contractId: hired[distinct.findIndex((one) => isSameHire(one, found(wanted.get(id))))]?.contractId,
    }),
  });
  return { hired: hired.length };
}

export const hireFromPayslipsRoute = route({
  method: 'POST',
  path: '/imports/:id/new-hires',
  summary: 'Create workers from their held payslips; takes the permission to create workers too',
  access: payslipPermissions.import,
  params: idParams,
  body: newHiresInput,
  response: z.object({ hired: z.int() }),
  status: 201,
  handle: (context, { params, body }) => hireFromPayslips(context, params.id, body.hires),
});
