import { z } from 'zod';
import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { withUpload } from '../../../platform/server/http/upload.ts';
import { dismissRecords, findImport, publishImport, recheckImport, startImport } from '../../imports/server/index.ts';
import { bankingPermissions, largestReturnMegabytes } from '../schemas.ts';
import { bankReturnImport } from './return-kind.ts';

const access = bankingPermissions.importReturns;
const noFields = z.object({});

const idOfReturn = async (context: ActorContext, id: string): Promise<string> =>
  (await findImport(context, id, bankReturnImport)).id;

export const sendReturnRoute = slowRoute({
  method: 'POST',
  path: '/bank-returns',
  summary: "Send a bank's return file to be read in the background; nothing changes until it is applied",
  access,
  upload: noFields,
  response: z.object({ id: z.uuid() }),
  status: 202,
  handle: (call) =>
    withUpload(call, { fields: noFields, maxBytes: largestReturnMegabytes * 1024 ** 2 }, async (file) => ({
      id: await call.transaction((context) => startImport(context, file, { kind: bankReturnImport.id })),
    })),
});

export const applyReturnRoute = route({
  method: 'POST',
  path: '/bank-returns/:id/application',
  summary: 'Apply the lines that are ready, in the background. It cannot be undone, and asking again changes nothing',
  access,
  params: idParams,
  status: 202,
  handle: async (context, { params }) => publishImport(context, await idOfReturn(context, params.id)),
});

export const recheckReturnRoute = route({
  method: 'POST',
  path: '/bank-returns/:id/recheck',
  summary: 'Judge the lines that were not applied again',
  access,
  params: idParams,
  status: 202,
  handle: async (context, { params }) => recheckImport(context, await idOfReturn(context, params.id)),
});

export const dismissReturnRoute = route({
  method: 'POST',
  path: '/bank-returns/:id/dismissal',
  summary: 'Set aside every line that still waits; sending the file again brings them back',
  access,
  params: idParams,
  handle: async (context, { params }) =>
    dismissRecords(context, await idOfReturn(context, params.id), { dismissed: true }),
});
