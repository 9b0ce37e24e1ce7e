import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { BankReturnRecord } from '../../../formats/records.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { slowRoute } from '../../../platform/server/http/route.ts';
import { withUpload } from '../../../platform/server/http/upload.ts';
import { found } from '../../../platform/server/refusal.ts';
import { say, type Text } from '../../../rules/language.ts';
import { applyReturnLines, lineReasons } from '../../banking/server/index.ts';
import { boletos } from '../../boletos/server/tables.ts';
import { findPerson } from '../../identity/server/index.ts';
import { lockLoans } from '../../loans/server/index.ts';
import { refuse, words } from '../locales/server.ts';
import { type CollectionReturn, collectionReturnShape, servicingPermissions } from '../schemas.ts';
import { loanBoletos } from './boleto-kind.ts';
import { atItsBank } from './remittances.ts';

const reasons: Record<string, Text> = lineReasons;

/** Only lines for the members' boletos, and none for the sender's own. */
async function applyLines(association: ActorContext, lines: BankReturnRecord[]): Promise<CollectionReturn> {
  const { db, actor, language } = association;
  await lockLoans(association);
  const references = lines.flatMap(({ reference }) => reference ?? []);
  const known = await db
    .select({ reference: boletos.reference, payer: boletos.payerTaxId })
    .from(boletos)
    .where(ofCustomer(association, boletos, eq(boletos.kind, loanBoletos.id), anyOf(boletos.reference, references)));
  const payers = new Map(known.map(({ reference, payer }) => [reference, payer]));
  const { cpf } = await findPerson(association, actor.personId);
  function obstacleOf({ reference }: BankReturnRecord): Text | null {
    const payer = payers.get(reference ?? '');
    if (!payer) return words.notOurs;
    return payer === cpf ? words.ownBoleto : null;
  }

  const fit = lines.filter((line) => !obstacleOf(line));
  const verdicts = await applyReturnLines(await atItsBank(association), { id: newId() }, fit);
  const inState = (wanted: string): typeof verdicts => verdicts.filter(({ state }) => state === wanted);
  return {
    applied: inState('ready').length,
    unchanged: inState('unchanged').length,
    held: [
      ...lines.flatMap((line) => {
        const obstacle = obstacleOf(line);
        return obstacle ? { reference: line.reference ?? '', message: obstacle[language] } : [];
      }),
      ...inState('held').map(({ key, reason }) => ({
        reference: key ?? '',
        message: reason ? say(found(reasons[reason.code]), language, reason.values) : '',
      })),
    ],
  };
}

const noFields = z.object({});

/** It is applied at once and not kept: an import, with its file and its lines, would be open to the operator's HR. */
export const collectionReturnRoute = slowRoute({
  method: 'POST',
  path: '/loan-collection/returns',
  summary: "Apply a bank's return file to the members' boletos; sending it again changes nothing",
  access: servicingPermissions.settle,
  upload: noFields,
  response: collectionReturnShape,
  handle: (call) =>
    withUpload(call, { fields: noFields, maxBytes: 1024 ** 2 }, async ({ key, sha256 }) => {
      const { blobs } = call.services;
      const { readFile } = await import('../../../formats/read-file.ts');
      const { records, problems } = await readFile(await blobs.read(key), { kind: 'bank-return' });
      const error = problems.find(({ severity }) => severity === 'error');
      const lines = records.flatMap((one) => (one.kind === 'bank-return' && one.service === 'collection' ? [one] : []));
      if (error || lines.length === 0)
        throw refuse('NOT_A_COLLECTION_RETURN', { reason: error?.message ?? words.noBoletos });
      const answer = await call.transaction(async (association) => {
        await audit(association, { action: 'loan-account.return-applied', after: { sha256 } });
        return applyLines(association, lines);
      });
      await blobs.remove(key);
      return answer;
    }),
});
