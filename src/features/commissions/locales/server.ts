import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  COMMISSION_ALREADY_PAID: {
    status: 409,
    detail: text(
      'A comissão da fatura {number} já está paga. Nada foi alterado.',
      'The commission on invoice {number} is already paid. Nothing was changed.',
      'La comisión de la factura {number} ya está pagada. No se cambió nada.',
    ),
  },
  COMMISSION_PAYMENT_DAY: {
    status: 422,
    field: 'paidOn',
    detail: text(
      'A data do pagamento deve ficar entre {from} e hoje.',
      'The day of payment must be between {from} and today.',
      'La fecha del pago debe estar entre {from} y hoy.',
    ),
  },
  OWN_COMMISSION: {
    status: 403,
    detail: text(
      'Você trabalha para esta revenda: outro administrador precisa registrar o pagamento.',
      'You work for this reseller: another administrator has to record the payment.',
      'Usted trabaja para este revendedor: otro administrador debe registrar el pago.',
    ),
  },
});

export const acts = {
  'commission.earned': text('Gerou uma comissão', 'Gave rise to a commission', 'Generó una comisión'),
  'commission.paid': text(
    'Marcou uma comissão como paga',
    'Marked a commission as paid',
    'Marcó una comisión como pagada',
  ),
};

export const words = {
  title: text('Comissão de revenda', "A reseller's commission", 'Comisión de reventa'),
  amount: text('Valor', 'Amount', 'Importe'),
  paidOn: text('Data do pagamento', 'Day of payment', 'Fecha del pago'),
  note: text('Como foi pago', 'How it was paid', 'Cómo se pagó'),
};
