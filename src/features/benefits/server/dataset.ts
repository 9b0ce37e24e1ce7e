import { sql } from 'drizzle-orm';
import { text } from '../../../rules/language.ts';
import { currentDeliveries, deliveryColumns, deliveryValues, summaryAmount } from '../../deliveries/server/index.ts';
import { deliveries } from '../../deliveries/server/tables.ts';
import { commonHeaders, offerDataset } from '../../reports/server/index.ts';
import { workerKeys } from '../../workers/server/index.ts';
import { words } from '../locales/server.ts';
import { benefitPermissions } from '../schemas.ts';
import { benefitKind } from './benefit-kind.ts';

export const benefitsDataset = offerDataset({
  id: 'benefits',
  title: text('Benefícios', 'Benefits', 'Beneficios'),
  description: text(
    'A versão atual de um recibo de benefício.',
    "A benefit receipt's current version.",
    'La versión actual de un recibo de beneficio.',
  ),
  roles: ['RH', 'GESTOR'],
  permissions: [benefitPermissions.follow],
  period: { unit: 'month', label: commonHeaders.month },
  byCompany: true,
  columns: {
    ...deliveryColumns(benefitKind),
    creditDate: { header: text('Data do crédito', 'Credit date', 'Fecha de acreditación'), type: 'day' },
    amount: { header: words.amount, type: 'money' },
    workerShare: { header: words.workerShare, type: 'money' },
  },
  select: (context, criteria) => ({
    values: {
      ...deliveryValues(context),
      creditDate: sql`(${deliveries.summary} ->> 'creditDate')::date`,
      amount: summaryAmount('amount'),
      workerShare: summaryAmount('workerShare'),
    },
    keys: workerKeys,
    from: currentDeliveries(context, benefitKind, criteria),
  }),
  reports: [
    {
      id: 'benefits-by-type',
      title: text('Benefícios por tipo', 'Benefits by type', 'Beneficios por tipo'),
      description: text(
        'Quanto foi concedido de cada benefício e quanto os trabalhadores pagaram, por empresa.',
        'How much of each benefit was given and how much workers paid, by company.',
        'Cuánto se concedió de cada beneficio y cuánto pagaron los trabajadores, por empresa.',
      ),
      columns: ['company', 'variant', 'count', 'amount', 'workerShare'],
      groupBy: ['company', 'variant'],
      totals: true,
      period: 'last-month',
    },
  ],
});
