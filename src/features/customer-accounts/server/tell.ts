import type { Context } from '../../../platform/server/context.ts';
import type { TextValues } from '../../../rules/language.ts';
import { holdersOf, mainAdministrators } from '../../access/server/index.ts';
import { type Notice, notify } from '../../notifications/server/index.ts';
import { findReseller, peopleOfReseller } from '../../resellers/server/index.ts';
import { accountPermissions } from '../schemas.ts';
import type { Account } from './accounts.ts';

/** At the managed customer. */
export async function tellMainAdministrators(context: Context, notice: Notice, values: TextValues = {}): Promise<void> {
  const mains = (await mainAdministrators(context)).filter(({ role, login }) => role === 'RH' && login === 'active');
  await notify(
    context,
    notice,
    mains.map(({ personId }) => ({ personId, values, link: '/rh/inicio' })),
  );
}

/** At the operator: its administrators and the people of the account's reseller, except whoever is acting. */
export async function tellSellers(context: Context, account: Account, notice: Notice): Promise<void> {
  const { id, name, resellerId } = account;
  const serving = resellerId && (await findReseller(context, resellerId)).active;
  const members = serving ? await peopleOfReseller(context, resellerId) : [];
  const links = new Map<string, string>();
  for (const { personId } of await holdersOf(context, 'REVENDEDOR', [accountPermissions.view]))
    if (members.includes(personId)) links.set(personId, `/revendedor/grupo-acesso/${id}`);
  for (const { personId } of await holdersOf(context, 'ADMIN', [accountPermissions.view]))
    links.set(personId, `/admin/accessgroup/${id}`);
  if (context.actor) links.delete(context.actor.personId);
  await notify(
    context,
    notice,
    [...links].map(([personId, link]) => ({ personId, link, values: { name } })),
  );
}
