import { and, eq, type SQL } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { contentTypes } from '../../../platform/server/http/content-types.ts';
import { type Call, idParams, type Route, route, slowRoute } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { type Page, pageOf } from '../../../platform/shared/paging.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import { atOperator, boletoFile, withQr } from '../../boletos/server/index.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import {
  type InvoiceSummary,
  type InvoicesQuery,
  invoiceDetailShape,
  invoicePermissions,
  invoiceShape,
  invoicesQuery,
  taxNoteParams,
} from '../schemas.ts';
import { boletoOf } from './charge.ts';
import { drawInvoice } from './draw-invoice.ts';
import { billedTo, type Invoice, isOverdue, selectInvoices } from './invoice.ts';
import { presentDetail, presentInvoice } from './present.ts';
import { invoices } from './tables.ts';
import { taxNoteFile } from './tax-notes.ts';

/** A short number is an invoice's, and would otherwise match half the CNPJs. */
const matches = (search: string): SQL =>
  /^\d{1,7}$/.test(search) ? eq(invoices.number, Number(search)) : hasWords(invoices.foldedWords, search);

async function pageOfInvoices(operator: Context, query: InvoicesQuery, reach: SQL): Promise<Page<InvoiceSummary>> {
  const filters = and(
    reach,
    query.state === 'overdue' ? isOverdue(operator) : equalsIfGiven(invoices.state, query.state),
    equalsIfGiven(invoices.period, query.period),
    equalsIfGiven(invoices.accountId, query.accountId),
    query.search ? matches(query.search) : undefined,
  );
  const page = await readPage(operator, query, [[invoices.number, 'desc']], ({ cursor, after }) =>
    operator.db
      .select({ cursor, invoice: invoices })
      .from(invoices)
      .where(ofCustomer(operator, invoices, filters, after))
      .$dynamic(),
  );
  return mapPage(page, ({ invoice }) => presentInvoice(operator, invoice));
}

/** The operator and the payer read the same things, each under its own path and within its own reach. */
function readRoutes(path: string, access: Permission, reach: (context: ActorContext) => SQL): Route[] {
  const reading = <Result>(
    call: Call,
    id: string,
    read: (operator: Context, invoice: Invoice) => Promise<Result>,
  ): Promise<Result> =>
    call.transaction((context) =>
      atOperator(context, async (operator) =>
        read(operator, found((await selectInvoices(operator, reach(context), eq(invoices.id, id)))[0])),
      ),
    );
  const get = { method: 'GET', access } as const;

  return [
    route({
      ...get,
      path,
      summary: 'Invoices, newest first',
      query: invoicesQuery,
      response: pageOf(invoiceShape),
      handle: (context, { query }) =>
        atOperator(context, (operator) => pageOfInvoices(operator, query, reach(context))),
    }),
    slowRoute({
      ...get,
      path: `${path}/:id`,
      summary: 'One invoice, with how each line was worked out, its payments and its boleto',
      params: idParams,
      response: invoiceDetailShape,
      async handle(call, { params }) {
        const detail = await reading(call, params.id, (operator, invoice) =>
          presentDetail(operator, call.actor, invoice),
        );
        return { ...detail, boleto: detail.boleto && (await withQr(detail.boleto)) };
      },
    }),
    slowRoute({
      ...get,
      path: `${path}/:id/pdf`,
      summary: 'The invoice as it stands, to print',
      params: idParams,
      response: 'file',
      async handle(call, { params }) {
        const { detail, issuer } = await reading(call, params.id, async (operator, invoice) => ({
          detail: await presentDetail(operator, call.actor, invoice),
          issuer: (await currentCustomer(operator)).name,
        }));
        const body = await drawInvoice(detail, issuer, call.language);
        return { name: `fatura-${detail.number}.pdf`, contentType: contentTypes.pdf, body };
      },
    }),
    slowRoute({
      ...get,
      path: `${path}/:id/boleto/pdf`,
      summary: "The invoice's open boleto, to print",
      params: idParams,
      response: 'file',
      handle: async (call, { params }) => boletoFile(found(await reading(call, params.id, boletoOf))),
    }),
    slowRoute({
      ...get,
      path: `${path}/:id/tax-notes/:format`,
      summary: "The invoice's tax note, as it was attached",
      params: taxNoteParams,
      response: 'file',
      async handle(call, { params: { id, format } }) {
        const { name, key } = await reading(call, id, (operator, invoice) => taxNoteFile(operator, invoice, format));
        const contentType = format === 'pdf' ? contentTypes.pdf : contentTypes.binary;
        return { name, contentType, body: await call.services.blobs.read(key) };
      },
    }),
  ];
}

export const readingRoutes = [
  ...readRoutes('/invoices', invoicePermissions.view, (context) => ofCustomer(context, invoices)),
  ...readRoutes('/me/invoices', invoicePermissions.viewOwn, billedTo),
];
