import type { ActorContext } from '../../../../platform/server/context.ts';
import { byId } from '../../../../platform/server/database/conditions.ts';
import { holdersOf } from '../../../access/server/index.ts';
import { atCustomer, currentCustomer } from '../../../customers/server/index.ts';
import { people } from '../../../identity/server/tables.ts';
import { type Notice, notify } from '../../../notifications/server/index.ts';
import { supportPermissions } from '../../schemas.ts';
import { atDesk, type SupportRequest } from './find-requests.ts';

const queues = [
  ['ADMIN', '/admin/suporte'],
  ['SUPORTE', '/suporte/chamados'],
] as const;

export async function tellDesk(context: ActorContext, notice: Notice, { id, number }: SupportRequest): Promise<void> {
  const values = { number, company: (await currentCustomer(context)).name };
  await atDesk(context, async (desk) => {
    const links = new Map<string, string>();
    for (const [role, queue] of queues)
      for (const { personId } of await holdersOf(desk, role, [supportPermissions.answer]))
        links.set(personId, `${queue}/${id}`);
    await notify(
      desk,
      notice,
      [...links].map(([personId, link]) => ({ personId, values, link })),
    );
  });
}

export function tellRequester(context: ActorContext, notice: Notice, request: SupportRequest): Promise<void> {
  const { id, number, requesterId: personId } = request;
  return atCustomer(context, request.requesterCustomerId, async (there) => {
    if ((await there.db.$count(people, byId(there, people, personId))) === 0) return;
    await notify(there, notice, [{ personId, values: { number }, link: `/rh/suporte/${id}` }]);
  });
}
