import { eq, isNotNull } from 'drizzle-orm';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Services } from '../../../platform/server/services.ts';
import { type DemoStage, demoCustomers, findOperatorId } from '../../customers/server/index.ts';
import { demoPassOf, type PassSecrets } from '../../guests/server/index.ts';
import { signatureSigners } from '../../signatures/server/tables.ts';
import { outsideSigner } from './kind.ts';
import { handOver } from './manage-passes.ts';

/** The first customer is the operator. */
export async function demoSigner(services: Services): Promise<PassSecrets> {
  return demoPassOf(services, await services.database.transaction(findOperatorId), outsideSigner.id);
}

/** HR hands over the pass of the witness whom the documents' step has called. */
export async function fillOutsideSigners({ cast, hr, customerId }: DemoStage): Promise<void> {
  if (cast !== demoCustomers[0]) return;
  await hr.transaction(async (context) => {
    const { id, invitationId, state } = signatureSigners;
    const [witness] = await context.db
      .select({ id })
      .from(signatureSigners)
      .where(ofCustomer(context, signatureSigners, isNotNull(invitationId), eq(state, 'pending')));
    await handOver(context, found(witness).id, demoPassOf(context.services, customerId, outsideSigner.id));
  });
}
