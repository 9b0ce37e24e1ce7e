import { type Text, text } from '../../rules/language.ts';

export const bankServices = ['payment', 'collection'] as const;
export type BankService = (typeof bankServices)[number];

export const bankStates = ['scheduled', 'registered', 'paid', 'denied', 'returned', 'reversed', 'unknown'] as const;
export type BankState = (typeof bankStates)[number];

export const bankStateNames: Record<BankState, Text> = {
  scheduled: text('Agendado', 'Scheduled', 'Programado'),
  registered: text('Registrado', 'Registered', 'Registrado'),
  paid: text('Pago', 'Paid', 'Pagado'),
  denied: text('Negado', 'Denied', 'Denegado'),
  returned: text('Devolvido', 'Returned', 'Devuelto'),
  reversed: text('Estornado', 'Reversed', 'Revertido'),
  unknown: text('Sem definição', 'Undecided', 'Sin definición'),
};

const precedence: Record<BankState, number> = {
  unknown: 0,
  scheduled: 1,
  registered: 1,
  denied: 2,
  paid: 3,
  returned: 4,
  reversed: 5,
};

/**
 * Where one reference stands once the bank has also said `said`; `current` is null before its first answer.
 * The weightier answer wins, so files end in the same state in any order and any number of times.
 */
export function nextState(current: BankState | null, said: BankState): BankState | null {
  return precedence[said] > precedence[current ?? 'unknown'] ? said : current;
}
