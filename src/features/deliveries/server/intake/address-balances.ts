import type { DocumentRecord } from '../../../../formats/records.ts';
import type { ActorContext } from '../../../../platform/server/context.ts';
import { formatTaxId } from '../../../../rules/identity.ts';
import type { TextValues } from '../../../../rules/language.ts';
import { loadEmployers } from '../../../companies/server/index.ts';
import { type Import, keysSpokenFor, type Verdict } from '../../../imports/server/index.ts';
import { identifyWorker } from './identify-worker.ts';
import { type KnownContract, loadRegister } from './register.ts';

type Owner = Pick<KnownContract, 'contractId' | 'name' | 'registration' | 'companyName'>;
type Named = Pick<DocumentRecord, 'cpf' | 'registration' | 'name' | 'companyCnpj' | 'companyName'>;

export interface Addressed {
  to: Owner | null;
  candidates: Owner[];
}

const ownerOf = ({ contractId, name, registration, companyName }: KnownContract): Owner => ({
  contractId,
  name,
  registration,
  companyName,
});

function verdictFor(to: KnownContract | null, candidates: KnownContract[] = []): Verdict<Addressed> {
  const plan = { to: to && ownerOf(to), candidates: [...new Set(candidates)].map(ownerOf) };
  return { state: 'ready', reason: null, key: to?.contractId ?? null, plan };
}

export const held = <Plan extends object>(
  verdict: Verdict<Plan>,
  code: string,
  values: TextValues = {},
): Verdict<Plan> => ({
  ...verdict,
  state: 'held',
  reason: { code, values },
});

/**
 * Whose each opening balance is, by the rules that documents follow: a name alone only ever raises a doubt. A contract
 * has one, so a second record for it is held.
 */
export async function addressBalances<Read extends Named>(
  context: ActorContext,
  source: Import,
  incoming: { id: string; record: Read; decision: { contractId: string } | null }[],
  dayOf: (record: Read) => string,
): Promise<Verdict<Addressed>[]> {
  const employers = await loadEmployers(context);
  const register = await loadRegister(
    context,
    incoming.map(({ record }) => record),
    incoming.flatMap(({ decision }) => decision?.contractId ?? []),
  );
  const addressed = incoming.map(({ record, decision }) => {
    const chosen = decision && register.byId(decision.contractId);
    if (chosen) return verdictFor(chosen);
    const companyId = employers.choose(record, source.companyId)?.id ?? null;
    if (record.companyCnpj && !companyId)
      return held(verdictFor(null), 'UNKNOWN_COMPANY', { taxId: formatTaxId(record.companyCnpj) });
    const whose = identifyWorker(register, {
      record,
      companyId,
      period: dayOf(record).slice(0, 7),
      afterLeaving: false,
    });
    return 'to' in whose ? verdictFor(whose.to) : held(verdictFor(null, whose.candidates), whose.doubt, whose.values);
  });

  const keys = addressed.flatMap(({ key }) => key ?? []);
  const taken = await keysSpokenFor(context, source, { keys, except: incoming });
  return addressed.map((verdict) => {
    if (!verdict.key) return verdict;
    if (taken.has(verdict.key)) return held(verdict, 'TWICE_IN_FILE');
    taken.add(verdict.key);
    return verdict;
  });
}
