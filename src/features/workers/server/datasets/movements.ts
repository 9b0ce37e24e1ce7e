import { and, sql } from 'drizzle-orm';
import { equalsIfGiven } from '../../../../platform/server/database/conditions.ts';
import type { Offer } from '../../../../platform/server/feature.ts';
import { text } from '../../../../rules/language.ts';
import { offerDataset } from '../../../reports/server/index.ts';
import { terminationNames } from '../../locales/reports.ts';
import { workerPermissions } from '../../schemas.ts';
import {
  joinNames,
  joinTermsOn,
  placeColumns,
  placeValues,
  workerColumns,
  workerKeys,
  workerValues,
} from '../report-columns.ts';
import { contractsInScope } from '../scope.ts';
import { contracts, contractTerms } from '../tables.ts';
import type { Audience } from './audience.ts';

export const positionColumn = { header: text('Cargo', 'Job', 'Cargo'), type: 'text' } as const;

export const endedByTransfer = sql`(${contracts.terminationReason} is not distinct from 'company-transfer')`;
export const beganByTransfer = sql`exists (select from ${contracts} earlier
  where earlier.customer_id = ${contracts.customerId} and earlier.worker_id = ${contracts.workerId}
    and earlier.termination_reason = 'company-transfer' and earlier.termination_date = ${contracts.admissionDate} - 1)`;

const movementNames = {
  admission: text('Admissão', 'Admission', 'Ingreso'),
  'transfer-in': text('Transferência recebida', 'Transfer in', 'Traslado recibido'),
  termination: text('Desligamento', 'Termination', 'Baja'),
  'transfer-out': text('Transferência cedida', 'Transfer out', 'Traslado cedido'),
};

const day = sql`movement.day`;
const eachEnd = sql`cross join lateral (values (true, ${contracts.admissionDate}), (false, ${contracts.terminationDate}))
  movement (begins, day)`;

export const movementsDataset = ({ prefix, role, view }: Audience): Offer =>
  offerDataset({
    id: `${prefix}movements`,
    title: text('Movimentações', 'Movements', 'Movimientos'),
    description: text(
      'O início ou o fim de um contrato.',
      'The start or the end of a contract.',
      'El inicio o el fin de un contrato.',
    ),
    roles: [role],
    permissions: [view],
    period: { unit: 'day', label: text('Data da movimentação', 'Date of the movement', 'Fecha del movimiento') },
    byCompany: true,
    columns: {
      day: { header: text('Data', 'Date', 'Fecha'), type: 'day' },
      movement: { header: text('Movimentação', 'Movement', 'Movimiento'), type: 'code', words: movementNames },
      ...workerColumns,
      position: positionColumn,
      ...placeColumns,
      reason: {
        header: text('Motivo do desligamento', 'Reason for leaving', 'Motivo de la baja'),
        type: 'code',
        words: terminationNames,
        permission: workerPermissions.view,
      },
    },
    select: (context, { onDays, companyId }) => ({
      values: {
        ...workerValues,
        ...placeValues(context),
        day,
        movement: sql`case when movement.begins then case when ${beganByTransfer} then 'transfer-in' else 'admission' end
          when ${endedByTransfer} then 'transfer-out' else 'termination' end`,
        position: contractTerms.position,
        reason: sql`case when not movement.begins then ${contracts.terminationReason} end`,
      },
      keys: workerKeys,
      from: sql`${contracts} ${eachEnd} ${joinNames(context)} ${joinTermsOn(context, day)}
        where ${and(contractsInScope(context.actor), onDays(day), equalsIfGiven(contracts.companyId, companyId))}`,
    }),
    reports: [
      {
        id: `${prefix}admissions-and-terminations`,
        title: text('Admissões e desligamentos', 'Admissions and terminations', 'Ingresos y bajas'),
        description: text(
          'Quem entrou, saiu ou mudou de empresa, dia a dia.',
          'Who joined, left or changed company, day by day.',
          'Quién entró, salió o cambió de empresa, día a día.',
        ),
        columns: ['day', 'movement', 'company', 'worker', 'position', 'allocation', 'reason'],
      },
    ],
  });
