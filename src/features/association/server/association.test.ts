import { Readable } from 'node:stream';
import { eq } from 'drizzle-orm';
import { beforeAll, expect, test, vi } from 'vitest';
import { anArchive, unzip } from '../../../../test/archives.ts';
import {
  aMember,
  aPartner,
  applicationOf,
  applyAs,
  memberDetails,
  payrollItems,
  theAssociation,
} from '../../../../test/association.ts';
import { anAttachment } from '../../../../test/attachments.ts';
import { eventually } from '../../../../test/client.ts';
import { aPortal } from '../../../../test/portal.ts';
import { sendBackAs, signAs } from '../../../../test/signatures.ts';
import { reason } from '../../../../test/trash.ts';
import { aWorker } from '../../../../test/workers.ts';
import { onBehalfOf } from '../../../platform/server/actor.ts';
import { files } from '../../../platform/server/files/tables.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { sealRequest } from '../../signatures/server/seal.ts';
import { signatureRequests } from '../../signatures/server/tables.ts';
import { followContract } from './follow-contracts.ts';
import { fileAttachments, ownMembership } from './index.ts';

const portal = aPortal();
let staff;
let operator;
let employer;
let partner;

beforeAll(async () => {
  ({ staff, operator } = await theAssociation(portal));
  employer = await portal.aCustomer();
  partner = await aPartner(portal, employer);
});

const dormantFor = async (client) => (await client.read('/me')).dormant.filter((id) => id.startsWith('association'));
const checkCard = async (link) =>
  (await portal.anonymous.ok('POST', '/member-card-checks', { code: link.split('#codigo=')[1] })).card;

test("a company is a partner only by its own HR's consent, and until then its workers meet nothing", async () => {
  const { customerId, hr, signInAs, aStaffMember } = employer;
  const company = await employer.aCompany('Filial Convidada');
  const worker = await aWorker(hr, company);
  const client = await signInAs(worker);
  const invitation = { customerId, companyId: company.id, ...payrollItems };
  const invite = (more) => staff.send('POST', '/association/partners', { ...invitation, ...more });

  expect((await staff.read('/association/prospects?search=cliente')).items).toContainEqual(
    expect.objectContaining({ customerId, companyId: company.id }),
  );
  expect(await invite({ loanItemCode: '07100' })).toMatchProblem(422, 'PARTNER_SAME_ITEM_CODES');
  expect(await invite({ customerId: operator.customerId })).toMatchProblem(404, 'NOT_FOUND');
  const { id } = (await invite()).body;
  expect(await invite()).toMatchProblem(422, 'PARTNER_EXISTS');

  expect(await dormantFor(client)).toEqual(['association', 'association-member']);
  expect(await client.read('/me/membership')).toEqual({
    associationName: null,
    terms: null,
    membership: null,
    forms: [],
  });
  const early = {
    contractId: worker.contractId,
    termsId: id,
    consents: ['form', 'deductions', 'payslips'],
    details: memberDetails,
  };
  expect(await client.send('POST', '/me/membership', early)).toMatchProblem(422, 'NOT_A_PARTNER');

  const limited = await aStaffMember({ companyIds: [employer.company.id] });
  for (const stranger of [limited, operator.hr]) {
    expect(await stranger.send('POST', `/partnerships/${id}/acceptance`, payrollItems)).toMatchProblem(
      404,
      'NOT_FOUND',
    );
    expect((await stranger.read('/partnerships')).items.map((one) => one.id)).not.toContain(id);
    expect((await stranger.read('/me/waiting')).partnershipsToAnswer).toBe(0);
  }
  expect((await hr.read('/me/waiting')).partnershipsToAnswer).toBe(1);

  await hr.ok('POST', `/partnerships/${id}/refusal`);
  expect(await hr.send('POST', `/partnerships/${id}/acceptance`, payrollItems)).toMatchProblem(409, 'PARTNER_STATE');
  expect((await invite()).body.id).toBe(id);
  await hr.ok('POST', `/partnerships/${id}/acceptance`, { ...payrollItems, cutOffDay: 15 });
  expect((await staff.read('/association/partners?search=convidada')).items).toMatchObject([
    { state: 'active', cutOffDay: 15, consentedByName: 'Helena do RH', members: 0 },
  ]);
  expect(await dormantFor(client)).toEqual(['association-member']);

  const membershipId = await applyAs(client);
  await hr.ok('POST', `/partnerships/${id}/ending`);
  expect(await staff.send('POST', `/association/members/${membershipId}/approval`)).toMatchProblem(
    409,
    'PARTNER_STATE',
  );
  await staff.ok('POST', `/association/members/${membershipId}/denial`, { reason: 'A parceria terminou.' });
  expect(await client.read('/me/membership')).toMatchObject({
    membership: { state: 'denied', reason: 'A parceria terminou.' },
    forms: [],
  });
});

test('a worker applies, signs, is approved, shows a card and leaves', async () => {
  const { hr, company, signInAs } = employer;
  const worker = await aWorker(hr, company, { name: 'Marta Nunes Prado', position: 'Soldadora', salary: 320_000 });
  const client = await signInAs(worker);
  const apply = (body) => client.send('POST', '/me/membership', body);
  expect((await client.read('/me/membership')).forms).toMatchObject([
    {
      cpf: worker.cpf,
      position: 'Soldadora',
      salary: 320_000,
      admissionDate: '2020-03-02',
      details: { email: worker.email },
    },
  ]);

  const application = await applicationOf(client);
  expect(await apply({ ...application, consents: ['form'] })).toMatchProblem(422, 'MEMBERSHIP_CONSENT_MISSING');
  expect(await apply({ ...application, termsId: partner.id })).toMatchProblem(409, 'ASSOCIATION_TERMS_CHANGED');
  const halfAccount = await apply({
    ...application,
    details: { ...memberDetails, agency: null, pixKeyType: 'email', pixKey: '1' },
  });
  expect(halfAccount.body.errors.map(({ field }) => field)).toEqual(['details.agency', 'details.pixKey']);

  const twice = await Promise.all([apply(application), apply(application)]);
  expect(twice.map(({ status }) => status).sort()).toEqual([201, 409]);
  const unsigned = twice.find(({ status }) => status === 201).body;
  expect(await staff.get(`/association/members/${unsigned.id}`)).toMatchProblem(404, 'NOT_FOUND');
  expect(await staff.send('POST', `/association/members/${unsigned.id}/approval`)).toMatchProblem(404, 'NOT_FOUND');
  await sendBackAs(client, unsigned.signatureRequestId);
  expect((await client.read('/me/membership')).membership.state).toBe('withdrawn');
  await apply(application);
  await client.ok('POST', '/me/membership/withdrawal');
  expect((await client.read('/me/waiting')).signaturesToSign).toBe(0);
  expect((await staff.read('/association/members?search=marta')).items).toEqual([]);

  const id = await applyAs(client);
  expect(await client.get('/me/membership/card')).toMatchProblem(409, 'NOT_A_MEMBER');
  await client.ok('PUT', '/me/membership/details', { ...memberDetails, city: 'Paulínia' });
  expect((await staff.read('/me/waiting')).membershipsToDecide).toBe(1);
  await staff.ok('POST', `/association/members/${id}/approval`);
  expect(await staff.send('POST', `/association/members/${id}/approval`)).toMatchProblem(409, 'MEMBERSHIP_STATE');
  expect(await dormantFor(client)).toEqual([]);
  const [paper] = (await staff.read(`/association/papers?membershipId=${id}`)).items;
  expect((await staff.read(`/association/papers/${paper.id}/file`)).toString('latin1')).toContain('/ByteRange');

  await client.ok('PUT', '/me/membership/details', { ...memberDetails, city: 'Sumaré' });
  expect(await staff.read(`/association/members/${id}`)).toMatchObject({
    state: 'active',
    salary: 320_000,
    details: { city: 'Sumaré' },
  });
  expect((await hr.read(`/workers/${worker.id}`)).city).toBeNull();

  const first = await client.read('/me/membership/card');
  expect(await checkCard(first.link)).toEqual({
    associationName: 'Associação de Teste',
    name: 'Marta N*** P***',
    number: first.number,
  });
  await client.ok('POST', '/me/membership/card/replacement');
  const second = await client.read('/me/membership/card');
  expect([await checkCard(first.link), (await checkCard(second.link)).number]).toEqual([null, first.number]);
  await client.ok('POST', '/me/membership/ending');
  expect(await checkCard(second.link)).toBeNull();
  expect(await client.read('/me/membership')).toMatchObject({
    membership: { state: 'ended' },
    forms: [{ cpf: worker.cpf }],
  });
});

test('a membership and its card end after the last day of work, and return if that is taken back', async () => {
  const { id, worker, client } = await aMember(portal, employer);
  const { link } = await client.read('/me/membership/card');
  const [path, today] = [`/contracts/${worker.contractId}/termination`, dayOf(new Date(portal.now()))];
  const until = (state) =>
    eventually(async () => {
      const member = await staff.read(`/association/members/${id}`);
      return member.state === state && member;
    });

  await employer.hr.ok('PUT', path, { day: addDays(today, -1), reason: 'dismissal' });
  expect(await until('ended')).toMatchObject({ leftOn: addDays(today, -1), endedWithContract: true });
  expect(await checkCard(link)).toBeNull();

  await employer.hr.ok('PUT', path, { day: addDays(today, 5), reason: 'dismissal' });
  expect(await until('active')).toMatchObject({ leftOn: null, endedWithContract: false });
  expect(await checkCard(link)).not.toBeNull();

  const now = new Date(portal.now() + 6 * 86_400_000);
  await portal.within(operator.customerId, (association) => followContract({ ...association, now }, id));
  expect(await checkCard(link)).toBeNull();
});

test('a seal that has failed stays in the queue, since nobody could ask for it again', async () => {
  const client = await employer.signInAs(await aWorker(employer.hr, employer.company));
  const { signatureRequestId: requestId } = await client.ok('POST', '/me/membership', await applicationOf(client));
  const { services } = portal;
  const [{ key }] = await portal.within(employer.customerId, ({ db }) =>
    db
      .select({ key: files.key })
      .from(files)
      .innerJoin(signatureRequests, eq(signatureRequests.fileId, files.id))
      .where(eq(signatureRequests.id, requestId)),
  );
  const [bytes, payload] = [await services.blobs.read(key), { customerId: employer.customerId, requestId }];
  await services.blobs.put(Readable.from([Buffer.from('altered')]), key);
  await signAs(client, requestId);

  const send = vi.spyOn(services.jobs, 'send');
  await sealRequest.giveUp(services, payload);
  expect(send).toHaveBeenCalledWith(expect.anything(), sealRequest.name, payload, expect.any(Date));
  send.mockRestore();
  await services.blobs.put(Readable.from([bytes]), key);
  await sealRequest.run(services, payload);
  expect((await client.read('/me/membership')).membership.state).toBe('waiting');
});

test('nobody decides their own membership, even from another customer', async () => {
  const worker = await aWorker(employer.hr, employer.company);
  const id = await applyAs(await employer.signInAs(worker));
  const twin = await operator.aStaffMember({ role: 'ASSEMAT' });
  await portal.within(operator.customerId, ({ db }) =>
    db.execute(`update people set cpf = '${worker.cpf}' where id = '${twin.personId}'`),
  );

  expect(await twin.read(`/association/members/${id}`)).toMatchObject({ own: true, can: { decide: false } });
  expect(await twin.send('POST', `/association/members/${id}/approval`)).toMatchProblem(403, 'MEMBERSHIP_OWN');
  await staff.ok('POST', `/association/members/${id}/approval`);
  expect(await twin.send('POST', `/association/members/${id}/ending`, { reason: 'Sem motivo' })).toMatchProblem(
    403,
    'MEMBERSHIP_OWN',
  );
  await staff.ok('POST', `/association/members/${id}/ending`, { reason: 'A pedido, por carta.' });
});

test('no employer, the operator included, learns of a member through any door', async () => {
  await aPartner(portal, operator);
  for (const customer of [employer, operator]) {
    const { hr, customerId } = customer;
    const { id, worker, client } = await aMember(portal, customer, { details: { street: 'Travessa Sigilosa' } });
    const { signatureRequestId } = (await client.read('/me/membership')).membership;
    const upload = await anAttachment(client);
    const [filed] = await portal.within(customerId, async (inside) => {
      const context = await onBehalfOf(inside, worker.id, 'EMPREGADO');
      return fileAttachments(
        context,
        { member: await ownMembership(context), kind: 'membership-terms', subjectId: id },
        [upload.id],
      );
    });
    expect((await client.get(`/me/association-papers/${filed.id}/file`)).status).toBe(200);

    expect((await hr.read('/signature-requests')).items).toEqual([]);
    expect(await hr.get(`/signature-requests/${signatureRequestId}`)).toMatchProblem(404, 'NOT_FOUND');
    expect(JSON.stringify(await hr.read('/audit-entries?limit=200'))).not.toMatch(
      /"(membership|association|signature)\./,
    );

    const archive = await anArchive(hr, '/customer-exports');
    const zip = unzip(await hr.read(`/customer-exports/${archive.id}/file`));
    expect(Object.keys(zip).filter((path) => path.startsWith('files/'))).toEqual([]);
    const rows = Object.entries(zip).filter(([path]) => path.startsWith('tables/'));
    const telling = new RegExp(`${id}|${signatureRequestId}|Sigilosa|membership|ades[aã]o`, 'i');
    expect(rows.filter(([, content]) => telling.test(content)).map(([path]) => path)).toEqual([]);

    expect(await hr.send('POST', '/deletions/workers', { ids: [worker.id], reason })).toMatchProblem(
      409,
      'CONTRACT_STILL_REFERRED',
    );

    const admin = await operator.aStaffMember({ role: 'ADMIN' });
    await admin.ok('POST', `/logins/${worker.id}/visit`, { role: 'EMPREGADO', reason: 'Para conferir o menu' });
    const visitor = admin.with({ 'x-profile': 'trabalhador' });
    expect(await dormantFor(visitor)).toEqual(['association-member']);
    expect((await visitor.get('/me/membership')).status).toBe(403);
    expect((await visitor.read('/me/signings')).items).toEqual([]);
    expect(JSON.stringify(await visitor.read('/me/notifications'))).not.toMatch(/associa/i);
  }
});

test('terms are dated, and the legal entity is fixed once they have been signed', async () => {
  const today = dayOf(new Date(portal.now()));
  const terms = { dues: 2000, body: 'Novos termos, com uma nova mensalidade para todos os sócios da associação.' };
  expect(await staff.send('POST', '/association/terms', { ...terms, validFrom: addDays(today, -1) })).toMatchProblem(
    422,
    'ASSOCIATION_TERMS_IN_THE_PAST',
  );
  await staff.ok('POST', '/association/terms', { ...terms, validFrom: addDays(today, 30) });
  expect((await staff.read('/association/settings')).terms).toMatchObject([
    { dues: 2000, inForce: false },
    { dues: 1500, inForce: true },
  ]);

  await applyAs(await employer.signInAs(await aWorker(employer.hr, employer.company)));
  const other = { name: 'Outra', companyId: operator.company.id };
  expect(await staff.send('PUT', '/association/settings', other)).toMatchProblem(422, 'ASSOCIATION_COMPANY_FIXED');
});
