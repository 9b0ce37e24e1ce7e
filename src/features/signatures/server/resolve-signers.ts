import { eq, or, type SQL } from 'drizzle-orm';
import { v5 } from 'uuid';
import type { Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found, Refusal } from '../../../platform/server/refusal.ts';
import { decidingManager } from '../../access/server/index.ts';
import { people } from '../../identity/server/tables.ts';
import { contracts } from '../../workers/server/tables.ts';
import { refuse } from '../locales/server.ts';
import type { Capacity, NamedSigner, Signers } from '../schemas.ts';
import type { SignatureRequest, Signer } from './tables.ts';
import { mayBeNamed, signingAreasOf } from './who-may-sign.ts';

export type Party = Pick<Signer, 'capacity' | 'personId' | 'name' | 'cpf' | 'email' | 'phone'>;
type Named = NamedSigner & { capacity: Capacity };

interface Known {
  id: string;
  name: string;
  cpf: string;
}

interface Employment extends Known {
  contractId: string;
  companyId: string;
  managerId: string | null;
}

export async function employmentsOf(context: Context, contractIds: string[]): Promise<Map<string, Employment>> {
  const rows = await context.db
    .select({
      ...{ id: people.id, name: people.name, cpf: people.cpf },
      ...{ contractId: contracts.id, companyId: contracts.companyId, managerId: decidingManager(context) },
    })
    .from(contracts)
    .innerJoin(people, ofCustomer(context, people, eq(people.id, contracts.workerId)))
    .where(ofCustomer(context, contracts, anyOf(contracts.id, contractIds)));
  return new Map(rows.map((row) => [row.contractId, row]));
}

function partyOf({ id, name, cpf }: Known, capacity: Capacity): Party {
  return { capacity, personId: id, name, cpf, email: null, phone: null };
}

type PartyFinder = (named: Named, worker?: Employment) => Party | Refusal;

/** Reads all that it takes to say who each of these is, for any of these workers. */
export async function partyFinder(context: Context, all: Named[], workers: Employment[]): Promise<PartyFinder> {
  const { actor } = context;
  const read = (...conditions: (SQL | undefined)[]): Promise<Known[]> =>
    context.db
      .select({ id: people.id, name: people.name, cpf: people.cpf })
      .from(people)
      .where(ofCustomer(context, people, ...conditions));
  const personIds = all.flatMap((one) => (one.kind === 'person' ? one.personId : []));
  const cpfs = all.flatMap((one) => (one.kind === 'outsider' ? one.cpf : []));
  const managerIds = all.some((one) => one.kind === 'manager') ? workers.flatMap((one) => one.managerId ?? []) : [];

  const withinReach = actor && actor.scope.kind !== 'customer' ? mayBeNamed({ ...context, actor }) : undefined;
  const chosen = await read(anyOf(people.id, personIds), withinReach);
  const implied = await read(or(anyOf(people.id, managerIds), anyOf(people.cpf, cpfs)));
  const areas = await signingAreasOf(
    context,
    [...chosen, ...implied].map(({ id }) => id),
  );
  const managers = new Map(implied.map((one) => [one.id, one]));
  const insiders = new Set(implied.filter(({ id }) => areas.has(id)).map(({ cpf }) => cpf));
  const able = (person: Known, capacity: Capacity): Party | Refusal =>
    areas.has(person.id) ? partyOf(person, capacity) : refuse('SIGNER_CANNOT_SIGN', { name: person.name });

  return (named, worker) => {
    if (named.kind === 'outsider') {
      const { capacity, name, cpf, email, phone } = named;
      // Whoever names an outsider gives their contact, and so could sign in a colleague's name.
      if (insiders.has(cpf)) return refuse('SIGNER_NOT_AN_OUTSIDER', { name });
      return { capacity, personId: null, name, cpf, email, phone };
    }
    if (named.kind === 'person') {
      const person = chosen.find(({ id }) => id === named.personId);
      return person ? able(person, named.capacity) : refuse('SIGNER_UNKNOWN');
    }
    const manager = managers.get(worker?.managerId ?? '');
    return manager ? able(manager, named.capacity) : refuse('SIGNER_NO_MANAGER', { name: worker?.name ?? '' });
  };
}

/** The parties, or the first thing that is wrong with them. */
export function distinctParties(candidates: readonly (Party | Refusal)[]): Party[] | Refusal {
  const parties: Party[] = [];
  for (const one of candidates) {
    if (one instanceof Refusal) return one;
    const same = parties.some(({ cpf, personId }) => cpf === one.cpf || (personId && personId === one.personId));
    if (same) return refuse('SIGNER_REPEATED', { name: one.name });
    parties.push(one);
  }
  return parties;
}

interface Wanted {
  contractId: string;
  signers: Signers | null;
}

type Resolved = { workerId: string; companyId: string; parties: Party[] } | Refusal;

/** Each item's signers in their order, the worker among them. */
export async function resolveSigners<Item extends Wanted>(
  context: Context,
  items: readonly Item[],
): Promise<{ item: Item; resolved: Resolved }[]> {
  const workers = await employmentsOf(
    context,
    items.map(({ contractId }) => contractId),
  );
  const all = items.flatMap(({ signers }) => signers?.others ?? []);
  const findParty = await partyFinder(context, all, [...workers.values()]);
  return items.map((item) => {
    const worker = found(workers.get(item.contractId));
    const others = item.signers?.others.map((named) => findParty(named, worker)) ?? [];
    const parties = distinctParties(others.toSpliced(item.signers?.workerPosition ?? 0, 0, partyOf(worker, 'worker')));
    const resolved =
      parties instanceof Refusal ? parties : { workerId: worker.id, companyId: worker.companyId, parties };
    return { item, resolved };
  });
}

/** Refuses what would be wrong whoever the worker is. */
export async function requireSigners(context: Context, { others }: Signers): Promise<void> {
  const named = others.filter(({ kind }) => kind !== 'manager');
  const findParty = await partyFinder(context, named, []);
  const parties = distinctParties(named.map((one) => findParty(one)));
  if (parties instanceof Refusal) throw parties;
}

/** By contract, why these signers cannot sign with its worker. */
export async function signerFaults(
  context: Context,
  signers: Signers,
  contractIds: readonly string[],
): Promise<Map<string, Refusal>> {
  const results = await resolveSigners(
    context,
    contractIds.map((contractId) => ({ contractId, signers })),
  );
  return new Map(
    results.flatMap(({ item, resolved }) => (resolved instanceof Refusal ? [[item.contractId, resolved]] : [])),
  );
}

export function newSigner(request: SignatureRequest, party: Party, position: number): Signer {
  const { customerId, id: requestId, batchId } = request;
  return {
    ...{ customerId, id: newId(), requestId, position, ...party, state: 'waiting' },
    invitationId: party.personId ? null : v5(`${batchId} ${party.cpf} ${party.email} ${party.phone}`, v5.URL),
    ...{ calledAt: null, openedAt: null, readAt: null, actedAt: null, level: null, factor: null, ip: null, note: null },
    ...{ codeDigest: null, codeSentAt: null, remindedAt: null, automaticReminders: 0, nextReminderAt: null },
  };
}
