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

/** What a bank can say of a payment, lightest first. `faulted` is an error that it may yet overrule by scheduling. */
export const paymentOutcomes = ['faulted', 'scheduled', 'denied', 'paid', 'returned', 'reversed'] as const;
export type PaymentOutcome = (typeof paymentOutcomes)[number];

/** The weightiest word stands, so files end in the same state in any order and any number of times. */
export const outweighs = (said: PaymentOutcome, standing: PaymentOutcome | null): boolean =>
  standing === null || paymentOutcomes.indexOf(said) > paymentOutcomes.indexOf(standing);
