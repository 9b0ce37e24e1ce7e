import { type Text, text } from '../../../rules/language.ts';
import type { Standing } from '../schemas.ts';

export const standingNames: Record<Standing, Text> = {
  overdue: text('Já em dobro', 'Already double', 'Ya en doble'),
  'due-soon': text('Perto de dobrar', 'Close to doubling', 'Cerca de duplicarse'),
  'booked-late': text('Marcadas fora do prazo', 'Booked past the deadline', 'Fijadas fuera de plazo'),
  unconfirmed: text('Sem saldo inicial', 'No opening balance', 'Sin saldo inicial'),
  'in-time': text('Em dia', 'In time', 'Al día'),
  unavailable: text('Sem controle de férias', 'Not tracked', 'Sin control de vacaciones'),
};
