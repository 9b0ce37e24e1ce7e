import QRCode from 'qrcode';
import { statementOf } from '../../../formats/evidence/check-chain.ts';
import { describeCertificate } from '../../../formats/seal/certificate.ts';
import { fingerprintOf } from '../../../formats/seal/key-fingerprint.ts';
import { attachmentNames, type Manifest, type SheetSigner } from '../../../formats/seal/manifest.ts';
import { showable } from '../../../platform/server/pdf/any-script.ts';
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
import { formatInstant } from '../../../rules/calendar.ts';
import { formatCpf, formatTaxId } from '../../../rules/identity.ts';
import { eventName, sheetWords as words } from '../locales/sheet.ts';
import type { SealOrder } from './order.ts';

const width = 515;
const lowestLine = 785;
const qrSide = 88;
const label = { size: 7.5, color: ink.muted };

interface Cell extends TextStyle {
  text: string;
  x?: number;
}

const timeOf = (instant: string): string => formatInstant(new Date(instant));

/** Lays rows down the page, and turns it rather than split a group of them. */
class Flow {
  readonly pdf: Pdf;
  y = margin;
  pages = 1;
  readonly #footer: string;

  constructor(pdf: Pdf, footer: string) {
    this.pdf = pdf;
    this.#footer = footer;
    this.#drawFooter();
  }

  #drawFooter(): void {
    rule(this.pdf, 798);
    write(this.pdf, this.#footer, margin, 805, { ...label, width });
    write(this.pdf, words.page(this.pages), margin, 805, { ...label, width, align: 'right' });
  }

  #heightOf(row: Cell[]): number {
    return Math.max(...row.map((cell) => heightOf(this.pdf, cell.text, cell))) + 3;
  }

  makeRoom(height: number): void {
    if (this.y + height <= lowestLine || this.y === margin) return;
    this.pdf.addPage();
    this.pages += 1;
    this.y = margin;
    this.#drawFooter();
  }

  rows(...rows: Cell[][]): void {
    this.makeRoom(rows.reduce((sum, row) => sum + this.#heightOf(row), 0));
    for (const row of rows) {
      for (const cell of row) write(this.pdf, cell.text, margin + (cell.x ?? 0), this.y, cell);
      this.y += this.#heightOf(row);
    }
  }

  heading(text: string): void {
    this.y += 14;
    this.makeRoom(90);
    this.rows([{ text, width, size: 11, bold: true }]);
    this.line();
  }

  line(): void {
    rule(this.pdf, this.y + 2);
    this.y += 10;
  }
}

function drawQr(pdf: Pdf, address: string, x: number, y: number): void {
  const { modules } = QRCode.create(address, { errorCorrectionLevel: 'M' });
  const side = qrSide / modules.size;
  for (const [at, dark] of modules.data.entries()) {
    if (dark) pdf.rect(x + (at % modules.size) * side, y + Math.floor(at / modules.size) * side, side, side);
  }
  pdf.fill('#000000').link(x, y, qrSide, qrSide, address);
}

function drawHead(flow: Flow, { sheet, original }: Manifest, pages: number): void {
  const { company, title, code, address } = sheet;
  const beside = { width: width - qrSide - 30 };
  drawQr(flow.pdf, address, margin + width - qrSide, margin);
  flow.rows(
    [{ ...beside, text: words.title, size: 18, bold: true }],
    [{ ...beside, text: original.separate ? words.aboutSeparate(pages) : words.about(pages), color: ink.muted }],
  );
  flow.y += 8;
  flow.rows(
    [{ ...beside, text: title, size: 12, bold: true }],
    [{ ...beside, text: company.name }],
    [{ ...beside, ...label, text: `${company.taxId.length === 11 ? 'CPF' : 'CNPJ'} ${formatTaxId(company.taxId)}` }],
  );

  const place = { x: 190, width: width - 202, text: address.replace(/#.*/, ''), size: 10 };
  flow.y = Math.max(flow.y, margin + qrSide) + 12;
  flow.pdf.roundedRect(margin, flow.y, width, 32 + heightOf(flow.pdf, place.text, place), 6).fill(ink.band);
  flow.y += 10;
  flow.rows(
    [
      { ...label, text: words.code, x: 12, width: 170 },
      { ...place, ...label, text: words.checkAt },
    ],
    [{ text: code, x: 12, width: 170, size: 12, bold: true }, place],
  );
  flow.y += 12;
}

function drawSigner(flow: Flow, signer: SheetSigner): void {
  const { name, cpf, capacity, outcome, level, factor, at, ip, note } = signer;
  const facts = [
    { name: 'CPF', text: formatCpf(cpf), x: 0, width: 80 },
    { name: outcome === 'signed' ? words.signedAt : words.recordedAt, text: timeOf(at), x: 85, width: 100 },
    { name: words.factor, text: factor, x: 190, width: 175 },
    { name: words.ip, text: ip, x: 375, width: 140 },
  ].flatMap((fact) => (fact.text ? { ...fact, text: fact.text } : []));
  const act = outcome === 'signed' ? words.levels[level ?? 'simple'] : words.outcomes[outcome];
  const notes = [note, showable(name).includes('[U+') && words.codePoints].filter(Boolean).join(' ');
  flow.rows(
    [
      { text: name, width: 340, size: 11, bold: true },
      { text: act, x: 345, width: 170, bold: true, align: 'right' },
    ],
    [{ text: capacity, width, color: ink.muted }],
    facts.map((fact) => ({ ...fact, ...label, text: fact.name })),
    ...(facts.length > 0 ? [facts] : []),
    ...(notes ? [[{ text: notes, width, size: 8 }]] : []),
  );
  flow.line();
}

function drawEvents(flow: Flow, { events }: SealOrder): void {
  for (const said of events.flatMap((event) => statementOf(event) ?? [])) {
    flow.rows([
      { text: String(said.sequence), width: 18, size: 8, color: ink.muted },
      { text: timeOf(said.at), x: 20, width: 85, size: 8 },
      { text: eventName(said.type), x: 110, width: 185, size: 8 },
      { text: said.person?.name ?? words.portal, x: 305, width: 210, size: 8 },
    ]);
  }
}

function drawIntegrity(flow: Flow, { manifest, certificates: [own] }: SealOrder): void {
  const [key] = manifest.keys;
  const facts = [
    [words.originalHash, manifest.original.sha256],
    [words.head, manifest.head],
    [words.key, key && fingerprintOf(key)],
    [words.certificate, own && `${describeCertificate(own).subject}\n${manifest.certificates[0]}`],
    [words.sealedAt, timeOf(manifest.sealedAt)],
  ] as const;
  for (const [name, text] of facts) {
    if (!text) continue;
    flow.rows([
      { text: name, width: 180, size: 8, color: ink.muted },
      { text, x: 190, width: width - 190, size: 8 },
    ]);
  }
  flow.y += 8;
  for (const text of [words.attachments(attachmentNames), words.basis]) flow.rows([{ ...label, text, width }]);
}

/** The evidence pages of an original that has `pages` pages. They are A4, whatever its size. */
export async function drawEvidence(order: SealOrder, pages: number): Promise<{ bytes: Buffer; pages: number }> {
  const { sheet } = order.manifest;
  const flow = new Flow(startPdf(`${words.title}: ${sheet.title}`, 'pt-BR'), `${words.code} ${sheet.code}`);
  drawHead(flow, order.manifest, pages);
  flow.heading(words.signers);
  for (const signer of sheet.signers) drawSigner(flow, signer);
  flow.heading(words.events);
  drawEvents(flow, order);
  flow.heading(words.integrity);
  drawIntegrity(flow, order);
  return { bytes: await finishPdf(flow.pdf), pages: flow.pages };
}
