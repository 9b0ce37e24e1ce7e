import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { formatAccount } from '../../rules/banking/bank-account.ts';
import { formatOurNumber, makeItauBoleto } from '../../rules/banking/boleto.ts';
import { formatDay } from '../../rules/calendar.ts';
import { formatTaxId, formatZip } from '../../rules/identity.ts';
import { formatAmount } from '../../rules/money.ts';
import type { Address } from '../cnab/orders.ts';
import type { PrintedBoleto } from './boleto.ts';
import { drawBarcode, drawQr, frame, line, type Pdf, print } from './pen.ts';

const [left, width, side] = [10, 190, 45];
const main = width - side;
const rowHeight = 8;

interface Box {
  label: string;
  lines: readonly string[];
  width: number;
  bold?: boolean;
}

const box = (label: string, width: number, ...lines: string[]): Box => ({ label, width, lines });
const strong = (label: string, value: string): Box => ({ ...box(label, side, value), bold: true });

/** Boxes side by side. The column on the right holds figures, and is aligned so. Gives where the next row starts. */
function row(pdf: Pdf, y: number, boxes: Box[], height = rowHeight, from = left): number {
  let x = from;
  for (const { label, lines, width: own, bold = false } of boxes) {
    frame(pdf, x, y, own, height);
    print(pdf, label, x + 1, y + 0.8, own - 2, { size: 6 });
    const align = x === left + main ? 'right' : 'left';
    for (const [at, value] of lines.entries())
      print(pdf, value, x + 1, y + 4.2 + at * 3.8, own - 2, { size: 9, bold, align });
    x += own;
  }
  return y + height;
}

function heading(pdf: Pdf, y: number, typedLine: string): number {
  print(pdf, 'Banco Itaú S.A.', left, y + 3.4, 37, { size: 13, bold: true });
  for (const x of [left + 38, left + 58]) line(pdf, [x, y + 1], [x, y + 9], 1.2);
  print(pdf, '341-7', left + 38, y + 2.7, 20, { size: 17, bold: true, align: 'center' });
  print(pdf, typedLine, left + 60, y + 3.6, width - 60, { size: 12.5, bold: true, align: 'right' });
  line(pdf, [left, y + 9], [left + width, y + 9], 1.2);
  return y + 9;
}

function addressOf({ street, streetNumber, complement, district, city, state, zip }: Address): string {
  const place = [street, streetNumber, complement].filter(Boolean).join(', ');
  return [place, district, `${city}/${state}`, `CEP ${formatZip(zip)}`].filter(Boolean).join(' - ');
}

const partyOf = (name: string, taxId: string): string =>
  `${name.slice(0, 70)} - ${taxId.length === 11 ? 'CPF' : 'CNPJ'} ${formatTaxId(taxId)}`;

/** The boxes that the receipt and the slip both have. */
function sharedBoxes(boleto: PrintedBoleto) {
  const { beneficiary, payer } = boleto;
  return {
    beneficiary: box(
      'Beneficiário',
      main,
      partyOf(beneficiary.holderName, beneficiary.holderTaxId),
      addressOf(beneficiary),
    ),
    account: box('Agência/Código do beneficiário', side, `${beneficiary.agency}/${formatAccount(beneficiary)}`),
    payer: box('Pagador', width, partyOf(payer.name, payer.taxId), addressOf(payer)),
    number: box('Nosso número', side, formatOurNumber({ ...beneficiary, ...boleto })),
    due: strong('Vencimento', formatDay(boleto.dueDate)),
    amount: strong('(=) Valor do documento', formatAmount(boleto.amount)),
    document: [
      box('Data do documento', 30, formatDay(boleto.issuedOn)),
      box('Nº do documento', 40, boleto.documentNumber),
      box('Espécie doc.', 22, 'DV'),
      box('Aceite', 18, 'N'),
      box('Data do processamento', 35, formatDay(boleto.issuedOn)),
    ],
  };
}

function drawReceipt(pdf: Pdf, boleto: PrintedBoleto, typedLine: string): void {
  const boxes = sharedBoxes(boleto);
  print(pdf, 'Recibo do Pagador', left, 12, width, { size: 9, bold: true, align: 'right' });
  let y = heading(pdf, 16, typedLine);
  y = row(pdf, y, [boxes.beneficiary, boxes.account], 12);
  y = row(pdf, y, [...boxes.document, boxes.number]);
  y = row(pdf, y, [box('Referente a', main - side, boleto.description), boxes.due, boxes.amount]);
  y = row(pdf, y, [boxes.payer], 12);
  if (boleto.pixCode) {
    const note = 'Para pagar com Pix, leia o QR code da ficha abaixo. Pague uma só vez: pelo boleto ou pelo Pix.';
    y = row(pdf, y, [box('Pix', width, note)]);
  }
  print(pdf, 'Autenticação mecânica', left, y + 1, width, { size: 6, align: 'right' });
}

function drawSlip(pdf: Pdf, boleto: PrintedBoleto, codes: { barcode: string; typedLine: string }): void {
  const boxes = sharedBoxes(boleto);
  const top = 178;
  print(pdf, 'Corte na linha pontilhada', left, top - 6, width, { size: 6, align: 'right' });
  line(pdf.dash(2, { space: 2 }), [left, top - 3], [left + width, top - 3]);
  pdf.undash();

  let y = heading(pdf, top, codes.typedLine);
  y = row(pdf, y, [box('Local de pagamento', main, 'Pagável em qualquer banco ou correspondente'), boxes.due]);
  y = row(pdf, y, [boxes.beneficiary, boxes.account], 12);
  y = row(pdf, y, [...boxes.document, boxes.number]);
  const terms = [box('Uso do banco', 30), box('Carteira', 20, boleto.wallet), box('Espécie', 20, 'R$')];
  y = row(pdf, y, [...terms, box('Quantidade', 40), box('Valor', 35), boxes.amount]);

  const [height, pixWidth] = [36, boleto.pixCode ? 36 : 0];
  const instructions = (boleto.instructions ?? []).slice(0, 5);
  row(pdf, y, [box('Instruções (de responsabilidade do beneficiário)', main - pixWidth, ...instructions)], height);
  if (boleto.pixCode) {
    row(pdf, y, [box('Pague com Pix', pixWidth)], height, left + main - pixWidth);
    drawQr(pdf, boleto.pixCode, left + main - pixWidth + 4, y + 5, 28);
  }
  for (const label of ['(-) Desconto/Abatimento', '(+) Juros/Multa', '(=) Valor cobrado'])
    y = row(pdf, y, [box(label, side)], height / 3, left + main);

  y = row(pdf, y, [boxes.payer], 13);
  print(pdf, 'Autenticação mecânica - Ficha de Compensação', left, y + 1, width, {
    size: 7,
    bold: true,
    align: 'right',
  });
  drawBarcode(pdf, codes.barcode, left, y + 3);
}

export function drawForm(boleto: PrintedBoleto): Promise<Buffer> {
  const codes = makeItauBoleto({ ...boleto.beneficiary, ...boleto });
  const info = { Title: `Boleto ${boleto.documentNumber}`, Creator: 'Crachá' };
  const pdf = new PDFDocument({ size: 'A4', margin: 0, lang: 'pt-BR', displayTitle: true, info });
  drawReceipt(pdf, boleto, codes.typedLine);
  drawSlip(pdf, boleto, codes);
  pdf.end();
  return buffer(pdf);
}
