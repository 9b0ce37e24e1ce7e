import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text, verbatim } from '../../../rules/language.ts';

const fault = verbatim('{fault}');

export const refuse = refusalsFrom({
  PAYING_ACCOUNT_BANK: { status: 422, field: 'bank', detail: fault },
  PAYING_ACCOUNT_AGENCY: { status: 422, field: 'agency', detail: fault },
  PAYING_ACCOUNT_NUMBER: { status: 422, field: 'account', detail: fault },
  PAYING_ACCOUNT_EXISTS: {
    status: 409,
    field: 'account',
    detail: text(
      'Esta conta já está cadastrada.',
      'This account is already registered.',
      'Esta cuenta ya está registrada.',
    ),
  },
  PAYING_ACCOUNT_AGREEMENT: {
    status: 422,
    field: 'agreement',
    detail: text(
      'Informe o código do convênio de pagamentos, que o banco fornece.',
      'Give the code of the payments agreement, which the bank supplies.',
      'Indique el código del convenio de pagos, que entrega el banco.',
    ),
  },
  PAYING_ACCOUNT_WALLET: {
    status: 422,
    field: 'wallet',
    detail: text(
      'Boletos só são emitidos por uma conta do Itaú com cinco dígitos antes do hífen.',
      'Boletos are only issued from an Itaú account with five digits before its hyphen.',
      'Los boletos solo se emiten desde una cuenta de Itaú con cinco dígitos antes del guion.',
    ),
  },
  PAYING_ACCOUNT_RANGE: {
    status: 422,
    field: 'lastOurNumber',
    detail: text(
      'Para emitir boletos, informe a carteira e a faixa de números, do menor para o maior.',
      'To issue boletos, give the wallet and the range of numbers, from lowest to highest.',
      'Para emitir boletos, indique la cartera y el rango de números, de menor a mayor.',
    ),
  },
  PAYING_ACCOUNT_PIX_KEY: {
    status: 422,
    field: 'pixKey',
    detail: text(
      'Informe o tipo da chave Pix e uma chave válida desse tipo.',
      'Give the type of the Pix key, and a valid key of that type.',
      'Indique el tipo de la clave Pix y una clave válida de ese tipo.',
    ),
  },
  FILE_SEQUENCE_USED: {
    status: 409,
    field: 'nextSequence',
    detail: text(
      'Já existe a remessa número {sequence}. O próximo número tem de ser maior.',
      'Remittance number {sequence} exists already. The next number must be higher.',
      'Ya existe la remesa número {sequence}. El próximo número debe ser mayor.',
    ),
  },
  FILE_SEQUENCE_SPENT: {
    status: 409,
    detail: text(
      'A conta {name} chegou à remessa 999999, a última que o layout permite.',
      'The account {name} has reached remittance 999999, the last that the layout allows.',
      'La cuenta {name} llegó a la remesa 999999, la última que permite el formato.',
    ),
  },
  PAYING_ACCOUNT_INACTIVE: {
    status: 409,
    detail: text(
      'A conta {name} está inativa. Ative-a ou escolha outra.',
      'The account {name} is inactive. Make it active, or choose another.',
      'La cuenta {name} está inactiva. Actívela o elija otra.',
    ),
  },
  PAYING_ACCOUNT_DOES_NOT_COLLECT: {
    status: 409,
    detail: text(
      'A conta {name} não emite boletos. Informe nela a carteira e a faixa de números do Itaú.',
      "The account {name} issues no boletos. Give it Itaú's wallet and range of numbers.",
      'La cuenta {name} no emite boletos. Indique en ella la cartera y el rango de números de Itaú.',
    ),
  },
  OUR_NUMBERS_SPENT: {
    status: 409,
    detail: text(
      'Números de boleto que restam na conta {name}: {left}. Peça outra faixa ao banco e cadastre-a na conta.',
      'Boleto numbers left in the account {name}: {left}. Ask the bank for another range, and add it to the account.',
      'Números de boleto que quedan en la cuenta {name}: {left}. Pida otro rango al banco y regístrelo en la cuenta.',
    ),
  },
});

export const acts = {
  'paying-account.added': text(
    'Cadastrou uma conta pagadora',
    'Added a paying account',
    'Registró una cuenta pagadora',
  ),
  'paying-account.edited': text(
    'Alterou uma conta pagadora',
    'Changed a paying account',
    'Modificó una cuenta pagadora',
  ),
  'remittance.issued': text('Gerou uma remessa', 'Made a remittance', 'Generó una remesa'),
  'remittance.downloaded': text('Baixou uma remessa', 'Downloaded a remittance', 'Descargó una remesa'),
};

export const lineReasons = {
  UNKNOWN_BANK: text(
    'Nenhuma conta pagadora ao seu alcance é do banco {bank}. Nada muda.',
    'No paying account within your reach is at bank {bank}. Nothing changes.',
    'Ninguna cuenta pagadora a su alcance es del banco {bank}. Nada cambia.',
  ),
  UNKNOWN_ACCOUNT: text(
    'A conta {agency} / {account} não é uma conta pagadora ao seu alcance. Nada muda.',
    'The account {agency} / {account} is not a paying account within your reach. Nothing changes.',
    'La cuenta {agency} / {account} no es una cuenta pagadora a su alcance. Nada cambia.',
  ),
  UNKNOWN_REFERENCE: text(
    'O portal não enviou nada com esta referência por esta conta. Pode ter sido feito direto no banco. Nada muda.',
    'The portal sent nothing with this reference from this account. It may have been made at the bank itself. Nothing changes.',
    'El portal no envió nada con esta referencia desde esta cuenta. Pudo hacerse directamente en el banco. Nada cambia.',
  ),
  DIFFERENT_AMOUNT: text(
    'O banco informa {said}, mas o portal enviou {sent}. Nada muda: confira no extrato do banco.',
    "The bank says {said}, but the portal sent {sent}. Nothing changes: check the bank's statement.",
    'El banco informa {said}, pero el portal envió {sent}. Nada cambia: revise el extracto del banco.',
  ),
  UNDECIDED: text(
    'A resposta do banco não define a situação. Nada muda: confira no site do banco.',
    "The bank's answer does not settle how it stands. Nothing changes: check on the bank's site.",
    'La respuesta del banco no define la situación. Nada cambia: revise en el sitio del banco.',
  ),
  REMARK: text(
    'É só um aviso do banco. Nada muda.',
    "This is only a remark of the bank's. Nothing changes.",
    'Es solo un aviso del banco. Nada cambia.',
  ),
  JUDGED: verbatim('{message}'),
};

export const words = {
  name: text('Nome', 'Name', 'Nombre'),
  bank: text('Banco', 'Bank', 'Banco'),
  agency: text('Agência', 'Agency', 'Agencia'),
  account: text('Conta', 'Account', 'Cuenta'),
  agreement: text('Convênio', 'Agreement', 'Convenio'),
  layoutVersion: text('Versão do layout', 'Layout version', 'Versión del formato'),
  nextSequence: text('Próxima remessa', 'Next remittance', 'Próxima remesa'),
  transferType: text('Tipo para TED e Pix', 'Type for TED and Pix', 'Tipo para TED y Pix'),
  address: text('Endereço', 'Address', 'Dirección'),
  wallet: text('Carteira', 'Wallet', 'Cartera'),
  firstOurNumber: text('Primeiro número de boleto', 'First boleto number', 'Primer número de boleto'),
  lastOurNumber: text('Último número de boleto', 'Last boleto number', 'Último número de boleto'),
  pixKey: text('Chave Pix', 'Pix key', 'Clave Pix'),
  active: text('Ativa', 'Active', 'Activa'),
  sequence: text('Número', 'Number', 'Número'),
  orders: text('Itens', 'Items', 'Ítems'),
  total: text('Total', 'Total', 'Total'),
  sha256: verbatim('SHA-256'),
  payingAccounts: text('Contas pagadoras', 'Paying accounts', 'Cuentas pagadoras'),
  remittances: text('Remessas', 'Remittances', 'Remesas'),
  returns: text('Retornos do banco', 'Bank returns', 'Retornos del banco'),
};
