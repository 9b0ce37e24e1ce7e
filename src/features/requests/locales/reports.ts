import { type Text, text } from '../../../rules/language.ts';
import type { ApprovalState } from '../../approvals/schemas.ts';

export const stateNames: Record<ApprovalState, Text> = {
  pending: text('Pendente', 'Pending', 'Pendiente'),
  sent: text('Enviada para aprovação', 'Sent for approval', 'Enviada para aprobación'),
  waiting: text('Aguardando aprovação', 'Waiting for approval', 'Esperando aprobación'),
  approved: text('Aprovada', 'Approved', 'Aprobada'),
  review: text('Devolvida para revisão', 'Sent back for review', 'Devuelta para revisión'),
  finished: text('Finalizada', 'Finished', 'Finalizada'),
  cancelled: text('Cancelada', 'Cancelled', 'Cancelada'),
};
