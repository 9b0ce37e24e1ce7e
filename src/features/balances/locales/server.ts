import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  BALANCE_EXISTS: {
    status: 409,
    field: 'name',
    detail: text(
      'A empresa já tem um saldo com este nome.',
      'The company already has a balance with this name.',
      'La empresa ya tiene un saldo con este nombre.',
    ),
  },
  SAME_TRANSFER_END: {
    status: 422,
    field: 'to',
    detail: text(
      'Escolha um destino diferente da origem.',
      'Choose a destination other than the source.',
      'Elija un destino distinto del origen.',
    ),
  },
  KEY_REUSED: {
    status: 409,
    detail: text(
      'Este pedido já foi atendido, com outros dados. Confira a lista antes de fazer outro.',
      'This request was already carried out, with other details. Check the list before making another.',
      'Este pedido ya se atendió, con otros datos. Revise la lista antes de hacer otro.',
    ),
  },
  TRANSFER_NOT_IN_TRANSIT: {
    status: 409,
    detail: text(
      'Esta transferência não está mais em trânsito. Atualize a página.',
      'This transfer is no longer in transit. Reload the page.',
      'Esta transferencia ya no está en tránsito. Actualice la página.',
    ),
  },
  DEBT_NOT_OPEN: {
    status: 409,
    detail: text(
      'Parte destes valores já foi paga ou não é desta empresa, e nada foi cobrado agora. Atualize a página.',
      "Some of these amounts are already paid or are not this company's, and nothing was charged now. Reload the page.",
      'Parte de estos importes ya se pagó o no es de esta empresa, y ahora no se cobró nada. Actualice la página.',
    ),
  },
});

export const words = {
  general: text('Saldo geral', 'General balance', 'Saldo general'),
  statement: text('Extrato de saldo', 'Balance statement', 'Extracto de saldo'),
  balances: text('Saldos', 'Balances', 'Saldos'),
  fundings: text('Boletos e Pix', 'Boletos and Pix', 'Boletos y Pix'),
  transfers: text('Transferências', 'Transfers', 'Transferencias'),
  debts: text('Valores a pagar', 'Amounts owed', 'Importes por pagar'),
  name: text('Nome', 'Name', 'Nombre'),
  reference: text('Referência', 'Reference', 'Referencia'),
  dueDate: text('Vencimento', 'Due date', 'Vencimiento'),
  month: text('Mês', 'Month', 'Mes'),
  amount: text('Valor', 'Amount', 'Importe'),
  recovered: text('Recuperado', 'Recovered', 'Recuperado'),
  spent: text('Já gasto', 'Already spent', 'Ya gastado'),
  settlement: text(
    'Transferência de {from} para {to}: valor recuperado',
    'Transfer from {from} to {to}: amount recovered',
    'Transferencia de {from} a {to}: importe recuperado',
  ),
  from: text('Origem', 'From', 'Origen'),
  to: text('Destino', 'To', 'Destino'),
  funding: text('Recarga de saldo', 'Balance funding', 'Recarga de saldo'),
  fundingOf: text('Recarga: {name}', 'Funding: {name}', 'Recarga: {name}'),
  debtPayment: text('Pagamento de valores devidos', 'Payment of amounts owed', 'Pago de importes adeudados'),
  byBoleto: text('Boleto pago ({reference})', 'Boleto paid ({reference})', 'Boleto pagado ({reference})'),
  byPix: text('Pix recebido ({reference})', 'Pix received ({reference})', 'Pix recibido ({reference})'),
  transfer: text('Transferência de {from} para {to}', 'Transfer from {from} to {to}', 'Transferencia de {from} a {to}'),
};

export const acts = {
  'balance.created': text('Criou um saldo', 'Added a balance', 'Creó un saldo'),
  'balance.funding-requested': text('Pediu um boleto ou Pix', 'Asked for a boleto or Pix', 'Pidió un boleto o Pix'),
  'balance.funding-cancelled': text(
    'Cancelou um boleto ou Pix',
    'Cancelled a boleto or Pix',
    'Canceló un boleto o Pix',
  ),
  'balance.funding-postponed': text(
    'Pediu novo vencimento de um boleto',
    'Asked for a new due date on a boleto',
    'Pidió un nuevo vencimiento de un boleto',
  ),
  'balance.funded': text('Creditou um saldo', 'Credited a balance', 'Acreditó un saldo'),
  'balance.transferred': text('Fez uma transferência', 'Made a transfer', 'Hizo una transferencia'),
  'balance.transfer-settled': text(
    'Confirmou o valor recuperado de uma transferência',
    'Confirmed what was recovered for a transfer',
    'Confirmó el importe recuperado de una transferencia',
  ),
  'balance.debts-paid': text('Pagou valores devidos', 'Paid amounts owed', 'Pagó importes adeudados'),
};
