import { and, sql } from 'drizzle-orm';
import { equalsIfGiven } from '../../../../platform/server/database/conditions.ts';
import { text } from '../../../../rules/language.ts';
import { offerDataset } from '../../../reports/server/index.ts';
import {
  joinTermsOn,
  joinWorker,
  placeColumns,
  placeValues,
  workerColumns,
  workerKeys,
  workerValues,
} from '../../../workers/server/index.ts';
import { timesheetPermissions } from '../../schemas.ts';
import { timesheetsInScope } from '../select-timesheets.ts';
import { timesheets } from '../tables.ts';
import { balance, isLatest, isRunning, soonEnds } from './balances.ts';

const title = text('Banco de horas', 'Bank of hours', 'Banco de horas');

export const hourBanksDataset = offerDataset({
  id: 'hour-banks',
  title,
  description: text(
    'O saldo de hoje de um contrato não encerrado.',
    "Today's balance of a contract that has not ended.",
    'El saldo de hoy de un contrato no terminado.',
  ),
  roles: ['RH', 'GESTOR'],
  permissions: [timesheetPermissions.follow],
  byCompany: true,
  columns: {
    ...workerColumns,
    ...placeColumns,
    balance: { header: text('Saldo', 'Balance', 'Saldo'), type: 'minutes' },
    expiring: { header: text('Vence em 30 dias', 'Expires in 30 days', 'Vence en 30 días'), type: 'minutes' },
    nextExpiry: { header: text('Próximo vencimento', 'Next expiry', 'Próximo vencimiento'), type: 'day' },
  },
  select: (context, { to: today, companyId }) => ({
    values: {
      ...workerValues,
      ...placeValues(context),
      balance,
      expiring: sql`(select coalesce(sum(lot.minutes), 0) from jsonb_to_recordset(${timesheets.lots})
        lot (minutes int, "expiresOn" date) where lot."expiresOn" <= ${soonEnds(context)})`,
      nextExpiry: timesheets.nextExpiry,
    },
    keys: workerKeys,
    from: sql`${timesheets} ${joinWorker(context, timesheets)} ${joinTermsOn(context, today)} where ${and(
      timesheetsInScope(context.actor),
      isLatest(context),
      isRunning(context),
      equalsIfGiven(timesheets.companyId, companyId),
    )}`,
  }),
  reports: [
    {
      id: 'hour-banks',
      title,
      description: text(
        'O saldo de cada trabalhador hoje, e o que está para vencer.',
        "Each worker's balance today, and what is about to expire.",
        'El saldo de cada trabajador hoy, y lo que está por vencer.',
      ),
      columns: ['company', 'worker', 'allocation', 'balance', 'expiring', 'nextExpiry'],
      totals: true,
    },
  ],
});
