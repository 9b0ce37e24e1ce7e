import { and, type SQL, sql } from 'drizzle-orm';
import { type ColumnType, countColumn, isNumeric } from '../schemas.ts';
import type { OpenColumn } from './catalogue.ts';
import { conditionOf, folded } from './conditions.ts';
import type { Plan } from './plan.ts';
import type { Selection, SqlSelection } from './report-dataset.ts';

/** Folding is dear, and a column further right only breaks ties. */
const foldedKeys = 3;

const list = (parts: SQL[]): SQL => sql.join(parts, sql`, `);
const named = (prefix: string, at: number): SQL => sql.raw(`${prefix}${at}`);

function castOf(type: ColumnType): SQL {
  if (isNumeric(type)) return sql`numeric`;
  if (type === 'day') return sql`date`;
  return type === 'instant' ? sql`timestamptz` : sql`text`;
}

function asSql(selection: Selection, ids: string[]): SqlSelection {
  if (!('rows' in selection)) return selection;
  const keys = Object.entries(selection.keys ?? {});
  const rows = selection.rows.map((row, at) => [
    ...ids.map((id) => row[id] ?? null),
    ...keys.map(([, of]) => of?.[at]),
  ]);
  return {
    values: Object.fromEntries(ids.flatMap((id, at) => (id === countColumn ? [] : [[id, sql.raw(`cells ->> ${at}`)]]))),
    keys: Object.fromEntries(keys.map(([id], at) => [id, sql.raw(`cells ->> ${ids.length + at}`)])),
    from: sql`jsonb_array_elements(${JSON.stringify(rows)}::jsonb) as computed(cells)`,
  };
}

/** A total is a sum, or one sum over another. */
function totalOf({ type, total }: OpenColumn, at: number): SQL {
  const [part, whole] = [sql`sum(${named('p', at)})`, sql`sum(${named('w', at)})`];
  if (total === 'sum') return part;
  return sql`${part} * ${sql.raw(type === 'percent' && total !== 'average' ? '100' : '1')} / nullif(${whole}, 0)`;
}

function shown({ type }: OpenColumn, value: SQL): SQL {
  if (isNumeric(type)) return sql`round(${value}, ${sql.raw(type === 'decimal' || type === 'percent' ? '2' : '0')})`;
  return type === 'instant' ? sql`to_char(${value} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"')` : value;
}

const isTotalled = ({ groupBy }: Plan, { id, total }: OpenColumn): boolean => total !== 'none' && !groupBy.includes(id);

/** The report's rows: `c0`, `c1`… are its cells, and `p0` and `w0` the part and the whole from which `c0` is totalled. */
function shapedRows(plan: Plan, given: Selection): SQL {
  const { dataset, columns, filters, groupBy } = plan;
  const divided = columns.flatMap(({ total }) => (typeof total === 'object' ? total.ratio : []));
  const ids = [...new Set([...columns.map(({ id }) => id), ...divided, ...filters.map(({ column }) => column.id)])];
  const { values, keys = {}, from } = asSql(given, ids);
  const cell = (id: string): SQL => named('v', ids.indexOf(id));
  const groupKeys = groupBy.flatMap((id) => keys[id] ?? []);
  const read = [
    ...ids.map((id) => {
      const value = values[id] ?? sql.raw(id === countColumn ? '1' : 'null');
      return sql`(${value})::${castOf(dataset.columns[id]?.type ?? 'integer')} as ${cell(id)}`;
    }),
    ...groupKeys.map((key, at) => sql`(${key}) as ${named('k', at)}`),
  ];

  const carried = columns.flatMap((column, at) => {
    const { id, total } = column;
    const own = sql`${cell(id)} as ${named('c', at)}`;
    if (!isTotalled(plan, column)) return [own];
    const [part, whole] =
      typeof total === 'object'
        ? [cell(total.ratio[0]), cell(total.ratio[1])]
        : [cell(id), sql`(${cell(id)} is not null)::int`];
    return [own, sql`${part} as ${named('p', at)}`, sql`${whole} as ${named('w', at)}`];
  });
  const keyNames = groupKeys.map((_key, at) => named('k', at));
  const where = and(...filters.map((filter) => conditionOf(filter, cell(filter.column.id)))) ?? sql`true`;
  const rows = sql`select ${list([...carried, ...keyNames])} from (select ${list(read)} from ${from}) as source where ${where}`;
  if (groupBy.length === 0) return rows;

  const grouped = columns.flatMap((column, at) => {
    const [own, part, whole] = [named('c', at), named('p', at), named('w', at)];
    if (!isTotalled(plan, column)) return [own];
    return [sql`${totalOf(column, at)} as ${own}`, sql`sum(${part}) as ${part}`, sql`sum(${whole}) as ${whole}`];
  });
  const groups = columns.flatMap(({ id }, at) => (groupBy.includes(id) ? [named('c', at)] : []));
  return sql`select ${list(grouped)} from (${rows}) as filtered group by ${list([...groups, ...keyNames])}`;
}

/** Coded values sort as their words are declared, which is the same in every language. */
function orderOf({ columns, sort }: Plan): SQL {
  const ids = [...new Set([...sort.map(({ column }) => column), ...columns.map(({ id }) => id)])];
  return list(
    ids.map((id, rank) => {
      const at = columns.findIndex((column) => column.id === id);
      const { type, words } = columns[at] ?? {};
      let key = named('c', at);
      if (words) key = sql`array_position(${sql.param(Object.keys(words))}::text[], ${key}::text)`;
      else if (type === 'text' && rank < foldedKeys) key = folded(key);
      return sql`${key} ${sql.raw(sort.find(({ column }) => column === id)?.direction === 'desc' ? 'desc' : 'asc')} nulls last`;
    }),
  );
}

/**
 * One statement, so that rows and totals see the same data. Each result is a line of JSON: first
 * `[row count, totals, whether each column has negative minutes]`, and then the cells of each row.
 */
export function statementOf(plan: Plan, selection: Selection, limit: number): SQL {
  const { columns } = plan;
  const totals = columns.map((column, at) =>
    isTotalled(plan, column) ? shown(column, totalOf(column, at)) : sql`null`,
  );
  const negatives = columns.map(({ type }, at) =>
    type === 'minutes' ? sql`bool_or(${named('c', at)} < 0)` : sql`false`,
  );
  const cells = columns.map((column, at) => shown(column, named('c', at)));
  return sql`with shaped as materialized (${shapedRows(plan, selection)})
    select json_build_array(count(*), json_build_array(${list(totals)}), json_build_array(${list(negatives)}))::text as line from shaped
    union all
    select json_build_array(${list(cells)})::text from (select * from shaped order by ${orderOf(plan)} limit ${limit}) as ordered`;
}
