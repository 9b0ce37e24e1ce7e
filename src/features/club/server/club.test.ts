import { beforeAll, expect, test } from 'vitest';
import { anArchive, unzip } from '../../../../test/archives.ts';
import { aClub, anOffer, contacts, join, offerFields } from '../../../../test/club.ts';
import { aPortal } from '../../../../test/portal.ts';
import { remove } from '../../../../test/trash.ts';
import { aWorker } from '../../../../test/workers.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';

const portal = aPortal();
let operator, admin, customer, club, ana, bia, caio, outsider;

const today = () => dayOf(new Date(portal.now()));
const take = (client, offer) => client.post('/me/club-vouchers', { offerId: offer.id });
const use = (client, voucher) => client.post(`/me/club-vouchers/${voucher.id}/use`);
const titles = async (client, query) =>
  (await client.read(`/me/club-offers?${query}`)).items.map(({ title }) => title).sort();
const aSignedIn = async ({ hr, company, signInAs }, overrides) => signInAs(await aWorker(hr, company, overrides));

beforeAll(async () => {
  operator = await portal.theOperator();
  admin = operator.admin;
  customer = await portal.aCustomer();
  club = await aClub(admin, [customer.customerId], { url: 'example.com/clube' });
  [ana, bia, caio] = [await aSignedIn(customer), await aSignedIn(customer), await aSignedIn(customer)];
  outsider = await aSignedIn(operator);
  for (const client of [ana, bia, caio]) await join(client, club);
});

test('a club reaches only the customers that it is offered to', async () => {
  const offer = await anOffer(admin, club);

  expect((await ana.read('/me')).dormant).not.toContain('club');
  expect((await ana.read('/me/clubs')).clubs).toMatchObject([
    { id: club.id, offered: true, url: 'https://example.com/clube' },
  ]);
  expect((await outsider.read('/me')).dormant).toContain('club');
  expect((await outsider.read('/me/clubs')).clubs).toEqual([]);
  expect(await titles(outsider, '')).toEqual([]);
  expect(await take(outsider, offer)).toMatchProblem(404, 'NOT_FOUND');
  expect(await outsider.post('/me/club-consents', { clubId: club.id, ...contacts })).toMatchProblem(404, 'NOT_FOUND');
  expect(await customer.hr.get('/clubs')).toMatchProblem(403, 'FORBIDDEN');
  expect((await admin.read('/clubs')).items).toMatchObject([
    { participantCount: 3, customers: [{ id: customer.customerId }], can: { delete: false } },
  ]);
});

test('bad clubs and offers are refused at their fields', async () => {
  const faults = async (more) =>
    (await admin.post('/club-offers', offerFields(club, more))).body.errors.map(
      ({ field, code }) => `${field} ${code}`,
    );

  for (const url of ['javascript:alert(1)', 'mailto:a@example.com', 'https://banco@example.com', 'sem endereço'])
    expect(await faults({ url })).toEqual(['url invalid-link']);
  expect(await faults({ endsOn: '2019-12-31' })).toEqual(['endsOn ends-before-start']);
  expect(await faults({ city: 'Campinas' })).toEqual(['state required']);
  expect(await admin.post('/clubs', { name: club.name.toUpperCase(), customerIds: [] })).toMatchProblem(
    409,
    'CLUB_EXISTS',
  );
  expect(await admin.post('/clubs', { name: 'Outro', customerIds: [club.id] })).toMatchProblem(
    422,
    'CLUB_CUSTOMER_UNKNOWN',
  );
  expect(await admin.delete(`/clubs/${club.id}`)).toMatchProblem(409, 'CLUB_IN_USE');
  expect((await admin.delete(`/clubs/${(await aClub(admin, [customer.customerId])).id}`)).status).toBe(204);
});

test("today's offers are found by category, city and words", async () => {
  const add = (title, more) => anOffer(admin, club, { title, category: 'travel', ...more });
  await add('Hotel', { city: 'São Paulo', state: 'SP', coupon: 'SEGREDO', url: 'example.com/segredo' });
  await add('Pousada', { city: 'Recife', state: 'PE' });
  await add('Ônibus');
  const closed = [
    await add('Pausada', { active: false }),
    await add('Futura', { startsOn: addDays(today(), 2) }),
    await add('Antiga', { endsOn: '2020-02-01' }),
  ];
  const { places } = await ana.read('/me/clubs');

  expect(places.map(({ name }) => name)).toEqual(['Recife/PE', 'São Paulo/SP']);
  expect(await titles(ana, 'category=travel')).toEqual(['Hotel', 'Pousada', 'Ônibus']);
  expect(await titles(ana, `category=travel&place=${places[1].key}`)).toEqual(['Hotel', 'Ônibus']);
  expect(await titles(ana, 'search=onibus')).toEqual(['Ônibus']);
  expect(JSON.stringify(await ana.read('/me/club-offers'))).not.toMatch(/segredo/i);
  for (const offer of closed) expect(await take(ana, offer)).toMatchProblem(409, 'OFFER_CLOSED');
  expect((await admin.delete(`/club-offers/${closed[0].id}`)).status).toBe(204);
});

test('limits hold when vouchers are taken at once, and a repeat spends nothing', async () => {
  const offer = await anOffer(admin, club, { title: 'Disputada', totalLimit: 2 });
  const answers = await Promise.all([ana, bia, caio, ana, bia, caio].map((client) => take(client, offer)));

  expect(new Set(answers.flatMap(({ body, status }) => (status === 201 ? body.id : []))).size).toBe(2);
  expect(answers.filter(({ body }) => body.code === 'OFFER_SOLD_OUT')).toHaveLength(2);
  expect((await admin.read('/club-offers?search=disputada')).items).toMatchObject([
    { issuedCount: 2, status: 'sold-out' },
  ]);
  expect(await admin.put(`/club-offers/${offer.id}`, offerFields(club, { totalLimit: 1 }))).toMatchProblem(
    422,
    'LIMIT_BELOW_ISSUED',
  );
  expect(await admin.delete(`/club-offers/${offer.id}`)).toMatchProblem(409, 'OFFER_HAS_VOUCHERS');
  await admin.ok('PUT', `/club-offers/${offer.id}`, offerFields(club, { totalLimit: 3 }));
  for (const client of [ana, bia, caio]) expect((await take(client, offer)).status).toBe(201);
});

test('a voucher is used once, by its holder or the administrator, and never outlasts its offer', async () => {
  const endsOn = addDays(today(), 3);
  const offer = await anOffer(admin, club, { personLimit: 3, endsOn, coupon: 'DEZ' });
  const first = (await take(ana, offer)).body;

  expect(first).toMatchObject({ state: 'valid', expiresOn: endsOn, coupon: 'DEZ' });
  expect(await use(bia, first)).toMatchProblem(404, 'NOT_FOUND');
  expect((await use(ana, first)).status).toBe(204);
  expect(await use(ana, first)).toMatchProblem(409, 'VOUCHER_NOT_VALID');

  const second = (await take(ana, offer)).body;
  const typed = second.code.toLowerCase().replaceAll('-', '');
  expect((await admin.read(`/club-vouchers?search=${typed}`)).items).toMatchObject([
    { id: second.id, email: contacts.email },
  ]);
  await admin.ok('POST', `/club-vouchers/${second.id}/use`);

  const third = (await take(ana, offer)).body;
  await portal.within(operator.customerId, ({ db }) =>
    db.execute(`update club_vouchers set expires_on = '2020-01-01' where id = '${third.id}'`),
  );
  expect((await ana.read('/me/club-vouchers')).items[0]).toMatchObject({ state: 'expired', coupon: null });
  expect((await admin.read('/club-vouchers?state=expired')).items).toMatchObject([{ id: third.id }]);
  expect(await use(ana, third)).toMatchProblem(409, 'VOUCHER_NOT_VALID');
  expect(await take(ana, offer)).toMatchProblem(409, 'VOUCHER_LIMIT_REACHED');
});

test('consent needs both contacts; revoking erases them and cancels vouchers, and resets no limit', async () => {
  const offer = await anOffer(admin, club);
  const { id } = await join(caio, club);
  const voucher = (await take(caio, offer)).body;

  expect(await ana.post(`/me/club-consents/${id}/revocation`)).toMatchProblem(404, 'NOT_FOUND');
  await caio.ok('POST', `/me/club-consents/${id}/revocation`);
  expect((await admin.read(`/club-vouchers?search=${voucher.code}`)).items).toMatchObject([
    { state: 'cancelled', holderName: null, email: null, cellPhone: null },
  ]);
  expect((await caio.read('/me/clubs')).clubs).toMatchObject([{ consent: null, url: null }]);
  expect(await take(caio, offer)).toMatchProblem(409, 'CLUB_CONSENT_REQUIRED');
  for (const field of ['email', 'cellPhone', 'agrees']) {
    const { body } = await caio.post('/me/club-consents', { clubId: club.id, ...contacts, [field]: undefined });
    expect(body.errors).toMatchObject([{ field, code: 'required' }]);
  }
  await join(caio, club);
  expect(await take(caio, offer)).toMatchProblem(409, 'VOUCHER_LIMIT_REACHED');
});

test('a withdrawn club can still be left, a former worker joins none, and deleting a worker revokes', async () => {
  const other = await aClub(admin, [customer.customerId]);
  const leaving = await aSignedIn(customer);
  for (const client of [bia, leaving]) await join(client, other);
  await portal.within(customer.customerId, ({ db }) =>
    db.execute(
      `update contracts set termination_date = '${addDays(today(), -2)}' where worker_id = '${leaving.personId}'`,
    ),
  );
  expect(await leaving.post('/me/club-consents', { clubId: club.id, ...contacts })).toMatchProblem(
    403,
    'CLUB_NEEDS_CONTRACT',
  );

  await admin.ok('PUT', `/clubs/${other.id}`, { name: other.name, customerIds: [] });
  const { offered, consent } = (await bia.read('/me/clubs')).clubs.find(({ id }) => id === other.id);
  expect(offered).toBe(false);
  await bia.ok('POST', `/me/club-consents/${consent.id}/revocation`);
  await remove(customer.hr, 'workers', leaving.personId);
  expect((await admin.read('/clubs')).items.find(({ id }) => id === other.id).participantCount).toBe(0);
});

test("no employer learns of the club, not even the operator's HR, while workers get their own data", async () => {
  const offer = await anOffer(admin, club);
  const { code } = (await take(ana, offer)).body;

  expect(JSON.stringify(await admin.read('/audit-entries?limit=200'))).toContain('club-voucher.issued');
  for (const { hr } of [operator, customer])
    expect(JSON.stringify(await hr.read('/audit-entries?limit=200'))).not.toMatch(/"club[.-]/);
  const { id } = await anArchive(operator.hr, '/customer-exports');
  const tables = Object.entries(unzip(await operator.hr.read(`/customer-exports/${id}/file`))).filter(([path]) =>
    path.startsWith('tables/'),
  );
  const telling = new RegExp(`${club.id}|${offer.id}|${ana.personId}|${contacts.email}`);
  expect(tables.filter(([, content]) => telling.test(content)).map(([path]) => path)).toEqual([]);

  const own = Object.entries(unzip(await ana.read('/me/data-export'))).find(([path]) => path.endsWith('club.json'));
  expect(String(own[1])).toContain(code);
});
