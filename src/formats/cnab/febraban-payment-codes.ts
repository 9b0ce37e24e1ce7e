import { text } from '../../rules/language.ts';
import { advice, type CodeTable } from './advice.ts';
import { alike, sharedPaymentCodes } from './payment-codes.ts';

export const febrabanPaymentCodes: CodeTable = {
  ...sharedPaymentCodes,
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
  ...alike(
    ['01', 'HF'],
    [
      'denied',
      text('Não pago por falta de saldo.', 'Not paid, for lack of funds.', 'No pagado por falta de saldo.'),
      advice.funds,
    ],
  ),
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
  ...alike(
    ['AU', 'AV', 'AW', 'AX', 'AY'],
    [
      'fault',
      text(
        'O banco exige o endereço completo do favorecido.',
        "The bank requires the payee's full address.",
        'El banco exige la dirección completa del beneficiario.',
      ),
      advice.agreement,
    ],
  ),
  ...alike(
    ['AZ', 'BA'],
    [
      'fault',
      text(
        'Banco ou agência depositária inválidos.',
        'The depositary bank or agency is invalid.',
        'Banco o agencia depositaria inválidos.',
      ),
      advice.bank,
    ],
  ),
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
