import { text } from '../../rules/language.ts';
import { advice, type CodeTable } from './advice.ts';

/** Codes that a bank tells apart, and that mean the same to whoever reads them. */
export const alike = (codes: string[], entry: CodeTable[string]): CodeTable =>
  Object.fromEntries(codes.map((code) => [code, entry]));

/** Other letters, such as AE, AG, BE and BI, mean different things at different banks. */
export const sharedPaymentCodes: CodeTable = {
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
