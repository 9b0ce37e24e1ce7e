import { beforeAll, expect, test } from 'vitest';
import { anAttachment } from '../../../../test/attachments.ts';
import { inDays } from '../../../../test/days.ts';
import { anAsk, handIn, toWorkers, typeOf } from '../../../../test/hand-ins.ts';
import { aPortal } from '../../../../test/portal.ts';
import { recover, remove } from '../../../../test/trash.ts';
import { aWorker } from '../../../../test/workers.ts';
import { onBehalfOf } from '../../../platform/server/actor.ts';
import { ownHandIns } from './personal-data.ts';
import { remindOfDueDate } from './remind.ts';

const portal = aPortal({ mail: false });
let customerId, hr, company, other, limited, manager, ana, asAna, bia, asBia, biaInHr;

beforeAll(async () => {
  const customer = await portal.aCustomer();
  ({ customerId, hr, company } = customer);
  other = await customer.aCompany('Outra');
  limited = await customer.aStaffMember({ companyIds: [other.id] });
  manager = await customer.aStaffMember({ role: 'GESTOR' });
  ana = await aWorker(hr, company, { name: 'Ana', managerId: manager.personId });
  bia = await aWorker(hr, company, { name: 'Bia' });
  asAna = await customer.signInAs(ana);
  biaInHr = await customer.aStaffMember({ personId: bia.id });
  asBia = biaInHr.with({ 'x-profile': 'trabalhador' });
});

const seen = (...records) => records.map(({ id, version }) => ({ id, version }));
const approve = (staff, ...items) => staff.post('/hand-in-approvals', { items });
const noticesOf = async (client, type) =>
  (await client.read('/me/notifications?limit=100')).items.filter((notice) => notice.type === type);
const idsOf = async (client, path) => (await client.read(path)).items.map(({ id }) => id);

test('a document is asked for, handed in, returned, mended, approved and filed', async () => {
  const asked = await anAsk(manager, ana, 'photo', { note: 'Frente e verso', dueOn: inDays(5) });
  expect(await idsOf(asAna, '/me/hand-ins?show=owed')).toEqual([asked.id]);
  expect(await noticesOf(asAna, 'hand-in.asked')).toHaveLength(1);
  expect(await approve(hr, ...seen(asked))).toMatchProblem(409, 'HAND_IN_WRONG_STATE');
  expect(await asAna.post(`/hand-ins/${asked.id}/withdrawal`)).toMatchProblem(409, 'HAND_IN_WAS_ASKED_FOR');

  const first = await handIn(asAna, asked, 2);
  const [front, back] = first.attachments.map(({ id }) => id);
  expect(await noticesOf(manager, 'hand-in.answered')).toHaveLength(1);
  expect((await manager.get(`/hand-ins/${asked.id}/attachments/${back}`)).status).toBe(200);
  await manager.ok('POST', '/hand-in-returns', { items: seen(first), reason: 'O verso está ilegível' });
  expect(await asAna.read(`/hand-ins/${asked.id}`)).toMatchObject({ state: 'review', reason: 'O verso está ilegível' });

  const attachmentIds = [front, (await anAttachment(asAna)).id];
  const second = await asAna.ok('POST', `/hand-ins/${asked.id}/answer`, { attachmentIds, message: 'Nova foto' });
  expect(await hr.get(`/hand-ins/${asked.id}/attachments/${back}`)).toMatchProblem(404, 'NOT_FOUND');
  expect(await approve(hr, ...seen(first))).toMatchProblem(409, 'HAND_IN_CHANGED');
  await hr.ok('POST', '/hand-in-approvals', { items: seen(second) });

  const { documentId, history } = await hr.read(`/hand-ins/${asked.id}`);
  expect(history.map(({ kind }) => kind)).toEqual(['asked', 'answered', 'returned', 'answered', 'approved']);
  expect(await asAna.read(`/worker-documents/${documentId}`)).toMatchObject({ origin: 'handed-in', files: [{}, {}] });
  expect(await asAna.post(`/hand-ins/${asked.id}/answer`, { attachmentIds })).toMatchProblem(
    409,
    'HAND_IN_WRONG_STATE',
  );
});

test('asking reaches only the scope of whoever asks, and nobody twice', async () => {
  const { id: typeId } = await typeOf(hr, 'other');
  const everyone = { recipients: { kind: 'companies', ids: [company.id] }, typeId };

  expect(await hr.post('/hand-ins', { ...everyone, dueOn: inDays(-1) })).toMatchProblem(422, 'HAND_IN_DUE_IN_PAST');
  expect((await manager.post('/hand-ins', { recipients: toWorkers(bia), typeId })).body.code).toBe(
    'DOCUMENT_RECIPIENT_UNKNOWN',
  );
  expect(await manager.ok('POST', '/hand-ins', everyone)).toEqual({ asked: 1, alreadyAsked: 0 });
  expect(await hr.ok('POST', '/hand-ins', everyone)).toEqual({ asked: 1, alreadyAsked: 1 });

  const path = `/hand-ins?typeId=${typeId}`;
  const ids = await idsOf(hr, path);
  expect([await idsOf(manager, path), await idsOf(limited, path)]).toEqual([await idsOf(hr, `${path}&search=ana`), []]);
  for (const outsider of [manager, limited])
    for (const act of ['cancellations', 'reminders'])
      expect(await outsider.post(`/hand-in-${act}`, { ids, reason: 'Engano' })).toMatchProblem(404, 'NOT_FOUND');
  await hr.ok('POST', '/hand-in-cancellations', { ids, reason: 'Engano' });
  expect(await idsOf(hr, `${path}&state=cancelled`)).toHaveLength(2);
});

test('a batch is decided whole or not at all, with its expiry dates, and never by its own worker', async () => {
  const licence = await handIn(asAna, await anAsk(hr, ana, 'driving-licence'));
  const card = await handIn(asBia, await anAsk(hr, bia, 'work-card'));
  const [dated, plain] = [{ ...seen(licence)[0], expiresOn: inDays(10) }, seen(card)[0]];

  expect(await approve(biaInHr, dated, plain)).toMatchProblem(403, 'HAND_IN_OWN');
  expect(await idsOf(biaInHr, '/hand-ins?state=answered')).toEqual([licence.id]);
  expect(await approve(manager, dated, plain)).toMatchProblem(404, 'NOT_FOUND');
  for (const expiresOn of [null, inDays(-1)])
    expect(await approve(hr, plain, { ...dated, expiresOn })).toMatchProblem(422, 'HAND_IN_EXPIRY_NEEDED');
  expect(await idsOf(hr, '/hand-ins?state=answered')).toEqual([licence.id, card.id]);
  await hr.ok('POST', '/hand-in-approvals', { items: [dated, plain] });

  const documentIds = await idsOf(hr, '/hand-in-renewals');
  expect(documentIds).toEqual([(await hr.read(`/hand-ins/${licence.id}`)).documentId]);
  expect(await limited.post('/hand-in-renewals', { documentIds })).toMatchProblem(404, 'NOT_FOUND');
  await hr.ok('POST', '/hand-in-renewals', { documentIds });
  expect(await idsOf(hr, '/hand-in-renewals')).toEqual([]);
  expect((await asAna.read('/me/hand-ins?show=owed')).items).toMatchObject([{ type: licence.type, dueOn: inDays(10) }]);
});

test("a paper of the worker's record is closed to a manager, before and after it is filed", async () => {
  const typeId = (await typeOf(hr, 'bank-details')).id;
  expect(await manager.post('/hand-ins', { recipients: toWorkers(ana), typeId })).toMatchProblem(
    403,
    'DOCUMENT_TYPE_OF_RECORD',
  );

  const sent = await handIn(asAna, await anAsk(hr, ana, 'bank-details'));
  expect(await manager.get(`/hand-ins/${sent.id}`)).toMatchProblem(404, 'NOT_FOUND');
  await approve(hr, ...seen(sent));

  const [filed] = (await hr.read(`/worker-documents?typeId=${typeId}`)).items;
  expect(await manager.get(`/worker-documents/${filed.id}`)).toMatchProblem(404, 'NOT_FOUND');
  expect((await asAna.get(`/worker-documents/${filed.id}`)).status).toBe(200);
});

test('a health paper sent unasked never reaches the manager, and can be taken back', async () => {
  const [note, contract] = [await typeOf(hr, 'medical-certificate'), await typeOf(hr, 'employment-contract')];
  const attachmentIds = [(await anAttachment(asAna)).id];
  const send = ({ id: typeId }) => asAna.post('/me/hand-ins', { typeId, attachmentIds });

  expect(await send(contract)).toMatchProblem(422, 'HAND_IN_ONLY_WHEN_ASKED');
  const sent = (await send(note)).body;
  const file = `/hand-ins/${sent.id}/attachments/${attachmentIds[0]}`;
  expect(sent).toMatchObject({ state: 'answered', askedBy: null });
  expect(await idsOf(manager, '/hand-ins?state=answered')).toEqual([]);
  for (const answer of [
    await manager.get(`/hand-ins/${sent.id}`),
    await manager.get(file),
    await approve(manager, ...seen(sent)),
  ])
    expect(answer).toMatchProblem(404, 'NOT_FOUND');
  expect((await manager.post('/hand-ins', { recipients: toWorkers(ana), typeId: note.id })).body.code).toBe(
    'DOCUMENT_TYPE_SENSITIVE',
  );
  expect((await hr.get(file)).status).toBe(200);

  expect(await asAna.ok('POST', `/hand-ins/${sent.id}/withdrawal`)).toMatchObject({
    state: 'cancelled',
    attachments: [],
  });
});

test('a worker is reminded at most once a day, by a person or by the due date', async () => {
  const dueOn = inDays(20);
  const { id } = await anAsk(hr, bia, 'photo', { dueOn });
  const planned = "select from pgboss.job where name = 'hand-ins.remind' and data->>'dueOn' = $1";
  expect((await portal.services.database.pool.query(planned, [dueOn])).rowCount).toBe(2);

  await remindOfDueDate.run(portal.services, { customerId, dueOn });
  await remindOfDueDate.run(portal.services, { customerId, dueOn });
  expect(await hr.ok('POST', '/hand-in-reminders', { ids: [id] })).toEqual({ reminded: 0 });
  expect(await noticesOf(asBia, 'hand-in.reminded')).toHaveLength(1);
  expect(await hr.ok('POST', '/hand-in-reminders', { ids: [(await anAsk(hr, bia, 'cpf')).id] })).toEqual({
    reminded: 1,
  });
});

test("they are in the worker's own data, and go to the trash and come back with the worker", async () => {
  const { id } = await handIn(asAna, await anAsk(hr, ana, 'education'));
  const shown = await hr.read(`/hand-ins/${id}`);
  const { records, files } = await portal.within(customerId, async (context) =>
    ownHandIns.read(await onBehalfOf(context, ana.id, 'EMPREGADO')),
  );
  expect(records.at(-1)).toMatchObject({ id, history: [{ kind: 'asked' }, { kind: 'answered' }] });
  expect(files.at(-1).name).toContain(shown.attachments[0].id);

  const deletion = await remove(hr, 'workers', ana.id);
  expect(await hr.get(`/hand-ins/${id}`)).toMatchProblem(404, 'NOT_FOUND');
  await recover(hr, deletion);
  expect(await hr.read(`/hand-ins/${id}`)).toEqual(shown);
});
