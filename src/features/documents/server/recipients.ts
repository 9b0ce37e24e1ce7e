import { and, eq, exists, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { inScope } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { formatTaxId } from '../../../rules/identity.ts';
import { say } from '../../../rules/language.ts';
import { companies, companyUnits } from '../../companies/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import { contractsInScope, matchesWorker, nearestTerms, notEnded } from '../../workers/server/index.ts';
import { contracts, contractTerms } from '../../workers/server/tables.ts';
import { refuse, words } from '../locales/server.ts';
import {
  documentPermissions,
  mostRecipients,
  type RecipientKind,
  type RecipientOption,
  type Recipients,
  recipientOptionShape,
  recipientOptionsQuery,
  recipientsQuery,
} from '../schemas.ts';

export interface Recipient {
  contractId: string;
  workerId: string;
  companyId: string;
  name: string;
}

const unitKinds = { takers: 'taker', allocations: 'allocation' } as const;
const optionsAtOnce = 30;

/** A manager reaches no company as such, only those at which someone of their team works. */
function reachesCompany(context: ActorContext): SQL {
  const { db, actor } = context;
  if (actor.scope.kind !== 'team') return inScope(actor, { customerId: companies.customerId, companyId: companies.id });
  const team = db
    .select({ id: contracts.id })
    .from(contracts)
    .where(and(contractsInScope(actor), eq(contracts.companyId, companies.id)));
  return ofCustomer(context, companies, exists(team));
}

type Wanted = { ids: string[] } | { search: string | undefined };

async function findGroups(
  context: ActorContext,
  kind: Exclude<RecipientKind, 'contracts'>,
  wanted: Wanted,
): Promise<RecipientOption[]> {
  const table = kind === 'companies' ? companies : companyUnits;
  const fits =
    'ids' in wanted
      ? anyOf(table.id, wanted.ids)
      : wanted.search
        ? hasWords(table.foldedName, wanted.search)
        : undefined;
  const limit = 'ids' in wanted ? mostRecipients : optionsAtOnce;
  if (kind === 'companies') {
    const rows = await context.db
      .select({ id: companies.id, name: companies.name, taxId: companies.taxId })
      .from(companies)
      .where(and(reachesCompany(context), fits))
      .orderBy(companies.foldedName)
      .limit(limit);
    return rows.map(({ id, name, taxId }) => ({ id, name, detail: formatTaxId(taxId) }));
  }
  return context.db
    .select({ id: companyUnits.id, name: companyUnits.name, detail: companies.name })
    .from(companyUnits)
    .innerJoin(companies, and(reachesCompany(context), eq(companies.id, companyUnits.companyId)))
    .where(ofCustomer(context, companyUnits, eq(companyUnits.kind, unitKinds[kind]), fits))
    .orderBy(companyUnits.foldedName, companies.foldedName)
    .limit(limit);
}

async function findContracts(
  context: ActorContext,
  { search, workerId }: z.output<typeof recipientOptionsQuery>,
): Promise<RecipientOption[]> {
  const today = dayOf(context.now);
  const { id, registration, terminationDate } = contracts;
  const rows = await context.db
    .select({ id, name: people.name, registration, company: companies.name, terminationDate })
    .from(contracts)
    .innerJoin(people, ofCustomer(context, people, eq(people.id, contracts.workerId)))
    .innerJoin(companies, ofCustomer(context, companies, eq(companies.id, contracts.companyId)))
    .where(and(contractsInScope(context.actor), matchesWorker(search), equalsIfGiven(contracts.workerId, workerId)))
    .orderBy(sql`${notEnded(today)} desc`, people.foldedName, id)
    .limit(optionsAtOnce);
  return rows.map(({ id, name, registration, company, terminationDate: end }) => {
    const ends = end && say(words.terminated, context.language, { day: formatDay(end) });
    return { id, name, detail: [registration, company, ends].filter(Boolean).join(' · ') };
  });
}

/** For a query on `contracts`. */
function among(context: ActorContext, { kind, ids }: Recipients): SQL | undefined {
  const reached = contractsInScope(context.actor);
  if (kind === 'contracts') return and(reached, anyOf(contracts.id, ids));
  const today = dayOf(context.now);
  if (kind === 'companies') return and(reached, notEnded(today), anyOf(contracts.companyId, ids));
  const unit = context.db
    .select({ id: kind === 'takers' ? contractTerms.takerId : contractTerms.allocationId })
    .from(contractTerms)
    .where(ofCustomer(context, contractTerms, eq(contractTerms.contractId, contracts.id)))
    .orderBy(...nearestTerms(today))
    .limit(1);
  return and(reached, notEnded(today), sql`${unit} = any(${sql.param(ids)})`);
}

function requireKnown(ids: readonly string[], known: readonly string[]): void {
  const reached = new Set(known);
  const unknown = ids.findIndex((id) => !reached.has(id));
  if (unknown >= 0) throw refuse('DOCUMENT_RECIPIENT_UNKNOWN', { position: unknown + 1 });
}

/** The contracts that a sending would reach, by name. It refuses a choice beyond the actor's scope, and an empty one. */
export async function resolveRecipients(context: ActorContext, recipients: Recipients): Promise<Recipient[]> {
  const { kind, ids } = recipients;
  const { id: contractId, workerId, companyId } = contracts;
  const reached = await context.db
    .select({ contractId, workerId, companyId, name: people.name })
    .from(contracts)
    .innerJoin(people, ofCustomer(context, people, eq(people.id, workerId)))
    .where(among(context, recipients))
    .orderBy(people.foldedName, contractId);
  const known =
    kind === 'contracts'
      ? reached.map((recipient) => recipient.contractId)
      : (await findGroups(context, kind, { ids })).map(({ id }) => id);
  requireKnown(ids, known);
  if (reached.length === 0) throw refuse('DOCUMENT_NO_RECIPIENTS');
  if (reached.length > mostRecipients)
    throw refuse('DOCUMENT_TOO_MANY_RECIPIENTS', { most: mostRecipients, count: reached.length });
  return reached;
}

export const recipientOptionsRoute = route({
  method: 'GET',
  path: '/document-recipients/options',
  summary: 'The first contracts, companies, takers or allocations that fit a search, of those that the caller reaches',
  access: documentPermissions.send,
  query: recipientOptionsQuery,
  response: z.object({ items: z.array(recipientOptionShape) }),
  handle: async (context, { query }) => ({
    items: await (query.kind === 'contracts'
      ? findContracts(context, query)
      : findGroups(context, query.kind, { search: query.search })),
  }),
});

export const countRecipientsRoute = route({
  method: 'GET',
  path: '/document-recipients',
  summary: 'How many contracts a sending to these recipients would reach today',
  access: documentPermissions.send,
  query: recipientsQuery,
  response: z.object({ contracts: z.int() }),
  handle: async (context, { query }) => ({ contracts: await context.db.$count(contracts, among(context, query)) }),
});
