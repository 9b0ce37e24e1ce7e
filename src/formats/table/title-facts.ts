import { parseCnpj } from '../../rules/identity.ts';
import { type SheetType, sheetTypeNames } from '../../rules/payslip.ts';
import { type FoundPeriod, findPeriod, plain } from '../wording/period.ts';
import { findSheetType } from '../wording/sheet-type.ts';
import { Fault } from './cells/fault.ts';
import { parsePeriod } from './cells/period.ts';
import type { Section } from './find-tables.ts';
import { brazilianStyle } from './targets.ts';

/** What the titles above some rows say about all of them. */
export interface TitleFacts {
  companyCnpj: string | null;
  period: FoundPeriod | null;
  sheetType: SheetType | null;
  /** The lines that said so. */
  lines: string[];
}

const known = new WeakMap<Section, TitleFacts>();
const cnpjs = /\b[\dA-Z]{2}\.?[\dA-Z]{3}\.?[\dA-Z]{3}\/?[\dA-Z]{4}-?\d{2}\b/g;
const periodLabel = /\b(?:competencia|comp|referencia|ref|periodo|period|mes(?: ?\/ ?ano)?|month)\b[.: ]*(.+)/;
const aboutPayroll = /\b(folha|tipo|calculo|holerite|recibo|demonstrativo|payroll|nomina|competencia)s?\b|^13/;
const aboutPrinting = /^(emitid|gerad|impress|atualizad|emissao|generated|printed|obs|nota)/;

/** A later title replaces only what it states: "Competência: 12/2026" keeps the company named above it. */
export function factsOf(section: Section): TitleFacts {
  const unread: Section[] = [];
  for (let next: Section | null = section; next && !known.has(next); next = next.previous) unread.push(next);
  for (const next of unread.reverse())
    known.set(next, readTitles(next.titles, next.previous && known.get(next.previous)));
  return known.get(section) ?? readTitles([], null);
}

function readTitles(titles: string[], above: TitleFacts | null | undefined): TitleFacts {
  const lines = titles.filter((line) => !aboutPrinting.test(plain(line)));
  const period = lines.map(labelledPeriod).find(Boolean) ?? lines.map(findPeriod).find(Boolean) ?? null;
  const sheetType = lines.filter(mayNameSheetType).map(findSheetType).find(Boolean) ?? null;
  const [employer, rival] = employersIn(titles);
  if (above && !period && !sheetType && !employer) return above;
  const facts = {
    companyCnpj: rival ? null : (employer ?? above?.companyCnpj ?? null),
    period: period ?? above?.period ?? null,
    sheetType: sheetType ?? above?.sheetType ?? null,
  };
  return { ...facts, lines: above ? restate(facts) : titles };
}

/** A firm or a department may be called "Férias & Cia". */
function mayNameSheetType(line: string): boolean {
  const words = plain(line);
  if (aboutPayroll.test(words)) return true;
  return (
    !/\b(ltda|cia|s[./]?a|depart\w+|setor)\b/.test(words) && (findPeriod(line) !== null || words.split(' ').length <= 2)
  );
}

function employersIn(titles: string[]): string[] {
  const written = titles
    .filter((line) => !/tomador|contabil|escritorio/.test(plain(line)))
    .flatMap((line) => line.match(cnpjs) ?? []);
  return [...new Set(written.flatMap((text) => parseCnpj(text) ?? []))];
}

function labelledPeriod(line: string): FoundPeriod | null {
  const value = periodLabel.exec(plain(line))?.[1];
  const period = value ? parsePeriod(value, brazilianStyle) : null;
  return period instanceof Fault ? null : period;
}

/** Facts gathered from several titles, as lines that give the same facts when read again. */
function restate({ companyCnpj, period, sheetType }: Omit<TitleFacts, 'lines'>): string[] {
  return [
    companyCnpj && `CNPJ: ${companyCnpj}`,
    period && `Competência: ${period.thirteenth ? '13' : period.period.slice(5)}/${period.period.slice(0, 4)}`,
    sheetType && `Tipo de folha: ${sheetTypeNames[sheetType]['pt-BR']}`,
  ].flatMap((line) => line ?? []);
}
