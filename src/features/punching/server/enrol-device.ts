import { and, eq, gt, isNull, type SQL } from 'drizzle-orm';
import type { Act } from '../../../platform/server/audit/audit.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Caller, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { publicRoute, route, slowRoute } from '../../../platform/server/http/route.ts';
import { drawQr } from '../../../platform/server/qr.ts';
import { found } from '../../../platform/server/refusal.ts';
import { fold } from '../../../rules/names.ts';
import { findCompany } from '../../companies/server/index.ts';
import { companyUnits } from '../../companies/server/tables.ts';
import { inCustomerOrHeir } from '../../customers/server/index.ts';
import { refuse, refuseFor } from '../locales/server.ts';
import {
  type Enrolment,
  enrolmentInput,
  enrolmentShape,
  invitedDeviceShape,
  ownDeviceInput,
  punchingPermissions,
  type SharedDeviceInput,
  sharedDeviceInput,
} from '../schemas.ts';
import { enrolmentHours } from '../terms.ts';
import { type Device, makeCredential, readCredential } from './credentials.ts';
import { findDevice } from './devices.ts';
import { findPuncher, isTimeClockOn, obstacleTo, workplaceOf } from './punchers.ts';
import { makeSealingKeys } from './sealing.ts';
import { settingsOf } from './settings.ts';
import { standingOf } from './standing.ts';
import { punchDevices } from './tables.ts';

const phonesPerContract = 5;

function enrolled({ id, name, kind, companyId, personId }: Device): Act {
  return {
    action: 'punch-device.enrolled',
    subjectId: id,
    companyId,
    ...(kind === 'personal' && { personId }),
    after: { name, kind },
  };
}

/** Gives the one-time code that makes a browser this device. */
export async function inviteDevice(
  context: ActorContext,
  { name, companyId, unitId }: SharedDeviceInput,
): Promise<{ id: string; code: string; expiresAt: Date }> {
  const { db, customerId, actor, now } = context;
  await findCompany(context, companyId);
  if (
    unitId &&
    !(await db.$count(companyUnits, and(byId(context, companyUnits, unitId), eq(companyUnits.companyId, companyId))))
  )
    throw refuse('PUNCH_DEVICE_UNIT_UNKNOWN');

  const [id, code] = [newId(), makeCredential(context)];
  const expiresAt = new Date(now.getTime() + enrolmentHours * 3_600_000);
  await db.insert(punchDevices).values({
    customerId,
    id,
    kind: 'shared',
    name,
    foldedName: fold(name),
    companyId,
    unitId,
    personId: actor.personId,
    codeHash: code.hash,
    codeExpiresAt: expiresAt,
    createdAt: now,
  });
  await audit(context, { action: 'punch-device.created', subjectId: id, companyId, after: { name, kind: 'shared' } });
  return { id, code: code.value, expiresAt };
}

export async function redeemCode(caller: Caller, typed: string): Promise<Enrolment> {
  // The whole link may be pasted in place of its code.
  const code = readCredential(typed.replace(/^.*#code=/, ''));
  if (!code) throw refuse('PUNCH_DEVICE_CODE_INVALID');
  const isWaiting = (context: Context): SQL =>
    ofCustomer(
      context,
      punchDevices,
      eq(punchDevices.codeHash, code.hash),
      gt(punchDevices.codeExpiresAt, context.now),
    );

  // Asked first, so that a stranger cannot make the server generate keys.
  const waiting = await inCustomerOrHeir(caller, code.customerId, async (context) =>
    context.db.$count(punchDevices, isWaiting(context)),
  );
  if (!waiting) throw refuse('PUNCH_DEVICE_CODE_INVALID');
  const sealingKeys = await makeSealingKeys(caller.services.keys);

  return inCustomerOrHeir(caller, code.customerId, async (context) => {
    const token = makeCredential(context);
    const [device] = await context.db
      .update(punchDevices)
      .set({ ...sealingKeys, tokenHash: token.hash, codeHash: null, enrolledAt: context.now })
      .where(isWaiting(context))
      .returning();
    if (!device) throw refuse('PUNCH_DEVICE_CODE_INVALID');
    if (!(await isTimeClockOn(context))) throw refuseFor('module-off');
    await audit(context, enrolled(device));
    return { token: token.value, standing: await standingOf(context, device) };
  });
}

async function enrolOwnPhone(context: ActorContext, contractId: string, name: string): Promise<Enrolment> {
  const { db, customerId, now } = context;
  const puncher = await findPuncher(context, contractId);
  const { companyId, personId } = puncher;
  const { day } = await workplaceOf(context, puncher, now);
  const obstacle = obstacleTo(puncher, day, 'personal', await settingsOf(context, companyId));
  if (obstacle) throw refuseFor(obstacle);
  await takeTurn(context, `phones ${contractId}`);
  const inUse = ofCustomer(
    context,
    punchDevices,
    eq(punchDevices.contractId, contractId),
    isNull(punchDevices.revokedAt),
  );
  if ((await db.$count(punchDevices, inUse)) >= phonesPerContract)
    throw refuse('TOO_MANY_PHONES', { limit: phonesPerContract });

  const token = makeCredential(context);
  const [row] = await db
    .insert(punchDevices)
    .values({
      customerId,
      kind: 'personal',
      name,
      foldedName: fold(name),
      companyId,
      contractId,
      personId,
      tokenHash: token.hash,
      createdAt: now,
      enrolledAt: now,
    })
    .returning();
  const device = found(row);
  await audit(context, enrolled(device));
  return { token: token.value, standing: await standingOf(context, device) };
}

export const inviteDeviceRoute = slowRoute({
  method: 'POST',
  path: '/punch-devices',
  summary: 'Add a shared device, and get the one-time link that enrols it',
  access: punchingPermissions.devices,
  body: sharedDeviceInput,
  response: invitedDeviceShape,
  status: 201,
  async handle(call, { body }) {
    const { code, expiresAt, device } = await call.transaction(async (context) => {
      const invited = await inviteDevice(context, body);
      return { ...invited, device: await findDevice(context, invited.id) };
    });
    const link = `${call.services.publicUrl}/ponto#code=${code}`;
    return { ...device, enrolment: { code, link, qr: await drawQr(link), expiresAt: expiresAt.toISOString() } };
  },
});

export const redeemCodeRoute = publicRoute({
  method: 'POST',
  path: '/punch-devices/enrolment',
  summary: "Exchange a shared device's one-time code for a token that can only punch",
  body: enrolmentInput,
  response: enrolmentShape,
  status: 201,
  handle: (call, { body }) => redeemCode(call, body.code),
});

export const enrolOwnPhoneRoute = route({
  method: 'POST',
  path: '/me/punch-devices',
  summary: "Enrol the worker's phone, and get a token that can only punch for this contract",
  access: punchingPermissions.punch,
  body: ownDeviceInput,
  response: enrolmentShape,
  status: 201,
  handle: (context, { body }) => enrolOwnPhone(context, body.contractId, body.name),
});
