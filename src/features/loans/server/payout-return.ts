import { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { type Call, slowRoute } from '../../../platform/server/http/route.ts';
import { withUpload } from '../../../platform/server/http/upload.ts';
import { found } from '../../../platform/server/refusal.ts';
import { say, type Text } from '../../../rules/language.ts';
import { applyReturnLines, lineReasons } from '../../banking/server/index.ts';
import { refuse, words } from '../locales/server.ts';
import { loanPermissions, type PayoutReturn, payoutLimits, payoutReturnShape } from '../schemas.ts';
import { asPayer } from './payouts.ts';

const reasons: Record<string, Text> = lineReasons;
const noFields = z.object({});

/** It is applied at once and not kept: an import, with its file and its lines, would be open to the operator's HR. */
export async function applyPayoutReturn(call: Call, bytes: Buffer, sha256: string): Promise<PayoutReturn> {
  const { readFile } = await import('../../../formats/read-file.ts');
  const { records, problems } = await readFile(bytes, { kind: 'bank-return' });
  const error = problems.find(({ severity }) => severity === 'error');
  const lines = records.flatMap((record) =>
    record.kind === 'bank-return' && record.service === 'payment' ? [record] : [],
  );
  if (error || lines.length === 0)
    throw refuse('LOAN_RETURN_UNREADABLE', { reason: error?.message ?? words.noPayments });

  return call.transaction(async (association: ActorContext) => {
    const verdicts = await applyReturnLines(await asPayer(association), { id: newId() }, lines);
    await audit(association, { action: 'loan.return-applied', after: { sha256 } });
    return {
      lines: verdicts.map(({ state, key, reason }) => ({
        reference: key ?? '',
        outcome: state === 'ready' ? 'applied' : state,
        message: reason ? say(found(reasons[reason.code]), call.language, reason.values) : '',
      })),
    };
  });
}

export const payoutReturnRoute = slowRoute({
  method: 'POST',
  path: '/loan-payout-returns',
  summary: "Apply a bank's return file to the payouts that it names; sending it again changes nothing",
  access: loanPermissions.pay,
  upload: noFields,
  response: payoutReturnShape,
  handle: (call) =>
    withUpload(
      call,
      { fields: noFields, maxBytes: payoutLimits.returnMegabytes * 1024 ** 2 },
      async ({ key, sha256 }) => {
        const { blobs } = call.services;
        const answer = await applyPayoutReturn(call, await blobs.read(key), sha256);
        await blobs.remove(key);
        return answer;
      },
    ),
});
