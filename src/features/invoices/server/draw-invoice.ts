import {
  finishPdf,
  heightOf,
  ink,
  margin,
  rule,
  startPdf,
  type TextStyle,
  write,
} from '../../../platform/server/pdf/drawing.ts';
import { formatDay, formatPeriod } from '../../../rules/calendar.ts';
import { formatTaxId } from '../../../rules/identity.ts';
import { type Language, say, type Text } from '../../../rules/language.ts';
import { formatMoney } from '../../../rules/money.ts';
import { stateNames, words } from '../locales/server.ts';
import type { InvoiceDetail } from '../schemas.ts';

const amountWidth = 110;

export function drawInvoice(invoice: InvoiceDetail, issuer: string, language: Language): Promise<Buffer> {
  const title = say(words.numbered, language, { number: invoice.number });
  const pdf = startPdf(title, language);
  const width = pdf.page.width - 2 * margin;
  let y = margin;

  function row(left: string, right = '', style: Omit<TextStyle, 'width'> = {}): void {
    const lettering = { size: 10, ...style, width: right ? width - amountWidth - 10 : width };
    if (y + heightOf(pdf, left, lettering) > pdf.page.height - margin) {
      pdf.addPage();
      y = margin;
    }
    if (right) write(pdf, right, margin + width - amountWidth, y, { ...lettering, width: amountWidth, align: 'right' });
    y += write(pdf, left, margin, y, lettering) + 4;
  }
  function fact(label: Text, value: string | null | undefined): void {
    if (value) row(`${label[language]}: ${value}`);
  }
  function divide(): void {
    rule(pdf, y + 4);
    y += 16;
  }

  row(title, '', { size: 18, bold: true });
  row(stateNames[invoice.state][language], '', { bold: true });
  fact(words.reason, invoice.reason);
  divide();
  fact(words.issuer, invoice.boleto?.beneficiaryName ?? issuer);
  fact(words.payer, `${invoice.payerName} · ${formatTaxId(invoice.payerTaxId)}`);
  fact(words.period, formatPeriod(invoice.period, language));
  fact(words.issuedOn, formatDay(invoice.issuedOn));
  fact(words.dueDate, formatDay(invoice.dueDate));
  fact(words.activeWorkers, String(invoice.activeWorkers));
  divide();
  for (const { description, basis, from, to, amount } of invoice.lines) {
    row(description, formatMoney(amount));
    row(`${[...new Set([from, to])].map(formatDay).join(' – ')} · ${basis}`, '', { size: 9, color: ink.muted });
  }
  divide();
  row(words.total[language], formatMoney(invoice.total), { size: 12, bold: true });
  for (const { paidOn, amount } of invoice.payments)
    row(`${words.paid[language]} · ${formatDay(paidOn)}`, formatMoney(amount));
  if (invoice.waivedAmount > 0) row(words.waived[language], formatMoney(invoice.waivedAmount));
  if (invoice.outstanding > 0 && invoice.paidAmount > 0)
    row(words.outstanding[language], formatMoney(invoice.outstanding), { bold: true });
  divide();
  fact(words.typedLine, invoice.boleto?.typedLine);
  row(words.notTaxNote[language], '', { size: 9, color: ink.muted });
  return finishPdf(pdf);
}
