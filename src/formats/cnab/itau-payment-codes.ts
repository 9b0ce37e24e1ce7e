import { text } from '../../rules/language.ts';
import { advice, type CodeTable } from './advice.ts';
import { alike, sharedPaymentCodes } from './payment-codes.ts';

export const itauPaymentCodes: CodeTable = {
  ...sharedPaymentCodes,
  ...alike(
    ['FC', 'FD'],
    [
      'paid',
      text(
        'Pagamento efetuado por meio de financiamento.',
        'The payment was made through financing.',
        'Pago realizado mediante financiación.',
      ),
    ],
  ),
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
  ...alike(
    ['AE', 'LA'],
    [
      'scheduled',
      text('A data do pagamento foi alterada.', 'The payment date was changed.', 'Se cambió la fecha del pago.'),
      advice.wait,
    ],
  ),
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
