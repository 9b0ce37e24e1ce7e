import { z } from 'zod';
import type { PayslipRecord } from '../../../formats/records.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { route } from '../../../platform/server/http/route.ts';
import { lastDayOf } from '../../../rules/calendar.ts';
import { type PayslipBases, type PayslipItem, totalsOf } from '../../../rules/payslip.ts';
import { findDelivery } from '../../deliveries/server/index.ts';
import { startTypedImport } from '../../imports/server/index.ts';
import { termsOn } from '../../workers/server/index.ts';
import { refuse } from '../locales/server.ts';
import { payslipPermissions, type TypedPayslip, typedPayslipInput } from '../schemas.ts';
import { payslipImport } from './payslip-import.ts';
import { payslipKind } from './payslip-kind.ts';
import { findContract } from './register.ts';

async function requireCorrectable(context: ActorContext, id: string, typed: TypedPayslip): Promise<void> {
  const { contractId, period, variant, standing } = await findDelivery(context, payslipKind, id);
  const same = contractId === typed.contractId && period === typed.period && variant === typed.sheetType;
  if (!same || standing !== 'current') throw refuse('CORRECTS_ANOTHER');
}

/** A typed payslip is an import of one record, so it is reviewed, scheduled and undone like any other. */
export async function typePayslip(context: ActorContext, typed: TypedPayslip): Promise<string> {
  const { contractId, period, sheetType, paymentDate, replacesId } = typed;
  const { cpf, name, registration, companyTaxId, companyName, admissionDate } = await findContract(context, contractId);
  if (replacesId) await requireCorrectable(context, replacesId, typed);

  const terms = (await termsOn(context, [contractId], lastDayOf(period))).get(contractId);
  // The schema has checked that every amount is whole centavos.
  const [items, bases] = [typed.items as PayslipItem[], typed.bases as PayslipBases];
  const record: PayslipRecord = {
    ...{ kind: 'payslips', origin: null, pages: null, ownsPages: false, textDigest: null },
    ...{ cpf, name, registration, companyCnpj: companyTaxId, companyName, admissionDate },
    ...{ position: terms?.position ?? null, cbo: terms?.cbo ?? null, department: null },
    ...{ period, sheetType, paymentDate, items, bases, ...totalsOf(items) },
  };
  return startTypedImport(context, payslipImport, [record], {
    contractId,
    ...(replacesId && { second: 'correction', replacesId }),
  });
}

export const typePayslipRoute = route({
  method: 'POST',
  path: '/payslips/drafts',
  summary: 'Type one payslip, or a correction; gives the import that is to be published',
  access: payslipPermissions.import,
  body: typedPayslipInput,
  response: z.object({ importId: z.uuid() }),
  status: 201,
  handle: async (context, { body }) => ({ importId: await typePayslip(context, body) }),
});
