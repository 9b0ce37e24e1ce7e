import { type Text, text } from '../../../rules/language.ts';
import type { Stage } from '../schemas.ts';

export const stageNames: Record<Stage, Text> = {
  open: text('Aberto', 'Open', 'Abierto'),
  sent: text('Enviado', 'Sent', 'Enviado'),
  review: text('Devolvido', 'Sent back', 'Devuelto'),
  approved: text('Aprovado', 'Approved', 'Aprobado'),
  closed: text('Fechado', 'Closed', 'Cerrado'),
};
