import { and, type SQL, sql } from 'drizzle-orm';
import { equalsIfGiven } from '../../../../platform/server/database/conditions.ts';
import type { Offer } from '../../../../platform/server/feature.ts';
import { text } from '../../../../rules/language.ts';
import { people } from '../../../identity/server/tables.ts';
import { offerDataset, yesOrNo } from '../../../reports/server/index.ts';
import { raceNames, regimeNames, sexNames } from '../../locales/reports.ts';
import { workerPermissions } from '../../schemas.ts';
import {
  joinNames,
  joinTermsOn,
  placeColumns,
  placeValues,
  unitName,
  workerColumns,
  workerKeys,
  workerValues,
} from '../report-columns.ts';
import { contractsInScope, inForce } from '../scope.ts';
import { contracts, contractTerms, workers } from '../tables.ts';
import type { Audience } from './audience.ts';
import { beganByTransfer, endedByTransfer, positionColumn } from './movements.ts';

const { admissionDate, terminationDate } = contracts;
const oneIf = (condition: SQL | undefined): SQL => sql`coalesce((${condition})::int, 0)`;
const onRecord = { permission: workerPermissions.view };
const sensitive = { permission: workerPermissions.sensitive, sensitive: true } as const;

export const contractsDataset = ({ prefix, role, view, pay }: Audience): Offer =>
  offerDataset({
    id: `${prefix}contracts`,
    title: text('Quadro de pessoal', 'Workforce', 'Plantilla'),
    description: text(
      'Um contrato em vigor no período, como estava no último dia.',
      'A contract in force in the period, as it stood on the last day.',
      'Un contrato vigente en el período, como estaba el último día.',
    ),
    roles: [role],
    permissions: [view],
    period: { unit: 'day', label: text('Em vigor no período', 'In force during', 'Vigente en el período') },
    byCompany: true,
    columns: {
      ...workerColumns,
      position: positionColumn,
      ...placeColumns,
      branch: { header: text('Filial', 'Branch', 'Sucursal'), type: 'text' },
      manager: { header: text('Gestor atual', 'Present manager', 'Gestor actual'), type: 'text' },
      hiringRegime: { header: text('Vínculo', 'Hired as', 'Vínculo'), type: 'code', words: regimeNames },
      admissionDate: { header: text('Admissão', 'Admission', 'Ingreso'), type: 'day' },
      terminationDate: { header: text('Desligamento', 'Termination', 'Baja'), type: 'day' },
      salary: { header: text('Salário', 'Salary', 'Salario'), type: 'money', permission: pay },
      birthDate: { header: text('Nascimento', 'Birth date', 'Nacimiento'), type: 'day', ...onRecord },
      sex: { header: text('Sexo', 'Sex', 'Sexo'), type: 'code', words: sexNames, ...onRecord },
      race: {
        header: text('Raça ou cor', 'Race or colour', 'Raza o color'),
        type: 'code',
        words: raceNames,
        ...sensitive,
      },
      disability: {
        header: text('Com deficiência', 'Disability', 'Con discapacidad'),
        type: 'code',
        words: yesOrNo,
        ...sensitive,
      },
      opening: { header: text('No início', 'At the start', 'Al inicio'), type: 'integer' },
      admissions: { header: text('Admissões', 'Admissions', 'Ingresos'), type: 'integer' },
      transfersIn: { header: text('Transferências recebidas', 'Transfers in', 'Traslados recibidos'), type: 'integer' },
      terminations: { header: text('Desligamentos', 'Terminations', 'Bajas'), type: 'integer' },
      transfersOut: { header: text('Transferências cedidas', 'Transfers out', 'Traslados cedidos'), type: 'integer' },
      closing: { header: text('No fim', 'At the end', 'Al final'), type: 'integer' },
    },
    select: (context, { from, to, onDays, companyId }) => ({
      values: {
        ...workerValues,
        ...placeValues(context),
        position: contractTerms.position,
        branch: unitName(context, contractTerms.branchId),
        manager: sql`(select manager.name from ${people} manager
          where manager.customer_id = ${contracts.customerId} and manager.id = ${contracts.managerId})`,
        hiringRegime: contracts.hiringRegime,
        admissionDate,
        terminationDate,
        salary: contractTerms.salary,
        birthDate: workers.birthDate,
        sex: workers.sex,
        race: workers.race,
        disability: workers.disability,
        opening: oneIf(sql`coalesce(${admissionDate} < ${from}, true)`),
        admissions: oneIf(sql`${onDays(admissionDate)} and not ${beganByTransfer}`),
        transfersIn: oneIf(and(onDays(admissionDate), beganByTransfer)),
        terminations: oneIf(sql`${onDays(terminationDate)} and not ${endedByTransfer}`),
        transfersOut: oneIf(and(onDays(terminationDate), endedByTransfer)),
        closing: oneIf(sql`coalesce(${terminationDate} > ${to}, true)`),
      },
      keys: { ...workerKeys, manager: contracts.managerId },
      from: sql`${contracts} ${joinNames(context)} ${joinTermsOn(context, to)}
        left join ${workers} on ${workers.customerId} = ${contracts.customerId} and ${workers.id} = ${contracts.workerId}
        where ${and(contractsInScope(context.actor), inForce(from, to), equalsIfGiven(contracts.companyId, companyId))}`,
    }),
    reports: [
      {
        id: `${prefix}headcount`,
        title: text('Efetivo e movimentação', 'Headcount and movements', 'Plantilla y movimientos'),
        description: text(
          'Quantos contratos havia no início e no fim, e quantos entraram e saíram, por empresa e lotação.',
          'How many contracts there were at the start and the end, and how many came and went, by company and allocation.',
          'Cuántos contratos había al inicio y al final, y cuántos entraron y salieron, por empresa y asignación.',
        ),
        columns: [
          'company',
          'allocation',
          'opening',
          'admissions',
          'transfersIn',
          'terminations',
          'transfersOut',
          'closing',
        ],
        groupBy: ['company', 'allocation'],
        totals: true,
      },
      {
        id: `${prefix}staff-list`,
        title: text('Relação de trabalhadores', 'List of workers', 'Lista de trabajadores'),
        description: text(
          'Quem teve contrato em vigor no período, com cargo e lotação.',
          'Who had a contract in force in the period, with their job and allocation.',
          'Quién tuvo contrato vigente en el período, con cargo y asignación.',
        ),
        columns: ['company', 'worker', 'registration', 'position', 'allocation', 'admissionDate', 'terminationDate'],
      },
    ],
  });
