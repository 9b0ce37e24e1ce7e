import { type Text, text } from '../../rules/language.ts';
import type { Role } from './roles.ts';

/** The parts of the product that a customer may have switched on. Only the operator has `platform`. */
export const accessCodeNames = {
  company: text('Empresas', 'Companies', 'Empresas'),
  worker: text('Trabalhadores', 'Workers', 'Trabajadores'),
  manager: text('Gestores', 'Managers', 'Gestores'),
  organogram: text('Organograma', 'Org chart', 'Organigrama'),
  import: text('Importações', 'Imports', 'Importaciones'),
  receipts: text('Holerites', 'Payslips', 'Recibos'),
  benefits: text('Benefícios', 'Benefits', 'Beneficios'),
  'income-reports': text('Informes de rendimentos', 'Income reports', 'Informes de rendimientos'),
  requests: text('Solicitações e férias', 'Requests and vacations', 'Solicitudes y vacaciones'),
  'approval-flows': text('Fluxos de aprovação', 'Approval flows', 'Flujos de aprobación'),
  'batch-approval': text('Aprovação em lote', 'Batch approval', 'Aprobación en lote'),
  'time-clock': text('Controle de ponto', 'Time clock', 'Control de asistencia'),
  'time-adjustments': text(
    'Justificativas e marcações manuais',
    'Justifications and manual entries',
    'Justificaciones y marcaciones manuales',
  ),
  'timesheet-questions': text('Dúvidas sobre o ponto', 'Questions on a timesheet', 'Dudas sobre la asistencia'),
  mirrors: text('Espelhos de ponto', 'Time-clock mirrors', 'Reportes de asistencia'),
  'sent-documents': text('Documentos enviados', 'Documents sent', 'Documentos enviados'),
  'received-documents': text('Documentos recebidos', 'Documents received', 'Documentos recibidos'),
  'my-model': text('Modelos e kits', 'Templates and kits', 'Plantillas y kits'),
  'digital-signature': text('Assinatura eletrônica', 'Electronic signature', 'Firma electrónica'),
  'online-admission': text('Admissão online', 'Online admission', 'Admisión en línea'),
  evidence: text('Dossiês de evidências', 'Evidence bundles', 'Expedientes de evidencias'),
  conversations: text('Fale com o RH', 'Talk to HR', 'Hable con RR. HH.'),
  ombudsman: text('Ouvidoria', 'Ombudsman channel', 'Canal de denuncias'),
  communications: text('Comunicados', 'Notices', 'Comunicados'),
  payments: text('Pagamentos', 'Payments', 'Pagos'),
  'bank-integration': text('Integração bancária', 'Bank integration', 'Integración bancaria'),
  boletos: text('Boletos e saldos', 'Boletos and balances', 'Boletos y saldos'),
  cards: text('Cartões', 'Cards', 'Tarjetas'),
  association: text('Associação', 'Association', 'Asociación'),
  loans: text('Empréstimos', 'Loans', 'Préstamos'),
  club: text('Clube de vantagens', 'Advantage club', 'Club de ventajas'),
  'batch-download': text('Download em lote', 'Batch download', 'Descarga en lote'),
  reports: text('Relatórios', 'Reports', 'Informes'),
  indicators: text('Indicadores', 'Indicators', 'Indicadores'),
  'access-group': text('Acesso e segurança', 'Access and security', 'Acceso y seguridad'),
  platform: text('Plataforma', 'Platform', 'Plataforma'),
} satisfies Record<string, Text>;
export type AccessCode = keyof typeof accessCodeNames;
export const accessCodes = Object.keys(accessCodeNames) as [AccessCode, ...AccessCode[]];

/** Something that a person may do. It takes both the permission and, at their customer, its access code. */
export interface Permission {
  /** `subject.action`. Access profiles store it, so it never changes. */
  readonly id: string;
  readonly name: Text;
  readonly accessCode: AccessCode;
  /** Roles that hold it unless their access profile leaves it out. */
  readonly heldBy: readonly Role[];
  /** Roles that hold it only where their access profile lists it. */
  readonly grantableTo?: readonly Role[];
  /** No default and no profile gives it: only appointing someone, by name, who has one of the `grantableTo` roles. */
  readonly byAppointment?: true;
  /** The visitors who keep it: `all` for one that only reads. Without this, it is used in person only. */
  readonly visitors?: 'all' | 'support';
  /** A suspended customer's main administrator keeps it, and its workers may still write with it. */
  readonly whileSuspended?: true;
}
