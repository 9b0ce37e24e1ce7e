import { and, eq, inArray, notExists } from 'drizzle-orm';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, type Order, readPage } from '../../../platform/server/database/page.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, pageQuery } from '../../../platform/shared/paging.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { documentsWhere, findDocuments, typeName } from '../../documents/server/index.ts';
import { documentTypes, workerDocuments } from '../../documents/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import { askedShape, handInPermissions, openStates, renewableShape, renewalInput } from '../schemas.ts';
import { askFor } from './ask-for.ts';
import { handIns } from './tables.ts';

const daysOnceExpired = 7;
const { id, contractId, typeId, workerId, expiresOn } = workerDocuments;

const soonestFirst: Order = [
  [expiresOn, 'asc'],
  [id, 'asc'],
];

export const listRenewableRoute = route({
  method: 'GET',
  path: '/hand-in-renewals',
  summary: 'Documents that have expired or are about to, and have not been asked for again',
  access: handInPermissions.ask,
  query: pageQuery,
  response: pageOf(renewableShape),
  async handle(context, { query }) {
    const same = [eq(handIns.contractId, contractId), eq(handIns.typeId, typeId), inArray(handIns.state, openStates)];
    const asked = context.db
      .select({ id: handIns.id })
      .from(handIns)
      .where(ofCustomer(context, handIns, ...same));
    const where = and(documentsWhere(context, { expiry: 'due' }), eq(documentTypes.enabled, true), notExists(asked));
    const page = await readPage(context, query, soonestFirst, ({ cursor, after }) =>
      context.db
        .select({ cursor, id, expiresOn, key: documentTypes.key, name: documentTypes.name, workerName: people.name })
        .from(workerDocuments)
        .innerJoin(documentTypes, ofCustomer(context, documentTypes, eq(documentTypes.id, typeId)))
        .innerJoin(people, ofCustomer(context, people, eq(people.id, workerId)))
        .where(and(where, after))
        .$dynamic(),
    );
    return mapPage(page, (row) => ({
      ...row,
      typeName: typeName(row, context.language),
      expiresOn: found(row.expiresOn),
    }));
  },
});

export const renewRoute = route({
  method: 'POST',
  path: '/hand-in-renewals',
  summary: 'Ask again for these documents, due on the day that each expires, or in a week if it already has',
  access: handInPermissions.ask,
  body: renewalInput,
  response: askedShape,
  status: 201,
  async handle(context, { body }) {
    const today = dayOf(context.now);
    const asks = (await findDocuments(context, body.documentIds)).map((document) => ({
      contractId: document.contractId,
      typeId: document.typeId,
      dueOn: document.expiresOn && document.expiresOn >= today ? document.expiresOn : addDays(today, daysOnceExpired),
    }));
    return askFor(context, asks);
  },
});
