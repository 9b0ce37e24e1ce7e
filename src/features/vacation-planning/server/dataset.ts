import { equalsIfGiven } from '../../../platform/server/database/conditions.ts';
import { text } from '../../../rules/language.ts';
import { commonHeaders, offerDataset } from '../../reports/server/index.ts';
import { vacationPermissions } from '../../vacations/schemas.ts';
import { notEnded, workerColumns } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { standingNames } from '../locales/reports.ts';
import { withOutlooks } from './outlook.ts';
import { findMembers } from './staff.ts';

const { cpf: _cpf, ...whose } = workerColumns;

export const vacationBalancesDataset = offerDataset({
  id: 'vacation-balances',
  title: text('Saldos de férias', 'Vacation balances', 'Saldos de vacaciones'),
  description: text(
    'O saldo de hoje de um contrato não encerrado.',
    "Today's balance of a contract that has not ended.",
    'El saldo de hoy de un contrato no terminado.',
  ),
  roles: ['RH', 'GESTOR'],
  permissions: [vacationPermissions.view],
  byCompany: true,
  columns: {
    ...whose,
    standing: { header: commonHeaders.state, type: 'code', words: standingNames },
    free: { header: text('Dias a marcar', 'Days to book', 'Días por fijar'), type: 'integer' },
    reserved: { header: text('Dias solicitados', 'Days requested', 'Días solicitados'), type: 'integer' },
    doubleDays: { header: text('Dias em dobro', 'Days owed double', 'Días en doble'), type: 'integer' },
    lastStart: { header: text('Iniciar até', 'Start by', 'Iniciar hasta'), type: 'day' },
    deadline: { header: text('Fim do período concessivo', 'Deadline', 'Fin del plazo'), type: 'day' },
    nextStart: { header: text('Próximas férias', 'Next vacation', 'Próximas vacaciones'), type: 'day' },
  },
  async select(context, { to: today, companyId }) {
    const members = await findMembers(context, notEnded(today), equalsIfGiven(contracts.companyId, companyId));
    const outlooks = await withOutlooks(context, members);
    return {
      keys: { company: outlooks.map((one) => one.companyId), worker: outlooks.map((one) => one.workerId) },
      rows: outlooks.map((member) => {
        const { companyName, name, registration, standing, free, reserved, doubleDays, lastStart, deadline } = member;
        return {
          ...{ company: companyName, worker: name, registration, standing, free, reserved, doubleDays },
          ...{ lastStart, deadline, nextStart: member.next?.startDate ?? null },
        };
      }),
    };
  },
  reports: [
    {
      id: 'vacations-due',
      title: text('Férias a vencer', 'Vacations due', 'Vacaciones por vencer'),
      description: text(
        'Quem tem férias adquiridas a marcar, do prazo mais curto ao mais longo.',
        'Who has earned vacation still to book, the nearest deadline first.',
        'Quién tiene vacaciones adquiridas por fijar, del plazo más corto al más largo.',
      ),
      columns: ['company', 'worker', 'standing', 'free', 'doubleDays', 'lastStart', 'deadline'],
      filters: [{ column: 'deadline', operator: 'filled' }],
      sort: [{ column: 'lastStart', direction: 'asc' }],
      totals: true,
    },
  ],
});
