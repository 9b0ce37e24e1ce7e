import { text } from '../../rules/language.ts';

export const cardColumns = {
  serial: text('Série', 'Serial', 'Serie'),
  lastFour: text('Final', 'Last four', 'Últimos cuatro'),
  name: text('Nome', 'Name', 'Nombre'),
  registration: text('Matrícula', 'Registration', 'Matrícula'),
  amount: text('Valor', 'Amount', 'Importe'),
};
export type CardColumn = keyof typeof cardColumns;
