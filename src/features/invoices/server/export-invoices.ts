import type { ZipEntry } from '../../../formats/write-zip.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { atOperator } from '../../boletos/server/index.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import type { Build } from '../../downloads/server/index.ts';
import { invoiceDetailShape } from '../schemas.ts';
import { drawInvoice } from './draw-invoice.ts';
import { billedTo, readInvoice, selectInvoices } from './invoice.ts';
import { ownAccount } from './own-account.ts';
import { presentDetail } from './present.ts';

/** Parsing drops whatever the customer's own screen is not given. */
const exported = invoiceDetailShape.omit({ can: true, boleto: true });

async function ownInvoiceIds(context: ActorContext): Promise<string[]> {
  if (!(await ownAccount(context))) return [];
  return (await atOperator(context, (operator) => selectInvoices(operator, billedTo(context)))).map(({ id }) => id);
}

/** A customer's invoices are rows of the operator's, so its export has them apart from its tables. */
export async function* invoiceEntries(build: Build): AsyncGenerator<ZipEntry[]> {
  for (const id of await build.transaction(ownInvoiceIds)) {
    const { detail, issuer } = await build.transaction((context) =>
      atOperator(context, async (operator) => ({
        detail: await presentDetail(operator, context.actor, await readInvoice(operator, id)),
        issuer: (await currentCustomer(operator)).name,
      })),
    );
    const name = `invoices/fatura-${detail.number}`;
    yield [
      { path: `${name}.json`, content: Buffer.from(`${JSON.stringify(exported.parse(detail), null, 2)}\n`) },
      { path: `${name}.pdf`, content: await drawInvoice(detail, issuer, build.language) },
    ];
  }
}
