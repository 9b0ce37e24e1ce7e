import { sql } from 'drizzle-orm';
import type { Db } from '../../../platform/server/database/database.ts';

export type Table = {
  name: string;
  /** Under row security. The others are global. */
  isolated: boolean;
  /** It has triggers of the product's own, which refuse changes to proof. */
  guarded: boolean;
  /** The type of each column. */
  columns: Record<string, string>;
};

export type UniqueIndex = {
  name: string;
  table: string;
  /** Without `customer_id`. */
  columns: string[];
  predicate: string | null;
  /** The tables that its columns refer to, of those columns that always count in it. */
  parents: string[];
  nullsEqual: boolean;
};

export interface Catalogue {
  tables: Table[];
  indexes: UniqueIndex[];
}

/** Every table that holds or names a customer. */
async function readTables(db: Db): Promise<Table[]> {
  const { rows } = await db.execute<Table>(sql`
    select relname as name, relrowsecurity as isolated,
           exists (select from pg_trigger where tgrelid = class.oid and not tgisinternal) as guarded,
           jsonb_object_agg(attname, format_type(atttypid, null)) as columns
      from pg_class class join pg_attribute on attrelid = class.oid and attnum > 0 and not attisdropped
     where relnamespace = 'public'::regnamespace and relkind = 'r'
     group by class.oid, relname, relrowsecurity having bool_or(attname ~ '(^|_)customer_ids?$')
     order by relname`);
  return rows;
}

/** Every unique index and exclusion in which two customers' rows could meet, but for the usual primary key. */
async function readIndexes(db: Db): Promise<UniqueIndex[]> {
  const { rows } = await db.execute<UniqueIndex>(sql`
    select * from (
      select own.relname as name, class.relname as table, pg_get_expr(indpred, indrelid) as predicate, "nullsEqual",
             array(select attname::text from pg_attribute
                    where attrelid = indrelid and attnum = any(indkey) and attname <> 'customer_id') as columns,
             array(select confrelid::regclass::text from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[2]
                    where contype = 'f' and conrelid = indrelid and attnum = any(indkey)
                      and (attnotnull or not "nullsEqual")) as parents
        from pg_index join pg_class own on own.oid = indexrelid join pg_class class on class.oid = indrelid,
             lateral (select pg_get_indexdef(indexrelid) as definition) written,
             lateral (select definition like '%NULLS NOT DISTINCT%' as "nullsEqual") nulls
       where class.relnamespace = 'public'::regnamespace and (indisunique or indisexclusion)
         and definition ~ '(customer|person)_id'
    ) found where columns <> '{id}' order by name`);
  return rows;
}

export async function readCatalogue(db: Db): Promise<Catalogue> {
  return { tables: await readTables(db), indexes: await readIndexes(db) };
}

export const isOwned = ({ columns }: Table): boolean => 'customer_id' in columns;
