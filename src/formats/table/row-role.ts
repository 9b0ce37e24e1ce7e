import { fold } from '../../rules/names.ts';
import { filledCount, identityMeanings, isFigure } from './find-header.ts';
import { type SheetCell, textOf } from './sheet.ts';

export type RowRole = 'data' | 'total' | 'note' | 'ruler';

const anyTotal = /^(sub ?)?(tota(l|is|ls|les)|soma|suma|sum|media|contagem|grand total)\b|\b(sub)?total$/;
/** Firms and benefits are also called Total, so in their columns only these wordings count. */
export const plainTotal = /^((sub ?)?tota(l|is|ls|les)|soma|grand total)($| (geral|gerais|general|d[aeo]s?|por|\d+)\b)/;
const noteWords =
  /^((emitid|gerad|impress|atualizad|elaborad|conferid|aprovad|exportad|generad)[oa]s?|generated|printed|exported|emissao|pagina|pag|page|obs|observac\w+|notas?|notes?|fonte|source|legenda|assinatura|relatorio|report|resumo|fim|end of|confidencial|confidential|documento|quantidade|qtde?)\b|^\d+ (registro|funcionario|colaborador|trabalhador|empregado|linha|record|row)/;
const wholeCpf = /^\d[\d.\s]{5,11}-?\d{2}$/;
const itemMeanings: ReadonlySet<string | null> = new Set(['item', 'itemDescription', 'itemCode']);

/** Tells the data of a table from what people write around it. `meanings` are those of the header's columns. */
export function rowSorter(meanings: (string | null)[]): (cells: SheetCell[], aboveHeader: boolean) => RowRole {
  const columnsOf = (...wanted: string[]): number[] =>
    meanings.flatMap((meaning, at) => (wanted.includes(meaning ?? '') ? [at] : []));
  const [cpfs, codes, names] = [columnsOf('cpf', 'document'), columnsOf('registration', 'code'), columnsOf('name')];

  return (cells, aboveHeader) => {
    if (cpfs.some((at) => wholeCpf.test(textOf(cells[at])))) return 'data';
    const texts = cells.map(textOf);
    if (texts.every((text) => /^[-=_*+ ]*$/.test(text))) return 'ruler';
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
    if (filled > 1) return 'data';
    // Alone in its row, a person's name is a worker whose other cells are missing.
    const couldBeName = /^[\p{L}'’.]+( [\p{L}'’.]+){1,6}$/u.test(texts[first] ?? '');
    if (meaning === 'name') return couldBeName && !aboveHeader ? 'data' : 'note';
    return identityMeanings.has(meaning) && hasCode ? 'data' : 'note';
  };
}
