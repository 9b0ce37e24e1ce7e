import { beforeAll, describe, expect, test } from 'vitest';
import { eventually } from '../../../../test/client.ts';
import { accessCodeIn, enterAsGuest, tokenIn } from '../../../../test/guests.ts';
import { aHandedOverSigner, anOutsider, enterToSign, invitationIn } from '../../../../test/outside-signers.ts';
import { aPortal } from '../../../../test/portal.ts';
import { acceptance, readToEnd, signAs, signersOf, someRequests, untilSealed } from '../../../../test/signatures.ts';
import { aWorker } from '../../../../test/workers.ts';
import { newId } from '../../../platform/server/database/columns.ts';

// Guests have no routes without a kind, so the mechanism is proved here too.

const portal = aPortal({ sms: true });
const day = 24 * 60;
let customer;
let hr;
let worker;
let signedIn;

beforeAll(async () => {
  customer = await portal.aCustomer();
  hr = customer.hr;
  worker = await aWorker(hr, customer.company);
  signedIn = await customer.signInAs(worker);
});

const toSign = (outsider, items = [{}], order = {}) =>
  someRequests(
    portal,
    customer,
    items.map((item) => ({ contractId: worker.contractId, signers: signersOf([outsider], order), ...item })),
  );
const anAddress = () => `${newId()}@example.com`;
const messages = (box, to, count) => eventually(() => box.to(to).length >= count && box.to(to).map(({ text }) => text));
const enter = (pass) => portal.anonymous.post('/guest-sessions', pass);
const secretsOf = ({ link, accessCode }) => ({ accessToken: tokenIn(link), accessCode });
const idsSeenBy = async (guest) => (await guest.read('/guest/signings')).items.map(({ id }) => id).sort();
const sql = async (statement) => (await portal.within(customer.customerId, ({ db }) => db.execute(statement))).rows;

async function signedEvent(id) {
  const events = await sql(`select statement from evidence_events where subject_id = '${id}'`);
  return events
    .map(({ statement }) => JSON.parse(statement))
    .find(({ type, person }) => type === 'signed' && !person.id);
}

/** The latest link and code among an inbox's first `count` messages. */
async function mailedPass(email, count) {
  const mails = await messages(portal.mail, email, count);
  return { accessToken: mails.map(tokenIn).findLast(Boolean), accessCode: mails.map(accessCodeIn).findLast(Boolean) };
}

test('in their turn an outsider gets link and code by different channels, signs by a code, and gets their copy', async () => {
  const outsider = anOutsider({ email: anAddress(), phone: '+5511987650001' });
  const [id] = await toSign(outsider, [{}], { ordered: true });
  const invitation = `/signer-invitations/${await invitationIn(hr, id)}`;
  expect(await hr.read(invitation)).toMatchObject({ pass: null, obstacle: 'not-called' });
  expect(await hr.post(`${invitation}/handover`)).toMatchProblem(409, 'INVITATION_NOT_CALLED');

  await signAs(signedIn, id);
  const [[mail], [sms]] = [
    await messages(portal.mail, outsider.email, 1),
    await messages(portal.sms, outsider.phone, 1),
  ];
  expect([accessCodeIn(mail), tokenIn(sms)]).toEqual([undefined, undefined]);
  expect(mail).toContain('/signature/documentlist#token=');
  const pass = { accessToken: tokenIn(mail), accessCode: accessCodeIn(sms) };
  const stored = JSON.stringify(await sql('select * from guest_passes'));
  for (const secret of [pass.accessToken.split('.')[1], pass.accessCode]) expect(stored).not.toContain(secret);

  const guest = await enterAsGuest(portal, { ...pass, accessCode: pass.accessCode.toLowerCase().replaceAll('-', ' ') });
  expect(await guest.get('/guest/signings')).toMatchProblem(403, 'PRIVACY_PENDING');
  expect(await guest.post('/guest/signer/privacy-acceptance', { version: 'old' })).toMatchProblem(
    409,
    'POLICY_CHANGED',
  );
  await guest.ok('POST', '/guest/signer/privacy-acceptance');
  expect(await guest.read('/guest/signer')).toEqual({ name: outsider.name, privacyPending: false });
  expect((await hr.read(invitation)).privacyAcceptedAt).not.toBeNull();

  await readToEnd(guest, id, 'guest');
  const sign = (factor, secret) =>
    guest.post(`/guest/signings/${id}/signature`, { consent: acceptance, factor, secret });
  expect((await sign('access-code', pass.accessCode)).body.code).toBe('SIGNATURE_FACTOR_UNAVAILABLE');
  await guest.ok('POST', `/guest/signings/${id}/code`, { factor: 'sms' });
  const [code] = /\b\d{6}\b/.exec((await messages(portal.sms, outsider.phone, 2))[1]);
  expect((await sign('sms', code)).body).toMatchObject({ signed: 1, level: 'advanced' });
  expect(await signedEvent(id)).toMatchObject({
    person: { name: outsider.name, cpf: outsider.cpf },
    credential: { kind: 'sent-pass', issuedBy: null },
  });

  await untilSealed(hr, id);
  const [, copyMail] = await messages(portal.mail, outsider.email, 2);
  const copyCode = accessCodeIn((await messages(portal.sms, outsider.phone, 3))[2]);
  portal.advance(29 * day);
  const later = await enterToSign(portal, { link: copyMail, accessCode: copyCode });
  expect((await later.read(`/guest/signings/${id}/sealed-file`)).subarray(0, 5).toString()).toBe('%PDF-');
  portal.advance(2 * day);
  expect(await enter(pass)).toMatchProblem(403, 'PASS_ENDED');
});

test('with no channel nothing is sent, the sender is told, and a pass that is handed over signs simply', async () => {
  const [id] = await toSign(anOutsider());
  const signerId = await invitationIn(hr, id);
  const invitation = `/signer-invitations/${signerId}`;
  expect(await hr.read(invitation)).toMatchObject({ pass: null, channels: [], can: { send: false, handOver: true } });
  expect(await hr.post(`${invitation}/sending`)).toMatchProblem(409, 'INVITATION_UNREACHABLE');
  expect(JSON.stringify(await hr.read('/me/notifications'))).toContain(`/rh/assinaturas/convite/${signerId}`);

  const guest = await aHandedOverSigner(portal, hr, id);
  expect(JSON.stringify(await hr.read(invitation))).not.toContain(guest.pass.accessCode);
  await expect(signAs(guest, id, { factor: 'access-code', secret: 'AAAA-AAAA-AAAA' }, 'guest')).rejects.toThrow(
    'SIGNATURE_WRONG_CODE',
  );
  const signed = await signAs(guest, id, { factor: 'access-code', secret: guest.pass.accessCode }, 'guest');
  expect(signed.level).toBe('simple');
  expect((await signedEvent(id)).credential).toMatchObject({ kind: 'handed-over-pass', issuedBy: 'Helena do RH' });
});

test("one pass opens an outsider's documents of one batch, and not theirs of another", async () => {
  const outsider = anOutsider({ email: anAddress() });
  const batch = await toSign(outsider, [{}, {}]);
  const guest = await enterToSign(portal, await mailedPass(outsider.email, 2));
  const [later] = await toSign(outsider);

  expect(await idsSeenBy(guest)).toEqual(batch.toSorted());
  for (const path of ['', '/file'])
    expect(await guest.get(`/guest/signings/${later}${path}`)).toMatchProblem(404, 'NOT_FOUND');
  expect(await messages(portal.mail, outsider.email, 4)).toHaveLength(4);
  expect(
    (await hr.read('/signer-invitations?search=olga&limit=200')).items.filter(({ requestId }) =>
      batch.includes(requestId),
    ),
  ).toHaveLength(1);
  for (const path of ['/me', '/me/signings', '/workers'])
    expect(await guest.get(path)).toMatchProblem(401, 'UNAUTHENTICATED');
  expect(await hr.get('/guest/signings')).toMatchProblem(401, 'UNAUTHENTICATED');
});

test('handing over takes reaching all that the pass opens, and opens nothing added since', async () => {
  const [outsider, batchId] = [anOutsider(), newId()];
  const limited = await customer.aStaffMember({ companyIds: [customer.company.id] });
  const [first] = await toSign(outsider, [{ batchId }]);
  const guest = await aHandedOverSigner(portal, limited, first);
  const elsewhere = await aWorker(hr, await customer.aCompany('Outra'));
  const [second] = await toSign(outsider, [{ batchId, contractId: elsewhere.contractId }]);

  expect(await idsSeenBy(guest)).toEqual([first]);
  const invitation = `/signer-invitations/${await invitationIn(hr, first)}`;
  expect(await limited.read(invitation)).toMatchObject({ documents: 1, obstacle: 'out-of-reach' });
  expect(await limited.post(`${invitation}/handover`)).toMatchProblem(403, 'INVITATION_OUT_OF_REACH');
  expect(await limited.get(`/signer-invitations/${await invitationIn(hr, second)}`)).toMatchProblem(404, 'NOT_FOUND');
  expect(await idsSeenBy(await aHandedOverSigner(portal, hr, first))).toEqual([first, second]);
});

test('sending again, revoking and cancelling each end the pass and its session at once', async () => {
  const outsider = anOutsider({ email: anAddress() });
  const [id] = await toSign(outsider);
  const invitation = `/signer-invitations/${await invitationIn(hr, id)}`;
  const endings = [
    () => hr.ok('POST', `${invitation}/sending`),
    () => hr.ok('DELETE', `${invitation}/passes`),
    () => hr.ok('POST', `/signature-requests/${id}/cancellation`, { reason: 'Enviado por engano.' }),
  ];
  const passes = [
    () => mailedPass(outsider.email, 2),
    () => mailedPass(outsider.email, 4),
    async () => secretsOf(await hr.ok('POST', `${invitation}/handover`)),
  ];

  for (const [step, end] of endings.entries()) {
    const pass = await passes[step]();
    const guest = await enterToSign(portal, pass);
    await end();
    expect(await guest.get('/guest/signings')).toMatchProblem(401, 'UNAUTHENTICATED');
    expect(await enter(pass)).toMatchProblem(403, 'PASS_ENDED');
  }
});

describe("a guest's session", () => {
  async function aPass() {
    const [id] = await toSign(anOutsider());
    return secretsOf(await hr.ok('POST', `/signer-invitations/${await invitationIn(hr, id)}/handover`));
  }

  test('survives a reload under its own link, and ends on leaving or after 40 minutes', async () => {
    const [pass, other] = [await aPass(), await aPass()];
    const opened = await enter(pass);
    expect(opened.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Strict/);
    const browser = portal.anonymous.with({ cookie: opened.headers.get('set-cookie').split(';')[0] });
    const resume = (accessToken) =>
      browser.post('/guest-sessions/current/resumption', { kind: 'outside-signer', accessToken });

    expect((await resume(pass.accessToken)).body).toEqual(opened.body);
    expect((await resume(other.accessToken)).status).toBe(204);
    await portal.anonymous
      .with({ authorization: `Bearer ${opened.body.accessToken}` })
      .ok('DELETE', '/guest-sessions/current');
    expect((await resume()).status).toBe(204);

    const guest = await enterAsGuest(portal, pass);
    portal.advance(39);
    expect((await guest.get('/guest/signer')).status).toBe(200);
    portal.advance(2);
    expect(await guest.get('/guest/signer')).toMatchProblem(401, 'UNAUTHENTICATED');
  });

  test('takes the right code, with ten tries', async () => {
    const pass = await aPass();
    const wrong = await enter({ ...pass, accessCode: 'AAAA-AAAA-AAAA' });
    expect(wrong).toMatchProblem(401, 'PASS_REFUSED');
    expect((await enter({ ...pass, accessToken: 'cut-short' })).body).toEqual(wrong.body);
    expect(
      await portal.anonymous.with({ authorization: `Bearer ${pass.accessToken}` }).get('/guest/signer'),
    ).toMatchProblem(401, 'UNAUTHENTICATED');

    for (let tries = 1; tries < 10; tries += 1) await enter({ ...pass, accessCode: `WRONG${tries}` });
    expect(await enter(pass)).toMatchProblem(429, 'TOO_MANY_PASS_ATTEMPTS');
    portal.advance(16);
    expect((await enter(pass)).status).toBe(200);
  });

  test('stops while the customer has no signatures', async () => {
    const pass = await aPass();
    const guest = await enterAsGuest(portal, pass);
    await sql("update customers set access_codes = '{company}'");
    expect(await guest.get('/guest/signer')).toMatchProblem(401, 'UNAUTHENTICATED');
    expect(await enter(pass)).toMatchProblem(403, 'PASS_ENDED');
    await sql('update customers set access_codes = null');
    expect((await guest.get('/guest/signer')).status).toBe(200);
  });
});
