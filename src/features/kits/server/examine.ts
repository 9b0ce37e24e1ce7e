import type { Context } from '../../../platform/server/context.ts';
import { found, type Refusal } from '../../../platform/server/refusal.ts';
import { fill, inEach, type Text } from '../../../rules/language.ts';
import { signerFaults } from '../../signatures/server/index.ts';
import { type MergeValues, mergeValuesOf, missingValues, withAskedValues } from '../../templates/server/index.ts';
import { reasons } from '../locales/server.ts';
import type { Part, Plan } from './plan-issue.ts';

export interface Finding {
  values: MergeValues;
  missing: Text[];
  /** Why it cannot go, or null. */
  reason: Text | null;
}

export const reasonOf = ({ kind, values }: Refusal): Text => fill(kind.detail, values);

/** Reads these contracts once, and gives the way to ask about each of their documents. The check and the job share it. */
export async function examine(
  context: Context,
  contractIds: string[],
  { askedValues, signers }: Pick<Plan, 'askedValues' | 'signers'>,
): Promise<(contractId: string, part: Part) => Finding> {
  const records = await mergeValuesOf(context, contractIds);
  const faults = signers && (await signerFaults(context, signers, contractIds));
  return (contractId, { version, mode }) => {
    const values = withAskedValues(found(records.get(contractId)), askedValues);
    const missing = missingValues(version, values);
    const fields = inEach((language) => missing.map((name) => name[language]).join(', '));
    if (missing.length > 0) return { values, missing, reason: fill(reasons.missing, { fields }) };
    const fault = mode === 'sign' ? faults?.get(contractId) : undefined;
    return { values, missing, reason: fault ? reasonOf(fault) : null };
  };
}
