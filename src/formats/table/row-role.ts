import { fold } from '../../rules/names.ts';
import { filledCount, identityMeanings, isFigure } from './find-header.ts';
import { type SheetCell, textOf } from './sheet.ts';

export type RowRole = 'data' | 'total' | 'note' | 'ruler';

const anyTotal = /^(sub ?)?(tota(l|is|ls|les)|soma|suma|sum|media|contagem|grand total)\b|\b(sub)?total$/;
/** Firms and benefits are also called Total, so in their columns only these wordings count. */
export const plainTotal = /^((sub ?)?tota(l|is|ls|les)|soma|grand total)($| (geral|gerais|general|d[aeo]s?|por|\d+)\b)/;
const noteWords =
  /^((emitid|gerad|impress|atualizad|elaborad|conferid|aprovad|exportad|generad)[oa]s?|generated|printed|exported|emissao|pagina|pag|page|obs|observac\w+|notas?|notes?|fonte|source|legenda|assinatura|relatorio|report|resumo|fim|end of|confidencial|confidential|documento|quantidade|qtde?)\b|^\d+ (registro|funcionario|colaborador|trabalhador|empregado|linha|record|row)/;
const sectionWords = /^(departamento|depto|setor|secao|lotacao|centro de custos?|empresa|filial|cnpj|competencia)\b/;
const wholeCpf = /^\d[\d.\s]{5,11}-?\d{2}$/;
/** A line of dashes, or the units that some reports put under their header. */
const withoutData = /^([^\p{L}\d]*|[([]?(R\$|BRL|h|dd\/mm\/(aaaa|yyyy))[)\]]?)$/iu;
const itemMeanings: ReadonlySet<string | null> = new Set(['item', 'itemDescription', 'itemCode']);

/** Says whether a row is plainly about a person: by a CPF once the table has shown any, else by a name and its code. */
export function personFinder(meanings: (string | null)[]): (cells: SheetCell[]) => boolean {
  const [cpf, name, code] = [meanings.indexOf('cpf'), meanings.indexOf('name'), meanings.indexOf('registration')];
  let hasCpfs = false;
  return (cells) => {
    const hasCpf = wholeCpf.test(textOf(cells[cpf]));
    hasCpfs ||= hasCpf;
    if (hasCpfs) return hasCpf;
    return (name < 0 || /\p{L}/u.test(textOf(cells[name]))) && (code < 0 || /\d/.test(textOf(cells[code])));
  };
}

/** Tells the data of a table from what people write around it. `meanings` are those of the header's columns. */
export function rowSorter(meanings: (string | null)[]): (cells: SheetCell[], aboveHeader: boolean) => RowRole {
  const columnsOf = (...wanted: string[]): number[] =>
    meanings.flatMap((meaning, at) => (wanted.includes(meaning ?? '') ? [at] : []));
  const [cpfs, codes, names] = [columnsOf('cpf', 'document'), columnsOf('registration', 'code'), columnsOf('name')];
  const hasItems = meanings.some((meaning) => itemMeanings.has(meaning));

  return (cells, aboveHeader) => {
    // A total row may have summed the CPFs too.
    if (cpfs.some((at) => wholeCpf.test(textOf(cells[at]))) && !/^tota(l|is)( gera\w+)?:?$/i.test(textOf(cells[0])))
      return 'data';
    const texts = cells.map(textOf);
    if (texts.every((text) => withoutData.test(text))) return 'ruler';
    const first = texts.findIndex((text) => /\p{L}/u.test(text));
    if (first < 0) return 'data';

    const [label, meaning] = [fold(texts[first] ?? ''), meanings[first] ?? null];
    const hasCode = codes.some((at) => /^\S*\d\S*$/.test(texts[at] ?? ''));
    const hasName = names.some((at) => at !== first && /\p{L}/u.test(texts[at] ?? ''));
    const filled = filledCount(cells);
    // The lines of a payslip, its totals among them, are for the payslip reader to judge.
    if (itemMeanings.has(meaning) && filled > 1) return /^tota\w+ gera/.test(label) ? 'total' : 'data';
    if (plainTotal.test(label) && !(meaning === 'companyName' && hasName)) return 'total';
    if (anyTotal.test(label) && !hasCode && !hasName) return 'total';
    if (!hasCode && names.some((at) => plainTotal.test(fold(texts[at] ?? '')))) return 'total';
    if (hasCode && (hasName || meaning === 'name' || texts.slice(0, first).some(isFigure))) return 'data';

    const readsAsNote = noteWords.test(label) || /^[#*]|:( |$)/.test(texts[first] ?? '');
    if (readsAsNote && (!hasName || filled <= Math.max(2, meanings.length / 2))) return 'note';
    if (filled <= 2 && sectionWords.test(label) && !(meaning === 'companyName' && hasName)) return 'note';
    if (filled > 1) return 'data';
    // Passing over the name that heads some items would give them to the worker above.
    if (meaning === 'name' && hasItems) return 'data';
    // Alone in its row, a person's name is a worker whose other cells are missing.
    const couldBeName = /^[\p{L}'’.]+( [\p{L}'’.]+){1,6}$/u.test(texts[first] ?? '');
    if (meaning === 'name') return couldBeName && !aboveHeader ? 'data' : 'note';
    return identityMeanings.has(meaning) && hasCode ? 'data' : 'note';
  };
}
