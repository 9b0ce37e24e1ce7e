import { fold } from '../../rules/names.ts';
import { choice } from '../table/cells/choice.ts';
import type { CellParser } from '../table/cells/fault.ts';
import { wordsOf } from '../table/vocabulary.ts';

export type ItemSign = 'earning' | 'deduction' | 'informative';
export const isItemSign = (target: string | null): target is ItemSign =>
  target === 'earning' || target === 'deduction' || target === 'informative';

// 1 to 4 are eSocial's codes for the type of an item.
const parseWording = choice<ItemSign>({
  earning:
    'p, v, c, 1, prov, provento, proventos, venc, vencimento, vencimentos, rendimento, vantagem, credito, credit, earnings, haber, ingreso',
  deduction: 'd, 2, desc, desconto, descontos, deducao, debito, debit, deductions, descuento, deduccion',
  informative:
    'i, b, n, 3, 4, inf, info, informativo, informativa, informativa dedutora, base, base de calculo, neutro, neutra',
});

export const parseItemSign: CellParser<ItemSign> = (cell, style) => {
  if (cell === '+' || cell === '(+)') return 'earning';
  return cell === '-' || cell === '(-)' ? 'deduction' : parseWording(cell, style);
};

const earningWords =
  '(proventos?|vencimentos?|rendimentos?|vantagens|creditos?|ganhos|earnings?|haberes|ingresos|percepciones)';
const deductionWords = '(descontos?|deducoes|debitos?|retencoes|deductions?|descuentos?|deducciones)';
const [earningGroup, deductionGroup] = [new RegExp(`\\b${earningWords}\\b`), new RegExp(`\\b${deductionWords}\\b`)];

/** The sign that a label gives to the columns under it. */
export function signOfGroup(label: string): ItemSign | null {
  const words = fold(label);
  if (/\b(informativ[oae]s?|bases?|encargos|patronal|provisoes)\b/.test(words)) return 'informative';
  const [earns, deducts] = [earningGroup.test(words), deductionGroup.test(words)];
  if (earns === deducts) return null;
  return earns ? 'earning' : 'deduction';
}

const marks: [ItemSign, RegExp][] = [
  [
    'earning',
    /^[([][PVC+][)\]] ?|^\+ ?|^(P|Proventos?|Vencimentos?) ?[:_–-] ?| ?[([]([PVC+]|provento|vencimento|earning)[)\]]$| \+$/i,
  ],
  ['deduction', /^[([][D–-][)\]] ?|^- ?|^(D|Descontos?) ?[:_–-] ?| ?[([]([D–-]|desconto|deduction)[)\]]$/i],
  ['informative', /^[([]I[)\]] ?| ?[([](I|informativo|informative)[)\]]$/i],
];

/** A header such as `INSS (D)` or `(+) Salário`, taken apart. */
export function splitMark(header: string): { sign: ItemSign | null; name: string } {
  const marked = marks.find(([, mark]) => mark.test(header));
  return { sign: marked?.[0] ?? null, name: marked ? header.replace(marked[1], '') : header };
}

/** `150 - HORAS EXTRAS`, `0150 HORAS EXTRAS` or `HORAS EXTRAS (150)`; but 13 is part of "13 SALÁRIO". */
export function splitCode(name: string): { code: string | null; description: string } {
  const before = /^(\d+)(?: ?[-–:_] ?| )(\p{L}.*|\d+[º°/].*)$/u.exec(name);
  if (before && !/^13[ _]\p{L}/u.test(name)) return { code: before[1] ?? null, description: before[2] ?? name };
  const after = /^(.+?) ?[([](\d+)[)\]]$/.exec(name);
  return { code: after?.[2] ?? null, description: after?.[1] ?? name };
}

/**
 * Only names that no payroll uses on the other side. An advance, a meal voucher or a rounding can be either,
 * and a refund turns anything around.
 */
const names: [ItemSign | null, RegExp][] = [
  [null, /\b(base|patronal|empresa|provisao|devol\w*|restit\w*|estorno|reembolso|refund|dif|diferenca|total)\b/],
  [
    'deduction',
    /^(desc|descto|descontos?|deducao|deduction|descuento)\b(?! sem)|\b(outros descontos|descontos diversos|other deductions)\b/,
  ],
  ['deduction', /^(inss|irrf|irpf|ir|imposto (de )?renda|income tax|pensao|consignado|emprestimo|coparticipacao)\b/],
  [
    'deduction',
    /\b(faltas?|atrasos?)\b(?! (abon|justif))|^(contrib\w*|mensalidade|taxa) (sindical|assistencial|confederativa|previd\w*)/,
  ],
  [null, /\b(adiant\w*|adto|desc|desconto|pag[oa]s?|liquido|inss|irrf|fgts)\b/],
  [
    'earning',
    /^(salario|sal|salary|sueldo|ordenado|vencimentos?|proventos?|outros proventos|pro labore|bolsa|saldo de salario|(horas|dias) normais)\b/,
  ],
  [
    'earning',
    /^(horas? extras?|h extras?|he|overtime|adicional|adic|ad noturno|insalubridade|periculosidade|dsr|reflexo)\b/,
  ],
  [
    'earning',
    /^(comiss\w+|commissions?|gratificac\w+|bonus|bonificacao|premios?|(anu|bi|tri|quinqu)enio|abono|ajuda de custo)\b/,
  ],
];

export function signOfName(name: string): ItemSign | null {
  const words = wordsOf(name)
    .join(' ')
    .replace(/^valor (do |de )?/, '')
    .replace(/^(salario|sal) base|^base salary/, 'salario');
  return names.find(([, wording]) => wording.test(words))?.[0] ?? null;
}
