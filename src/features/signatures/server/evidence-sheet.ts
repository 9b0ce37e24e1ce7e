import type { Context } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { companies } from '../../companies/server/tables.ts';
import {
  type EvidenceSheet,
  issueVerificationCode,
  type SheetSigner,
  verificationLink,
} from '../../seals/server/index.ts';
import { capacityNames, factorNames } from '../locales/server.ts';
import { signersOfOne, subjectOf } from './records.ts';
import type { SignatureRequest, Signer } from './tables.ts';
import { isCurrent } from './turns.ts';

export async function companyOf(context: Context, request: SignatureRequest): Promise<EvidenceSheet['company']> {
  const [company] = await context.db
    .select({ name: companies.name, taxId: companies.taxId })
    .from(companies)
    .where(byId(context, companies, request.companyId));
  return found(company);
}

function onSheet({ name, cpf, capacity, state, level, factor, actedAt, ip, note }: Signer): SheetSigner {
  return {
    ...{ name, cpf, level, ip, note },
    capacity: capacityNames[capacity]['pt-BR'],
    outcome: state === 'paper' || state === 'refused' ? state : 'signed',
    factor: factor && factorNames[factor]['pt-BR'],
    at: found(actedAt).toISOString(),
  };
}

/** What the evidence pages of a complete request say. */
export async function evidenceSheetOf(context: Context, request: SignatureRequest): Promise<EvidenceSheet> {
  const code = await issueVerificationCode(context, subjectOf(request));
  return {
    title: request.title,
    company: await companyOf(context, request),
    code,
    address: verificationLink(context.services, code),
    signers: (await signersOfOne(context, request)).filter(isCurrent).map(onSheet),
  };
}
