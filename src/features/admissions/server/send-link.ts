import { idParams, route } from '../../../platform/server/http/route.ts';
import { workerPermissions } from '../../workers/schemas.ts';
import { refuse } from '../locales/server.ts';
import { admissionLinkShape, admissionPermissions } from '../schemas.ts';
import { lockAdmission, requireAlso, requireAnothers } from './find-admission.ts';
import { offerLogin, workerIdOf } from './offer-login.ts';
import { issueLink } from './reach-hire.ts';
import { requireState, underWay } from './states.ts';

export const sendLinkRoute = route({
  method: 'POST',
  path: '/admissions/:id/links',
  summary: 'Replace the link and access code, keeping what was filled in; after approval, only to set a password',
  access: admissionPermissions.invite,
  params: idParams,
  response: admissionLinkShape,
  status: 201,
  async handle(context, { params }) {
    const { actor } = context;
    const admission = await lockAdmission(context, params.id);
    requireAlso(context, workerPermissions.view);
    await requireAnothers(context, admission);
    requireState(admission, admission.erasedAt ? [] : [...underWay, 'approved']);

    const workerId = await workerIdOf(context, admission);
    const reissued = { ...admission, invitedById: actor.personId, invitedByName: actor.name };
    if (workerId && !(await offerLogin(context, reissued, workerId))) throw refuse('ADMISSION_NO_LOGIN_TO_OFFER');
    return issueLink(context, admission);
  },
});
