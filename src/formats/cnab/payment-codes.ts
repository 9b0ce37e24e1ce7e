import { text } from '../../rules/language.ts';
import { advice, type CodeTable } from './advice.ts';

// The same letters mean different things at different banks: AE, AG, BE and BI do.

const shared: CodeTable = {
  '00': ['paid', text('Pagamento efetuado.', 'The payment was made.', 'Pago realizado.')],
  BD: ['scheduled', text('Pagamento agendado.', 'The payment is scheduled.', 'Pago programado.'), advice.wait],
  AH: [
    'fault',
    text(
      'Numeração das linhas do lote inválida.',
      "The batch's lines are wrongly numbered.",
      'Numeración de las líneas del lote inválida.',
    ),
    advice.bank,
  ],
  AJ: [
    'fault',
    text('Tipo de movimento inválido.', 'The kind of movement is invalid.', 'Tipo de movimiento inválido.'),
    advice.bank,
  ],
  AL: [
    'fault',
    text('Banco do favorecido inválido.', "The payee's bank is invalid.", 'Banco del beneficiario inválido.'),
    advice.account,
  ],
  AM: [
    'fault',
    text('Agência do favorecido inválida.', "The payee's agency is invalid.", 'Agencia del beneficiario inválida.'),
    advice.account,
  ],
  AN: [
    'fault',
    text('Conta do favorecido inválida.', "The payee's account is invalid.", 'Cuenta del beneficiario inválida.'),
    advice.account,
  ],
  AO: [
    'fault',
    text(
      'Nome do favorecido ausente ou inválido.',
      "The payee's name is missing or invalid.",
      'Nombre del beneficiario ausente o inválido.',
    ),
    advice.payee,
  ],
  AP: [
    'fault',
    text('Data de pagamento inválida.', 'The payment date is invalid.', 'Fecha de pago inválida.'),
    advice.date,
  ],
  AR: ['fault', text('Valor inválido.', 'The amount is invalid.', 'Importe inválido.'), advice.bank],
  BC: [
    'fault',
    text(
      'Número do pagamento no banco inválido.',
      "The bank's number for the payment is invalid.",
      'Número del pago en el banco inválido.',
    ),
    advice.bank,
  ],
  HA: [
    'denied',
    text('O banco recusou o lote inteiro.', 'The bank refused the whole batch.', 'El banco rechazó todo el lote.'),
    advice.agreement,
  ],
  TA: [
    'denied',
    text(
      'Lote recusado: os totais não conferem.',
      'The batch was refused: its totals differ.',
      'Lote rechazado: los totales no coinciden.',
    ),
    advice.bank,
  ],
};

export const itauPaymentCodes: CodeTable = {
  ...shared,
  FC: [
    'paid',
    text(
      'Pagamento efetuado por meio de financiamento.',
      'The payment was made through financing.',
      'Pago realizado mediante financiación.',
    ),
  ],
  FD: [
    'paid',
    text(
      'Pagamento efetuado por meio de financiamento.',
      'The payment was made through financing.',
      'Pago realizado mediante financiación.',
    ),
  ],
  CP: ['paid', text('Ordem de pagamento sacada.', 'The payment order was collected.', 'Orden de pago cobrada.')],
  BE: [
    'scheduled',
    text(
      'Agendado como ordem de pagamento, para saque na agência.',
      'Scheduled as a payment order, to be collected at a branch.',
      'Programado como orden de pago, para cobrar en la agencia.',
    ),
    advice.wait,
  ],
  EM: [
    'scheduled',
    text('Ordem de pagamento emitida.', 'A payment order was issued.', 'Orden de pago emitida.'),
    advice.wait,
  ],
  AE: [
    'scheduled',
    text('A data do pagamento foi alterada.', 'The payment date was changed.', 'Se cambió la fecha del pago.'),
    advice.wait,
  ],
  LA: [
    'scheduled',
    text('A data do pagamento foi alterada.', 'The payment date was changed.', 'Se cambió la fecha del pago.'),
    advice.wait,
  ],
  IR: [
    'scheduled',
    text(
      'O pagamento foi alterado no banco.',
      'The payment was changed at the bank.',
      'El pago se modificó en el banco.',
    ),
    advice.wait,
  ],
  CE: ['denied', text('Pagamento cancelado.', 'The payment was cancelled.', 'Pago cancelado.'), advice.again],
  LC: ['denied', text('Lote cancelado.', 'The batch was cancelled.', 'Lote cancelado.'), advice.again],
  NA: [
    'denied',
    text(
      'Cancelado por falta de autorização.',
      'Cancelled, as nobody authorised it.',
      'Cancelado por falta de autorización.',
    ),
    advice.authorise,
  ],
  SS: [
    'denied',
    text(
      'Cancelado por falta de saldo ou pelo limite diário.',
      'Cancelled for lack of funds, or by the daily limit.',
      'Cancelado por falta de saldo o por el límite diario.',
    ),
    advice.funds,
  ],
  NR: [
    'denied',
    text('Operação não realizada.', 'The operation was not carried out.', 'Operación no realizada.'),
    advice.bank,
  ],
  RJ: [
    'denied',
    text('O banco rejeitou o pagamento.', 'The bank rejected the payment.', 'El banco rechazó el pago.'),
    advice.again,
  ],
  HM: [
    'denied',
    text(
      'O banco recusou o cabeçalho do arquivo.',
      "The bank refused the file's header.",
      'El banco rechazó el encabezado del archivo.',
    ),
    advice.agreement,
  ],
  DV: [
    'returned',
    text(
      'O banco do favorecido devolveu o dinheiro.',
      "The payee's bank sent the money back.",
      'El banco del beneficiario devolvió el dinero.',
    ),
    advice.account,
  ],
  EX: [
    'returned',
    text(
      'A ordem de pagamento não foi sacada no prazo e voltou.',
      'The payment order was not collected in time, and came back.',
      'La orden de pago no se cobró a tiempo y volvió.',
    ),
    advice.account,
  ],
  AG: [
    'fault',
    text('Número do lote inválido.', "The batch's number is invalid.", 'Número del lote inválido.'),
    advice.bank,
  ],
  BI: [
    'fault',
    text(
      'CPF ou CNPJ do favorecido inválido para este boleto ou Pix.',
      "The payee's CPF or CNPJ is invalid for this boleto or Pix.",
      'CPF o CNPJ del beneficiario inválido para este boleto o Pix.',
    ),
    advice.payee,
  ],
  CD: [
    'fault',
    text(
      'O CPF ou CNPJ não é o do titular da conta.',
      "The CPF or CNPJ is not the account holder's.",
      'El CPF o CNPJ no es el del titular de la cuenta.',
    ),
    advice.account,
  ],
  CI: ['fault', text('CPF ou CNPJ inválido.', 'The CPF or CNPJ is invalid.', 'CPF o CNPJ inválido.'), advice.payee],
  CK: [
    'fault',
    text('Tipo de documento inválido.', 'The kind of identity number is invalid.', 'Tipo de documento inválido.'),
    advice.payee,
  ],
  CN: [
    'fault',
    text(
      'Conta não cadastrada no banco.',
      'The account is not registered at the bank.',
      'Cuenta no registrada en el banco.',
    ),
    advice.account,
  ],
  DM: [
    'fault',
    text('E-mail do favorecido inválido.', "The payee's e-mail is invalid.", 'Correo del beneficiario inválido.'),
    advice.register,
  ],
  IB: [
    'fault',
    text('Valor do boleto inválido.', "The boleto's amount is invalid.", 'Importe del boleto inválido.'),
    advice.boleto,
  ],
  II: ['fault', text('Vencimento inválido.', 'The due date is invalid.', 'Vencimiento inválido.'), advice.boleto],
  IM: [
    'fault',
    text(
      'O tipo de pagamento não combina com a forma, como TED no tipo salários.',
      'The payment type does not go with its form, as with a TED under salaries.',
      'El tipo de pago no combina con la forma, como TED en el tipo salarios.',
    ),
    advice.agreement,
  ],
  IN: [
    'fault',
    text('Banco ou agência desconhecidos.', 'The bank or agency is unknown.', 'Banco o agencia desconocidos.'),
    advice.account,
  ],
  IP: [
    'fault',
    text(
      'Dígito do código de barras inválido.',
      "The barcode's check digit is invalid.",
      'Dígito del código de barras inválido.',
    ),
    advice.boleto,
  ],
  TI: [
    'fault',
    text(
      'A titularidade da conta não confere.',
      "The account's holder is not as stated.",
      'La titularidad de la cuenta no coincide.',
    ),
    advice.account,
  ],
};

export const febrabanPaymentCodes: CodeTable = {
  ...shared,
  '03': [
    'paid',
    text(
      'Débito autorizado pela agência e efetuado.',
      'The debit was authorised by the branch, and made.',
      'Débito autorizado por la agencia y realizado.',
    ),
  ],
  BE: [
    'scheduled',
    text('O agendamento foi alterado.', 'The scheduled payment was changed.', 'Se modificó el pago programado.'),
    advice.wait,
  ],
  ZA: [
    'remark',
    text(
      'O banco trocou a agência ou a conta do favorecido.',
      "The bank replaced the payee's agency or account.",
      'El banco sustituyó la agencia o la cuenta del beneficiario.',
    ),
    advice.register,
  ],
  '01': [
    'denied',
    text('Não pago por falta de saldo.', 'Not paid, for lack of funds.', 'No pagado por falta de saldo.'),
    advice.funds,
  ],
  HF: [
    'denied',
    text('Não pago por falta de saldo.', 'Not paid, for lack of funds.', 'No pagado por falta de saldo.'),
    advice.funds,
  ],
  '02': [
    'denied',
    text('Pagamento cancelado pelo pagador.', 'The payer cancelled the payment.', 'Pago cancelado por el pagador.'),
    advice.again,
  ],
  BF: [
    'denied',
    text('O agendamento foi excluído.', 'The scheduled payment was deleted.', 'Se eliminó el pago programado.'),
    advice.again,
  ],
  BG: ['denied', text('Conta bloqueada.', 'The account is blocked.', 'Cuenta bloqueada.'), advice.account],
  AA: [
    'fault',
    text('Campos de controle inválidos.', 'The control fields are invalid.', 'Campos de control inválidos.'),
    advice.bank,
  ],
  AB: [
    'fault',
    text('Tipo de operação inválido.', 'The kind of operation is invalid.', 'Tipo de operación inválido.'),
    advice.agreement,
  ],
  AC: [
    'fault',
    text('Tipo de serviço inválido.', 'The kind of service is invalid.', 'Tipo de servicio inválido.'),
    advice.agreement,
  ],
  AD: [
    'fault',
    text('Forma de pagamento inválida.', 'The form of payment is invalid.', 'Forma de pago inválida.'),
    advice.agreement,
  ],
  AE: [
    'fault',
    text(
      'CNPJ ou CPF da empresa inválido.',
      "The company's CNPJ or CPF is invalid.",
      'CNPJ o CPF de la empresa inválido.',
    ),
    advice.agreement,
  ],
  AF: [
    'fault',
    text('Código do convênio inválido.', "The agreement's code is invalid.", 'Código del convenio inválido.'),
    advice.agreement,
  ],
  AG: [
    'fault',
    text(
      'Agência ou conta pagadora inválida.',
      'The paying agency or account is invalid.',
      'Agencia o cuenta pagadora inválida.',
    ),
    advice.agreement,
  ],
  AI: [
    'fault',
    text('Código de segmento inválido.', "The segment's code is invalid.", 'Código de segmento inválido.'),
    advice.bank,
  ],
  AK: [
    'fault',
    text('Câmara de compensação inválida.', 'The clearing house is invalid.', 'Cámara de compensación inválida.'),
    advice.bank,
  ],
  AQ: ['fault', text('Moeda inválida.', 'The currency is invalid.', 'Moneda inválida.'), advice.bank],
  AS: [
    'fault',
    text('Aviso ao favorecido inválido.', 'The notice to the payee is invalid.', 'Aviso al beneficiario inválido.'),
    advice.bank,
  ],
  AT: [
    'fault',
    text(
      'CPF ou CNPJ do favorecido inválido.',
      "The payee's CPF or CNPJ is invalid.",
      'CPF o CNPJ del beneficiario inválido.',
    ),
    advice.payee,
  ],
  AU: [
    'fault',
    text(
      'O banco exige o endereço completo do favorecido.',
      "The bank requires the payee's full address.",
      'El banco exige la dirección completa del beneficiario.',
    ),
    advice.agreement,
  ],
  AV: [
    'fault',
    text(
      'O banco exige o endereço completo do favorecido.',
      "The bank requires the payee's full address.",
      'El banco exige la dirección completa del beneficiario.',
    ),
    advice.agreement,
  ],
  AW: [
    'fault',
    text(
      'O banco exige o endereço completo do favorecido.',
      "The bank requires the payee's full address.",
      'El banco exige la dirección completa del beneficiario.',
    ),
    advice.agreement,
  ],
  AX: [
    'fault',
    text(
      'O banco exige o endereço completo do favorecido.',
      "The bank requires the payee's full address.",
      'El banco exige la dirección completa del beneficiario.',
    ),
    advice.agreement,
  ],
  AY: [
    'fault',
    text(
      'O banco exige o endereço completo do favorecido.',
      "The bank requires the payee's full address.",
      'El banco exige la dirección completa del beneficiario.',
    ),
    advice.agreement,
  ],
  AZ: [
    'fault',
    text(
      'Banco ou agência depositária inválidos.',
      'The depositary bank or agency is invalid.',
      'Banco o agencia depositaria inválidos.',
    ),
    advice.bank,
  ],
  BA: [
    'fault',
    text(
      'Banco ou agência depositária inválidos.',
      'The depositary bank or agency is invalid.',
      'Banco o agencia depositaria inválidos.',
    ),
    advice.bank,
  ],
  BB: ['fault', text('Referência inválida.', 'The reference is invalid.', 'Referencia inválida.'), advice.bank],
  PA: ['denied', text('Pix não efetivado.', 'The Pix was not carried out.', 'Pix no realizado.'), advice.again],
  PB: [
    'denied',
    text(
      'Pix interrompido por falha na instituição do favorecido.',
      "The Pix was stopped by a failure at the payee's institution.",
      'Pix interrumpido por un fallo en la institución del beneficiario.',
    ),
    advice.again,
  ],
  PC: [
    'denied',
    text(
      'A conta do favorecido está encerrada.',
      "The payee's account is closed.",
      'La cuenta del beneficiario está cerrada.',
    ),
    advice.key,
  ],
  PD: [
    'denied',
    text('Tipo de conta incorreto.', 'The kind of account is wrong.', 'Tipo de cuenta incorrecto.'),
    advice.key,
  ],
  PE: [
    'denied',
    text(
      'A conta do favorecido não aceita esta transação.',
      "The payee's account does not allow this transaction.",
      'La cuenta del beneficiario no admite esta transacción.',
    ),
    advice.key,
  ],
  PF: [
    'denied',
    text(
      'O CPF ou CNPJ não é o do dono da chave.',
      "The CPF or CNPJ is not that of the key's owner.",
      'El CPF o CNPJ no es el del dueño de la clave.',
    ),
    advice.key,
  ],
  PG: [
    'denied',
    text(
      'CPF ou CNPJ do favorecido incorreto.',
      "The payee's CPF or CNPJ is wrong.",
      'CPF o CNPJ del beneficiario incorrecto.',
    ),
    advice.payee,
  ],
  PH: [
    'denied',
    text(
      'A instituição do favorecido recusou o Pix.',
      "The payee's institution refused the Pix.",
      'La institución del beneficiario rechazó el Pix.',
    ),
    advice.key,
  ],
  PI: [
    'denied',
    text(
      'Código ISPB da instituição inválido.',
      "The institution's ISPB code is invalid.",
      'Código ISPB de la institución inválido.',
    ),
    advice.bank,
  ],
  PJ: [
    'denied',
    text('Chave Pix não cadastrada.', 'The Pix key is not registered.', 'Clave Pix no registrada.'),
    advice.key,
  ],
  PK: [
    'denied',
    text('QR code inválido ou vencido.', 'The QR code is invalid or expired.', 'Código QR inválido o vencido.'),
    advice.boleto,
  ],
  PL: [
    'denied',
    text(
      'Forma de iniciação do Pix inválida.',
      'The way of starting the Pix is invalid.',
      'Forma de iniciación del Pix inválida.',
    ),
    advice.bank,
  ],
  PM: ['denied', text('Chave Pix inválida.', 'The Pix key is invalid.', 'Clave Pix inválida.'), advice.key],
  PN: ['denied', text('Chave Pix não informada.', 'The Pix key is missing.', 'Clave Pix no informada.'), advice.key],
};
