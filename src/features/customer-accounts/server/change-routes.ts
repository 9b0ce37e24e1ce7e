import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { refuse } from '../locales/server.ts';
import {
  accountInput,
  accountPermissions,
  accountShape,
  administratorInput,
  adoptionInput,
  modulesInput,
  newAccountInput,
  suspensionInput,
  trialInput,
} from '../schemas.ts';
import { type Account, findAccount } from './accounts.ts';
import { applyModules, requireSellable } from './apply-modules.ts';
import { requireOpen } from './close-account.ts';
import { editAccount } from './details.ts';
import { inviteAdministrator, isUnclaimed } from './invite.ts';
import { adoptCustomer, openAccount } from './open-account.ts';
import { mayChangeModules, mayLift, present } from './present.ts';
import { activateAccount, resumeAccount, suspendAccount } from './standing.ts';
import { changeTrial } from './trials.ts';

const ofOne = { params: idParams, response: accountShape };
const lock = async (context: ActorContext, id: string): Promise<Account> =>
  requireOpen(await findAccount(context, id, { lock: true }));

async function lockToLift(context: ActorContext, id: string): Promise<Account> {
  const account = await lock(context, id);
  if (!mayLift(context, account)) throw refuse('SUSPENDED_BY_ADMINISTRATOR');
  return account;
}

export const changeRoutes = [
  route({
    method: 'POST',
    path: '/customer-accounts',
    summary: 'Create a customer on trial, and e-mail an invitation to its main administrator',
    access: accountPermissions.create,
    body: newAccountInput,
    response: accountShape,
    status: 201,
    handle: async (context, { body }) => present(context, await openAccount(context, body)),
  }),
  route({
    ...ofOne,
    method: 'POST',
    path: '/customers/:id/account',
    summary: 'Open an active account for a customer that already uses the portal',
    access: accountPermissions.adopt,
    body: adoptionInput,
    status: 201,
    handle: async (context, { params, body }) => present(context, await adoptCustomer(context, params.id, body)),
  }),
  route({
    ...ofOne,
    method: 'PUT',
    path: '/customer-accounts/:id',
    summary: "Edit a customer's name, billing details, CNAEs, finance contact and reseller",
    access: accountPermissions.edit,
    body: accountInput,
    handle: async (context, { params, body }) =>
      present(context, await editAccount(context, await lock(context, params.id), body)),
  }),
  route({
    ...ofOne,
    method: 'PUT',
    path: '/customer-accounts/:id/modules',
    summary: "Set a customer's modules. One switched off is hidden and refused, and keeps its data",
    access: accountPermissions.edit,
    body: modulesInput,
    async handle(context, { params, body: { moduleIds } }) {
      const account = await lock(context, params.id);
      if (!mayChangeModules(context, account)) throw refuse('MODULES_SETTLED');
      await requireSellable(context, account.moduleIds, moduleIds);
      return present(context, await applyModules(context, account.id, moduleIds));
    },
  }),
  route({
    ...ofOne,
    method: 'PUT',
    path: '/customer-accounts/:id/trial',
    summary: "Move a trial's last day, which also reopens one that has ended",
    access: accountPermissions.edit,
    body: trialInput,
    handle: async (context, { params, body }) =>
      present(context, await changeTrial(context, await lockToLift(context, params.id), body.trialEndsOn)),
  }),
  route({
    ...ofOne,
    method: 'POST',
    path: '/customer-accounts/:id/invitation',
    summary: 'Invite the main administrator again, or someone else, until somebody has signed up',
    access: accountPermissions.create,
    body: administratorInput,
    async handle(context, { params, body }) {
      const account = await lock(context, params.id);
      if (!(await isUnclaimed(context, account))) throw refuse('ALREADY_CLAIMED');
      return present(context, await inviteAdministrator(context, account, body));
    },
  }),
  route({
    ...ofOne,
    method: 'POST',
    path: '/customer-accounts/:id/activation',
    summary: 'Make a customer active, ending its trial',
    access: accountPermissions.activate,
    handle: async (context, { params }) =>
      present(context, await activateAccount(context, (await lockToLift(context, params.id)).id)),
  }),
  route({
    ...ofOne,
    method: 'POST',
    path: '/customer-accounts/:id/suspension',
    summary: 'Suspend a customer. Its workers still read their own documents',
    access: accountPermissions.suspend,
    body: suspensionInput,
    async handle(context, { params, body }) {
      const by = context.actor.role === 'ADMIN' ? 'administrator' : 'reseller';
      return present(context, await suspendAccount(context, await lock(context, params.id), by, body.reason));
    },
  }),
  route({
    ...ofOne,
    method: 'DELETE',
    path: '/customer-accounts/:id/suspension',
    summary: 'Lift a suspension',
    access: accountPermissions.suspend,
    handle: async (context, { params }) =>
      present(context, await resumeAccount(context, await lockToLift(context, params.id))),
  }),
];
