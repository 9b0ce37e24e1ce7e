import { type Caller, inCustomer } from '../../../platform/server/context.ts';
import { publicRoute } from '../../../platform/server/http/route.ts';
import { maskCpf } from '../../../rules/identity.ts';
import { findVerified, verifiables } from '../../seals/server/index.ts';
import { refuse } from '../locales/server.ts';
import { codeInput, type VerifiedRecord, verifiedRecordShape } from '../schemas.ts';
import { codeChecks, spendCheck } from './limits.ts';
import { maskName } from './mask-name.ts';

export async function recordOf(caller: Caller, code: string): Promise<VerifiedRecord | null> {
  const { services, language } = caller;
  const subject = await services.database.transaction((db) => findVerified(db, code));
  const verifiable = verifiables.in(services).find(({ kind }) => kind === subject?.kind);
  if (!subject || !verifiable) return null;
  const summary = await inCustomer(caller, subject.customerId, (context) => verifiable.describe(context, subject.id));
  return (
    summary && {
      ...summary,
      kind: subject.kind,
      title: summary.title[language],
      state: summary.state[language],
      sealedSha256: summary.sealedSha256 ?? null,
      people: summary.people.map(({ name, cpf, act, at }) => ({
        name: maskName(name),
        cpf: maskCpf(cpf),
        act: act[language],
        at: at?.toISOString() ?? null,
      })),
    }
  );
}

export const checkCodeRoute = publicRoute({
  method: 'POST',
  path: '/code-verifications',
  summary: 'What a verification code stands for, with names and CPFs masked',
  body: codeInput,
  response: verifiedRecordShape,
  async handle(call, { body }) {
    await spendCheck(call, codeChecks);
    const record = await recordOf(call, body.code);
    if (!record) throw refuse('VERIFICATION_CODE_UNKNOWN');
    return record;
  },
});
