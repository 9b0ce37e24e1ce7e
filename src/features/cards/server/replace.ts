import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { fill } from '../../../rules/language.ts';
import { chargeFees } from '../../balances/server/index.ts';
import { currentTerms, instructIssuer } from '../../card-programme/server/index.ts';
import { moving, post } from '../../ledger/server/index.ts';
import { cardNotices, faults, refuse, words } from '../locales/server.ts';
import { cardPermissions, type ReplacementInput, replacementInput } from '../schemas.ts';
import { findCard, lockCard, openCardAccounts, requireCard, serialOf } from './cards.ts';
import { changeCards } from './history.ts';
import { allows } from './moves.ts';
import { tellHolder } from './tell.ts';

async function replaceCard(
  context: ActorContext,
  id: string,
  { cardId, lastFour, reason }: ReplacementInput,
): Promise<void> {
  const old = await lockCard(context, id);
  const fresh = await findCard(context, cardId);
  requireCard(old, allows.replace(old));
  const { companyId, contractId, personId } = old;
  const fault = (!allows.link(fresh) && faults.notInStock) || (fresh.companyId !== companyId && faults.otherCompany);
  if (fault) throw refuse('LINKS_REFUSED', { problems: fill(fault, serialOf(fresh)) });

  // The old one first: a contract has one card in use.
  await changeCards(context, 'replaced', [{ ...old, replacedById: fresh.id }], reason);
  await changeCards(context, 'linked', [{ ...fresh, contractId, personId, lastFour }]);

  const key = `card-replacement:${id}`;
  const description = fill(words.replacement, { from: String(old.serial), to: String(fresh.serial) });
  // Even for an empty card: money may be in transit to it, and a card with an account is never unlinked.
  const [to] = old.account ? await openCardAccounts(context, [fresh]) : [];
  // Not through transit: the issuer is given no amount, and moves only what is really left.
  if (old.account && old.balance > 0) {
    await post(context, {
      key,
      kind: 'card-replacement',
      description,
      entries: moving(old.balance, old.account.id, found(to).id),
    });
  }
  await chargeFees(context, [{ key, companyId, description, amount: (await currentTerms(context)).replacementFee }]);
  await tellHolder(context, cardNotices.replaced, old);
  await instructIssuer(context, old, { kind: 'replacement', newSerial: fresh.serial, newLastFour: lastFour });
}

export const replaceRoute = route({
  method: 'POST',
  path: '/cards/:id/replacement',
  summary: 'Replace a card with one in stock. Its balance moves with it, and the replacement fee is charged',
  access: cardPermissions.manage,
  params: idParams,
  body: replacementInput,
  handle: (context, { params, body }) => replaceCard(context, params.id, body),
});
