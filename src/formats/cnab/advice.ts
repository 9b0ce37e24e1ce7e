import { type Text, text } from '../../rules/language.ts';
import type { BankState } from './states.ts';

/** A `fault` denies a payment unless another code says that it went ahead; a `remark` never changes anything. */
export type Effect = BankState | 'fault' | 'remark';
export type CodeTable = Readonly<Record<string, readonly [effect: Effect, meaning: Text, advice?: Text]>>;

export const advice = {
  wait: text('Aguarde o próximo retorno.', 'Wait for the next return file.', 'Espere el próximo retorno.'),
  account: text(
    'Confirme os dados bancários com o favorecido, corrija e reprocesse.',
    'Confirm the bank details with the payee, mend them and send it again.',
    'Confirme los datos bancarios con el beneficiario, corríjalos y reprocese.',
  ),
  payee: text(
    'Confira o nome e o CPF ou CNPJ do favorecido no cadastro.',
    "Check the payee's name and CPF or CNPJ in the register.",
    'Revise el nombre y el CPF o CNPJ del beneficiario en el registro.',
  ),
  key: text(
    'Confirme a chave Pix com o favorecido, corrija e reprocesse.',
    'Confirm the Pix key with the payee, mend it and send it again.',
    'Confirme la clave Pix con el beneficiario, corríjala y reprocese.',
  ),
  funds: text(
    'Ponha saldo na conta, ou ajuste o limite, e reprocesse.',
    'Fund the account, or raise its limit, and send it again.',
    'Ponga saldo en la cuenta, o ajuste el límite, y reprocese.',
  ),
  date: text(
    'Reprocesse com uma data futura, em dia útil.',
    'Send it again with a future date, on a bank day.',
    'Reprocese con una fecha futura, en día hábil.',
  ),
  again: text('Se ainda for devido, reprocesse.', 'If it is still owed, send it again.', 'Si aún se debe, reprocese.'),
  authorise: text(
    'Reprocesse e autorize o arquivo no site do banco dentro do prazo.',
    "Send it again, and authorise the file on the bank's site in time.",
    'Reprocese y autorice el archivo en el sitio del banco dentro del plazo.',
  ),
  agreement: text(
    'Confira com o banco os dados da conta pagadora e do convênio, e reprocesse.',
    'Check the paying account and its agreement with the bank, and send it again.',
    'Revise con el banco los datos de la cuenta pagadora y del convenio, y reprocese.',
  ),
  bank: text(
    'Informe este código ao banco e confirme que nada foi pago antes de reprocessar.',
    'Give the bank this code, and confirm that nothing was paid before sending it again.',
    'Informe este código al banco y confirme que nada se pagó antes de reprocesar.',
  ),
  boleto: text(
    'Confira o boleto com quem o emitiu, ou peça uma segunda via.',
    'Check the boleto with its issuer, or ask for a new one.',
    'Revise el boleto con su emisor, o pida uno nuevo.',
  ),
  register: text(
    'Atualize o cadastro para os próximos pagamentos.',
    'Update the register for later payments.',
    'Actualice el registro para los próximos pagos.',
  ),
  payer: text(
    'Corrija os dados do pagador e emita outro boleto.',
    "Mend the payer's details and issue another boleto.",
    'Corrija los datos del pagador y emita otro boleto.',
  ),
  wallet: text(
    'Confira com o banco a carteira e a faixa de números, e emita outro boleto.',
    'Check the wallet and the range of numbers with the bank, and issue another boleto.',
    'Revise con el banco la cartera y el rango de números, y emita otro boleto.',
  ),
  reissue: text(
    'Se ainda for devido, emita outro boleto.',
    'If it is still owed, issue another boleto.',
    'Si aún se debe, emita otro boleto.',
  ),
  statement: text('Confira no extrato do banco.', "Check the bank's statement.", 'Revise el extracto del banco.'),
  site: text(
    'Veja a situação do boleto no site do banco.',
    "See how the boleto stands on the bank's site.",
    'Vea la situación del boleto en el sitio del banco.',
  ),
};
