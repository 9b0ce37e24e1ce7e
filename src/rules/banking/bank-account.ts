import { type Text, text } from '../language.ts';
import { mod10 } from './check-digits.ts';

export const itau = '341';

/** The banks that most payrolls meet. A number that is not here may still be a bank's. */
export const bankNames: Readonly<Record<string, string>> = {
  '001': 'Banco do Brasil',
  '003': 'Banco da Amazônia',
  '004': 'Banco do Nordeste',
  '021': 'Banestes',
  '033': 'Santander',
  '037': 'Banpará',
  '041': 'Banrisul',
  '047': 'Banese',
  '070': 'BRB',
  '077': 'Inter',
  '085': 'Ailos',
  '104': 'Caixa',
  '136': 'Unicred',
  '197': 'Stone',
  '208': 'BTG Pactual',
  '212': 'Original',
  '237': 'Bradesco',
  '246': 'ABC Brasil',
  '260': 'Nubank',
  '290': 'PagBank',
  '318': 'BMG',
  '323': 'Mercado Pago',
  '336': 'C6 Bank',
  '341': 'Itaú',
  '380': 'PicPay',
  '389': 'Mercantil do Brasil',
  '403': 'Cora',
  '422': 'Safra',
  '623': 'Pan',
  '655': 'BV',
  '707': 'Daycoval',
  '745': 'Citibank',
  '748': 'Sicredi',
  '756': 'Sicoob',
};

export const bankName = (bank: string): string | null => bankNames[bank] ?? null;

/** `341 Itaú`, or the number alone. */
export const formatBank = (bank: string): string => `${bank} ${bankName(bank) ?? ''}`.trim();

export interface BankAccount {
  bank: string;
  /** At least four digits. */
  agency: string;
  agencyDigit: string | null;
  /** At least five digits. */
  account: string;
  accountDigit: string;
}

export const accountFaults = {
  'no-bank': text('Falta o número do banco.', "The bank's number is missing.", 'Falta el número del banco.'),
  bank: text(
    'O número do banco tem três dígitos, como 341.',
    "A bank's number has three digits, such as 341.",
    'El número del banco tiene tres dígitos, como 341.',
  ),
  'no-agency': text('Falta a agência.', 'The agency is missing.', 'Falta la agencia.'),
  agency: text(
    'A agência tem até quatro dígitos. Se houver dígito verificador, separe-o com hífen: 1234-5.',
    'An agency has up to four digits. Put a hyphen before any check digit: 1234-5.',
    'La agencia tiene hasta cuatro dígitos. Si hay dígito verificador, sepárelo con guion: 1234-5.',
  ),
  'no-account': text('Falta o número da conta.', "The account's number is missing.", 'Falta el número de la cuenta.'),
  account: text(
    'Escreva a conta com o dígito, como 12345-6: até doze dígitos antes do hífen, ou seis no Itaú.',
    'Write the account with its check digit, as in 12345-6: up to twelve digits before the hyphen, or six at Itaú.',
    'Escriba la cuenta con su dígito, como 12345-6: hasta doce dígitos antes del guion, o seis en Itaú.',
  ),
  'account-digit': text(
    'O dígito não confere com a agência e a conta do Itaú. Confira os três.',
    'The check digit does not match the Itaú agency and account. Check all three.',
    'El dígito no coincide con la agencia y la cuenta de Itaú. Revise los tres.',
  ),
} satisfies Record<string, Text>;
export type AccountFault = keyof typeof accountFaults;

export const itauAccountDigit = (agency: string, account: string): string => mod10(agency + account);

const widened = (digits: string, width: number): string => digits.replace(/^0+/, '').padStart(width, '0');
const bare = (value: string | null): string => (value ?? '').replace(/[\s.]/g, '').toUpperCase();

/** An account as people write it. Without a hyphen, the account's last character is its digit. Only Itaú's digit is checked. */
export function readBankAccount(
  written: Record<'bank' | 'agency' | 'account', string | null>,
): BankAccount | { fault: AccountFault } {
  const [bankText, agencyText, accountText] = [bare(written.bank), bare(written.agency), bare(written.account)];
  if (!bankText) return { fault: 'no-bank' };
  if (!/^\d{1,3}$/.test(bankText) || Number(bankText) === 0) return { fault: 'bank' };
  const bank = bankText.padStart(3, '0');

  if (!agencyText) return { fault: 'no-agency' };
  // Five digits in a row could be an agency padded with a zero, or one followed by its digit.
  const [, agencyNumber, agencyDigit = null] = /^(\d{1,4})(?:-([\dXP]))?$/.exec(agencyText) ?? [];
  if (!agencyNumber || Number(agencyNumber) === 0) return { fault: 'agency' };
  const agency = widened(agencyNumber, 4);

  if (!accountText) return { fault: 'no-account' };
  const [, accountNumber = '', accountDigit] = /^(\d+)-?([\dXP])$/.exec(accountText) ?? [];
  const account = widened(accountNumber, 5);
  if (!accountDigit || Number(account) === 0 || account.length > (bank === itau ? 6 : 12)) return { fault: 'account' };
  if (bank === itau && account.length === 5 && accountDigit !== itauAccountDigit(agency, account))
    return { fault: 'account-digit' };
  return { bank, agency, agencyDigit, account, accountDigit };
}

export const formatAgency = ({ agency, agencyDigit }: Pick<BankAccount, 'agency' | 'agencyDigit'>): string =>
  agencyDigit ? `${agency}-${agencyDigit}` : agency;

export const formatAccount = ({ account, accountDigit }: Pick<BankAccount, 'account' | 'accountDigit'>): string =>
  `${account}-${accountDigit}`;

/** `341 Itaú · 0057 / 12345-7` */
export const formatBankAccount = (account: BankAccount): string =>
  `${formatBank(account.bank)} · ${formatAgency(account)} / ${formatAccount(account)}`;
