import { type Actor, may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import type { Language } from '../../../rules/language.ts';
import type { WordedColumn } from '../cells.ts';
import { commonHeaders } from '../locales/server.ts';
import { type ColumnFilter, countColumn, isNumeric, type ReportLayout } from '../schemas.ts';
import { type ReportColumn, type ReportDataset, reportDatasets, type StandardReport } from './report-dataset.ts';

export interface OpenColumn extends ReportColumn {
  id: string;
  total: NonNullable<ReportColumn['total']>;
}

const counting: ReportColumn = { header: commonHeaders.count, type: 'integer' };

export async function isOpen(context: ActorContext, dataset: ReportDataset): Promise<boolean> {
  const { actor } = context;
  if (!actor.role || !dataset.roles.includes(actor.role)) return false;
  if (!dataset.permissions.every((permission) => may(actor, permission))) return false;
  return (await dataset.offered?.(context)) ?? true;
}

export async function openDatasets(context: ActorContext): Promise<ReportDataset[]> {
  const open: ReportDataset[] = [];
  for (const dataset of reportDatasets.in(context.services)) if (await isOpen(context, dataset)) open.push(dataset);
  return open;
}

/** Undefined where the dataset has no such column for this actor. A ratio would give away the columns that it divides. */
export function openColumn(actor: Actor, dataset: ReportDataset, id: string): OpenColumn | undefined {
  const declared = Object.hasOwn(dataset.columns, id) ? dataset.columns[id] : undefined;
  const column = declared ?? (id === countColumn ? counting : undefined);
  if (!column) return undefined;
  const total = column.total ?? (isNumeric(column.type) && column.type !== 'percent' ? 'sum' : 'none');
  const read = [column, ...(typeof total === 'object' ? total.ratio.map((part) => dataset.columns[part]) : [])];
  return read.every((one) => !one?.permission || may(actor, one.permission)) ? { ...column, id, total } : undefined;
}

export function openColumns(actor: Actor, dataset: ReportDataset): OpenColumn[] {
  const ids = new Set([...Object.keys(dataset.columns), countColumn]);
  return [...ids].flatMap((id) => openColumn(actor, dataset, id) ?? []);
}

/** A standard report as this actor gets it, or null where it is not for them. The dataset must be open. */
export function standardFor(
  actor: Actor,
  dataset: ReportDataset,
  report: StandardReport,
): { layout: ReportLayout; filters: ColumnFilter[] } | null {
  const { roles = dataset.roles, groupBy = [], filters = [], sort = [], totals = false } = report;
  const has = (id: string): boolean => openColumn(actor, dataset, id) !== undefined;
  if (!actor.role || !roles.includes(actor.role)) return null;
  const columns = report.columns.filter(has);
  if (columns.length === 0 || ![...groupBy, ...filters.map(({ column }) => column)].every(has)) return null;
  return {
    layout: { columns, groupBy: [...groupBy], sort: sort.filter(({ column }) => has(column)), totals },
    filters: filters.map(({ values = [], ...filter }) => ({ ...filter, values: [...values] })),
  };
}

export function inLanguage(
  { id, header, type, words }: OpenColumn,
  language: Language,
): WordedColumn & { id: string; header: string } {
  const said = words && Object.fromEntries(Object.entries(words).map(([code, word]) => [code, word[language]]));
  return { id, header: header[language], type, words: said ?? null };
}
