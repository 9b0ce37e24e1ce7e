import type { AccessCode } from '../../platform/shared/permission.ts';
import { type Text, text, verbatim } from '../../rules/language.ts';

export const moduleSolutions = [
  'time-clock',
  'approval-flows',
  'bank-payments',
  'club',
  'payroll-audit',
  'payroll-import',
] as const;
export type ModuleSolution = (typeof moduleSolutions)[number];

/** Nothing is said of these but a name, until an administrator writes the offer. */
export const partnerSolutions = ['stc', 'temporary-work', 'behavioural-test', 'salary-br', 'ted', 'sst'] as const;
export type PartnerSolution = (typeof partnerSolutions)[number];

export const solutionIds = [...moduleSolutions, ...partnerSolutions] as const;
export type SolutionId = (typeof solutionIds)[number];

export const isModule = (id: SolutionId): id is ModuleSolution => moduleSolutions.some((one) => one === id);

/** A customer has the module when it has all of these. */
export const codesOfModule: Record<ModuleSolution, readonly AccessCode[]> = {
  'time-clock': ['time-clock'],
  'approval-flows': ['requests', 'approval-flows'],
  'bank-payments': ['payments', 'bank-integration'],
  club: ['club'],
  'payroll-audit': ['receipts', 'import'],
  'payroll-import': ['receipts', 'import'],
};

export const solutionNames: Record<SolutionId, Text> = {
  'time-clock': text('Controle de ponto', 'Time clock', 'Control de asistencia'),
  'approval-flows': text('Fluxos de aprovação', 'Approval flows', 'Flujos de aprobación'),
  'bank-payments': text('Pagamentos bancários', 'Bank payments', 'Pagos bancarios'),
  club: text('Clube de vantagens', 'Advantage club', 'Club de ventajas'),
  'payroll-audit': text('Auditoria da folha', 'Payroll audit', 'Auditoría de nómina'),
  'payroll-import': text('Importação da folha', 'Payroll import', 'Importación de nómina'),
  stc: verbatim('STC'),
  'temporary-work': text('Trabalho temporário', 'Temporary work', 'Trabajo temporal'),
  'behavioural-test': text('Teste comportamental', 'Behavioural test', 'Prueba de comportamiento'),
  'salary-br': verbatim('Salary BR'),
  ted: verbatim('TED'),
  sst: text('Saúde e segurança do trabalho', 'Health and safety at work', 'Salud y seguridad en el trabajo'),
};
