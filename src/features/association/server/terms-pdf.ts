import {
  finishPdf,
  heightOf,
  ink,
  margin,
  startPdf,
  type TextStyle,
  write,
} from '../../../platform/server/pdf/drawing.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { formatCpf, formatPhone, formatTaxId, formatZip } from '../../../rules/identity.ts';
import { formatMoney } from '../../../rules/money.ts';
import type { AccountType, MaritalStatus, PixKeyType } from '../../../rules/worker.ts';
import { consentTexts } from '../locales/consents.ts';
import { consentKinds, type MemberForm } from '../schemas.ts';
import type { Association } from './association.ts';
import type { AssociationTerms } from './tables.ts';

// A legal document, and so in Portuguese only.

export const termsTitle = 'Termo de adesão à associação';

const maritalStatuses: Record<MaritalStatus, string> = {
  single: 'Solteiro(a)',
  married: 'Casado(a)',
  divorced: 'Divorciado(a)',
  widowed: 'Viúvo(a)',
  separated: 'Separado(a)',
  other: 'Outro',
};
const accountTypes: Record<AccountType, string> = {
  checking: 'conta corrente',
  savings: 'poupança',
  salary: 'conta salário',
  benefit: 'conta benefício',
  'salary-card': 'cartão salário',
  'prepaid-card': 'cartão pré-pago',
};
const pixKeyTypes: Record<PixKeyType, string> = {
  cpf: 'CPF',
  cnpj: 'CNPJ',
  phone: 'celular',
  email: 'e-mail',
  random: 'aleatória',
};

function formLines({ details, ...form }: MemberForm): string[] {
  const { street, streetNumber, complement, neighborhood, city, state, zip } = details;
  const address = [street, streetNumber, complement, neighborhood, `${city}/${state}`, zip && `CEP ${formatZip(zip)}`];
  const fields = {
    Nome: form.name,
    CPF: formatCpf(form.cpf),
    RG: details.rg,
    Naturalidade: details.birthplace,
    'Estado civil': details.maritalStatus && maritalStatuses[details.maritalStatus],
    'E-mail': details.email,
    Celular: details.cellPhone && formatPhone(details.cellPhone),
    Telefone: details.homePhone && formatPhone(details.homePhone),
    Endereço: address.filter(Boolean).join(', '),
    Empresa: form.companyName,
    Filial: form.branch,
    Matrícula: form.registration,
    Cargo: form.position,
    Admissão: form.admissionDate && formatDay(form.admissionDate),
    Salário: form.salary === null ? null : formatMoney(form.salary),
    'Dados bancários':
      details.accountType &&
      `banco ${details.bankNumber}, agência ${details.agency}, ${accountTypes[details.accountType]} ${details.account}`,
    'Chave Pix': details.pixKeyType && `${details.pixKey} (${pixKeyTypes[details.pixKeyType]})`,
  };
  return Object.entries(fields).flatMap(([label, value]) => (value ? `${label}: ${value}` : []));
}

/** A paragraph may be longer than a page, so it is written in pieces that always fit one. */
const piecesOf = (paragraph: string): string[] => paragraph.match(/\S.{0,1999}(?=\s|$)|\S{2000}/g) ?? [];

export function drawTerms(
  association: Association,
  terms: AssociationTerms,
  form: MemberForm,
  day: string,
): Promise<Buffer> {
  const pdf = startPdf(termsTitle, 'pt-BR');
  const width = pdf.page.width - 2 * margin;
  let y = margin;
  function put(words: string, after: number, look: Omit<TextStyle, 'width'> = {}): void {
    const style = { width, size: 10, ...look };
    const room = heightOf(pdf, words, style) + (look.bold ? 40 : 0);
    if (y + room > pdf.page.height - margin) {
      pdf.addPage();
      y = margin;
    }
    y += write(pdf, words, margin, y, style) + after;
  }
  function section(title: string, paragraphs: readonly string[], gap: number): void {
    y += 10;
    put(title, 5, { size: 11, bold: true });
    for (const piece of paragraphs.flatMap(piecesOf)) put(piece, gap);
  }

  put(termsTitle, 4, { size: 16, bold: true });
  put(`${association.name} · ${association.legalName} · ${formatTaxId(association.taxId)}`, 4, { color: ink.muted });
  section('1. Ficha', formLines(form), 3);
  const dues = terms.dues > 0 ? `${formatMoney(terms.dues)} por mês, descontados em folha.` : 'Não há mensalidade.';
  section('2. Mensalidade', [dues], 3);
  section(`3. Termos em vigor desde ${formatDay(terms.validFrom)}`, terms.body.split(/[\r\n]+/), 6);
  section(
    '4. Autorizações',
    consentKinds.map((kind) => consentTexts[kind]['pt-BR']),
    6,
  );
  put(`Preenchido em ${formatDay(day)}, para assinatura eletrônica de ${form.name}.`, 0, { color: ink.muted });
  return finishPdf(pdf);
}
