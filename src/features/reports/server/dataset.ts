import type { ActorContext } from '../../../platform/server/context.ts';
import type { Page, PageQuery } from '../../../platform/shared/paging.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import type { Text } from '../../../rules/language.ts';

export type Cell = string | number | null;

export interface DatasetColumn<Row> {
  header: Text;
  /** Money is centavos and a day is ISO; identity numbers are text. */
  type: 'text' | 'money' | 'integer' | 'day';
  /** In characters. */
  width: number;
  /** In a PDF, long text goes on a line of its own under its row, and what only a spreadsheet has room for is left out. */
  inPdf?: 'below' | 'omitted';
  value(row: Row, context: ActorContext): Cell;
}

/** Typed columns over rows that the feature reads under the caller's scope. One engine writes them in every format. */
export interface Dataset<Filter, Row> {
  id: string;
  title: Text;
  permission: Permission;
  columns: DatasetColumn<Row>[];
  /** The filter in words, for the head of the report. */
  describe(context: ActorContext, filter: Filter): Promise<string>;
  read(context: ActorContext, filter: Filter, page: PageQuery): Promise<Page<Row>>;
}

/** A dataset in one language, on its way to a file. */
export interface Table {
  title: string;
  notes: string[];
  columns: (Pick<DatasetColumn<never>, 'type' | 'width' | 'inPdf'> & { header: string })[];
  rows: AsyncIterable<Cell[]>;
  /** Where not every row is a record, as a total is not. */
  rowCount?: number;
}
