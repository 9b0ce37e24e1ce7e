import { and, eq, inArray } from 'drizzle-orm';
import { anyOf, equalsIfGiven, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { route } from '../../../platform/server/http/route.ts';
import type { PersonalData } from '../../../platform/server/personal-data.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { documentsInScope, presentDocuments } from '../../documents/server/index.ts';
import { workerDocuments } from '../../documents/server/tables.ts';
import { owedStates } from '../../hand-ins/schemas.ts';
import { handInsInScope } from '../../hand-ins/server/index.ts';
import { handIns } from '../../hand-ins/server/tables.ts';
import { words } from '../locales/server.ts';
import { kitPermissions, ownIssueShape, ownIssuesQuery } from '../schemas.ts';
import { itsDocument } from './issue-scope.ts';
import { kitDocuments, kitIssues } from './tables.ts';

export const ownIssuesRoute = route({
  method: 'GET',
  path: '/me/kit-issues',
  summary: 'The kits issued to the caller, newest first, each with their documents in its order',
  access: kitPermissions.own,
  query: ownIssuesQuery,
  response: pageOf(ownIssueShape),
  async handle(context, { query }) {
    const { db } = context;
    const own = await db
      .select({ issueId: kitDocuments.issueId, document: workerDocuments })
      .from(kitDocuments)
      .innerJoin(workerDocuments, itsDocument(context))
      .where(
        ofCustomer(context, kitDocuments, eq(kitDocuments.workerId, context.actor.personId), documentsInScope(context)),
      )
      .orderBy(kitDocuments.position);
    const { id, title, category, issuedAt } = kitIssues;
    const wanted = [
      anyOf(
        id,
        own.map(({ issueId }) => issueId),
      ),
      equalsIfGiven(category, query.category),
    ];
    const page = await readPage(context, query, [[id, 'desc']], ({ cursor, after }) =>
      db
        .select({ cursor, id, title, category, issuedAt })
        .from(kitIssues)
        .where(ofCustomer(context, kitIssues, ...wanted, after))
        .$dynamic(),
    );
    const shown = own.filter(({ issueId }) => page.items.some((issue) => issue.id === issueId));
    const documents = await presentDocuments(
      context,
      shown.map(({ document }) => document),
    );
    const owed = await db
      .select({ sourceId: handIns.sourceId })
      .from(handIns)
      .where(and(handInsInScope(context), inArray(handIns.state, owedStates)));
    return mapPage(page, (issue) => ({
      ...issue,
      issuedAt: issue.issuedAt.toISOString(),
      documents: documents.filter((_document, at) => shown[at]?.issueId === issue.id),
      papersOwed: owed.filter(({ sourceId }) => sourceId === issue.id).length,
    }));
  },
});

export const ownKitDocuments: PersonalData = {
  name: 'kits',
  about: words.personalData,
  async read(context) {
    const { title, mode, state, documentId } = kitDocuments;
    const { category, issuedAt, issuedByName } = kitIssues;
    const records = await context.db
      .select({ kit: kitIssues.title, category, issuedAt, issuedByName, title, mode, state, documentId })
      .from(kitDocuments)
      .innerJoin(kitIssues, ofCustomer(context, kitIssues, eq(kitIssues.id, kitDocuments.issueId)))
      .where(ofCustomer(context, kitDocuments, eq(kitDocuments.workerId, context.actor.personId)))
      .orderBy(kitIssues.id, kitDocuments.position);
    return { records };
  },
};
