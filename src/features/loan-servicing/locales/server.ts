import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  NOTHING_TO_CHARGE: {
    status: 409,
    detail: text(
      'Não há o que cobrar: as parcelas estão pagas ou já foram enviadas à folha.',
      'There is nothing to charge: the instalments are paid, or have already gone to payroll.',
      'No hay nada que cobrar: las cuotas están pagadas o ya se enviaron a la nómina.',
    ),
  },
  QUOTE_CHANGED: {
    status: 409,
    detail: text(
      'O valor mudou e agora é {amount}. Atualize a página e confira antes de pagar.',
      'The amount has changed, and is now {amount}. Reload the page and check it before paying.',
      'El importe cambió y ahora es {amount}. Actualice la página y revíselo antes de pagar.',
    ),
  },
  AMOUNT_ABOVE_BALANCE: {
    status: 422,
    field: 'amount',
    detail: text(
      'Bastam {amount} para pagar tudo hoje.',
      '{amount} pays everything today.',
      'Bastan {amount} para pagar todo hoy.',
    ),
  },
  ASSOCIATION_CANNOT_COLLECT: {
    status: 409,
    field: 'method',
    detail: text(
      'A associação ainda não tem conta que receba desta forma. Fale com ela.',
      'The association has no account that collects this way yet. Contact it.',
      'La asociación aún no tiene una cuenta que cobre de esta forma. Hable con ella.',
    ),
  },
  OWN_LOAN_ACCOUNT: {
    status: 403,
    detail: text(
      'Este empréstimo é seu. Outra pessoa da associação precisa fazer isto.',
      'This loan is yours. Someone else at the association has to do this.',
      'Este préstamo es suyo. Otra persona de la asociación debe hacerlo.',
    ),
  },
  REFUND_ABOVE_SURPLUS: {
    status: 422,
    field: 'amount',
    detail: text('Há {amount} a devolver.', '{amount} is owed back.', 'Hay {amount} por devolver.'),
  },
  REFUND_IN_THE_FUTURE: {
    status: 422,
    field: 'paidOn',
    detail: text(
      'Registre a devolução depois de feita: a data não pode ser futura.',
      'Record a refund once it is made: its day cannot be in the future.',
      'Registre la devolución una vez hecha: la fecha no puede ser futura.',
    ),
  },
  NOT_A_COLLECTION_RETURN: {
    status: 422,
    detail: text(
      'Este arquivo não serve como retorno de cobrança: {reason}',
      'This file will not do as a collection return: {reason}',
      'Este archivo no sirve como retorno de cobro: {reason}',
    ),
  },
  LOAN_ACCOUNT_CLOSED: {
    status: 409,
    detail: text(
      'Este empréstimo já foi quitado ou baixado.',
      'This loan is already settled or written off.',
      'Este préstamo ya está liquidado o castigado.',
    ),
  },
});

export const acts = {
  'loan-account.charged': text(
    'Gerou cobrança de empréstimo',
    'Issued a charge for a loan',
    'Generó un cobro de préstamo',
  ),
  'loan-account.return-applied': text(
    'Aplicou retorno de cobrança',
    'Applied a collection return',
    'Aplicó un retorno de cobro',
  ),
  'loan-account.refunded': text(
    'Registrou devolução a sócio',
    'Recorded a refund to a member',
    'Registró una devolución a un socio',
  ),
  'loan-account.written-off': text('Baixou um empréstimo', 'Wrote a loan off', 'Castigó un préstamo'),
};

export const words = {
  boletoKind: text('Associação', 'Association', 'Asociación'),
  boleto: text('Associação, contrato {code}', 'Association, contract {code}', 'Asociación, contrato {code}'),
  noBoletos: text('ele não traz nenhum boleto.', 'it has no boleto in it.', 'no trae ningún boleto.'),
  notOurs: text(
    'Não é um boleto da associação.',
    "It is not one of the association's boletos.",
    'No es un boleto de la asociación.',
  ),
  ownBoleto: text(
    'Este boleto é seu. Outra pessoa da associação precisa enviar o arquivo.',
    'This boleto is yours. Someone else at the association has to send the file.',
    'Este boleto es suyo. Otra persona de la asociación debe enviar el archivo.',
  ),
  amount: text('Valor', 'Amount', 'Importe'),
  dueDate: text('Vencimento', 'Due date', 'Vencimiento'),
  paidOn: text('Data do pagamento', 'Paid on', 'Fecha de pago'),
  personalData: text(
    'O que foi cobrado, recebido e devolvido nos seus empréstimos',
    'What was charged, received and refunded on your loans',
    'Lo que se cobró, recibió y devolvió en sus préstamos',
  ),
};

// They may reach an inbox at work, so none speaks of a loan.
export const sentences = {
  short: {
    title: text(
      'Ficou um valor em aberto na associação',
      'An amount is still open at the association',
      'Quedó un importe pendiente en la asociación',
    ),
    body: text(
      'A folha não descontou tudo. Veja quanto falta e como pagar.',
      'Payroll did not deduct all of it. See what is left, and how to pay.',
      'La nómina no descontó todo. Vea cuánto falta y cómo pagar.',
    ),
  },
  charged: {
    title: text('A associação enviou uma cobrança', 'The association sent a charge', 'La asociación envió un cobro'),
    body: text(
      'O boleto ou Pix está no portal.',
      'The boleto or Pix code is in the portal.',
      'El boleto o Pix está en el portal.',
    ),
  },
  received: {
    title: text(
      'A associação recebeu seu pagamento',
      'The association received your payment',
      'La asociación recibió su pago',
    ),
    body: text('Ele já está no seu extrato.', 'It is on your statement.', 'Ya está en su extracto.'),
  },
  surplus: {
    title: text(
      'A associação tem um valor a devolver a você',
      'The association owes you money back',
      'La asociación tiene un importe por devolverle',
    ),
    body: text(
      'Foi pago ou descontado mais do que o devido. Veja no seu extrato.',
      'More was paid or deducted than was owed. See your statement.',
      'Se pagó o descontó más de lo debido. Vea su extracto.',
    ),
  },
  refunded: {
    title: text(
      'A associação registrou uma devolução',
      'The association recorded a refund',
      'La asociación registró una devolución',
    ),
    body: text(
      'Confira se o valor chegou à sua conta.',
      'Check that it reached your account.',
      'Compruebe que llegó a su cuenta.',
    ),
  },
  terminated: {
    title: text(
      'Seus pagamentos à associação vão mudar',
      'Your payments to the association will change',
      'Sus pagos a la asociación van a cambiar',
    ),
    body: text(
      'O que a rescisão não cobrir passa a ser pago por boleto ou Pix, nas mesmas datas.',
      'What termination pay does not cover is now paid by boleto or Pix, on the same dates.',
      'Lo que la liquidación no cubra pasa a pagarse por boleto o Pix, en las mismas fechas.',
    ),
  },
};
