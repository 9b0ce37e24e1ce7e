import { and, sql } from 'drizzle-orm';
import { equalsIfGiven } from '../../../../platform/server/database/conditions.ts';
import { text } from '../../../../rules/language.ts';
import { loginStateOf } from '../../../identity/server/index.ts';
import { people } from '../../../identity/server/tables.ts';
import { offerDataset, yesOrNo } from '../../../reports/server/index.ts';
import { loginNames } from '../../locales/reports.ts';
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
import { contractsInScope, notEnded } from '../scope.ts';
import { contracts } from '../tables.ts';

export const loginsDataset = offerDataset({
  id: 'worker-logins',
  title: text('Acesso dos trabalhadores', "Workers' access", 'Acceso de los trabajadores'),
  description: text(
    'Um contrato não encerrado, com o acesso do trabalhador ao portal.',
    "A contract that has not ended, with its worker's access to the portal.",
    'Un contrato no terminado, con el acceso del trabajador al portal.',
  ),
  roles: ['RH'],
  permissions: [workerPermissions.view],
  byCompany: true,
  columns: {
    ...workerColumns,
    ...placeColumns,
    admissionDate: { header: text('Admissão', 'Admission', 'Ingreso'), type: 'day' },
    email: { header: text('E-mail', 'E-mail', 'Correo'), type: 'text' },
    cellPhone: { header: text('Celular', 'Cell phone', 'Celular'), type: 'text', width: 16 },
    login: { header: text('Acesso', 'Access', 'Acceso'), type: 'code', words: loginNames },
    signedIn: { header: text('Já entrou', 'Has signed in', 'Ya ingresó'), type: 'code', words: yesOrNo },
  },
  select: (context, { to: today, companyId }) => ({
    values: {
      ...workerValues,
      ...placeValues(context),
      admissionDate: contracts.admissionDate,
      email: people.email,
      cellPhone: people.cellPhone,
      login: loginStateOf(context.now),
      // Nobody gets in without accepting the policy, and that outlasts a reset password or a blocked login.
      signedIn: sql`${people.privacyAcceptedAt} is not null`,
    },
    keys: workerKeys,
    from: sql`${contracts} ${joinNames(context)} ${joinTermsOn(context, today)}
      where ${and(contractsInScope(context.actor), notEnded(today), equalsIfGiven(contracts.companyId, companyId))}`,
  }),
  reports: [
    {
      id: 'never-signed-in',
      title: text('Quem nunca entrou', 'Who never signed in', 'Quién nunca ingresó'),
      description: text(
        'Trabalhadores que ainda não fizeram o primeiro acesso, e como falar com eles.',
        'Workers who have not yet signed in, and how to reach them.',
        'Trabajadores que aún no ingresaron, y cómo contactarlos.',
      ),
      columns: ['company', 'worker', 'allocation', 'admissionDate', 'email', 'cellPhone', 'login'],
      filters: [{ column: 'signedIn', operator: 'is', values: ['false'] }],
    },
  ],
});
