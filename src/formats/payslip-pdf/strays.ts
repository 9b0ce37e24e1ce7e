import { namesAgree } from '../../rules/names.ts';
import type { Header } from './header.ts';
import { type Row, rowMeans } from './rows.ts';
import type { Table } from './table.ts';
import { cellsOf } from './tokens.ts';
import { findFields } from './values.ts';
import { wordings } from './vocabulary.ts';
import { looksLikePerson, parseLabelledName, parseName } from './worker-name.ts';

/** Whether the rows around a payslip's items hold what may be a piece of another payslip that was not recognised. */
export function hasStrayText(rows: readonly Row[], headerHeight: number, table: Table, header: Header): boolean {
  const { name, companyName, position } = header.fields;
  const isAnother = (printed: string): boolean =>
    looksLikePerson(printed) && ![name, companyName, position].some((known) => known && namesAgree(printed, known));
  const names = findFields(rows, 'name', parseLabelledName);
  if (names.some(({ value, row }) => row >= headerHeight && isAnother(value.name))) return true;

  // Figures above the name are the end of the payslip before.
  if (rows.slice(0, header.nameRow).some(namesFigures) && rows.slice(0, header.nameRow).some((row) => row.hasAmount))
    return true;
  const isUnexplained = (row: Row, at: number): boolean =>
    row.hasAmount && !table.rows.has(row) && row.labels.length === 0 && !isUnderLabels(rows, at);
  const unexplained = rows.flatMap((row, at) => (isUnexplained(row, at) ? [at] : []));
  const lastItem = rows.findLastIndex((row) => table.rows.has(row));
  const likeItems = unexplained.filter((at) => at > lastItem && /[a-z]{3}/.test(rows[at]?.folded ?? ''));
  if (unexplained.some((at) => at < headerHeight) || (lastItem >= 0 && likeItems.length >= 2)) return true;

  // A person's name with a code before it, or with amounts after it, is how a payslip or a list of them starts.
  const hasTitle = rows.slice(0, headerHeight).some((row) => wordings.title.test(row.folded));
  return rows.some((row, at) => {
    if (at < headerHeight || (at <= lastItem && row.hasAmount) || wordings.thirdParty.test(row.folded)) return false;
    if (row.labels.length > 0 || (at <= lastItem && !header.guessed)) return false;
    const cells = cellsOf(row.tokens);
    return cells.some((cell, index) => {
      const printed = parseName(cell);
      if (!printed || !isAnother(printed.name)) return false;
      const hasCode = printed.code !== null || /^\d+$/.test(cells[index - 1]?.[0]?.text ?? '');
      if (lastItem < 0) return row.hasAmount ? !hasTitle : hasCode;
      return hasCode || unexplained.some((later) => later >= at);
    });
  });
}

const namesFigures = (row: Row): boolean =>
  rowMeans(row, 'total', 'totalEarnings', 'totalDeductions', 'net', 'inssBase', 'fgtsBase', 'irrfBase', 'fgts');

function isUnderLabels(rows: readonly Row[], at: number): boolean {
  return rows.slice(Math.max(0, at - 2), at).some((row) => !row.hasAmount && row.labels.length > 0);
}
