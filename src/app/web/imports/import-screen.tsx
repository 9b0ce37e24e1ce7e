import { lazy, type ReactElement } from 'react';
import type { FormatScreens, KindScreen } from '../../../features/imports/web/import.ts';
import { ImportView } from '../../../features/imports/web/import-view.tsx';
import { TeachOffer } from '../../../features/layouts/web/teach-offer.tsx';
import type { RecordKind } from '../../../formats/records.ts';

const kinds: Record<RecordKind, KindScreen> = {
  workers: {
    permission: 'workers.import',
    Review: lazy(async () => ({
      default: (await import('../../../features/workers/web/workers-review.tsx')).WorkersReview,
    })),
    nextStep: () => '/rh/trabalhadores?login=none',
  },
  'income-reports': {
    permission: 'income-reports.import',
    Review: lazy(async () => ({
      default: (await import('../../../features/income-reports/web/staff/reports-review.tsx')).ReportsReview,
    })),
    nextStep: ({ id }) => `/rh/informe-rendimentos?importId=${id}`,
  },
  benefits: {
    permission: 'benefits.import',
    Review: lazy(async () => ({
      default: (await import('../../../features/benefits/web/benefits-review.tsx')).BenefitsReview,
    })),
    nextStep: ({ id }) => `/rh/visualiza-beneficios?importId=${id}`,
  },
  'vacation-balances': {
    permission: 'vacations.import',
    Review: lazy(async () => ({
      default: (await import('../../../features/vacation-planning/web/balances-review.tsx')).BalancesReview,
    })),
    nextStep: () => '/rh/ferias',
  },
  punches: {
    permission: 'punches.import',
    Review: lazy(async () => ({
      default: (await import('../../../features/punches/web/punches-review.tsx')).PunchesReview,
    })),
    nextStep: ({ id }) => `/rh/marcacoes?importId=${id}`,
  },
  'bank-balances': {
    permission: 'hour-banks.import',
    Review: lazy(async () => ({
      default: (await import('../../../features/timesheets/web/bank-review.tsx')).BankReview,
    })),
    nextStep: () => '/rh/banco-de-horas',
  },
  'bank-return': {
    permission: 'bank-returns.view',
    Review: lazy(async () => ({
      default: (await import('../../../features/banking/web/return-lines.tsx')).ReturnLines,
    })),
    nextStep: () => '/rh/integracao-itau',
  },
  mirrors: {
    permission: 'mirrors.import',
    Review: lazy(async () => ({
      default: (await import('../../../features/mirrors/web/mirrors-review.tsx')).MirrorsReview,
    })),
    nextStep: ({ id }) => `/rh/espelhos-ponto?importId=${id}`,
  },
  payslips: {
    permission: 'payslips.import',
    Review: lazy(async () => ({
      default: (await import('../../../features/payslips/web/review/payslips-review.tsx')).PayslipsReview,
    })),
    advice: {
      Panel: lazy(() => import('../../../features/payroll-audit/web/audit-panel.tsx')),
      Note: lazy(() => import('../../../features/payroll-audit/web/audit-note.tsx')),
    },
    nextStep: ({ id }) => `/rh/recibos-pagamentos?importId=${id}`,
  },
};

const formats: FormatScreens = {
  esocial: lazy(async () => ({
    default: (await import('../../../features/esocial/web/esocial-review.tsx')).EsocialReview,
  })),
};

export default function ImportScreen(): ReactElement {
  return <ImportView kinds={kinds} formats={formats} Remedy={TeachOffer} />;
}
