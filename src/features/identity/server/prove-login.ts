import { and, eq, gt, isNull, or, type SQL, sql } from 'drizzle-orm';
import type { Caller } from '../../../platform/server/context.ts';
import { type Limit, refund, spend, spendIfLeft } from '../../../platform/server/limits/limits.ts';
import { parseCpf, parseEmail, parseMobile } from '../../../rules/identity.ts';
import { refuse } from '../locales/server.ts';
import { verifyNothing, verifyPassword } from './passwords.ts';
import { loginLinks, logins } from './tables.ts';

/** Each candidate costs a password hash. */
const mostCandidates = 8;

const guesses: Limit = { name: 'guesses', times: 10, minutes: 15, refuse: () => refuse('TOO_MANY_ATTEMPTS') };

/**
 * Counts a guess against this target from this address, and forgives it if it was right. Counting the pair
 * means that nobody can lock a CPF out from elsewhere, and that a factory behind one address is not one guesser.
 */
export async function guess<Value>(
  { services, origin }: Caller,
  target: string,
  attempt: (receipts: string[]) => Promise<Value | null>,
): Promise<Value | null> {
  const receipt = await services.database.transaction((db) =>
    spend({ db, services }, guesses, `${target} ${origin.ip}`),
  );
  const receipts = [receipt];
  const value = await attempt(receipts);
  if (value !== null) await services.database.transaction((db) => refund(db, receipts));
  return value;
}

export interface ProvenLogin {
  loginId: string;
  customerId: string;
  cpf: string;
  passwordHash: string;
  temporaryUntil: Date | null;
}

function findCandidates({ services }: Caller, identifies: SQL | undefined): Promise<ProvenLogin[]> {
  const { loginId, customerId, cpf, linkedAt } = loginLinks;
  return services.database.transaction((db) =>
    db
      .select({ loginId, customerId, cpf, passwordHash: logins.passwordHash, temporaryUntil: logins.temporaryUntil })
      .from(loginLinks)
      .innerJoin(logins, eq(logins.id, loginId))
      .where(and(identifies, or(isNull(logins.temporaryUntil), gt(logins.temporaryUntil, services.clock()))))
      // Every customer's first link comes before any customer's second, so that no HR can crowd another's person out.
      .orderBy(sql`row_number() over (partition by ${customerId} order by ${linkedAt})`, linkedAt)
      .limit(mostCandidates),
  );
}

/** HR can give a login ever new identifiers, so a guess counts against the login too. One that is spent is passed over. */
function stillGuessable(
  { services, origin }: Caller,
  candidates: ProvenLogin[],
  receipts: string[],
): Promise<ProvenLogin[]> {
  return services.database.transaction(async (db) => {
    const open = new Set<string>();
    // Always in one order, since each takes a lock.
    for (const loginId of new Set(candidates.map((candidate) => candidate.loginId).sort())) {
      const receipt = await spendIfLeft({ db, services }, guesses, `${loginId} ${origin.ip}`);
      if (!receipt) continue;
      receipts.push(receipt);
      open.add(loginId);
    }
    return candidates.filter(({ loginId }) => open.has(loginId));
  });
}

/** An identifier may fit several logins; the password chooses among them. Empty when it opens none. */
export async function proveLogin(
  caller: Caller,
  { login, password }: { login: string; password: string },
): Promise<ProvenLogin[]> {
  // Eleven digits can be both a CPF and a cell phone.
  const [cpf, email, phone] = [parseCpf(login), parseEmail(login), parseMobile(login)];
  const identifies = sql`(${loginLinks.cpf} = ${cpf} or ${loginLinks.email} = ${email} or ${loginLinks.cellPhone} = ${phone})`;

  const proven = await guess(caller, cpf ?? email ?? phone ?? login, async (receipts) => {
    const candidates = await stillGuessable(caller, await findCandidates(caller, identifies), receipts);
    if (candidates.length === 0) await verifyNothing(password);
    const opened = await Promise.all(candidates.map((candidate) => verifyPassword(candidate.passwordHash, password)));
    return opened.includes(true) ? candidates.filter((_candidate, at) => opened[at]) : null;
  });
  // Two people who share a phone and a password must not be taken for each other.
  return proven && new Set(proven.map((one) => one.cpf)).size === 1 ? proven : [];
}
