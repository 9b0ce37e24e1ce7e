import { audit } from '../../../platform/server/audit/audit.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { revokePasses } from '../../guests/server/index.ts';
import { retractNotifications } from '../../notifications/server/index.ts';
import { admissionLinks } from '../links.ts';
import { cancelledLetter } from '../locales/server.ts';
import { admissionPermissions, admissionShape, cancellationInput } from '../schemas.ts';
import { scheduleErasure } from './erase.ts';
import { changeAdmission, lockAdmission } from './find-admission.ts';
import { hires } from './guest-kind.ts';
import { writeToHire } from './reach-hire.ts';
import { admissionMoves } from './states.ts';
import { actOn } from './trail.ts';
import { presentAdmission } from './view-admission.ts';

export const cancelAdmissionRoute = route({
  method: 'POST',
  path: '/admissions/:id/cancellation',
  summary: 'Cancel an admission: its link stops at once, and what the hire sent is erased after 30 days',
  access: admissionPermissions.invite,
  params: idParams,
  body: cancellationInput,
  response: admissionShape,
  async handle(context, { params: { id }, body: { reason } }) {
    const before = await lockAdmission(context, id);
    const admission = await changeAdmission(context, before, {
      state: admissionMoves.move(before.state, 'cancel'),
      closedAt: context.now,
      closedByName: context.actor.name,
      cancellationReason: reason,
    });
    await revokePasses(context, hires, [id]);
    await scheduleErasure(context, admission);
    await retractNotifications(context, admissionLinks.one(id));
    // An invitation that nobody took up may have gone to a wrong address.
    if (before.state !== 'invited') await writeToHire(context, admission, cancelledLetter);
    await audit(context, actOn(admission, 'admission.cancelled', { reason }));
    return presentAdmission(context, id);
  },
});
