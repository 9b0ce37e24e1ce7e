import type { SolutionId } from './catalogue.ts';

/** Each one's page, under `/rh/solucoes`. */
export const solutionPages: Record<SolutionId, string> = {
  'time-clock': 'ponto',
  'approval-flows': 'flowpays',
  'bank-payments': 'tedPays',
  club: 'my-club',
  'payroll-audit': 'audit',
  'payroll-import': 'payroll',
  stc: 'stc',
  'temporary-work': 'temporario',
  'behavioural-test': 'teste-comportamental',
  'salary-br': 'salary-br',
  ted: 'ted',
  sst: 'sst',
};

export const solutionPath = (id: SolutionId): string => `/rh/solucoes/${solutionPages[id]}`;
