import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { type Text, text } from '../../../rules/language.ts';
import type { Notice } from '../../notifications/server/index.ts';
import type { BatchState, CheckCode, PaymentState, SkipReason } from '../schemas.ts';

export const stateNames: Record<PaymentState, Text> = {
  pending: text('pendente', 'pending', 'pendiente'),
  'awaiting-sending': text('aguardando envio', 'awaiting sending', 'esperando envío'),
  'awaiting-confirmation': text('aguardando confirmação', 'awaiting confirmation', 'esperando confirmación'),
  paid: text('pago', 'paid', 'pagado'),
  denied: text('negado', 'denied', 'rechazado'),
  returned: text('devolvido', 'returned', 'devuelto'),
  reversed: text('estornado', 'reversed', 'revertido'),
  'awaiting-reprocessing': text('aguardando reprocessamento', 'awaiting reprocessing', 'esperando reproceso'),
  'awaiting-boleto': text('aguardando o boleto', 'awaiting its boleto', 'esperando el boleto'),
  'awaiting-qr-code': text('aguardando o QR Code', 'awaiting its QR code', 'esperando el código QR'),
  reprocessed: text('reprocessado', 'reprocessed', 'reprocesado'),
  cancelled: text('cancelado', 'cancelled', 'cancelado'),
  skipped: text('fora do lote', 'out of the batch', 'fuera del lote'),
};

export const batchStateNames: Record<BatchState, Text> = {
  draft: text('em rascunho', 'a draft', 'en borrador'),
  'awaiting-approval': text('aguardando aprovação', 'awaiting approval', 'esperando aprobación'),
  approved: text('aprovado', 'approved', 'aprobado'),
  sent: text('com a remessa gerada', 'in a remittance file', 'con la remesa generada'),
  recorded: text(
    'registrado como pago fora do portal',
    'recorded as paid elsewhere',
    'registrado como pagado por otro medio',
  ),
  cancelled: text('cancelado', 'cancelled', 'cancelado'),
};

export const skipWords: Record<SkipReason, Text> = {
  'nothing-due': text(
    'O valor é {due}: não há o que pagar.',
    'The amount is {due}: there is nothing to pay.',
    'El importe es {due}: no hay nada que pagar.',
  ),
  'already-paid': text(
    'Já foi pago ou enviado ao banco: {covered}.',
    'Already paid, or sent to the bank: {covered}.',
    'Ya fue pagado o enviado al banco: {covered}.',
  ),
  'in-another-batch': text(
    'Já está em outro lote, ou aguarda reprocessamento: {covered}.',
    'Already in another batch, or waiting to be reprocessed: {covered}.',
    'Ya está en otro lote, o espera reproceso: {covered}.',
  ),
  overpaid: text(
    'Pago a mais: saíram {covered}, e o valor agora é {due}. A diferença é de {excess}.',
    'Overpaid: {covered} went out, and the amount is now {due}. The difference is {excess}.',
    'Pagado de más: salieron {covered}, y el importe ahora es {due}. La diferencia es de {excess}.',
  ),
  gone: text(
    'O documento foi ocultado, retirado ou excluído.',
    'The document was hidden, withdrawn or deleted.',
    'El documento fue ocultado, retirado o eliminado.',
  ),
  'left-out': text(
    'Retirado do lote por quem o preparou.',
    'Left out by whoever prepared the batch.',
    'Retirado del lote por quien lo preparó.',
  ),
};

export const checkWords: Record<CheckCode, Text> = {
  'no-bank-data': text(
    'Não há conta nem chave Pix no cadastro.',
    'The record has no account and no Pix key.',
    'El registro no tiene cuenta ni clave Pix.',
  ),
  'invalid-account': text('Confira a conta. {fault}', 'Check the account. {fault}', 'Revise la cuenta. {fault}'),
  'invalid-pix-key': text(
    'A chave Pix falta, está sem tipo ou não é do tipo informado.',
    'The Pix key is missing, has no type, or is not of the type given.',
    'La clave Pix falta, no tiene tipo o no es del tipo indicado.',
  ),
  'method-unavailable': text(
    'Cartão-salário só recebe de uma conta pagadora do mesmo banco.',
    'A salary card is paid only from a paying account at the same bank.',
    'Una tarjeta de salario solo recibe de una cuenta pagadora del mismo banco.',
  ),
  'not-paid-by-bank': text(
    'O cadastro indica pagamento em dinheiro ou cheque. Registre como pago fora do portal, ou informe uma conta.',
    'The record says cash or cheque. Record it as paid elsewhere, or give an account.',
    'El registro indica pago en efectivo o cheque. Regístrelo como pagado por otro medio, o indique una cuenta.',
  ),
  'changed-recently': text(
    'Dados bancários alterados em {day} por {name}.',
    'Bank data changed on {day} by {name}.',
    'Datos bancarios cambiados el {day} por {name}.',
  ),
  'shared-account': text(
    'A mesma conta ou chave Pix é usada por {name}.',
    'The same account or Pix key is used by {name}.',
    'La misma cuenta o clave Pix es usada por {name}.',
  ),
  'foreign-pix-key': text(
    'A chave Pix é o CPF ou CNPJ de outra pessoa.',
    "The Pix key is someone else's CPF or CNPJ.",
    'La clave Pix es el CPF o CNPJ de otra persona.',
  ),
  'other-bank-data': text(
    'Dados bancários informados por {name}; não são os do cadastro.',
    "Bank data given by {name}; it is not the record's.",
    'Datos bancarios indicados por {name}; no son los del registro.',
  ),
  'same-bank-data': text(
    'São os mesmos dados bancários do pagamento que falhou.',
    'The bank data is the same as in the payment that failed.',
    'Son los mismos datos bancarios del pago que falló.',
  ),
  'not-a-worker': text(
    'Este CPF não é de um trabalhador desta empresa.',
    'This CPF is not of a worker of this company.',
    'Este CPF no es de un trabajador de esta empresa.',
  ),
  'looks-repeated': text(
    'Pode ser repetido: há outro pagamento de {amount} a esta pessoa nesta competência ({title}).',
    'It may be a repeat: this payee has another payment of {amount} for this month ({title}).',
    'Puede estar repetido: hay otro pago de {amount} a esta persona en este período ({title}).',
  ),
  'undone-by-hand': text(
    'Um pagamento anterior deste valor foi dado como negado, devolvido ou estornado à mão, e não pelo banco. Confira o extrato.',
    'An earlier payment of this was marked denied, returned or reversed by hand, not by the bank. Check the statement.',
    'Un pago anterior de este importe se marcó a mano como rechazado, devuelto o revertido, no por el banco. Revise el extracto.',
  ),
  difference: text(
    'Só a diferença: de {due}, {covered} já estão pagos ou em outro lote.',
    'Only the difference: of {due}, {covered} is already paid or in another batch.',
    'Solo la diferencia: de {due}, {covered} ya están pagados o en otro lote.',
  ),
  'boleto-overdue': text(
    'O boleto vence em {day}, antes do pagamento. O banco pode cobrar juros ou recusá-lo.',
    'The boleto falls due on {day}, before the payment. The bank may charge interest or refuse it.',
    'El boleto vence el {day}, antes del pago. El banco puede cobrar intereses o rechazarlo.',
  ),
  'boleto-amount': text(
    'O valor a pagar difere do valor do boleto, que é {amount}.',
    "The amount to pay differs from the boleto's, which is {amount}.",
    'El importe a pagar difiere del del boleto, que es {amount}.',
  ),
  'past-date': text(
    '{day} já passou. O próximo dia útil é {next}.',
    '{day} has passed. The next business day is {next}.',
    'El {day} ya pasó. El próximo día hábil es el {next}.',
  ),
  'not-business-day': text(
    'Os bancos não abrem em {day}. O próximo dia útil é {next}.',
    'Banks are closed on {day}. The next business day is {next}.',
    'Los bancos no abren el {day}. El próximo día hábil es el {next}.',
  ),
  'account-inactive': text(
    'A conta pagadora está inativa.',
    'The paying account is inactive.',
    'La cuenta pagadora está inactiva.',
  ),
  'changed-since': text(
    'Pagamentos cujo documento ou dados bancários mudaram depois da conferência: {count}. Atualize o rascunho.',
    'Payments whose document or bank data changed after they were checked: {count}. Refresh the draft.',
    'Pagos cuyo documento o datos bancarios cambiaron después de la revisión: {count}. Actualice el borrador.',
  ),
  'after-fifth-working-day': text(
    'Pagamento em atraso: o prazo do salário desta competência é o quinto dia útil, {day} (CLT, art. 459).',
    "Late payment: this month's salary is due by the fifth working day, {day} (CLT, art. 459).",
    'Pago atrasado: el salario de este período vence el quinto día hábil, {day} (CLT, art. 459).',
  ),
  'repeated-file': text(
    'Este mesmo arquivo já gerou o lote {number}.',
    'This same file has already made batch {number}.',
    'Este mismo archivo ya generó el lote {number}.',
  ),
};

export const words = {
  payments: text('Pagamentos', 'Payments', 'Pagos'),
  payment: text('Pagamento', 'Payment', 'Pago'),
  batches: text('Lotes de pagamento', 'Payment batches', 'Lotes de pago'),
  batch: text('Lote de pagamento', 'Payment batch', 'Lote de pago'),
  receipts: text('Comprovantes de pagamento', 'Payment receipts', 'Comprobantes de pago'),
  personalData: text(
    'Os pagamentos feitos a você, com a conta de destino e os comprovantes.',
    'The payments made to you, with the account paid and the receipts.',
    'Los pagos que se le hicieron, con la cuenta de destino y los comprobantes.',
  ),
  sheet: text('Planilha {name}', 'Spreadsheet {name}', 'Planilla {name}'),
  boletos: text('Boletos de fornecedores', 'Supplier boletos', 'Boletos de proveedores'),
  boleto: text('Boleto', 'Boleto', 'Boleto'),
  reprocessing: text('Reprocessamento', 'Reprocessing', 'Reproceso'),
  someoneElse: text('outra pessoa', 'someone else', 'otra persona'),
  unknownAuthor: text('autor não identificado', 'an unknown author', 'autor no identificado'),
  amountChanged: text(
    'O valor mudou de {before} para {after}.',
    'The amount changed from {before} to {after}.',
    'El importe cambió de {before} a {after}.',
  ),
  bankDataChanged: text('Os dados bancários mudaram.', 'The bank data changed.', 'Los datos bancarios cambiaron.'),
  leftOut: text('Retirados do lote: {count}.', 'Left out: {count}.', 'Retirados del lote: {count}.'),
  broughtBack: text('De volta ao lote: {count}.', 'Brought back: {count}.', 'De vuelta al lote: {count}.'),
  refreshed: text(
    'Valores e dados bancários atualizados.',
    'Amounts and bank data refreshed.',
    'Importes y datos bancarios actualizados.',
  ),
  rescheduled: text(
    'Data ou conta pagadora alterada.',
    'Date or paying account changed.',
    'Fecha o cuenta pagadora cambiada.',
  ),
  redirected: text(
    'Outros dados bancários para {name}.',
    'Other bank data for {name}.',
    'Otros datos bancarios para {name}.',
  ),
  settledElsewhere: text('Pago fora do portal.', 'Paid elsewhere.', 'Pagado por otro medio.'),
  replacementDropped: text(
    'O reprocessamento não seguiu.',
    'The reprocessing did not go ahead.',
    'El reproceso no siguió.',
  ),
  stopped: text(
    'Interrompido: o banco aceitou a referência anterior, {reference}.',
    'Stopped: the bank took up the earlier reference, {reference}.',
    'Detenido: el banco aceptó la referencia anterior, {reference}.',
  ),
  'late-payment': text(
    'O banco aceitou esta referência depois de ela ser dada como perdida. Nenhum outro pagamento deste valor saiu.',
    'The bank took up this reference after it had been given up. No other payment of it has left.',
    'El banco aceptó esta referencia después de darla por perdida. No salió ningún otro pago de este importe.',
  ),
  'paid-twice': text(
    'Pagamento em dobro: o banco aceitou esta referência, e outro pagamento do mesmo valor já saiu. Cancele-o no banco ou peça a devolução.',
    'Paid twice: the bank took up this reference, and another payment of the same debt has already left. Cancel it at the bank, or ask for the money back.',
    'Pago doble: el banco aceptó esta referencia, y ya salió otro pago del mismo importe. Cancélelo en el banco o pida la devolución.',
  ),
  alertDismissed: text('Alerta resolvido: {reason}', 'Alert resolved: {reason}', 'Alerta resuelta: {reason}'),
  becomes: text(
    'O pagamento a {name} passa a constar como {state}.',
    'The payment to {name} becomes {state}.',
    'El pago a {name} queda {state}.',
  ),
  standsAs: text(
    'O pagamento a {name} continua {state}.',
    'The payment to {name} stays {state}.',
    'El pago a {name} sigue {state}.',
  ),
  takenUpLate: text(
    'Atenção: o pagamento a {name} havia sido dado como perdido, e passa a constar como {state}. Se o novo pagamento ainda não saiu, ele é interrompido; se saiu, é pagamento em dobro.',
    'Warning: the payment to {name} had been given up, and becomes {state}. If its replacement has not left, that is stopped; if it has, this is paid twice.',
    'Atención: el pago a {name} se había dado por perdido, y queda {state}. Si el nuevo pago aún no salió, se detiene; si salió, es un pago doble.',
  ),
  statementLine: text(
    'Lote {number} · pagamentos: {count}',
    'Batch {number} · payments: {count}',
    'Lote {number} · pagos: {count}',
  ),
  amount: text('Valor', 'Amount', 'Importe'),
  reason: text('Motivo', 'Reason', 'Motivo'),
  state: text('Situação', 'State', 'Estado'),
  digest: text(
    'Resumo do que foi aprovado (SHA-256)',
    'Digest of what was approved (SHA-256)',
    'Resumen de lo aprobado (SHA-256)',
  ),
  moreProblems: text('E mais {count}.', 'And {count} more.', 'Y {count} más.'),
} satisfies Record<string, Text>;

export const refuse = refusalsFrom({
  PAYMENT_BATCH_WRONG_STATE: {
    status: 409,
    detail: text(
      'O lote está {state}, e não aceita esta ação.',
      'The batch is {state}, and does not take this action.',
      'El lote está {state} y no admite esta acción.',
    ),
  },
  PAYMENT_WRONG_STATE: {
    status: 409,
    detail: text(
      'O pagamento está {state}, e não aceita esta ação.',
      'The payment is {state}, and does not take this action.',
      'El pago está {state} y no admite esta acción.',
    ),
  },
  NO_DOCUMENTS_TO_PAY: {
    status: 422,
    detail: text(
      'Não há documentos publicados desta empresa, competência e tipo.',
      'There are no published documents of this company, month and type.',
      'No hay documentos publicados de esta empresa, período y tipo.',
    ),
  },
  NOTHING_TO_PAY: {
    status: 409,
    detail: text(
      'Não há o que pagar, e nenhum lote foi criado. {name}: {reason}',
      'There is nothing to pay, and no batch was made. {name}: {reason}',
      'No hay nada que pagar y no se creó ningún lote. {name}: {reason}',
    ),
  },
  NOT_PAYABLE: {
    status: 409,
    detail: text(
      'Nada foi salvo. {name}: {reason}',
      'Nothing was saved. {name}: {reason}',
      'No se guardó nada. {name}: {reason}',
    ),
  },
  TOO_MANY_PAYMENTS: {
    status: 422,
    detail: text(
      'Um lote leva até {most} pagamentos.',
      'A batch takes up to {most} payments.',
      'Un lote admite hasta {most} pagos.',
    ),
  },
  PAYMENT_BATCH_EMPTY: {
    status: 422,
    detail: text(
      'O lote precisa de pelo menos um pagamento.',
      'A batch needs at least one payment.',
      'El lote necesita al menos un pago.',
    ),
  },
  PAYMENTS_HAVE_ERRORS: {
    status: 422,
    detail: text(
      'Pagamentos com erro: {count}. Corrija-os ou retire-os do lote. {name}: {reason}',
      'Payments with an error: {count}. Mend them or leave them out. {name}: {reason}',
      'Pagos con error: {count}. Corríjalos o retírelos del lote. {name}: {reason}',
    ),
  },
  PAYMENTS_CHANGED: {
    status: 409,
    detail: text(
      'Pagamentos que mudaram depois da conferência: {count}. Atualize o lote, em rascunho. {name}: {reason}',
      'Payments that changed after they were checked: {count}. Refresh the batch, as a draft. {name}: {reason}',
      'Pagos que cambiaron después de la revisión: {count}. Actualice el lote, en borrador. {name}: {reason}',
    ),
  },
  PAYMENT_DATE_INVALID: { status: 422, field: 'paymentDate', detail: text('{reason}', '{reason}', '{reason}') },
  PAID_IN_THE_FUTURE: {
    status: 422,
    field: 'paidOn',
    detail: text(
      'A data do pagamento ainda não chegou.',
      'The day of the payment has not come yet.',
      'La fecha del pago aún no llegó.',
    ),
  },
  PAYING_ACCOUNT_UNFIT: {
    status: 422,
    field: 'payingAccountId',
    detail: text(
      'Escolha uma conta pagadora ativa da mesma empresa.',
      'Choose an active paying account of the same company.',
      'Elija una cuenta pagadora activa de la misma empresa.',
    ),
  },
  SECOND_PERSON_REQUIRED: {
    status: 403,
    detail: text(
      'Quem preparou, alterou ou enviou um lote para aprovação não pode aprová-lo.',
      'Whoever prepared, edited or submitted a batch cannot approve it.',
      'Quien preparó, cambió o envió un lote a aprobación no puede aprobarlo.',
    ),
  },
  OWN_PAYMENT: {
    status: 403,
    detail: text(
      'O lote paga a você um valor ou uma conta que não vêm da folha e do cadastro, ou repete um pagamento seu desfeito à mão. Outra pessoa precisa aprová-lo.',
      'The batch pays you an amount, or into an account, that does not come from the payroll and the record, or repeats a payment to you that was undone by hand. Someone else must approve it.',
      'El lote le paga un importe, o en una cuenta, que no vienen de la nómina y del registro, o repite un pago suyo deshecho a mano. Otra persona debe aprobarlo.',
    ),
  },
  PAYMENT_BATCH_CHANGED: {
    status: 409,
    detail: text(
      'O lote mudou desde que você o abriu. Confira-o de novo antes de aprovar.',
      'The batch has changed since you opened it. Check it again before approving.',
      'El lote cambió desde que lo abrió. Revíselo de nuevo antes de aprobar.',
    ),
  },
  PAYING_ACCOUNT_CHANGED: {
    status: 409,
    detail: text(
      'O banco, a agência ou o número da conta pagadora mudou depois da aprovação. Devolva o lote e aprove-o de novo.',
      "The paying account's bank, agency or number changed after the approval. Send the batch back and approve it again.",
      'El banco, la agencia o el número de la cuenta pagadora cambió tras la aprobación. Devuelva el lote y apruébelo de nuevo.',
    ),
  },
  DESTINATION_INVALID: { status: 422, detail: text('{name}: {reason}', '{name}: {reason}', '{name}: {reason}') },
  BOLETO_HAS_NO_ACCOUNT: {
    status: 422,
    detail: text(
      'Um boleto é pago pelo código de barras, e não em uma conta.',
      'A boleto is paid by its barcode, not into an account.',
      'Un boleto se paga por su código de barras, no en una cuenta.',
    ),
  },
  BOLETO_UNREADABLE: {
    status: 422,
    field: 'line',
    detail: text('Boleto {position}: {reason}', 'Boleto {position}: {reason}', 'Boleto {position}: {reason}'),
  },
  BOLETO_AMOUNT_REQUIRED: {
    status: 422,
    field: 'amount',
    detail: text(
      'O boleto {position} não traz valor. Informe quanto pagar.',
      'Boleto {position} has no amount. Say how much to pay.',
      'El boleto {position} no trae importe. Indique cuánto pagar.',
    ),
  },
  BOLETO_REPEATED: {
    status: 422,
    field: 'line',
    detail: text(
      'O boleto {position} repete o boleto {first}.',
      'Boleto {position} repeats boleto {first}.',
      'El boleto {position} repite el boleto {first}.',
    ),
  },
  PAYMENT_SHEET_INVALID: {
    status: 422,
    field: 'file',
    detail: text(
      'Nenhum lote foi criado. Corrija a planilha e envie de novo. {problems}',
      'No batch was made. Mend the spreadsheet and send it again. {problems}',
      'No se creó ningún lote. Corrija la planilla y envíela de nuevo. {problems}',
    ),
  },
  REPROCESSING_MIXED: {
    status: 422,
    detail: text(
      'Reprocesse juntos só pagamentos da mesma empresa e finalidade, cada um uma vez.',
      'Reprocess together only payments of one company and purpose, each once.',
      'Reprocese juntos solo pagos de la misma empresa y finalidad, cada uno una vez.',
    ),
  },
  NO_PAYMENT_ALERT: {
    status: 409,
    detail: text(
      'Este pagamento não tem alerta em aberto.',
      'This payment has no open alert.',
      'Este pago no tiene una alerta abierta.',
    ),
  },
  PAYMENT_AT_THE_BANK: {
    status: 409,
    detail: text(
      'Um pagamento a {name} está no banco, aguardando confirmação. Espere o retorno para excluir.',
      'A payment to {name} is at the bank, awaiting confirmation. Wait for the return before deleting.',
      'Un pago a {name} está en el banco, esperando confirmación. Espere el retorno para eliminar.',
    ),
  },
  COMPANY_HAS_PAYMENTS: {
    status: 409,
    detail: text(
      'A empresa tem pagamentos feitos, e esses registros são guardados. Desative-a em vez de excluir.',
      'The company has made payments, and those records are kept. Disable it instead of deleting it.',
      'La empresa tiene pagos hechos, y esos registros se conservan. Desactívela en lugar de eliminarla.',
    ),
  },
});

export const paymentNotices = {
  paid: {
    type: 'payment-made',
    topic: 'documents',
    title: text('Seu pagamento foi feito', 'You have been paid', 'Su pago fue realizado'),
    body: text(
      'O comprovante já está no portal: {title}.',
      'The receipt is in the portal: {title}.',
      'El comprobante ya está en el portal: {title}.',
    ),
  },
  awaitsApproval: {
    type: 'payment-batch-submitted',
    topic: 'tasks',
    title: text('Lote de pagamento para aprovar', 'A payment batch to approve', 'Lote de pago para aprobar'),
    body: text(
      '{name} enviou o lote {number} para aprovação.',
      '{name} submitted batch {number} for approval.',
      '{name} envió el lote {number} a aprobación.',
    ),
  },
  approved: {
    type: 'payment-batch-approved',
    topic: 'tasks',
    title: text('Lote de pagamento aprovado', 'Payment batch approved', 'Lote de pago aprobado'),
    body: text(
      '{name} aprovou o lote {number}. Falta gerar a remessa.',
      '{name} approved batch {number}. Its remittance is still to be made.',
      '{name} aprobó el lote {number}. Falta generar la remesa.',
    ),
  },
  sentBack: {
    type: 'payment-batch-sent-back',
    topic: 'tasks',
    title: text('Lote de pagamento devolvido', 'Payment batch sent back', 'Lote de pago devuelto'),
    body: text(
      '{name} devolveu o lote {number} para ajustes.',
      '{name} sent batch {number} back for changes.',
      '{name} devolvió el lote {number} para ajustes.',
    ),
  },
  late: {
    type: 'payment-taken-up-late',
    topic: 'security',
    title: text('Risco de pagamento em dobro', 'Risk of paying twice', 'Riesgo de pago doble'),
    body: text(
      'O banco aceitou pagamentos que haviam sido dados como perdidos: {count}. Confira agora.',
      'The bank took up payments that had been given up: {count}. Check them now.',
      'El banco aceptó pagos que se habían dado por perdidos: {count}. Revíselos ahora.',
    ),
  },
} satisfies Record<string, Notice>;

export const acts = {
  'payment-batch.created': text('Lote de pagamento criado', 'Payment batch made', 'Lote de pago creado'),
  'payment-batch.edited': text('Lote de pagamento alterado', 'Payment batch edited', 'Lote de pago cambiado'),
  'payment-batch.submitted': text(
    'Lote enviado para aprovação',
    'Batch submitted for approval',
    'Lote enviado a aprobación',
  ),
  'payment-batch.approved': text('Lote de pagamento aprovado', 'Payment batch approved', 'Lote de pago aprobado'),
  'payment-batch.sent-back': text('Lote de pagamento devolvido', 'Payment batch sent back', 'Lote de pago devuelto'),
  'payment-batch.cancelled': text('Lote de pagamento cancelado', 'Payment batch cancelled', 'Lote de pago cancelado'),
  'payment-batch.sent': text('Remessa do lote gerada', "Batch's remittance made", 'Remesa del lote generada'),
  'payment-batch.viewed': text('Pagamentos do lote consultados', "Batch's payments read", 'Pagos del lote consultados'),
  'payment-batch.receipt-opened': text(
    'Comprovante do lote aberto',
    "Batch's receipt opened",
    'Comprobante del lote abierto',
  ),
  'payment.viewed': text('Pagamento consultado', 'Payment read', 'Pago consultado'),
  'payment.marked': text(
    'Situação do pagamento registrada à mão',
    "Payment's state recorded by hand",
    'Estado del pago registrado a mano',
  ),
  'payment.cancelled': text('Pagamento cancelado', 'Payment cancelled', 'Pago cancelado'),
  'payment.taken-up-late': text(
    'Pagamento aceito pelo banco depois de dado como perdido',
    'Payment taken up by the bank after being given up',
    'Pago aceptado por el banco después de darse por perdido',
  ),
  'payment.alert-dismissed': text('Alerta de pagamento resolvido', 'Payment alert resolved', 'Alerta de pago resuelta'),
  'payment.receipt-added': text('Comprovante anexado', 'Receipt attached', 'Comprobante adjuntado'),
  'payment.receipt-opened': text(
    'Comprovante de pagamento aberto',
    'Payment receipt opened',
    'Comprobante de pago abierto',
  ),
};
