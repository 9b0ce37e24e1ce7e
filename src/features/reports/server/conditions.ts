import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { addDays, defaultTimeZone } from '../../../rules/calendar.ts';
import { isNumeric } from '../schemas.ts';
import type { Plan, PlannedFilter } from './plan.ts';
import type { Criteria } from './report-dataset.ts';

const accented = 'áàâãäéèêëíìîïóòôõöúùûüçñ';
const plain = 'aaaaaeeeeiiiiooooouuuucn';
const letters = sql.raw(`'${accented}${accented.toUpperCase()}', '${plain}${plain}'`);

/** Without case or accents, whatever the database's locale. */
export const folded = (text: SQLWrapper): SQL => sql`lower(translate(${text}, ${letters})) collate "C"`;

const startOf = (day: string): SQL => sql`(${day}::timestamp at time zone ${defaultTimeZone}::text)`;

export function criteriaOf({ range: { from, to }, companyId }: Plan): Criteria {
  const [fromMonth, toMonth] = [from.slice(0, 7), to.slice(0, 7)];
  return {
    ...{ from, to, fromMonth, toMonth, companyId: companyId ?? undefined },
    onDays: (day) => sql`(${day} between ${from}::date and ${to}::date)`,
    inMonths: (month) => sql`(${month} between ${fromMonth}::text and ${toMonth}::text)`,
    atInstants: (instant) => sql`(${instant} >= ${startOf(from)} and ${instant} < ${startOf(addDays(to, 1))})`,
  };
}

/** Both sides of a comparison, in the same form. */
function sides({ column: { type }, values }: PlannedFilter, cell: SQL): [SQL, SQL[]] {
  if (isNumeric(type)) return [cell, values.map((value) => sql`${value}::numeric`)];
  if (type === 'text') return [folded(cell), values.map((value) => folded(sql`${value}::text`))];
  if (type === 'identity')
    return [
      cell,
      values.map(
        (value) =>
          sql`${String(value)
            .replace(/[\s./-]/g, '')
            .toUpperCase()}::text`,
      ),
    ];
  if (type === 'code' || type === 'month') return [cell, values.map((value) => sql`${value}::text`)];
  const day = type === 'day' ? cell : sql`(${cell} at time zone ${defaultTimeZone}::text)::date`;
  return [day, values.map((value) => sql`${value}::date`)];
}

export function conditionOf(filter: PlannedFilter, cell: SQL): SQL {
  const [value, wanted] = sides(filter, cell);
  const given = sql.join(wanted, sql`, `);
  return {
    is: sql`(${value}) in (${given})`,
    'is-not': sql`(${cell} is null or (${value}) not in (${given}))`,
    contains: sql`strpos(${value}, ${given}) > 0`,
    'at-least': sql`${value} >= ${given}`,
    'at-most': sql`${value} <= ${given}`,
    blank: sql`coalesce(${cell}::text, '') = ''`,
    filled: sql`coalesce(${cell}::text, '') <> ''`,
  }[filter.operator];
}
