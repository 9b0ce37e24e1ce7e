import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  COLLECTION_NOT_SET_UP: {
    status: 409,
    detail: text(
      'O administrador do portal ainda não indicou uma conta que receba desta forma.',
      "The portal's administrator has not yet named an account that collects this way.",
      'El administrador del portal aún no indicó una cuenta que cobre de esta forma.',
    ),
  },
  ACCOUNT_CANNOT_COLLECT: {
    status: 422,
    field: 'payingAccountId',
    detail: text(
      'A conta precisa estar ativa e ter carteira de cobrança ou chave Pix.',
      'The account must be active, with a collection wallet or a Pix key.',
      'La cuenta debe estar activa y tener cartera de cobro o clave Pix.',
    ),
  },
  PAYER_ADDRESS_REQUIRED: {
    status: 422,
    field: 'address',
    detail: text(
      'O banco exige o endereço completo de {name} para registrar o boleto.',
      "The bank needs {name}'s full address to register the boleto.",
      'El banco exige la dirección completa de {name} para registrar el boleto.',
    ),
  },
  BOLETO_AMOUNT_OUT_OF_RANGE: {
    status: 422,
    field: 'amount',
    detail: text(
      'Um boleto vai de R$ 0,01 a {largest}.',
      'A boleto is for R$ 0,01 to {largest}.',
      'Un boleto va de R$ 0,01 a {largest}.',
    ),
  },
  DUE_DATE_OUT_OF_RANGE: {
    status: 422,
    field: 'dueDate',
    detail: text(
      'Escolha um vencimento de {from} a {to}.',
      'Choose a due date from {from} to {to}.',
      'Elija un vencimiento del {from} al {to}.',
    ),
  },
  BOLETO_NOT_OPEN: {
    status: 409,
    detail: text(
      'A situação deste boleto ou Pix não permite mais isto. Atualize a página.',
      'The state of this boleto or Pix no longer allows this. Reload the page.',
      'El estado de este boleto o Pix ya no lo permite. Actualice la página.',
    ),
  },
  RECEIPT_NOT_POSSIBLE: {
    status: 409,
    field: 'method',
    detail: text(
      'Este recebimento já foi registrado, ou a cobrança nunca pôde ser paga desta forma.',
      'This receipt is already recorded, or the charge could never be paid this way.',
      'Este cobro ya se registró, o nunca se pudo pagar de esta forma.',
    ),
  },
  RECEIPT_DAY_OUT_OF_RANGE: {
    status: 422,
    field: 'paidOn',
    detail: text(
      'A data deve ficar entre a emissão, em {from}, e hoje.',
      'The date must fall between the issue, on {from}, and today.',
      'La fecha debe estar entre la emisión, el {from}, y hoy.',
    ),
  },
  OWN_BOLETO: {
    status: 403,
    detail: text(
      'Quem pediu o boleto ou Pix não pode confirmar o recebimento. Peça a outro administrador.',
      'Whoever asked for the boleto or Pix cannot confirm its receipt. Ask another administrator.',
      'Quien pidió el boleto o Pix no puede confirmar el cobro. Pídalo a otro administrador.',
    ),
  },
  NOTHING_TO_REMIT: {
    status: 409,
    detail: text(
      'Não há nada para enviar ao banco. Se há boletos esperando, confira se a conta está ativa e tem números livres na faixa.',
      'There is nothing to send to the bank. If boletos are waiting, check that the account is active and has numbers left in its range.',
      'No hay nada que enviar al banco. Si hay boletos en espera, revise que la cuenta esté activa y tenga números libres.',
    ),
  },
});

export const judgements = {
  registered: text('O boleto fica registrado.', 'The boleto becomes registered.', 'El boleto queda registrado.'),
  denied: text('O boleto fica negado.', 'The boleto becomes denied.', 'El boleto queda denegado.'),
  'written-off': text('O boleto fica baixado.', 'The boleto is written off.', 'El boleto queda dado de baja.'),
  paid: text('Credita {amount} a {name}.', 'Credits {amount} to {name}.', 'Acredita {amount} a {name}.'),
  'paid-short': text(
    'Pago a menor: credita {amount} a {name} e avisa o administrador.',
    'Paid short: credits {amount} to {name} and tells the administrator.',
    'Pagado de menos: acredita {amount} a {name} y avisa al administrador.',
  ),
  'paid-after-cancellation': text(
    'Pago depois de cancelado: credita {amount} a {name} e avisa o administrador.',
    'Paid after being cancelled: credits {amount} to {name} and tells the administrator.',
    'Pagado tras cancelarse: acredita {amount} a {name} y avisa al administrador.',
  ),
  'paid-twice': text(
    'Já foi pago por Pix: registra {amount} sem creditar de novo e avisa o administrador.',
    'Already paid by Pix: records {amount} without crediting again, and tells the administrator.',
    'Ya se pagó por Pix: registra {amount} sin acreditar otra vez y avisa al administrador.',
  ),
  known: text('O portal já sabe disto.', 'The portal already knows this.', 'El portal ya lo sabe.'),
  unexpected: text(
    'Esta resposta não se aplica a um boleto. Confira com o banco.',
    'This answer does not apply to a boleto. Check with the bank.',
    'Esta respuesta no se aplica a un boleto. Consulte al banco.',
  ),
  otherAmount: text(
    'O recebimento já foi registrado com {recorded}, e o banco informa {amount}. Confira o extrato.',
    'The receipt was already recorded as {recorded}, and the bank says {amount}. Check the statement.',
    'El cobro ya se registró por {recorded}, y el banco informa {amount}. Revise el extracto.',
  ),
};

export const words = {
  received: text(
    'Boletos e Pix recebidos: {count}',
    'Boletos and Pix received: {count}',
    'Boletos y Pix cobrados: {count}',
  ),
  fees: text('Tarifas de cobrança', 'Collection fees', 'Tarifas de cobro'),
  amount: text('Valor', 'Amount', 'Importe'),
  reason: text('Motivo', 'Reason', 'Motivo'),
  dueDate: text('Vencimento', 'Due date', 'Vencimiento'),
  paidOn: text('Pago em', 'Paid on', 'Pagado el'),
  credited: text('Creditado', 'Credited', 'Acreditado'),
  account: text('Conta', 'Account', 'Cuenta'),
  kind: text('Cobrança', 'Charge', 'Cobro'),
};

export const acts = {
  'boleto.issued': text('Emitiu um boleto ou Pix', 'Issued a boleto or Pix', 'Emitió un boleto o Pix'),
  'boleto.cancelled': text('Cancelou um boleto ou Pix', 'Cancelled a boleto or Pix', 'Canceló un boleto o Pix'),
  'boleto.due-date-changed': text('Alterou um vencimento', 'Changed a due date', 'Cambió un vencimiento'),
  'boleto.received': text('Registrou um recebimento', 'Recorded a receipt', 'Registró un cobro'),
  'boleto.reviewed': text(
    'Tratou um recebimento irregular',
    'Dealt with an irregular receipt',
    'Trató un cobro irregular',
  ),
  'boleto.account-named': text(
    'Indicou a conta de cobrança',
    'Named the collecting account',
    'Indicó la cuenta de cobro',
  ),
};
