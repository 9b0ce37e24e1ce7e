import { beforeAll, expect, test } from 'vitest';
import { acceptAll, aHire, anInvitation, answersOf, photograph, submit } from '../../../../test/admissions.ts';
import { anArchive, unzip } from '../../../../test/archives.ts';
import { aPng } from '../../../../test/attachments.ts';
import { eventually } from '../../../../test/client.ts';
import { accessCodeIn, enterAsGuest, tokenIn } from '../../../../test/guests.ts';
import { aKit, untilIssued } from '../../../../test/kits.ts';
import { aPortal } from '../../../../test/portal.ts';
import { aTemplate } from '../../../../test/templates.ts';
import { recover, remove, rowsOf } from '../../../../test/trash.ts';
import { aWorker } from '../../../../test/workers.ts';
import { credentialOf } from '../../identity/server/index.ts';
import { eraseIfDue } from './erase.ts';

const portal = aPortal();
const day = 24 * 60;
const newPassword = 'Nova-senha-123';
const own = '/guest/admission';
let customer;
let hr;
let company;
let types;

const hire = (overrides, by = hr) => aHire(portal, by, company, overrides);
const itemOf = ({ items }, key) => items.find(({ step, typeId }) => step === key || typeId === types[key]);
const rows = async (query) => (await portal.within(customer.customerId, ({ db }) => db.execute(query))).rows;
const mailWith = (address, words) => eventually(() => portal.mail.to(address).find(({ text }) => text.includes(words)));
const erase = ({ id }) => portal.within(customer.customerId, (context) => eraseIfDue(context, id));

beforeAll(async () => {
  customer = await portal.aCustomer();
  ({ hr, company } = customer);
  types = Object.fromEntries((await hr.read('/document-types')).items.map(({ key, id }) => [key, id]));
});

test('from invitation to kit, over two sittings and one returned item, with nothing typed twice', async () => {
  const withPis = await aTemplate(hr, { name: 'Opção do PIS', text: 'PIS {{worker.pis}}' });
  const templates = [await aTemplate(hr), withPis].map(({ id }) => ({ templateId: id, mode: 'sign' }));
  const kit = await aKit(hr, { templates });
  const nextYear = new Date(portal.now()).getUTCFullYear() + 2;
  const invitation = anInvitation(company, { kit: { kitId: kit.id }, admissionDate: `${nextYear}-02-03` });
  const { admissionId, sentBy, accessCode } = await hr.ok('POST', '/admissions', invitation);
  const path = `/admissions/${admissionId}`;
  const sent = {
    accessToken: tokenIn((await mailWith(invitation.email, '/admissao#token=')).text),
    accessCode: accessCodeIn((await mailWith(invitation.email, accessCode)).text),
  };
  expect(sentBy).toEqual(['email']);

  const first = await enterAsGuest(portal, sent);
  const answers = answersOf(invitation);
  expect(await first.put(`${own}/address`, answers.address)).toMatchProblem(409, 'ADMISSION_PRIVACY_FIRST');
  expect((await first.post(`${own}/privacy-acceptance`, { version: 'old' })).body.code).toBe('POLICY_CHANGED');
  await first.ok('POST', `${own}/privacy-acceptance`, await portal.anonymous.read('/privacy-policy'));
  await first.ok('PUT', `${own}/address`, answers.address);
  const early = await first.post(`${own}/submission`);
  expect(early).toMatchProblem(422, 'ADMISSION_INCOMPLETE');
  expect(early.body.detail).toContain('Dados pessoais');
  expect(await hr.read(path)).toMatchObject({ state: 'filling', progress: { done: 1, total: 7 } });

  const guest = await enterAsGuest(portal, sent);
  const resumed = await guest.read(own);
  expect(itemOf(resumed, 'address').answers).toMatchObject({ zip: '13070172', city: 'Campinas' });
  expect(itemOf(resumed, 'personal').answers).toEqual({ name: invitation.name });
  await submit({ ...invitation, guest, items: resumed.items });
  expect(await guest.put(`${own}/address`, answers.address)).toMatchProblem(409, 'ADMISSION_STATE');
  expect((await hr.read('/me/notifications')).items[0]).toMatchObject({ link: `/rh/admission-online/${admissionId}` });
  expect(JSON.stringify(await hr.read('/me/waiting'))).toContain('admissionsToReview');

  const proof = itemOf(await hr.read(path), 'proof-of-address');
  expect(await hr.post(`${path}/approval`, { version: 2 })).toMatchProblem(409, 'ADMISSION_ITEMS_UNREVIEWED');
  await hr.ok('POST', `${path}/returns`, { version: 2, itemId: proof.id, reason: 'A foto está cortada' });
  await mailWith(invitation.email, 'RH devolveu');
  expect(await hr.post(`${path}/approval`, { version: 2 })).toMatchProblem(409, 'ADMISSION_STATE');
  expect((await guest.read(own)).items.filter(({ can }) => can.change)).toMatchObject([
    { id: proof.id, returnReason: 'A foto está cortada' },
  ]);
  expect(await guest.put(`${own}/bank`, {})).toMatchProblem(409, 'ADMISSION_ITEM_LOCKED');
  expect(await photograph(guest, itemOf(resumed, 'identity'))).toMatchProblem(409, 'ADMISSION_ITEM_LOCKED');
  expect(await guest.post(`${own}/submission`)).toMatchProblem(422, 'ADMISSION_INCOMPLETE');
  await guest.ok('DELETE', `${own}/papers/${proof.id}/files/${proof.files[0].id}`);
  const picture = aPng();
  const { body: file } = await photograph(guest, proof, picture);
  await guest.ok('POST', `${own}/submission`);
  expect((await hr.read(`${path}/files/${file.id}`)).equals(picture)).toBe(true);
  const stale = await hr.post(`${path}/acceptances`, { version: 2, itemIds: [proof.id] });
  expect(stale).toMatchProblem(409, 'ADMISSION_CHANGED');

  expect((await hr.read(`${path}/approval-preview`)).obstacle).toContain('Dados pessoais');
  const read = await acceptAll(hr, { path });
  expect(await hr.read(`${path}/approval-preview`)).toMatchObject({
    ...{ obstacle: null, known: null, login: 'offered', papers: 2 },
    kit: { documents: 2, stopped: [{ title: 'Opção do PIS', fields: [expect.stringContaining('PIS')] }] },
  });
  expect(await hr.post(`${path}/approval`, read)).toMatchProblem(409, 'ADMISSION_KIT_STOPS');
  expect(await rows(`select from people where cpf = '${invitation.cpf}'`)).toEqual([]);

  const twice = await Promise.all([1, 2].map(() => hr.post(`${path}/approval`, { ...read, acceptStopped: true })));
  expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);
  const { workerId, kitIssueId } = await hr.read(path);
  expect(await hr.read(`/workers/${workerId}`)).toMatchObject({
    ...{ name: invitation.name, email: invitation.email, birthDate: '1990-07-21', city: 'Campinas' },
    ...{ race: 'black', raceDeclared: false, disability: true, login: 'invited' },
    contracts: [
      { position: 'Auxiliar', salary: 210_000, pixKey: invitation.cpf, registration: invitation.registration },
    ],
  });
  expect((await untilIssued(hr, kitIssueId)).counts).toMatchObject({ stopped: 1 });

  const { access, items } = await guest.read(own);
  expect(items).toEqual([]);
  const redemption = { cpf: invitation.cpf, code: access.invitationCode, newPassword };
  await portal.anonymous.ok('POST', '/invitations/redemption', redemption);
  expect((await guest.read(own)).access).toEqual({ hasLogin: true, invitationCode: null });
  expect(await hr.post(`${path}/links`)).toMatchProblem(409, 'ADMISSION_NO_LOGIN_TO_OFFER');
  const credential = await portal.within(customer.customerId, (context) => credentialOf(context, workerId));
  expect(credential).toMatchObject({ kind: 'shown-invitation', issuedById: hr.personId });

  const worker = await portal.signIn(invitation.cpf, 'EMPREGADO', newPassword);
  await worker.ok('POST', '/me/privacy-acceptance');
  const documents = (await worker.read('/me/worker-documents')).items;
  expect(documents.map(({ mode }) => mode).sort()).toEqual(['filed', 'filed', 'sign']);

  portal.advance(31 * day);
  await erase({ id: admissionId });
  expect(
    await rows(`select from admission_items where admission_id = '${admissionId}' and answers is not null`),
  ).toEqual([]);
  expect(await rows('select from worker_document_files link join files on files.id = link.file_id')).toHaveLength(3);
});

test('bad terms, answers and files are refused by name', async () => {
  const { registration } = await aWorker(hr, company);
  const one = await hire();
  const invite = (overrides) => hr.post('/admissions', anInvitation(company, overrides));
  const fieldsAtFault = async (answer) => (await answer).body.errors.map(({ field }) => field);
  const { personal } = answersOf(one);

  expect(await invite({ cpf: one.cpf })).toMatchProblem(409, 'ADMISSION_EXISTS');
  expect(await invite({ cpf: hr.cpf })).toMatchProblem(403, 'ADMISSION_OWN');
  expect((await invite({ registration })).body.code).toBe('REGISTRATION_TAKEN');
  expect((await invite({ managerId: one.id })).body.code).toBe('MANAGER_NOT_FOUND');
  expect((await invite({ papers: [{ typeId: one.id, required: true }] })).body.code).toBe('DOCUMENT_TYPE_UNKNOWN');
  expect(await fieldsAtFault(one.guest.put(`${own}/bank`, { agency: '1', bankNumber: '1' }))).toEqual([
    'account',
    'accountType',
  ]);
  expect(await fieldsAtFault(one.guest.put(`${own}/bank`, { pixKeyType: 'cpf', pixKey: '1' }))).toEqual(['pixKey']);
  expect(await fieldsAtFault(one.guest.put(`${own}/personal`, { ...personal, birthDate: '2010-03-05' }))).toEqual([
    'birthDate',
  ]);

  const [paper, picture] = [itemOf(one, 'identity'), aPng()];
  expect((await photograph(one.guest, paper, Buffer.from('MZ'))).body.code).toBe('ATTACHMENT_INVALID_CONTENT');
  expect(await photograph(one.guest, itemOf(one, 'address'))).toMatchProblem(404, 'NOT_FOUND');
  const { body: file } = await photograph(one.guest, paper, picture);
  expect((await photograph(one.guest, paper, picture)).body.code).toBe('ATTACHMENT_REPEATED');
  for (let more = 0; more < 4; more++) await photograph(one.guest, paper);
  expect((await photograph(one.guest, paper)).body.code).toBe('TOO_MANY_ATTACHMENTS');

  const { guest: other } = await hire();
  expect(await other.get(`${own}/papers/${paper.id}/files/${file.id}`)).toMatchProblem(404, 'NOT_FOUND');
  expect(await photograph(other, paper)).toMatchProblem(404, 'NOT_FOUND');

  const papers = [{ typeId: types.photo, required: true }];
  const edited = await hr.ok('PUT', one.path, anInvitation(company, { cpf: one.cpf, papers }));
  expect(edited.items.filter(({ typeId }) => typeId)).toMatchObject(papers);
  expect(await rows(`select from attachments where id = '${file.id}'`)).toEqual([]);
});

test('pay and sensitive data keep to their permissions, and a link never gives back what is sensitive', async () => {
  const one = await submit(await hire({ papers: [{ typeId: types['occupational-exam'], required: true }] }));
  const clerk = await customer.aStaffMember({
    permissions: ['admissions.view', 'admissions.invite', 'admissions.approve'],
  });
  const [seen, whole, linked] = [await clerk.read(one.path), await hr.read(one.path), await one.guest.read(own)];
  const exam = itemOf(whole, 'occupational-exam');

  expect([seen.salary, whole.salary]).toEqual([null, 210_000]);
  expect(seen.items.filter(({ withheld }) => withheld)).toMatchObject([
    { step: 'bank', answers: null },
    { step: 'declaration', answers: null },
    { id: exam.id, files: [] },
  ]);
  expect(itemOf(whole, 'declaration')).toMatchObject({
    answers: { race: 'black' },
    can: { accept: false, return: false },
  });
  expect(await clerk.get(`${one.path}/files/${exam.files[0].id}`)).toMatchProblem(403, 'ADMISSION_ITEM_WITHHELD');
  const blind = await clerk.post(`${one.path}/acceptances`, { version: 2, itemIds: [exam.id] });
  expect(blind).toMatchProblem(403, 'ADMISSION_ITEM_WITHHELD');
  expect(await clerk.post(`${one.path}/links`)).toMatchProblem(403, 'ADMISSION_BEYOND_PROFILE');
  expect(await clerk.post(`${one.path}/approval`, await acceptAll(hr, one))).toMatchProblem(
    403,
    'ADMISSION_BEYOND_PROFILE',
  );

  expect(itemOf(linked, 'declaration')).toMatchObject({ state: 'filled', answers: null });
  expect(await one.guest.get(`${own}/papers/${exam.id}/files/${exam.files[0].id}`)).toMatchProblem(404, 'NOT_FOUND');
  expect(JSON.stringify(await rows(`select after from audit_entries where subject_id = '${one.id}'`))).not.toMatch(
    /black|Acácias/,
  );
});

test('a rehire gets a contract and keeps their login; HR sees what differs, and limited HR sees nothing of it', async () => {
  const [elsewhere, papers] = [await customer.aCompany('Outra'), []];
  const former = await aWorker(hr, elsewhere, { cellPhone: '11987654321', terminationDate: '2023-01-31' });
  await customer.signInAs(former);
  const limited = await customer.aStaffMember({ companyIds: [company.id] });
  const one = await submit(await hire({ cpf: former.cpf, name: 'Zélia Outro Nome', papers }, limited));
  const read = await acceptAll(limited, one);
  const unseen = await hr.ok('POST', '/admissions', anInvitation(elsewhere));

  expect((await limited.read('/admissions?limit=200')).items.map(({ id }) => id)).not.toContain(unseen.admissionId);
  expect(JSON.stringify([await one.guest.read(own), await limited.read(one.path)])).not.toMatch(/987654321/);
  expect(await limited.read(`${one.path}/approval-preview`)).toMatchObject({
    known: null,
    obstacle: expect.any(String),
  });
  expect((await limited.post(`${one.path}/approval`, { ...read, samePerson: true })).body.code).toBe(
    'PERSON_PROTECTED',
  );

  const { known, login } = await hr.read(`${one.path}/approval-preview`);
  expect([known.name, known.nameDiffers, login]).toEqual([former.name, true, 'existing']);
  expect(known.changes).toContainEqual({ field: 'email', before: former.email, after: one.email });
  expect((await hr.post(`${one.path}/approval`, read)).body.code).toBe('NAME_DIFFERS');
  await hr.ok('POST', `${one.path}/approval`, { ...read, samePerson: true });
  const kept = await hr.read(`/workers/${former.id}`);
  expect(kept).toMatchObject({ name: former.name, email: former.email, race: null, contracts: { length: 2 } });
  expect((await one.guest.read(own)).access).toEqual({ hasLogin: true, invitationCode: null });
});

test('a link offers a password only while whoever issued it may give that person one', async () => {
  const former = await aWorker(hr, company, { cellPhone: '11912345678', terminationDate: '2023-01-31' });
  const recruiter = await customer.aStaffMember({
    permissions: ['admissions.view', 'admissions.invite', 'workers.view'],
  });
  const one = await submit(await hire({ cpf: former.cpf, name: former.name, papers: [] }, recruiter));
  await hr.ok('POST', `${one.path}/approval`, { ...(await acceptAll(hr, one)), updateRecord: true });

  expect(await hr.read(`/workers/${former.id}`)).toMatchObject({
    email: one.email,
    cellPhone: '+5511912345678',
    login: 'none',
  });
  expect((await one.guest.read(own)).access).toEqual({ hasLogin: false, invitationCode: null });
  expect(await recruiter.post(`${one.path}/links`)).toMatchProblem(409, 'ADMISSION_NO_LOGIN_TO_OFFER');
  const guest = await enterAsGuest(portal, await hr.ok('POST', `${one.path}/links`));
  expect(await one.guest.get(own)).toMatchProblem(401, 'UNAUTHENTICATED');
  expect((await guest.read(own)).access.invitationCode).toEqual(expect.any(String));
});

test('rehearsing an approval writes, sends and queues nothing', async () => {
  const former = await aWorker(hr, company, { terminationDate: '2023-01-31' });
  await customer.signInAs(former);
  const one = await submit(await hire({ cpf: former.cpf, name: former.name }));
  await acceptAll(hr, one);
  const tables = ['people', 'workers', 'contracts', 'contract_terms', 'former_contacts', 'invitations', 'login_links'];
  const stored = async () => [
    await rowsOf(portal, customer.customerId, [...tables, 'admissions', 'files']),
    await rows(`select id from outgoing_messages where person_id = '${former.id}' order by id`),
    await rows(`select id from audit_entries where action in ('worker.edited', 'contract.created') order by id`),
  ];

  const before = await stored();
  expect(await hr.read(`${one.path}/approval-preview?updateRecord=true`)).toMatchObject({ obstacle: null });
  expect(await stored()).toEqual(before);
});

test('a paper whose type expires is filed with its day', async () => {
  const papers = ['driving-licence', 'identity', 'training'].map((key, at) => ({
    typeId: types[key],
    required: at < 2,
  }));
  const one = await submit(await hire({ papers }));
  const read = await acceptAll(hr, one);
  const { id } = itemOf(one, 'driving-licence');
  const expiresOn = `${new Date(portal.now()).getUTCFullYear() + 3}-05-20`;

  for (const expiryDays of [{}, { [id]: '2020-05-20' }])
    expect(await hr.post(`${one.path}/approval`, { ...read, expiryDays })).toMatchProblem(
      422,
      'ADMISSION_EXPIRY_NEEDED',
    );
  const { contractId } = await hr.ok('POST', `${one.path}/approval`, { ...read, expiryDays: { [id]: expiresOn } });
  expect(
    await rows(`select expires_on::text as day from worker_documents where contract_id = '${contractId}' order by 1`),
  ).toEqual([{ day: expiresOn }, { day: null }]);
});

test('new contacts stop the link, and evidence names whoever chose where the next one goes', async () => {
  const colleague = await customer.aStaffMember();
  const { id, path, pass, guest, items, ...terms } = await submit(await hire({ papers: [] }));
  const { papers, ...invitation } = terms;
  await colleague.ok('PUT', path, { ...invitation, position: 'Conferente' });
  await guest.read(own);

  const email = `outro.${invitation.email}`;
  await colleague.ok('PUT', path, { ...invitation, email });
  expect(await guest.get(own)).toMatchProblem(401, 'UNAUTHENTICATED');
  const { workerId } = await hr.ok('POST', `${path}/approval`, await acceptAll(hr, { path }));
  await mailWith(email, '/admissao#token=');
  expect(await rows(`select issued_by_id from invitations where person_id = '${workerId}'`)).toEqual([
    { issued_by_id: colleague.personId },
  ]);
});

test("an admission is in its person's data and the export, and goes to the trash and back with its contract", async () => {
  const worker = await aWorker(hr, company);
  const client = await customer.signInAs(worker);
  const [theirs, hired] = [await submit(await hire({ cpf: worker.cpf })), await submit(await hire())];
  const { workerId } = await hr.ok('POST', `${hired.path}/approval`, await acceptAll(hr, hired));

  const data = unzip(await client.read('/me/data-export'));
  expect(String(data['admissions.json'])).toContain(theirs.id);
  expect(String(data['admissions.json'])).toContain('Acácias');
  expect(String(data['admissions.json'])).not.toContain(hired.id);
  expect(Object.keys(data).filter((name) => name.startsWith('admissions/'))).toHaveLength(2);

  const archive = await anArchive(hr, '/customer-exports');
  const exported = String(unzip(await hr.read(`/customer-exports/${archive.id}/file`))['tables/admissions.jsonl']);
  expect(exported).toContain(hired.id);
  expect(exported).not.toContain('invitation_secret');

  const before = await hr.read(hired.path);
  const deletion = await remove(hr, 'workers', workerId);
  expect(await hr.get(hired.path)).toMatchProblem(404, 'NOT_FOUND');
  expect(await hired.guest.get(own)).toMatchProblem(401, 'UNAUTHENTICATED');
  expect((await recover(hr, deletion)).status).toBeLessThan(300);
  expect(await hr.read(hired.path)).toEqual(before);
});

test('nobody reviews or approves their own admission, and a return can be taken back', async () => {
  const colleague = await customer.aStaffMember();
  const one = await submit(await hire({ cpf: colleague.cpf, name: 'Rui da Equipe', papers: [] }));
  const { id: itemId } = itemOf(one, 'address');
  const acceptance = { version: 2, itemIds: [itemId] };

  expect(await colleague.post(`${one.path}/acceptances`, acceptance)).toMatchProblem(403, 'ADMISSION_OWN');
  await hr.ok('POST', `${one.path}/returns`, { version: 2, itemId, reason: 'Falta o complemento' });
  expect((await hr.ok('POST', `${one.path}/acceptances`, acceptance)).state).toBe('review');
  const read = await acceptAll(hr, one);
  expect(await colleague.post(`${one.path}/approval`, read)).toMatchProblem(403, 'ADMISSION_OWN');
  expect(await colleague.put(one.path, anInvitation(company))).toMatchProblem(403, 'ADMISSION_OWN');
  expect((await hr.ok('POST', `${one.path}/approval`, read)).workerId).toBe(colleague.personId);
  expect(await hr.read(`/workers/${colleague.personId}`)).toMatchObject({ city: 'Campinas', login: 'active' });
});

test('what a cancelled or abandoned hire sent is erased in time, but not under a hold nor while it waits for HR', async () => {
  const unreachable = await submit(await hire({ email: null, papers: [] }));
  const [cancelled, abandoned, waiting] = [await submit(await hire()), await hire(), await submit(await hire())];
  await photograph(abandoned.guest, itemOf(abandoned, 'identity'));
  await hr.ok('POST', `${cancelled.path}/cancellation`, { reason: 'Desistiu da vaga' });
  expect(await cancelled.guest.get(own)).toMatchProblem(401, 'UNAUTHENTICATED');
  expect(await hr.post(`${cancelled.path}/links`)).toMatchProblem(409, 'ADMISSION_STATE');
  await hr.ok('POST', '/legal-holds', { reason: 'Ação trabalhista em curso' });
  const all = [cancelled, abandoned, waiting];
  async function filesLeft() {
    const counts = [];
    for (const one of all) {
      await erase(one);
      const theirs = `select from admission_files link join admission_items item on item.id = link.item_id where admission_id = '${one.id}'`;
      counts.push((await rows(theirs)).length);
    }
    return counts;
  }
  const [{ key }] = await rows(
    `select files.key from files join attachments on attachments.file_id = files.id order by files.id desc limit 1`,
  );

  portal.advance(31 * day);
  expect(
    await portal.anonymous.post('/guest-sessions', { ...abandoned.pass, accessToken: tokenIn(abandoned.pass.link) }),
  ).toMatchProblem(403, 'PASS_ENDED');
  expect(await filesLeft()).toEqual([2, 1, 2]);
  await rows('delete from legal_holds');
  expect(await filesLeft()).toEqual([0, 1, 2]);
  portal.advance(14 * day);
  expect(await filesLeft()).toEqual([0, 0, 2]);
  expect(await rows(`select state, email from admissions where id = '${abandoned.id}'`)).toEqual([
    { state: 'abandoned', email: null },
  ]);
  await eventually(() =>
    portal.services.blobs.read(key).then(
      () => false,
      () => true,
    ),
  );

  const later = await portal.signIn(hr.cpf, 'RH');
  await later.ok('POST', `${waiting.path}/returns`, {
    version: 2,
    itemId: itemOf(waiting, 'bank').id,
    reason: 'Confira a chave',
  });
  expect(await later.read(waiting.path)).toMatchObject({ state: 'returned', linkExpired: false });
  expect(await filesLeft()).toEqual([0, 0, 2]);

  // With no way to reach them, HR is told that the link will not set their password.
  const approved = await later.ok('POST', `${unreachable.path}/approval`, await acceptAll(later, unreachable));
  expect(approved).toMatchObject({ linkExpired: true, can: { sendLink: true } });
});
