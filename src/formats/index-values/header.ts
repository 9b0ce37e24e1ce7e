import { fold } from '../../rules/names.ts';
import { type PriceIndexId, priceIndexFacts, priceIndexIds } from '../../rules/price-index.ts';
import { type Sheet, textOf } from '../table/sheet.ts';

type Meaning = 'month' | 'year' | 'percent' | 'accumulated' | 'person';

const meanings: [Meaning, RegExp][] = [
  ['person', /\b(cpf|pis|nome|name|matricula|funcionario|trabalhador|colaborador|empregado)\b/],
  ['accumulated', /\b(acum\w*|accum\w*|12 ?(m|meses|months)|no ano|13522|numero indice)\b/],
  ['year', /^(ano|year)$/],
  ['month', /^(data|date|fecha|mes|month|competencia|periodo|period|referencia)( (de )?(ano|ref|referencia|base))?$/],
  ['percent', /^(valor|value|(\d+ )?indice|index|taxa|var|varia\w+|percent\w*|porcent\w+|change)\b|\b(igp|inpc|ipc)/],
];

export function indexMeaningOf(header: string): Meaning | null {
  const words = header.trim() === '%' ? 'percent' : fold(header);
  return meanings.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
}

export interface IndexHeader {
  sheet: Sheet;
  /** Rows and columns count from 0. */
  row: number;
  labels: string[];
  columns(meaning: Meaning): number[];
}

const searchedRows = 30;

export function findIndexHeader(sheet: Sheet): IndexHeader | null {
  for (const [row, cells] of sheet.rows.slice(0, searchedRows).entries()) {
    const labels = cells.map(textOf);
    const found = labels.map(indexMeaningOf);
    if (!found.includes('month') || !(found.includes('percent') || found.includes('accumulated'))) continue;
    if (found.includes('person')) return null;
    return { sheet, row, labels, columns: (wanted) => found.flatMap((meaning, at) => (meaning === wanted ? at : [])) };
  }
  return null;
}

/** The index that a header names, by its series as Banco Central's site writes it, or by its name. */
export function indexNamedBy(label: string): PriceIndexId | null {
  // IPCA-E is IPCA-15, published by the quarter.
  const words = ` ${fold(label)
    .replace(/ipca ?15/, 'ipca e')
    .replace('ipc fipe', 'ipc sp')} `;
  const bySeries = priceIndexIds.find((id) => words.startsWith(` ${priceIndexFacts[id].series} `));
  // From the end, so that IPCA-E is tried before IPCA.
  return bySeries ?? priceIndexIds.findLast((id) => words.includes(` ${fold(priceIndexFacts[id].name)} `)) ?? null;
}

export const isSgsJson = (content: string): boolean => /^\s*\[\s*\{\s*"(data|valor)"\s*:/.test(content);
