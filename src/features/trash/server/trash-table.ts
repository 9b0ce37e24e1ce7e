import type { AnyColumn, SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { DomainEvent, type Offer, Slot } from '../../../platform/server/feature.ts';
import type { Text } from '../../../rules/language.ts';
import type { ObstacleCode } from '../locales/server.ts';
import type { Count } from './tables.ts';

/**
 * What becomes of a row when the record that one of its columns refers to is deleted.
 * - `follows`: it goes to the trash too.
 * - `sustains`: it follows, and the record itself goes with the last such row, unless something `holds` it.
 * - `detaches`: it stays, and the column is blank until the record is recovered.
 * - `vanishes`: it is deleted for good, like a one-time code.
 * - `holds`: the record cannot go.
 */
export type Rule = 'follows' | 'sustains' | 'detaches' | 'vanishes' | 'holds';

/** A row as the trash has it: JSON, so its instants are text. */
export type Kept<Table extends PgTable> = {
  [Field in keyof Table['$inferSelect']]: Table['$inferSelect'][Field] extends infer Value
    ? Value extends Date
      ? string
      : Value
    : never;
};

export interface Summary {
  contents: Count[];
  /** Some of them are published labour records, which outlast the 90 days. */
  retained?: boolean;
  /** The last year that they are about. */
  lastYear?: number | undefined;
  /** Some of them must be kept through this year, however short the retention period. */
  keptThroughYear?: number | undefined;
}

/** What the trash cannot learn about a table from the database's catalogue. */
export interface TrashTable<Table extends PgTable = PgTable> {
  table: Table;
  /** A required reference that the database's catalogue does not have. */
  belongsTo?: readonly [AnyColumn, PgTable];
  /** For its own columns, where the default of `graph.ts` is not right. */
  rules?: readonly (readonly [AnyColumn, Rule])[];
  /** Counts the rows that are about to go, for the dialog and the history. */
  summarize?(context: Context, keys: string[]): Promise<Summary>;
  /** What to tell whoever deletes: that `{count}` of its rows stay though what sustained them goes, or lose a reference. */
  notes?: { held?: Text; detached?: Text };
  /** How messages and the history name one row. */
  name?(row: Kept<Table>, context: Context): Text;
  /** Why a row cannot come back: a unique index says that its place is taken. */
  exists?: ObstacleCode;
  /** Why others cannot come back, or come back whole, without a row of this table. */
  missing?: ObstacleCode;
  /** Further reasons. In `when`, the table's columns are those of the row in the trash; alias it to read live rows. */
  obstacles?: readonly { code: ObstacleCode; when(context: Context, deletedAt: Date): SQL }[];
  /** Rows that share this column come back all or none. */
  together?: AnyColumn;
  /** A row that cannot come back is dropped without a word, and none is kept past the 90 days. */
  expendable?: boolean;
  /** Tidies up after expendable rows that will never come back. */
  dropped?(context: Context, rows: Kept<Table>[]): Promise<void>;
  /** Removes what its rows stood for outside the database, as they are purged. */
  purged?(context: Context, rows: Kept<Table>[]): Promise<void>;
}

export const trashTables = new Slot<TrashTable>();

export const trashTable = <Table extends PgTable>(description: TrashTable<Table>): Offer =>
  trashTables.offer(description);

/** The rows of one deletion or recovery. */
export interface Moving {
  keysOf(table: PgTable): string[];
}

/** These rows would go, and are still in place. A listener may refuse, and must not write: the preview asks too. */
export const deletionProposed = new DomainEvent<Moving, ActorContext>();
/** These rows are about to go. */
export const recordsDeleting = new DomainEvent<Moving, ActorContext>();
/** These rows are back. A listener may mend them, or refuse. */
export const recordsRecovered = new DomainEvent<Moving>();
