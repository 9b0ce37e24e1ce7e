import { eq } from 'drizzle-orm';
import type { AuditSubject } from '../../../platform/server/audit/audit.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { factorNames, words } from '../locales/server.ts';
import { signaturePermissions } from '../schemas.ts';
import { selectParts } from './own-parts.ts';
import { findRequests } from './records.ts';
import { followed } from './scope.ts';
import { signatureRequests, signatureSigners } from './tables.ts';

export const signaturesInTrail: AuditSubject = {
  kind: 'signature',
  permission: signaturePermissions.follow,
  fields: {
    signer: { name: words.signer },
    level: { name: words.level, as: { simple: words.simple, advanced: words.advanced } },
    factor: { name: words.factor, as: factorNames },
    file: { name: words.file, as: { original: words.original, sealed: words.sealed, paper: words.paper } },
  },
  routes: {
    '/me/signings': words.ownList,
    '/signature-requests': words.followedList,
    '/signer-choices': words.followedList,
  },
  async names(context, ids, forOwner) {
    const rows = eq(signatureSigners.personId, context.actor.personId);
    const requests = forOwner
      ? (await selectParts(context, { rows }, anyOf(signatureRequests.id, ids))).map(({ request }) => request)
      : await findRequests(context, ids, followed(context));
    return requests.map(({ id, title }) => [id, title]);
  },
};
