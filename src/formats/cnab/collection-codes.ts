import { text } from '../../rules/language.ts';
import { advice, type CodeTable } from './advice.ts';

export const febrabanOccurrences: CodeTable = {
  '02': [
    'registered',
    text(
      'Boleto registrado: já pode ser pago.',
      'The boleto is registered, and can be paid.',
      'Boleto registrado: ya puede pagarse.',
    ),
  ],
  '03': [
    'denied',
    text(
      'O banco recusou o registro do boleto.',
      'The bank refused to register the boleto.',
      'El banco rechazó el registro del boleto.',
    ),
    advice.reissue,
  ],
  '06': ['paid', text('Boleto pago.', 'The boleto was paid.', 'Boleto pagado.')],
  '09': [
    'denied',
    text(
      'Boleto baixado: não pode mais ser pago.',
      'The boleto was written off, and can no longer be paid.',
      'Boleto dado de baja: ya no puede pagarse.',
    ),
    advice.reissue,
  ],
  '11': ['registered', text('O boleto continua em aberto.', 'The boleto is still open.', 'El boleto sigue abierto.')],
  '14': ['registered', text('O vencimento foi alterado.', 'The due date was changed.', 'Se cambió el vencimiento.')],
};

export const itauOccurrences: CodeTable = {
  ...febrabanOccurrences,
  '08': ['paid', text('Boleto pago em cartório.', "The boleto was paid at a notary's.", 'Boleto pagado en notaría.')],
  '10': [
    'unknown',
    text(
      'Baixado por ter sido pago de outra forma.',
      'Written off as having been paid another way.',
      'Dado de baja por haberse pagado de otra forma.',
    ),
    advice.statement,
  ],
  '15': [
    'remark',
    text('O banco recusou a baixa.', 'The bank refused the write-off.', 'El banco rechazó la baja.'),
    advice.site,
  ],
  '16': [
    'remark',
    text('O banco recusou a instrução.', 'The bank refused the instruction.', 'El banco rechazó la instrucción.'),
    advice.site,
  ],
  '17': [
    'remark',
    text('O banco recusou a alteração.', 'The bank refused the change.', 'El banco rechazó el cambio.'),
    advice.site,
  ],
  '26': [
    'remark',
    text('O banco cobrou uma tarifa.', 'The bank charged a fee.', 'El banco cobró una tarifa.'),
    advice.statement,
  ],
  '27': [
    'remark',
    text('O banco cobrou uma tarifa.', 'The bank charged a fee.', 'El banco cobró una tarifa.'),
    advice.statement,
  ],
  '28': [
    'remark',
    text('O banco cobrou uma tarifa.', 'The bank charged a fee.', 'El banco cobró una tarifa.'),
    advice.statement,
  ],
  '29': [
    'remark',
    text('O banco cobrou uma tarifa.', 'The bank charged a fee.', 'El banco cobró una tarifa.'),
    advice.statement,
  ],
  '30': [
    'remark',
    text('O banco cobrou uma tarifa.', 'The bank charged a fee.', 'El banco cobró una tarifa.'),
    advice.statement,
  ],
};

/** Why a registration was refused: they follow occurrence 03. */
export const itauRejections: CodeTable = {
  '03': [
    'fault',
    text('CEP inválido ou não atendido.', 'The CEP is invalid or not served.', 'CEP inválido o sin cobertura.'),
    advice.payer,
  ],
  '11': [
    'fault',
    text('CEP inválido ou não atendido.', 'The CEP is invalid or not served.', 'CEP inválido o sin cobertura.'),
    advice.payer,
  ],
  '13': [
    'fault',
    text('CEP inválido ou não atendido.', 'The CEP is invalid or not served.', 'CEP inválido o sin cobertura.'),
    advice.payer,
  ],
  '04': ['fault', text('Estado (UF) inválido.', 'The state is invalid.', 'Estado (UF) inválido.'), advice.payer],
  '05': [
    'fault',
    text(
      'Vencimento fora do prazo aceito.',
      'The due date is outside the accepted term.',
      'Vencimiento fuera del plazo aceptado.',
    ),
    advice.reissue,
  ],
  '08': [
    'fault',
    text('Falta o nome do pagador.', "The payer's name is missing.", 'Falta el nombre del pagador.'),
    advice.payer,
  ],
  '10': [
    'fault',
    text('Falta o endereço do pagador.', "The payer's street is missing.", 'Falta la dirección del pagador.'),
    advice.payer,
  ],
  '14': [
    'fault',
    text(
      'Nosso número repetido ou fora da faixa.',
      "The boleto's number is repeated or out of range.",
      'Número del boleto repetido o fuera del rango.',
    ),
    advice.wallet,
  ],
  '15': [
    'fault',
    text(
      'Nosso número repetido ou fora da faixa.',
      "The boleto's number is repeated or out of range.",
      'Número del boleto repetido o fuera del rango.',
    ),
    advice.wallet,
  ],
  '42': [
    'fault',
    text(
      'Nosso número repetido ou fora da faixa.',
      "The boleto's number is repeated or out of range.",
      'Número del boleto repetido o fuera del rango.',
    ),
    advice.wallet,
  ],
  '22': [
    'fault',
    text('Carteira não permitida.', 'The wallet is not allowed.', 'Cartera no permitida.'),
    advice.wallet,
  ],
  '37': [
    'fault',
    text('CPF ou CNPJ do pagador inválido.', "The payer's CPF or CNPJ is invalid.", 'CPF o CNPJ del pagador inválido.'),
    advice.payer,
  ],
};
