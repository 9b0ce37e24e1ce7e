import type { SQL, SQLWrapper } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { type Offer, Slot } from '../../../platform/server/feature.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import type { Role } from '../../../platform/shared/roles.ts';
import type { Text } from '../../../rules/language.ts';
import type { ColumnType, FilterOperator, PeriodPreset } from '../schemas.ts';

export interface ReportColumn<Id extends string = string> {
  header: Text;
  /**
   * `identity` is a CPF, CNPJ or PIS, bare; a registration is `text`. `money` is centavos. `decimal` is the number itself
   * and `percent` runs from 0 to 100, both shown with two places. `day` is a date, `month` is `YYYY-MM`, `instant` a timestamp.
   */
  type: ColumnType;
  /** What each value of a `code` is called. A boolean takes `yesOrNo`. */
  words?: Readonly<Record<string, Text>>;
  /** Without it the column does not exist for the caller: not to show, filter, sort or group by. */
  permission?: Permission;
  /** Race, health and the like: a new custom report never starts with it. */
  sensitive?: true;
  /**
   * What a group or the total row shows. Numbers are summed, but for `percent`. `ratio` divides the sums of two other
   * columns, times 100 in a `percent`.
   */
  total?: 'sum' | 'average' | 'none' | { ratio: readonly [part: Id, whole: Id] };
  /** In characters, where the type's own does not suit. */
  width?: number;
}

/** The common filters. The dataset applies them, since only it knows where they bite. */
export interface Criteria {
  /** The period's first and last day; whole months where its unit is the month; today where the dataset has none. */
  from: string;
  to: string;
  fromMonth: string;
  toMonth: string;
  /** Conditions: this date, `YYYY-MM` or timestamp falls in the period. */
  onDays(day: SQLWrapper): SQL;
  inMonths(month: SQLWrapper): SQL;
  atInstants(instant: SQLWrapper): SQL;
  /** For `equalsIfGiven`. It narrows, and never stands in for `inScope`. */
  companyId: string | undefined;
}

/** One `select`, in two halves. Only the values that a report uses are read. */
export interface SqlSelection<Id extends string = string> {
  values: Record<Id, SQLWrapper>;
  /** What tells namesakes apart when grouping by a column: `{ worker: contracts.workerId }`. */
  keys?: Partial<Record<Id, SQLWrapper>>;
  /** All that follows the word `from`: joins, the `where` with `inScope`, and any `group by`. No order and no limit. */
  from: SQL;
}

/** For the few thousand rows that only TypeScript can work out. The database still filters, groups and totals them. */
export interface ComputedSelection<Id extends string = string> {
  rows: Record<Id, string | number | boolean | Date | null>[];
  /** What tells namesakes apart when grouping by a column: one id for each row, in the rows' order. */
  keys?: Partial<Record<Id, string[]>>;
}

export type Selection<Id extends string = string> = SqlSelection<Id> | ComputedSelection<Id>;

/** A dataset with its layout chosen. A column that the caller may not see is left out; a group or filter on one hides the report. */
export interface StandardReport<Id extends string = string> {
  /** Unique in the product, and stored, so it never changes. */
  id: string;
  title: Text;
  description: Text;
  /** The dataset's, unless given. */
  roles?: readonly Role[];
  columns: readonly (Id | 'count')[];
  filters?: readonly { column: Id; operator: FilterOperator; values?: readonly (string | number)[] }[];
  /** Among `columns`, the rest of which must have a total. */
  groupBy?: readonly Id[];
  /** Among `columns`. Without it, rows are in the order of the columns, from the left. */
  sort?: readonly { column: Id | 'count'; direction: 'asc' | 'desc' }[];
  totals?: boolean;
  /** What the form starts with; `this-month` unless given. */
  period?: PeriodPreset;
}

/** Rows that people may build reports from. Its id and its columns' ids are stored, so they never change. */
export interface ReportDataset<Id extends string = string> {
  id: string;
  title: Text;
  /** What one row is. */
  description: Text;
  roles: readonly Role[];
  /** All are needed: those of the screens that show the same rows. */
  permissions: readonly Permission[];
  /** Says what the period selects by, such as "Competência". Without it no period is asked for. */
  period?: { unit: 'day' | 'month'; label: Text };
  /** Offers the company filter. */
  byCompany?: boolean;
  /** The selection joins `customers` beyond the caller's own, so it runs `inDirectory`. */
  inDirectory?: boolean;
  /** `count` is the engine's. */
  columns: Record<Id, ReportColumn<NoInfer<Id>>>;
  /** A file closes when its owner loses any permission that `may` confirmed in here. */
  select(context: ActorContext, criteria: Criteria): Selection<NoInfer<Id>> | Promise<Selection<NoInfer<Id>>>;
  /** Ids of what limits the caller besides their scope, such as a reseller's customers. A file closes when one is lost. */
  reach?(context: ActorContext): Promise<string[]>;
  /** Hides it, as for a module that is not in use. */
  offered?(context: ActorContext): Promise<boolean>;
  reports?: readonly StandardReport<NoInfer<Id>>[];
}

export const reportDatasets = new Slot<ReportDataset>();

/** For a feature's `offers`. It checks the ids in `select` and `reports` against `columns`. */
export function offerDataset<Id extends string>(dataset: ReportDataset<Id>): Offer {
  return reportDatasets.offer(dataset);
}
