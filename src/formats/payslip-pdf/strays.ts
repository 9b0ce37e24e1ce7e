import { fold, namesAgree } from '../../rules/names.ts';
import type { HeaderFields } from './header.ts';
import type { Row } from './rows.ts';
import type { Table } from './table.ts';
import { cellsOf } from './tokens.ts';
import { findFields } from './values.ts';
import { wordings } from './vocabulary.ts';
import { looksLikePerson, parseLabelledName, parseName } from './worker-name.ts';

/** Whether the rows around a payslip's items hold what may be a piece of another payslip that was not recognised. */
export function hasStrayText(rows: readonly Row[], headerHeight: number, table: Table, own: HeaderFields): boolean {
  const isOwn = (name: string): boolean =>
    [own.name, own.companyName].some((known) => known !== null && namesAgree(name, known));
  if (
    findFields(rows, 'name', parseLabelledName).some(
      ({ value, row }) => row >= headerHeight && !isOwn(value.name) && looksLikePerson(value.name),
    )
  )
    return true;

  const lastItem = rows.findLastIndex((row) => table.rows.has(row));
  const unexplained = rows.map(
    (row, at) => row.hasAmount && !table.rows.has(row) && row.labels.length === 0 && !isUnderLabels(rows, at),
  );
  if (unexplained.slice(0, headerHeight).includes(true)) return true;
  if (
    lastItem >= 0 &&
    unexplained.slice(lastItem).filter((is, at) => is && /[a-z]{3}/.test(rows[lastItem + at]?.folded ?? '')).length >= 2
  )
    return true;

  // A person's name with a code before it, or with amounts after it, is how a payslip or a list of them starts.
  return rows.some((row, at) => {
    if (at < headerHeight || at <= lastItem || row.labels.length > 0 || wordings.thirdParty.test(row.folded))
      return false;
    const cells = cellsOf(row.tokens);
    return cells.some((cell, index) => {
      const printed = parseName(cell);
      if (
        !printed ||
        isOwn(printed.name) ||
        !looksLikePerson(printed.name) ||
        fold(printed.name) === fold(own.position ?? '')
      )
        return false;
      if (lastItem < 0)
        return row.hasAmount && rows.slice(0, headerHeight).every((above) => !wordings.title.test(above.folded));
      return (
        printed.code !== null || /^\d+$/.test(cells[index - 1]?.[0]?.text ?? '') || unexplained.slice(at).includes(true)
      );
    });
  });
}

function isUnderLabels(rows: readonly Row[], at: number): boolean {
  return rows.slice(Math.max(0, at - 2), at).some((row) => !row.hasAmount && row.labels.length > 0);
}
