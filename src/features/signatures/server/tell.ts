import type { Context } from '../../../platform/server/context.ts';
import { areaOfRole } from '../../../platform/shared/roles.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import type { TextValues } from '../../../rules/language.ts';
import { type Notice, notify } from '../../notifications/server/index.ts';
import { signatureLinks } from '../links.ts';
import { signatureNotices } from '../locales/server.ts';
import { outsidersCalled } from './events.ts';
import { type Part, publicTitle } from './records.ts';
import { confidentialKinds } from './signature-kind.ts';
import type { SignatureRequest } from './tables.ts';
import { signingAreasOf } from './who-may-sign.ts';

interface Telling {
  values?: TextValues;
  /** Each person hears it once a day for a whole batch. */
  daily?: boolean;
}

/** Tells those of the signers who are people of the customer and can still come in. */
export async function tellPeople(
  context: Context,
  notice: Notice,
  parts: readonly Part[],
  { values, daily }: Telling = {},
): Promise<void> {
  const untold = confidentialKinds(context);
  const told = parts.filter(({ request }) => !untold.includes(request.subjectKind));
  const areas = await signingAreasOf(
    context,
    told.flatMap(({ signer }) => (signer.capacity === 'worker' ? [] : (signer.personId ?? []))),
  );
  for (const [batchId, some] of groupsByKey(told, ({ request }) => request.batchId)) {
    const recipients = some.flatMap(({ request, signer: { personId, capacity } }) => {
      const area = capacity === 'worker' ? 'trabalhador' : areas.get(personId ?? '');
      if (!personId || !area) return [];
      return {
        personId,
        values: { title: publicTitle(request), ...values },
        link: signatureLinks.one(area, request.id),
      };
    });
    await notify(context, notice, recipients, daily ? `${notice.type}:${batchId}:${dayOf(context.now)}` : undefined);
  }
}

/** People get a notice, and outsiders are left to whoever gives them their links. */
export async function tellSigners(
  context: Context,
  why: 'turn' | 'reminder' | 'copy',
  parts: readonly Part[],
): Promise<void> {
  await tellPeople(context, signatureNotices[why], parts, { daily: true });
  const invited = groupsByKey(parts, ({ signer }) => signer.invitationId ?? '');
  const outsiders = [...invited].flatMap(([invitationId, theirs]) => {
    if (!invitationId) return [];
    const { id: signerId, name, cpf, email, phone } = theirs[0].signer;
    return { invitationId, signerId, name, cpf, email, phone, documents: theirs.length };
  });
  if (outsiders.length > 0) await outsidersCalled.emit(context, { why, outsiders });
}

export async function tellSender(
  context: Context,
  notice: Notice,
  request: SignatureRequest,
  values: TextValues = {},
): Promise<void> {
  const { requestedById: personId, requestedByRole: role } = request;
  if (!personId || !role || !(await signingAreasOf(context, [personId])).has(personId)) return;
  const link = signatureLinks.one(areaOfRole[role], request.id);
  await notify(context, notice, [{ personId, link, values: { title: publicTitle(request), ...values } }]);
}
