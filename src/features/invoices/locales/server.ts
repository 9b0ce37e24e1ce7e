import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';
import type { Notice } from '../../notifications/server/index.ts';

export const refuse = refusalsFrom({
  MONTH_NOT_OVER: {
    status: 422,
    field: 'period',
    detail: text(
      'Um mês só é faturado depois de terminar. Escolha {month} ou um anterior.',
      'A month is billed only once it is over. Choose {month} or an earlier one.',
      'Un mes solo se factura cuando termina. Elija {month} o uno anterior.',
    ),
  },
  INVOICE_NOT_OPEN: {
    status: 409,
    detail: text(
      'A fatura {number} não está mais aguardando pagamento.',
      'Invoice {number} is no longer awaiting payment.',
      'La factura {number} ya no está pendiente de pago.',
    ),
  },
  INVOICE_HAS_PAYMENTS: {
    status: 409,
    detail: text(
      'A fatura {number} já recebeu um pagamento e não pode ser cancelada. Dispense o saldo, se for o caso.',
      'Invoice {number} has had a payment and cannot be cancelled. Waive its remainder instead.',
      'La factura {number} ya recibió un pago y no se puede cancelar. Condone el saldo, si corresponde.',
    ),
  },
  INVOICE_HAS_NO_PAYMENTS: {
    status: 409,
    detail: text(
      'Nada foi pago na fatura {number}. Para não cobrá-la, cancele-a.',
      'Nothing was paid of invoice {number}. To drop it, cancel it.',
      'No se pagó nada de la factura {number}. Para no cobrarla, cancélela.',
    ),
  },
  INVOICE_NOT_REPLACEABLE: {
    status: 409,
    detail: text(
      'Só se reemite uma fatura cancelada cujo mês ainda não tenha outra.',
      'Only a cancelled invoice whose month has no other can be reissued.',
      'Solo se reemite una factura cancelada cuyo mes aún no tenga otra.',
    ),
  },
  INVOICE_CANCELLED: {
    status: 409,
    detail: text(
      'A fatura {number} foi cancelada e não recebe nota fiscal.',
      'Invoice {number} was cancelled and takes no tax note.',
      'La factura {number} fue cancelada y no admite nota fiscal.',
    ),
  },
  CONTRACT_NOT_IN_MONTH: {
    status: 409,
    detail: text(
      'O contrato não esteve em vigor em {month}.',
      'The contract was not in force in {month}.',
      'El contrato no estuvo vigente en {month}.',
    ),
  },
  INVOICE_NOT_COLLECTABLE: {
    status: 409,
    detail: text(
      'Não há como emitir a cobrança: falta uma conta que receba faturas ou, para boleto, o endereço do cliente. Quem resolve é o administrador do portal.',
      "No charge can be issued: no account collects invoices or, for a boleto, the customer has no address. The portal's administrator can mend that.",
      'No se puede emitir el cobro: falta una cuenta que cobre facturas o, para boleto, la dirección del cliente. Lo resuelve el administrador del portal.',
    ),
  },
  INVOICE_PAYMENT_TOO_LARGE: {
    status: 422,
    field: 'amount',
    detail: text(
      'Faltam apenas {amount} nesta fatura.',
      'Only {amount} of this invoice is still owed.',
      'Solo faltan {amount} de esta factura.',
    ),
  },
  INVOICE_PAYMENT_DAY: {
    status: 422,
    field: 'paidOn',
    detail: text(
      'A data do pagamento deve ficar entre {from} e hoje.',
      'The day of payment must be between {from} and today.',
      'La fecha del pago debe estar entre {from} y hoy.',
    ),
  },
  INVOICE_REMINDED_TODAY: {
    status: 409,
    detail: text(
      'O cliente já recebeu um lembrete desta fatura hoje.',
      'The customer has already been reminded of this invoice today.',
      'El cliente ya recibió hoy un recordatorio de esta factura.',
    ),
  },
  TAX_NOTE_UNREADABLE: {
    status: 422,
    field: 'file',
    detail: text(
      '{name} não é um PDF nem um XML inteiro. Baixe a nota de novo na prefeitura.',
      '{name} is neither a whole PDF nor whole XML. Download the note again from the municipality.',
      '{name} no es un PDF ni un XML completo. Descargue la nota de nuevo en el municipio.',
    ),
  },
  TAX_NOTE_EXISTS: {
    status: 409,
    field: 'file',
    detail: text(
      'Esta fatura já tem a nota em {format}. Remova-a antes de anexar outra.',
      'This invoice already has its note as {format}. Remove it before attaching another.',
      'Esta factura ya tiene la nota en {format}. Quítela antes de adjuntar otra.',
    ),
  },
});

export const acts = {
  'invoice.issued': text('Emitiu uma fatura', 'Issued an invoice', 'Emitió una factura'),
  'invoice.cancelled': text('Cancelou uma fatura', 'Cancelled an invoice', 'Canceló una factura'),
  'invoice.payment-recorded': text(
    'Registrou o pagamento de uma fatura',
    "Recorded an invoice's payment",
    'Registró el pago de una factura',
  ),
  'invoice.waived': text(
    'Dispensou o saldo de uma fatura',
    "Waived an invoice's remainder",
    'Condonó el saldo de una factura',
  ),
  'invoice.reminded': text(
    'Enviou lembrete de uma fatura',
    'Sent a reminder of an invoice',
    'Envió un recordatorio de una factura',
  ),
  'invoice.tax-note-attached': text('Anexou uma nota fiscal', 'Attached a tax note', 'Adjuntó una nota fiscal'),
  'invoice.tax-note-removed': text('Removeu uma nota fiscal', 'Removed a tax note', 'Quitó una nota fiscal'),
  'invoice.extra-charged': text(
    'Usou um item cobrado à parte',
    'Used something that is charged extra',
    'Usó algo que se cobra aparte',
  ),
};

export const words = {
  kind: text('Faturas', 'Invoices', 'Facturas'),
  numbered: text('Fatura nº {number}', 'Invoice no. {number}', 'Factura n.º {number}'),
  charge: text('Fatura nº {number}, {month}', 'Invoice no. {number}, {month}', 'Factura n.º {number}, {month}'),
  period: text('Competência', 'Month', 'Mes'),
  issuedOn: text('Emissão', 'Issued', 'Emisión'),
  dueDate: text('Vencimento', 'Due date', 'Vencimiento'),
  amount: text('Valor', 'Amount', 'Importe'),
  total: text('Total', 'Total', 'Total'),
  paid: text('Pago', 'Paid', 'Pagado'),
  waived: text('Dispensado', 'Waived', 'Condonado'),
  outstanding: text('Falta pagar', 'Still owed', 'Falta pagar'),
  paidOn: text('Data do pagamento', 'Day of payment', 'Fecha del pago'),
  reason: text('Motivo', 'Reason', 'Motivo'),
  file: text('Arquivo', 'File', 'Archivo'),
  issuer: text('Emitida por', 'Issued by', 'Emitida por'),
  payer: text('Pagador', 'Payer', 'Pagador'),
  beneficiary: text('Beneficiário', 'Payee', 'Beneficiario'),
  activeWorkers: text('Trabalhadores ativos', 'Active workers', 'Trabajadores activos'),
  typedLine: text('Linha digitável', 'Typed line', 'Línea digitable'),
  pixQr: text('Pague com Pix', 'Pay by Pix', 'Pague con Pix'),
  notTaxNote: text(
    'Esta fatura não é nota fiscal.',
    'This invoice is not a tax note.',
    'Esta factura no es una nota fiscal.',
  ),
  everyContract: text('Faturas de {month}', 'Invoices for {month}', 'Facturas de {month}'),
  failed: text(
    'Falha interna, registrada no log do portal.',
    "An internal failure, recorded in the portal's log.",
    'Fallo interno, anotado en el registro del portal.',
  ),
  countedIn: text(
    'Os meses em que você contou como trabalhador ativo na fatura da organização',
    "The months in which you counted as an active worker in the organization's invoice",
    'Los meses en que usted contó como trabajador activo en la factura de la organización',
  ),
};

export const stateNames = {
  open: text('Aguardando pagamento', 'Awaiting payment', 'Pendiente de pago'),
  paid: text('Paga', 'Paid', 'Pagada'),
  cancelled: text('Cancelada', 'Cancelled', 'Cancelada'),
};

export const lineWords = {
  contract: text('Plano {name}', '{name} plan', 'Plan {name}'),
  addendum: text('Plano {name}, conforme aditivo', '{name} plan, under an addendum', 'Plan {name}, según adenda'),
  adjustment: text('Plano {name}, reajustado', '{name} plan, as adjusted', 'Plan {name}, reajustado'),
  'custom-report': text('Relatório personalizado: {name}', 'Custom report: {name}', 'Informe personalizado: {name}'),
  fixed: text('Mensalidade de {price}', '{price} a month', 'Mensualidad de {price}'),
  'per-worker': text(
    'Trabalhadores ativos: {workers} × {price}',
    'Active workers: {workers} × {price}',
    'Trabajadores activos: {workers} × {price}',
  ),
  minimum: text(
    'Mínimo mensal de {price} (ativos: {workers})',
    'Monthly minimum of {price} (active: {workers})',
    'Mínimo mensual de {price} (activos: {workers})',
  ),
  tier: text(
    'Faixa de {from} a {upTo}: {price} (ativos: {workers})',
    'Tier from {from} to {upTo}: {price} (active: {workers})',
    'Tramo de {from} a {upTo}: {price} (activos: {workers})',
  ),
  lastTier: text(
    'Faixa a partir de {from}: {price} (ativos: {workers})',
    'Tier from {from} up: {price} (active: {workers})',
    'Tramo desde {from}: {price} (activos: {workers})',
  ),
  prorated: text(
    '{basis}, por {days} de {monthDays} dias',
    '{basis}, for {days} of {monthDays} days',
    '{basis}, por {days} de {monthDays} días',
  ),
  difference: text(
    'Diferença do reajuste em {month}',
    "The adjustment's difference for {month}",
    'Diferencia del reajuste en {month}',
  ),
  repriced: text(
    '{cost} devidos no mês, menos {charged} já faturados',
    '{cost} due for the month, less {charged} already invoiced',
    '{cost} debidos en el mes, menos {charged} ya facturados',
  ),
  carried: text(
    '{basis}; o resto do crédito fica para a próxima fatura',
    '{basis}; the rest of the credit waits for the next invoice',
    '{basis}; el resto del crédito queda para la próxima factura',
  ),
  each: text('Cobrado uma vez, por uso', 'Charged once for each use', 'Se cobra una vez por uso'),
};

export const invoiceNotices = {
  issued: {
    type: 'invoice.issued',
    topic: 'tasks',
    title: text(
      'A fatura de {month} está disponível',
      'The invoice for {month} is ready',
      'La factura de {month} está disponible',
    ),
    body: text(
      'A fatura nº {number} vence em {dueDate}. Veja como pagar em Meu plano.',
      'Invoice no. {number} is due on {dueDate}. See how to pay in My plan.',
      'La factura n.º {number} vence el {dueDate}. Vea cómo pagar en Mi plan.',
    ),
  },
  dueSoon: {
    type: 'invoice.due-soon',
    topic: 'tasks',
    title: text(
      'Lembrete da fatura de {month}',
      'A reminder of the invoice for {month}',
      'Recordatorio de la factura de {month}',
    ),
    body: text(
      'A fatura nº {number} vence em {dueDate}. Se já pagou, desconsidere.',
      'Invoice no. {number} is due on {dueDate}. If it is paid, ignore this.',
      'La factura n.º {number} vence el {dueDate}. Si ya pagó, ignore este aviso.',
    ),
  },
  overdue: {
    type: 'invoice.overdue',
    topic: 'tasks',
    title: text(
      'A fatura de {month} está em atraso',
      'The invoice for {month} is overdue',
      'La factura de {month} está vencida',
    ),
    body: text(
      'A fatura nº {number} venceu em {dueDate}. Se já pagou, a baixa pode levar alguns dias.',
      'Invoice no. {number} was due on {dueDate}. If it is paid, that may take a few days to show.',
      'La factura n.º {number} venció el {dueDate}. Si ya pagó, puede tardar unos días en constar.',
    ),
  },
  cancelled: {
    type: 'invoice.cancelled',
    topic: 'tasks',
    title: text(
      'A fatura de {month} foi cancelada',
      'The invoice for {month} was cancelled',
      'La factura de {month} fue cancelada',
    ),
    body: text(
      'Não pague o boleto nem o Pix da fatura nº {number}.',
      'Do not pay the boleto or Pix of invoice no. {number}.',
      'No pague el boleto ni el Pix de la factura n.º {number}.',
    ),
  },
} satisfies Record<string, Notice>;
