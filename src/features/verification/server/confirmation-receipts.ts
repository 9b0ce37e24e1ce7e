import { byId } from '../../../platform/server/database/conditions.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { contentOf, deliveryKinds, receiptKind, titleOf } from '../../deliveries/server/index.ts';
import { deliveries } from '../../deliveries/server/tables.ts';
import { readEvidence } from '../../evidence/server/index.ts';
import type { Verifiable } from '../../seals/server/index.ts';
import { receiptWords } from '../locales/server.ts';

/** A worker's answers to a payslip or another delivery. Neither its figures nor their words are told. */
export const confirmationReceipts: Verifiable = {
  kind: receiptKind,
  async describe(context, id) {
    const [delivery] = await context.db
      .select()
      .from(deliveries)
      .where(byId(context, deliveries, id));
    const kind = deliveryKinds.in(context.services).find((offered) => offered.id === delivery?.kind);
    if (!delivery || !kind || delivery.standing === 'incoming') return null;

    const subject = { kind: delivery.kind, id, sha256: sha256(delivery.content) };
    const { events, intact, documentSha256 } = await readEvidence(context, subject);
    const people = events.flatMap(({ type, person, at }) =>
      person && (type === 'agreed' || type === 'disputed')
        ? { ...person, act: receiptWords[type], at: new Date(at) }
        : [],
    );
    return {
      title: titleOf(kind, delivery),
      company: contentOf(kind, delivery).company.name,
      state: receiptWords[delivery.standing],
      inForce: delivery.standing === 'current',
      // A code is issued with an answer, so a chain without one has lost it.
      intact: intact && people.length > 0,
      documentSha256,
      people,
    };
  },
};
