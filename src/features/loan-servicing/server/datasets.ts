import { type SQL, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Offer } from '../../../platform/server/feature.ts';
import { text } from '../../../rules/language.ts';
import { associationPartners, memberships } from '../../association/server/tables.ts';
import { openAmount } from '../../loans/server/index.ts';
import { loanInstalments, loans } from '../../loans/server/tables.ts';
import { commonHeaders, offerDataset } from '../../reports/server/index.ts';
import { stageNames } from '../locales/reports.ts';
import { servicingPermissions } from '../schemas.ts';
import { figuresOf, inReach, itsMember, itsPartner } from './find-account.ts';
import { isInArrears, itsLoan } from './standing.ts';

// What a loan is for is in no dataset.

const common = { roles: ['ASSEMAT'], permissions: [servicingPermissions.portfolio] } as const;

const loanColumns = {
  company: { header: commonHeaders.company, type: 'text' },
  member: { header: text('Sócio', 'Member', 'Socio'), type: 'text' },
  loan: { header: text('Empréstimo', 'Loan', 'Préstamo'), type: 'text', width: 12 },
} as const;
const loanValues = {
  company: associationPartners.companyName,
  member: memberships.name,
  loan: sql`'E' || lpad(${loans.number}::text, greatest(6, length(${loans.number}::text)), '0')`,
};
const keys = { company: associationPartners.id, member: memberships.personId };
const joinBorrower = (context: ActorContext): SQL =>
  sql`join ${memberships} on ${itsMember(context)} join ${associationPartners} on ${itsPartner(context)}`;

const portfolio = text('Carteira de empréstimos', 'Loan portfolio', 'Cartera de préstamos');
const arrears = { header: text('Em atraso', 'In arrears', 'En atraso'), type: 'money' } as const;
const isRunning = { column: 'stage', operator: 'is', values: ['running'] } as const;

const accounts = offerDataset({
  id: 'loan-accounts',
  title: portfolio,
  description: text(
    'Um empréstimo liberado, como está hoje.',
    'A loan that was paid out, as it stands today.',
    'Un préstamo desembolsado, como está hoy.',
  ),
  ...common,
  columns: {
    ...loanColumns,
    stage: { header: commonHeaders.state, type: 'code', words: stageNames },
    paidOutOn: { header: text('Liberado em', 'Paid out', 'Desembolsado el'), type: 'day' },
    financed: { header: text('Valor financiado', 'Amount financed', 'Importe financiado'), type: 'money' },
    instalment: { header: text('Parcela', 'Instalment', 'Cuota'), type: 'money' },
    instalments: { header: text('Parcelas', 'Instalments', 'Cuotas'), type: 'integer' },
    instalmentsPaid: { header: text('Parcelas pagas', 'Instalments paid', 'Cuotas pagadas'), type: 'integer' },
    open: { header: text('Em aberto', 'Open', 'Pendiente'), type: 'money' },
    arrears,
    arrearsRate: {
      header: text('% em atraso', '% in arrears', '% en atraso'),
      type: 'percent',
      total: { ratio: ['arrears', 'open'] },
    },
    owedBack: { header: text('A devolver', 'Owed back', 'Por devolver'), type: 'money' },
  },
  select(context) {
    const figures = figuresOf(context);
    return {
      values: {
        ...loanValues,
        ...figures,
        stage: loans.stage,
        paidOutOn: loans.paidOutOn,
        financed: loans.financed,
        instalment: loans.instalment,
        instalments: loans.instalments,
        arrearsRate: sql`100.0 * ${figures.arrears} / nullif(${figures.open}, 0)`,
      },
      keys,
      from: sql`${loans} ${joinBorrower(context)} where ${ofCustomer(context, loans, inReach(context))}`,
    };
  },
  reports: [
    {
      id: 'loan-portfolio',
      title: portfolio,
      description: text(
        'Cada empréstimo em andamento, com o que falta pagar.',
        'Each running loan, with what is left to pay.',
        'Cada préstamo en curso, con lo que falta pagar.',
      ),
      columns: ['company', 'member', 'loan', 'paidOutOn', 'instalments', 'instalmentsPaid', 'open', 'arrears'],
      filters: [isRunning],
      totals: true,
    },
    {
      id: 'loan-portfolio-by-company',
      title: text('Carteira por empresa', 'Portfolio by company', 'Cartera por empresa'),
      description: text(
        'Os empréstimos em andamento de cada empresa parceira, e quanto está em atraso.',
        "Each partner company's running loans, and how much is in arrears.",
        'Los préstamos en curso de cada empresa asociada, y cuánto está en atraso.',
      ),
      columns: ['company', 'count', 'financed', 'open', 'arrears', 'arrearsRate'],
      filters: [isRunning],
      groupBy: ['company'],
      totals: true,
    },
  ],
});

const lateTitle = text('Parcelas em atraso', 'Instalments in arrears', 'Cuotas en atraso');

const lateInstalments = offerDataset({
  id: 'loan-arrears',
  title: lateTitle,
  description: text(
    'Uma parcela vencida, ou que a folha deixou em aberto.',
    'An instalment that is past due, or that payroll left open.',
    'Una cuota vencida, o que la nómina dejó pendiente.',
  ),
  ...common,
  columns: {
    ...loanColumns,
    number: { header: text('Parcela', 'Instalment', 'Cuota'), type: 'integer', total: 'none' },
    period: { header: commonHeaders.month, type: 'month' },
    dueOn: { header: text('Vencimento', 'Due date', 'Vencimiento'), type: 'day' },
    daysLate: { header: text('Dias de atraso', 'Days late', 'Días de atraso'), type: 'integer', total: 'none' },
    amount: { header: commonHeaders.amount, type: 'money' },
    arrears,
  },
  select: (context, { to: today }) => ({
    values: {
      ...loanValues,
      number: loanInstalments.number,
      period: loanInstalments.period,
      dueOn: loanInstalments.dueOn,
      daysLate: sql`greatest(${today}::date - ${loanInstalments.dueOn}, 0)`,
      amount: loanInstalments.amount,
      arrears: openAmount,
    },
    keys,
    from: sql`${loanInstalments} join ${loans} on ${itsLoan(context)} ${joinBorrower(context)}
      where ${ofCustomer(context, loanInstalments, inReach(context), isInArrears(context))}`,
  }),
  reports: [
    {
      id: 'loan-arrears',
      title: lateTitle,
      description: text(
        'O que está em atraso hoje, sem multa nem juros de mora, do mais antigo ao mais recente.',
        'What is in arrears today, without late charges, oldest first.',
        'Lo que está en atraso hoy, sin recargos por mora, de lo más antiguo a lo más reciente.',
      ),
      columns: ['dueOn', 'company', 'member', 'loan', 'number', 'daysLate', 'arrears'],
      totals: true,
    },
  ],
});

export const loanDatasets: Offer[] = [accounts, lateInstalments];
