import { drawQr } from '../../../formats/boleto-pdf/pen.ts';
import {
  finishPdf,
  heightOf,
  ink,
  margin,
  type Pdf,
  rule,
  startPdf,
  type TextStyle,
  write,
} from '../../../platform/server/pdf/drawing.ts';
import { formatDay, formatPeriod } from '../../../rules/calendar.ts';
import { formatTaxId } from '../../../rules/identity.ts';
import { type Language, say } from '../../../rules/language.ts';
import { formatMoney } from '../../../rules/money.ts';
import { stateNames, words } from '../locales/server.ts';
import type { InvoiceDetail } from '../schemas.ts';

type Lettering = Omit<TextStyle, 'width'>;

const amountWidth = 150;
const qrSide = 100;
const small: Lettering = { size: 8, color: ink.muted };
const millimetres = (points: number): number => (points * 25.4) / 72;

/** Writes down the page, and on to the next. */
class Sheet {
  private y = margin;
  private readonly pdf: Pdf;
  private readonly width: number;

  constructor(pdf: Pdf) {
    this.pdf = pdf;
    this.width = pdf.page.width - 2 * margin;
  }

  keepRoom(height: number): void {
    if (this.y + height <= this.pdf.page.height - margin) return;
    this.pdf.addPage();
    this.y = margin;
  }

  row(left: string, right = '', lettering: Lettering = {}): void {
    const style = { size: 10, ...lettering, width: this.width - (right ? amountWidth + 10 : 0) };
    this.keepRoom(heightOf(this.pdf, left, style));
    const x = margin + this.width - amountWidth;
    if (right) write(this.pdf, right, x, this.y, { ...style, width: amountWidth, align: 'right' });
    this.y += write(this.pdf, left, margin, this.y, style) + 4;
  }

  /** Side by side, each value under its label. */
  facts(...facts: [label: string, value: string][]): void {
    const column = this.width / facts.length;
    const style = { size: 10, width: column - 10 };
    const height = 11 + Math.max(...facts.map(([, value]) => heightOf(this.pdf, value, style)));
    this.keepRoom(height);
    for (const [at, [label, value]] of facts.entries()) {
      write(this.pdf, label, margin + at * column, this.y, { ...style, ...small });
      write(this.pdf, value, margin + at * column, this.y + 11, style);
    }
    this.y += height + 10;
  }

  qr(content: string): void {
    this.keepRoom(qrSide);
    drawQr(this.pdf.fillColor('black'), content, millimetres(margin), millimetres(this.y), millimetres(qrSide));
    this.y += qrSide + 12;
  }

  divide(): void {
    rule(this.pdf, this.y + 2);
    this.y += 14;
  }
}

function drawCharges(sheet: Sheet, invoice: InvoiceDetail, language: Language): void {
  for (const { description, basis, from, to, amount } of invoice.lines) {
    sheet.keepRoom(40);
    sheet.row(description, formatMoney(amount));
    sheet.row(`${[...new Set([from, to])].map(formatDay).join(' – ')} · ${basis}`, '', small);
  }
  sheet.divide();
  sheet.row(words.total[language], formatMoney(invoice.total), { size: 13, bold: true });
  for (const { paidOn, amount } of invoice.payments)
    sheet.row(`${words.paid[language]} · ${formatDay(paidOn)}`, formatMoney(amount));
  if (invoice.waivedAmount > 0) sheet.row(words.waived[language], formatMoney(invoice.waivedAmount));
  if (invoice.outstanding > 0 && invoice.paidAmount > 0)
    sheet.row(words.outstanding[language], formatMoney(invoice.outstanding), { bold: true });
}

export function drawInvoice(invoice: InvoiceDetail, issuer: string, language: Language): Promise<Buffer> {
  const title = say(words.numbered, language, { number: invoice.number });
  const pdf = startPdf(title, language);
  const sheet = new Sheet(pdf);
  const { boleto, reason } = invoice;

  sheet.row(title, '', { size: 20, bold: true });
  sheet.row(stateNames[invoice.state][language], '', { bold: true });
  if (reason) sheet.facts([words.reason[language], reason]);
  sheet.divide();
  sheet.facts(
    [words.issuer[language], issuer],
    [words.payer[language], `${invoice.payerName}\n${formatTaxId(invoice.payerTaxId)}`],
  );
  sheet.facts(
    [words.period[language], formatPeriod(invoice.period, language)],
    [words.activeWorkers[language], String(invoice.activeWorkers)],
    [words.issuedOn[language], formatDay(invoice.issuedOn)],
    [words.dueDate[language], formatDay(invoice.dueDate)],
  );
  sheet.divide();
  drawCharges(sheet, invoice, language);
  sheet.divide();
  if (boleto?.beneficiaryName && (boleto.typedLine || boleto.pixCode))
    sheet.facts([words.beneficiary[language], boleto.beneficiaryName]);
  if (boleto?.typedLine) sheet.facts([words.typedLine[language], boleto.typedLine]);
  if (boleto?.pixCode) {
    // Only as a picture: the code's text would wrap, and a line break copied with it spoils it.
    sheet.row(words.pixQr[language], '', small);
    sheet.qr(boleto.pixCode);
  }
  sheet.row(words.notTaxNote[language], '', small);
  return finishPdf(pdf);
}
