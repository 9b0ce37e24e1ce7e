import { Readable } from 'node:stream';
import { eq } from 'drizzle-orm';
import { beforeAll, describe, expect, test } from 'vitest';
import { anAttachment } from '../../../../test/attachments.ts';
import { enrol, freshCode } from '../../../../test/authenticator.ts';
import { eventually } from '../../../../test/client.ts';
import { codeSentTo, verifyContact } from '../../../../test/contacts.ts';
import { aCpf } from '../../../../test/numbers.ts';
import { aPortal, password } from '../../../../test/portal.ts';
import {
  acceptance,
  readToEnd,
  sendBackAs,
  signAs,
  signersOf,
  someRequests,
  untilSealed,
} from '../../../../test/signatures.ts';
import { recover, remove } from '../../../../test/trash.ts';
import { aWorker } from '../../../../test/workers.ts';
import { onBehalfOf } from '../../../platform/server/actor.ts';
import { findFile } from '../../../platform/server/files/files.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { credentialOf } from '../../identity/server/index.ts';
import { loginLinks, logins } from '../../identity/server/tables.ts';
import { notifications } from '../../notifications/server/tables.ts';
import { signaturesInBundles } from './bundle-source.ts';
import { ownSignatures } from './personal-data.ts';
import { findRequests } from './records.ts';
import { remindLateSigners } from './remind.ts';
import { sealRequest } from './seal.ts';
import { signedDocuments } from './verifiable.ts';

const portal = aPortal({ sms: true });
const reason = 'O cargo está errado.';
let customer;
let hr;
let worker;
let own;
let colleague;
let witness;

beforeAll(async () => {
  customer = await portal.aCustomer();
  ({ hr } = customer);
  worker = await aWorker(hr, customer.company);
  colleague = await aWorker(hr, customer.company, { managerId: worker.id });
  own = await customer.signInAs(worker);
  witness = await customer.signInAs(colleague);
});

const within = (work) => portal.within(customer.customerId, work);
const some = (items) =>
  someRequests(
    portal,
    customer,
    items.map((item) => ({ contractId: worker.contractId, signers: signersOf([hr]), ...item })),
  );
const aRequest = async (item = {}) => (await some([item]))[0];
const attempt = (client, id, body = {}) =>
  client.post(`/me/signings/${id}/signature`, { consent: acceptance, factor: 'password', secret: password, ...body });
const eventsOf = async (id) => (await hr.read(`/signature-requests/${id}/evidence`)).events;
const noticesOf = async (personId, type) =>
  (await within(({ db }) => db.select().from(notifications).where(eq(notifications.personId, personId)))).filter(
    (notice) => notice.type === type,
  );

describe('asking', () => {
  test('refuses a person twice, a missing manager and a colleague named as an outsider, and starts none', async () => {
    const outsider = (cpf) => ({ kind: 'outsider', name: 'Olga de Fora', cpf, email: null, phone: null });
    const cpf = aCpf();
    const before = (await hr.read('/signature-requests')).total;
    for (const [signers, code] of [
      [signersOf([hr, hr]), 'SIGNER_REPEATED'],
      [signersOf([own]), 'SIGNER_REPEATED'],
      [signersOf([outsider(cpf), outsider(cpf)]), 'SIGNER_REPEATED'],
      [signersOf([outsider(colleague.cpf)]), 'SIGNER_NOT_AN_OUTSIDER'],
      [signersOf([{ kind: 'manager' }]), 'SIGNER_NO_MANAGER'],
      [signersOf([{ personId: customer.company.id }]), 'SIGNER_UNKNOWN'],
      [null, 'SIGNERS_TOO_FEW'],
    ])
      await expect(some([{}, { signers }])).rejects.toMatchObject({ code });
    expect((await hr.read('/signature-requests')).total).toBe(before);

    const id = await aRequest({ contractId: colleague.contractId, signers: signersOf([{ kind: 'manager' }]) });
    expect((await hr.read(`/signature-requests/${id}`)).waitingFor).toEqual([colleague.name, worker.name]);
    expect((await hr.read('/signer-choices?search=helena')).items).toMatchObject([{ id: hr.personId }]);
  });

  test('tells a signer once for a batch, and hides a sensitive one from notices and followers', async () => {
    const before = (await noticesOf(worker.id, 'signature.turn')).length;
    const [id] = await some([{ sensitive: true, title: 'Exame' }, {}, {}]);
    const told = await noticesOf(worker.id, 'signature.turn');
    expect(told).toHaveLength(before + 1);
    expect(JSON.stringify(told)).not.toContain('Exame');
    expect(await hr.get(`/signature-requests/${id}`)).toMatchProblem(404, 'NOT_FOUND');
    expect((await hr.read(`/me/signings/${id}`)).title).toBe('Exame');
  });
});

describe('signing', () => {
  test('three sign in order, each after reading, and the file is sealed once', async () => {
    const signers = signersOf([hr, { kind: 'person', personId: colleague.id, capacity: 'witness' }], { ordered: true });
    const id = await aRequest({ signers });
    expect(await witness.get(`/me/signings/${id}`)).toMatchProblem(404, 'NOT_FOUND');
    expect(await witness.get(`/me/signings/${id}/file`)).toMatchProblem(404, 'NOT_FOUND');
    expect(await own.post(`/me/signings/${id}/reading`)).toMatchProblem(409, 'SIGNATURE_NOT_OPENED');
    expect(await attempt(own, id)).toMatchProblem(409, 'SIGNATURE_NOT_READ');

    await readToEnd(own, id);
    expect(await attempt(own, id, { secret: 'Errada-1' })).toMatchProblem(422, 'SIGNATURE_WRONG_PASSWORD');
    const outdated = { consent: { ...acceptance, version: '0' } };
    expect(await attempt(own, id, outdated)).toMatchProblem(409, 'SIGNATURE_CONSENT_OUTDATED');
    const twice = await Promise.all([attempt(own, id), attempt(own, id)]);
    expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await witness.get(`/me/signings/${id}`)).toMatchProblem(404, 'NOT_FOUND');
    expect(await own.get(`/me/signings/${id}/sealed-file`)).toMatchProblem(409, 'SIGNATURE_NOT_SEALED');

    await signAs(hr, id);
    expect(JSON.stringify(await witness.read(`/me/signings/${id}`))).not.toMatch(
      new RegExp(`${worker.cpf}|127\\.0\\.0\\.1`),
    );
    expect(await signAs(witness, id)).toMatchObject({ signed: 1, level: 'simple' });
    expect(await untilSealed(hr, id)).toMatchObject({ state: 'approved', seal: 'sealed', signed: 3 });
    await sealRequest.run(portal.services, { customerId: customer.customerId, requestId: id });

    const { intact, events } = await hr.read(`/signature-requests/${id}/evidence`);
    const turn = ['opened', 'read-to-end', 'signed'];
    expect(intact).toBe(true);
    expect(events.map(({ type }) => type)).toEqual(['signatures-requested', ...turn, ...turn, ...turn, 'sealed']);
    expect(events[3]).toMatchObject({
      person: { cpf: worker.cpf },
      details: { level: 'simple', factor: 'password', consentText: expect.stringContaining('MP 2.200-2') },
    });
    expect(JSON.stringify(events)).not.toContain(password);
    expect(sha256(await witness.read(`/me/signings/${id}/sealed-file`))).toBe(events.at(-1).details.sealedSha256);
    expect(await noticesOf(colleague.id, 'signature.copy')).toHaveLength(1);
    expect(await within((context) => signedDocuments.describe(context, id))).toMatchObject({
      inForce: true,
      intact: true,
    });
    expect(await hr.post(`/signature-requests/${id}/cancellation`, { reason })).toMatchProblem(409, 'SIGNATURE_STATE');

    const asPerson = (personId, role, work) =>
      within(async (context) => work(await onBehalfOf(context, personId, role)));
    const contracts = [{ id: worker.contractId, spans: [{ from: '2000-01-01', to: '2999-12-31' }] }];
    const bundled = (audience) => (context) => signaturesInBundles.items(context, { contracts, audience });
    const subjects = (await asPerson(hr.personId, 'RH', bundled('staff'))).flatMap((item) => item.subjects);
    expect(subjects.find((subject) => subject.id === id)).toMatchObject({ implies: 'sealed' });
    expect(await asPerson(hr.personId, 'RH', bundled('taker'))).toEqual([]);
    expect((await asPerson(worker.id, 'EMPREGADO', bundled('worker'))).map(({ title }) => title)).toContain('Exame');
    const { records, files } = await asPerson(colleague.id, 'EMPREGADO', ownSignatures.read);
    expect(records.map((record) => record.id)).toContain(id);
    expect(files.map(({ name }) => name)).not.toContain(`${id}.pdf`);
  });

  test('a code signs the documents that it was asked for and no others, while it lasts', async () => {
    const person = await aWorker(hr, customer.company);
    const signer = await customer.signInAs(person);
    await verifyContact(portal, signer, person.email);
    const [first, second, third] = await some([1, 2, 3].map(() => ({ contractId: person.contractId })));
    const asked = { factor: 'email', alsoIds: [second] };
    const ask = () => codeSentTo(portal, person.email, () => signer.ok('POST', `/me/signings/${first}/code`, asked));
    await readToEnd(signer, first);
    expect(await signer.post(`/me/signings/${first}/code`, asked)).toMatchProblem(409, 'SIGNATURE_NOT_READ');
    await readToEnd(signer, second);
    await readToEnd(signer, third);
    expect(await attempt(signer, first)).toMatchProblem(422, 'SIGNATURE_FACTOR_UNAVAILABLE');

    const late = await ask();
    portal.advance(11);
    expect(await attempt(signer, first, { ...asked, secret: late })).toMatchProblem(422, 'SIGNATURE_WRONG_CODE');
    const secret = await ask();
    for (const alsoIds of [[], [third], [second, third]])
      expect(await attempt(signer, first, { ...asked, secret, alsoIds })).toMatchProblem(422, 'SIGNATURE_WRONG_CODE');
    const mixed = { ...asked, secret, alsoIds: [await aRequest()] };
    expect(await attempt(signer, first, mixed)).toMatchProblem(404, 'NOT_FOUND');
    expect((await attempt(signer, first, { ...asked, secret })).body).toEqual({
      signed: 2,
      level: 'advanced',
      nextId: third,
    });
    const { details } = (await eventsOf(second)).at(-1);
    expect(details).toMatchObject({ factor: 'email', documentsCovered: 2 });
    expect(JSON.stringify(details)).not.toContain(person.email);

    const { secret: key, recoveryCodes } = await (async () => {
      await signer.ok('POST', '/sessions/current/proof', { currentPassword: password });
      return enrol(signer, portal.now);
    })();
    const byApp = (code) => attempt(signer, third, { factor: 'authenticator', secret: code });
    expect(await byApp(recoveryCodes[0])).toMatchProblem(422, 'SIGNATURE_WRONG_CODE');
    await within(async ({ db, now }) => {
      const itsLink = eq(loginLinks.personId, person.id);
      const [link] = await db.update(loginLinks).set({ kind: 'temporary-password' }).where(itsLink).returning();
      await db.update(logins).set({ recoveredAt: now }).where(eq(logins.id, link.loginId));
    });
    expect((await byApp(await freshCode(key, portal.now))).body).toMatchObject({ level: 'simple', nextId: null });

    const last = await aRequest({ contractId: person.contractId });
    await readToEnd(signer, last);
    const guess = () => attempt(signer, last, { factor: 'email', secret: '000000' });
    for (let count = 0; count < 10; count += 1) expect(await guess()).toMatchProblem(422, 'SIGNATURE_WRONG_CODE');
    expect(await guess()).toMatchProblem(429, 'TOO_MANY_CODES');
  });

  test('a text message signs, and is advanced only where nobody else saw the way into the login', async () => {
    const phone = '+5511987650002';
    const person = await aWorker(hr, customer.company);
    async function levelAfterRedeeming(code) {
      await portal.anonymous.ok('POST', '/invitations/redemption', { cpf: person.cpf, code, newPassword: password });
      const signer = await portal.signIn(person.cpf, 'EMPREGADO');
      await signer.post('/me/privacy-acceptance');
      await verifyContact(portal, signer, phone);
      const id = await aRequest({ contractId: person.contractId });
      await readToEnd(signer, id);
      const ask = () => signer.ok('POST', `/me/signings/${id}/code`, { factor: 'sms' });
      return (await signAs(signer, id, { factor: 'sms', secret: await codeSentTo(portal, phone, ask) })).level;
    }
    const audience = { workerIds: [person.id] };

    const [slip] = (await hr.ok('POST', '/workers/first-access-slips', audience)).items;
    expect(await levelAfterRedeeming(slip.code)).toBe('simple');
    await hr.ok('POST', '/workers/invitations', audience);
    const mailed = await eventually(() =>
      portal.mail
        .to(person.email)
        .map(({ text }) => /codigo=([\w-]+)/.exec(text)?.[1])
        .find(Boolean),
    );
    expect(await levelAfterRedeeming(mailed)).toBe('advanced');

    const cpf = aCpf();
    const user = await hr.ok('POST', '/users', { name: 'Ugo Sem Contato', cpf, grants: [{ role: 'ASSINANTE' }] });
    const { code } = await hr.ok('POST', `/users/${user.id}/invitation`);
    await portal.anonymous.ok('POST', '/invitations/redemption', { cpf, code, newPassword: password });
    expect(await within((context) => credentialOf(context, user.id))).toMatchObject({ kind: 'shown-invitation' });
  });

  test('two last signers at once seal once', async () => {
    const id = await aRequest();
    await Promise.all([readToEnd(own, id), readToEnd(hr, id)]);
    const answers = await Promise.all([attempt(own, id), attempt(hr, id)]);
    expect(answers.map(({ status }) => status)).toEqual([200, 200]);
    const seal = () => sealRequest.run(portal.services, { customerId: customer.customerId, requestId: id });
    await Promise.all([seal(), seal()]);

    expect(await untilSealed(hr, id)).toMatchObject({ state: 'approved', seal: 'sealed', signed: 2 });
    const { intact, events } = await hr.read(`/signature-requests/${id}/evidence`);
    const seals = events.filter(({ type }) => type === 'sealed');
    expect(intact).toBe(true);
    expect(seals.map(({ details }) => details.sealedSha256)).toEqual([
      sha256(await own.read(`/me/signings/${id}/sealed-file`)),
    ]);
  });

  test('a visitor reads ordinary papers, and neither signs nor leaves evidence', async () => {
    const [id, health] = await some([{}, { sensitive: true }]);
    const { admin } = await portal.theOperator();
    await readToEnd(own, id);
    await admin.ok('POST', `/logins/${worker.id}/visit`, { role: 'EMPREGADO', reason: 'Conferir um chamado aberto' });
    const visitor = admin.with({ 'x-profile': 'trabalhador' });
    const before = await eventsOf(id);

    expect(await visitor.read(`/me/signings/${id}`)).toMatchObject({
      factors: [],
      can: { read: true, sign: false, sendBack: false },
    });
    expect(await visitor.get(`/me/signings/${health}/file`)).toMatchProblem(404, 'NOT_FOUND');
    expect((await attempt(visitor, id)).status).toBe(403);
    for (const act of ['opening', 'reading', 'review'])
      expect((await visitor.post(`/me/signings/${id}/${act}`, { reason })).status).toBe(403);
    expect(await eventsOf(id)).toEqual(before);
  });

  test('a failed seal keeps the signatures and is tried again', async () => {
    const id = await aRequest();
    const { blobs } = portal.services;
    const { key } = await within(async (context) => findFile(context, (await findRequests(context, [id]))[0].fileId));
    const bytes = await blobs.read(key);
    await signAs(own, id);
    await blobs.put(Readable.from([Buffer.from('altered')]), key);
    await signAs(hr, id);
    await sealRequest.giveUp(portal.services, { customerId: customer.customerId, requestId: id });
    expect(await untilSealed(hr, id)).toMatchObject({ seal: 'failed', signed: 2, can: { retrySeal: true } });
    expect((await hr.read(`/signature-requests/${id}/evidence`)).intact).toBe(false);
    expect((await hr.read('/signature-requests?stuck=true')).items).toMatchObject([{ id }]);

    await blobs.put(Readable.from([bytes]), key);
    await hr.ok('POST', `/signature-requests/${id}/sealing`);
    expect((await untilSealed(hr, id)).seal).toBe('sealed');
  });
});

test('a manager follows their team alone, and cancels only what they sent', async () => {
  const manager = await customer.aStaffMember({ role: 'GESTOR' });
  const member = await aWorker(hr, customer.company, { managerId: manager.personId });
  const [fromHr, anothers] = await some([{ contractId: member.contractId }, {}]);
  const items = [{ contractId: member.contractId, signers: signersOf([hr]) }];
  const [sent] = await someRequests(portal, { ...customer, hr: manager, role: 'GESTOR' }, items);
  const cancel = (id) => manager.post(`/signature-requests/${id}/cancellation`, { reason });

  expect((await manager.read('/signature-requests')).items.map(({ id }) => id)).toEqual([sent, fromHr]);
  for (const path of ['', '/file', '/evidence'])
    expect(await manager.get(`/signature-requests/${anothers}${path}`)).toMatchProblem(404, 'NOT_FOUND');
  expect((await manager.read(`/signer-choices?id=${worker.id}`)).items).toEqual([]);
  expect((await manager.read(`/signature-requests/${fromHr}`)).can).toMatchObject({ cancel: false, attest: false });
  expect(await cancel(anothers)).toMatchProblem(404, 'NOT_FOUND');
  expect(await cancel(fromHr)).toMatchProblem(403, 'SIGNATURE_NOT_THE_SENDER');
  expect((await cancel(sent)).status).toBe(204);
});

describe('HR', () => {
  test('records a witnessed refusal of what the worker sent back, and the rest goes on', async () => {
    const id = await aRequest();
    await readToEnd(hr, id);
    await sendBackAs(own, id, reason);
    const before = await eventsOf(id);
    for (const late of ['opening', 'reading']) await own.ok('POST', `/me/signings/${id}/${late}`);
    expect(await eventsOf(id)).toEqual(before);
    expect(await attempt(hr, id)).toMatchProblem(409, 'SIGNATURE_STATE');
    expect(await hr.read(`/signature-requests/${id}`)).toMatchObject({ state: 'review', reason });

    const named = (cpf) => ({ name: 'Tereza Testemunha', cpf });
    const record = (witnesses) => hr.post(`/signature-requests/${id}/refusal`, { witnesses, reason });
    expect(await record([named(aCpf()), named(worker.cpf)])).toMatchProblem(422, 'SIGNATURE_WITNESSES');
    expect((await record([named(aCpf()), named(aCpf())])).status).toBe(204);
    expect(await noticesOf(worker.id, 'signature.attested')).toHaveLength(1);
    await signAs(hr, id);
    expect(await untilSealed(hr, id)).toMatchObject({ state: 'refused', seal: 'sealed', signed: 1 });
  });

  test('attaches a paper copy, but not to their own document, nor over another signer’s objection', async () => {
    const id = await aRequest({ signers: signersOf([hr], { ordered: true }) });
    const scan = await anAttachment(hr);
    const body = { attachmentIds: [scan.id] };
    const themselves = await customer.aStaffMember({ personId: colleague.id });
    const theirs = await aRequest({ contractId: colleague.contractId });
    expect(await themselves.post(`/signature-requests/${theirs}/paper-copy`, body)).toMatchProblem(
      403,
      'SIGNATURE_OWN_DOCUMENT',
    );
    await sendBackAs(hr, theirs);
    expect(await hr.post(`/signature-requests/${theirs}/paper-copy`, body)).toMatchProblem(409, 'SIGNATURE_STATE');

    await hr.ok('POST', `/signature-requests/${id}/paper-copy`, body);
    const bytes = await hr.read(`/signature-requests/${id}/attachments/${scan.id}`);
    expect((await eventsOf(id)).at(-1)).toMatchObject({
      type: 'paper-attached',
      attachments: [{ sha256: sha256(bytes) }],
    });
    expect(await hr.read(`/me/signings/${id}`)).toMatchObject({ pending: true, signed: 1 });
  });

  test('cancels with a reason, and then only whoever signed keeps the text', async () => {
    const id = await aRequest();
    await signAs(hr, id);
    await hr.ok('POST', `/signature-requests/${id}/cancellation`, { reason });
    expect(await own.read(`/me/signings/${id}`)).toMatchObject({
      state: 'cancelled',
      reason,
      can: { read: false, sign: false },
    });
    expect(await own.get(`/me/signings/${id}/file`)).toMatchProblem(404, 'NOT_FOUND');
    expect((await hr.get(`/me/signings/${id}/file`)).status).toBe(200);
  });

  test('replaces only a signer who can no longer answer, and those who signed are told', async () => {
    const leaver = await aWorker(hr, customer.company);
    const id = await aRequest({ signers: signersOf([{ personId: leaver.id }]) });
    await signAs(own, id);
    const signerId = (await hr.read(`/signature-requests/${id}`)).parties[1].id;
    const replace = (personId) =>
      hr.post(`/signature-requests/${id}/replacements`, { signerId, signer: { kind: 'person', personId }, reason });
    expect(await replace(hr.personId)).toMatchProblem(409, 'SIGNER_NOT_REPLACEABLE');

    await within(({ db }) =>
      db.execute(`update contracts set termination_date = '2021-03-01' where id = '${leaver.contractId}'`),
    );
    expect(await replace(worker.id)).toMatchProblem(422, 'SIGNER_REPEATED');
    expect((await replace(hr.personId)).status).toBe(204);
    expect(await hr.read(`/me/signings/${id}`)).toMatchObject({ pending: true, signers: 2 });
    expect(await noticesOf(worker.id, 'signature.signer-replaced')).toHaveLength(1);
  });

  test('deletes a worker with their requests, and recovers both', async () => {
    const person = await aWorker(hr, customer.company);
    const [id, sharing] = await some([{ contractId: person.contractId }, {}]);
    await signAs(hr, id);
    const deletionId = await remove(hr, 'workers', person.id);
    expect(await hr.get(`/me/signings/${id}`)).toMatchProblem(404, 'NOT_FOUND');
    expect((await own.get(`/me/signings/${sharing}/file`)).status).toBe(200);
    await recover(hr, deletionId);
    expect((await hr.read(`/signature-requests/${id}/evidence`)).intact).toBe(true);
  });

  test('reminds by hand once a day, and the portal three times', async () => {
    const person = await aWorker(hr, customer.company);
    const id = await aRequest({ contractId: person.contractId });
    expect(await hr.ok('POST', `/signature-requests/${id}/reminders`)).toEqual({ people: 2 });
    expect(await hr.post(`/signature-requests/${id}/reminders`)).toMatchProblem(409, 'SIGNATURE_REMINDED_TODAY');

    const [{ batchId }] = await within((context) => findRequests(context, [id]));
    const run = () => remindLateSigners.run(portal.services, { customerId: customer.customerId, batchId });
    for (let round = 0; round < 5; round += 1) {
      portal.advance(4 * 24 * 60);
      await run();
      await run();
    }
    expect(await noticesOf(person.id, 'signature.reminder')).toHaveLength(4);
  });
});
