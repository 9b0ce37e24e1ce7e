import { finishPdf, ink, margin, rule, startPdf, write } from '../../../platform/server/pdf/drawing.ts';
import { formatDay, formatPeriod } from '../../../rules/calendar.ts';
import { formatTaxId } from '../../../rules/identity.ts';
import { formatMoney } from '../../../rules/money.ts';
import { receiptWidth } from '../../deliveries/server/index.ts';
import type { Destination, Method } from '../schemas.ts';
import type { Listed } from './view-payments.ts';

// A receipt is a legal document, so it keeps its Portuguese whoever asks for it.

export interface Receipt {
  title: string;
  subtitle: string;
  facts: [label: string, value: string][];
  note: string;
}

const methodNames: Record<Method, string> = {
  account: 'Crédito em conta',
  'salary-card': 'Cartão-salário',
  ted: 'TED',
  pix: 'Pix',
  boleto: 'Boleto',
  elsewhere: 'Pago fora do portal',
};

const masked = (value: string): string =>
  value.includes('@') ? value.replace(/^(.{0,2}).+@/, '$1•••@') : `•••${value.slice(-4)}`;

/** Masked, since receipts are handed to landlords, takers and courts. */
function describe({ bankNumber, agency, account, pixKey, barcode }: Destination): string | null {
  if (pixKey) return `Chave Pix ${masked(pixKey)}`;
  return account ? `Banco ${bankNumber}, agência ${agency}, conta ${masked(account)}` : barcode;
}

export function receiptOf({ row, company }: Listed): Receipt {
  const facts: [string, string | null][] = [
    ['Valor', formatMoney(row.amount)],
    ['Data do pagamento', row.paidOn && formatDay(row.paidOn)],
    ['Pagador', `${company.name} (${formatTaxId(company.taxId)})`],
    ['Favorecido', `${row.name} (${formatTaxId(row.taxId)})`],
    ['Competência', formatPeriod(row.period, 'pt-BR')],
    ['Forma', row.method && methodNames[row.method]],
    ['Destino', describe(row.destination)],
    ['Referência', row.reference],
    ['Número no banco', row.bankReference],
    ['Autenticação bancária', row.authentication],
  ];
  return {
    title: 'Comprovante de pagamento',
    subtitle: row.title['pt-BR'],
    facts: facts.filter((fact): fact is [string, string] => fact[1] !== null),
    note: row.byHand
      ? 'Pagamento declarado pela empresa, sem arquivo de retorno do banco. Este documento não é emitido pelo banco.'
      : 'Emitido pelo Crachá a partir do arquivo de retorno do banco. Este documento não é emitido pelo banco.',
  };
}

export function drawReceipt({ title, subtitle, facts, note }: Receipt): Promise<Buffer> {
  const pdf = startPdf(`${title}, ${subtitle}`, 'pt-BR');
  const width = receiptWidth;
  let y = margin + write(pdf, title, margin, margin, { width, size: 16, bold: true }) + 6;
  y += write(pdf, subtitle, margin, y, { width, size: 11, color: ink.muted }) + 16;
  for (const [at, [label, value]] of facts.entries()) {
    rule(pdf, y);
    write(pdf, label, margin, y + 9, { width: 130, color: ink.muted });
    y += write(pdf, value, margin + 140, y + 8, { width: width - 140, size: 10.5, bold: at === 0 }) + 16;
  }
  rule(pdf, y);
  write(pdf, note, margin, y + 14, { width, size: 8.5, color: ink.muted });
  return finishPdf(pdf);
}
