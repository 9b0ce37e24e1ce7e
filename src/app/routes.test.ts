import { beforeAll, describe, expect, test } from 'vitest';
import { importFile, publish } from '../../test/client.ts';
import { aCnpj } from '../../test/numbers.ts';
import { aSlip, reviewOf } from '../../test/payroll.ts';
import { payrollPdf } from '../../test/payroll-pdf.ts';
import { aPortal } from '../../test/portal.ts';
import { aWorker, someone, workersCsv } from '../../test/workers.ts';
import { newId } from '../platform/server/database/columns.ts';
import { features } from './features.ts';

// These tests walk the server's own route table, so a new route falls under them by being added.

const portal = aPortal();
const routes = features
  .flatMap((feature) => feature.routes ?? [])
  .map((route) => ({ ...route, name: `${route.method} ${route.path}` }));
const guarded = routes.filter(({ access }) => typeof access === 'object');
const byId = guarded.filter(({ path }) => path.includes(':id'));

let owner;
let strangers;

/** One of everything that has an id, all at one company. */
async function furnish(customer) {
  const { hr, company } = customer;
  const worker = await aWorker(hr, company);
  const payroll = await publish(hr, await importFile(hr, await payrollPdf([aSlip(company, worker)])));
  const roster = await importFile(hr, workersCsv(company, [someone(), someone({ cpf: '123' })]));
  const [payslip] = (await hr.read('/payslips')).items;
  return { ...customer, worker, payroll, roster, payslip, record: (await reviewOf(hr, payroll))[0] };
}

function idFor(path) {
  if (/^\/imports\/:id\/(worker|rejected-rows)/.test(path)) return owner.roster.id;
  const ids = {
    companies: owner.company.id,
    workers: owner.worker.id,
    contracts: owner.worker.contractId,
    imports: owner.payroll.id,
    payslips: owner.payslip.id,
  };
  return ids[path.split('/')[1]];
}

/** A valid body, so that what refuses the call is the id and not the input. */
function bodyFor({ name, body }) {
  const recordIds = [owner.record.id];
  const bodies = {
    'PUT /companies/:id': { name: 'Tomada', taxId: aCnpj() },
    'PUT /workers/:id': someone(),
    'POST /workers/:id/contracts': { companyId: strangers.otherCompany.id },
    'PUT /imports/:id/mapping': { kind: 'payslips', columns: {} },
    'POST /imports/:id/worker-decisions': { recordIds, samePerson: true },
    'POST /imports/:id/payslip-decisions': { recordIds, acceptTotals: true },
    'POST /imports/:id/new-hires': { hires: [{ recordId: owner.record.id }] },
    'POST /payslips/:id/confirmation': { agrees: true },
    'POST /payslips/:id/answer': { message: 'Resposta' },
  };
  return body && (bodies[name] ?? {});
}

function call(client, route, id = idFor(route.path) ?? newId()) {
  const path = route.path
    .replace(':id', id)
    .replace(':recordId', owner.record.id)
    .replace(':page', '1')
    .replace(':kind', 'workers');
  return client.send(route.method, path, bodyFor(route));
}

const auditCount = async () =>
  (await portal.within(owner.customerId, ({ db }) => db.execute('select from audit_entries'))).rowCount;

beforeAll(async () => {
  owner = await furnish(await portal.aCustomer());
  const other = await portal.aCustomer();
  const otherCompany = await owner.aCompany('Outra');
  strangers = {
    otherCompany,
    RH: {
      'another customer': other.hr,
      "another company's HR": await owner.aStaffMember({ companyIds: [otherCompany.id] }),
    },
    EMPREGADO: {
      'a colleague': await owner.signInAs(await aWorker(owner.hr, owner.company)),
      "another customer's worker": await other.signInAs(await aWorker(other.hr, other.company)),
    },
    GESTOR: {
      "another team's manager": await owner.aStaffMember({
        role: 'GESTOR',
        permissions: guarded.map(({ access }) => access.id),
      }),
    },
    powerless: await owner.aStaffMember({ permissions: [] }),
  };
});

test('only the ways in are open to all', () => {
  expect(
    routes
      .filter(({ access }) => access === 'public')
      .map(({ name }) => name)
      .sort(),
  ).toEqual([
    'GET /demo',
    'GET /demo/outbox',
    'GET /portal',
    'GET /privacy-policy',
    'POST /invitations/redemption',
    'POST /sessions',
    'POST /sessions/current/resumption',
    'POST /setup',
  ]);
});

test("a route without a permission is about the caller's own session, and every permission is in the catalogue", () => {
  const catalogue = features.flatMap((feature) => feature.permissions ?? []);

  for (const { access, path } of routes.filter((route) => route.access !== 'public')) {
    if (typeof access === 'string') expect(path).toMatch(/^\/(me|sessions\/current)(\/[a-z/-]+)?$/);
    else expect(catalogue).toContain(access);
  }
});

test('the OpenAPI document has every route, with its permission and access code', async () => {
  const { paths } = await portal.anonymous.read('/openapi.json');

  for (const { method, path, access } of routes) {
    const operation = paths[`/api/v1${path.replace(/:(\w+)/g, '{$1}')}`][method.toLowerCase()];
    expect(operation.security).toEqual(access === 'public' ? [] : [{ bearer: [] }]);
    expect([operation['x-permission'], operation['x-access-code']]).toEqual([access.id, access.accessCode]);
  }
});

test('every other route refuses the anonymous, and whoever lacks its permission', async () => {
  for (const route of routes.filter(({ access }) => access !== 'public')) {
    expect(await call(portal.anonymous, route), route.name).toMatchProblem(401, 'UNAUTHENTICATED');
  }
  for (const route of guarded) {
    expect(await call(strangers.powerless, route), route.name).toMatchProblem(403, 'FORBIDDEN');
    if (!route.access.heldBy.includes('EMPREGADO')) {
      expect(await call(strangers.EMPREGADO['a colleague'], route), route.name).toMatchProblem(403, 'FORBIDDEN');
    }
  }
});

test('a customer without an access code is refused its routes', async () => {
  const { hr, customerId } = await portal.aCustomer();
  await portal.within(customerId, ({ db }) => db.execute("update customers set access_codes = '{company}'"));

  for (const route of guarded.filter(({ access }) => access.accessCode !== 'company')) {
    expect(await call(hr, route), route.name).toMatchProblem(403, 'FORBIDDEN');
  }
  expect((await hr.get('/companies')).status).toBe(200);
});

describe("someone else's record answers like one that does not exist, and nothing is written", () => {
  test.each(byId)('$name', async (route) => {
    expect(idFor(route.path), 'Give this resource an id in idFor').toBeDefined();
    const before = await auditCount();

    for (const role of [...route.access.heldBy, ...(route.access.grantableTo ?? [])]) {
      for (const [who, client] of Object.entries(strangers[role])) {
        const answer = await call(client, route);
        expect(answer, who).toMatchProblem(404, 'NOT_FOUND');
        expect(answer.body).toEqual((await call(client, route, newId())).body);
      }
    }

    expect(await auditCount()).toBe(before);
    // The record is really there: its own HR reads it. Only a payslip without items has `pages`.
    if (route.method === 'GET' && route.path !== '/payslips/:id/pages')
      expect((await call(owner.hr, route)).status).toBe(200);
  });
});

test('outside the demo, its routes do not exist', async () => {
  for (const path of ['/demo', '/demo/outbox', '/no-such-route'])
    expect(await portal.anonymous.get(path)).toMatchProblem(404, 'NOT_FOUND');
});

test('a body that is not JSON is refused as a problem, not a crash', async () => {
  const answer = await fetch(`${portal.url}/api/v1/sessions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{"login":',
  });

  expect([answer.status, (await answer.json()).code]).toEqual([400, 'UNREADABLE_REQUEST']);
});
