import { type Text, text } from '../../../rules/language.ts';
import type { LineKind, LineState } from '../schemas.ts';

export const kindNames: Record<LineKind, Text> = {
  dues: text('Mensalidade', 'Dues', 'Cuota social'),
  loan: text('Consignação', 'Deduction', 'Consignación'),
};

export const stateNames: Record<LineState, Text> = {
  waiting: text('Aguardando holerite', 'Awaiting payslip', 'Esperando recibo'),
  deducted: text('Conferido', 'As asked', 'Conforme'),
  short: text('A menor', 'Short', 'De menos'),
  missed: text('Não descontado', 'Not deducted', 'No descontado'),
  over: text('A maior', 'Too much', 'De más'),
};
