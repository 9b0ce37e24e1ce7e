import { eventually } from './client.ts';

/**
 * Up to 200 rows as `{ rows, totals, rowCount }`, each row by column id. Values are raw: centavos, minutes, codes, bare
 * CPFs, ISO days. `totals` has only the columns that total, and is null where the report has none.
 */
async function preview(client, request) {
  const { columns, rows, totals, rowCount } = await client.ok('POST', '/report-previews', { ...request, limit: 200 });
  const byId = (cells) => columns.map(({ id }, at) => [id, cells[at]]);
  return {
    rows: rows.map((cells) => Object.fromEntries(byId(cells))),
    totals: totals && Object.fromEntries(byId(totals).filter(([, value]) => value !== null)),
    rowCount,
  };
}

/** `criteria` is `{ period: { from, to }, companyId, filters }`, all optional; `from` and `to` are days. */
export const standardReport = (client, standardId, criteria = {}) => preview(client, { standardId, ...criteria });

/** `layout` is `{ columns, groupBy, sort, totals }`. Without it, every column that the caller has. */
export async function customReport(client, datasetId, layout, criteria = {}) {
  const everyColumn = async () => {
    const dataset = (await datasetsOf(client)).find(({ id }) => id === datasetId);
    return { columns: dataset?.columns.map(({ id }) => id).slice(0, 40) ?? ['count'] };
  };
  return preview(client, { datasetId, layout: layout ?? (await everyColumn()), ...criteria });
}

export const datasetsOf = async (client) => (await client.read('/report-datasets')).items;
export const standardReportIds = async (client) => (await client.read('/standard-reports')).items.map(({ id }) => id);

export function untilRun(client, { id }) {
  return eventually(async () => {
    const run = await client.read(`/report-runs/${id}`);
    return !['waiting', 'processing'].includes(run.state) && run;
  });
}

/** Generates in the background and waits. `request` has a `standardId` or a `savedReportId`, and a `format`. */
export const aRun = async (client, request) => untilRun(client, await client.ok('POST', '/report-runs', request));
