import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  INSUFFICIENT_BALANCE: {
    status: 409,
    detail: text(
      'Saldo insuficiente em "{name}": há {balance} e faltam {missing}. Nada foi movimentado.',
      'There is not enough in "{name}": it holds {balance}, which is {missing} short. Nothing was moved.',
      'Saldo insuficiente en "{name}": hay {balance} y faltan {missing}. No se movió nada.',
    ),
  },
  KEY_REUSED: {
    status: 409,
    detail: text(
      'Esta operação já foi feita, com outros valores. Confira o extrato antes de começar outra.',
      'This operation was already made, with other values. Check the statement before starting another.',
      'Esta operación ya se hizo, con otros valores. Revise el extracto antes de empezar otra.',
    ),
  },
});

export const words = {
  reversal: text('Estorno: {reason}', 'Reversal: {reason}', 'Reversión: {reason}'),
  day: text('Data', 'Date', 'Fecha'),
  description: text('Descrição', 'Description', 'Descripción'),
  amount: text('Valor', 'Amount', 'Importe'),
  balance: text('Saldo', 'Balance', 'Saldo'),
};
