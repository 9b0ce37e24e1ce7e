import { beforeAll, describe, expect, test } from 'vitest';
import { importFile, publish } from '../../test/client.ts';
import { aCnpj } from '../../test/numbers.ts';
import { aSlip, reviewOf } from '../../test/payroll.ts';
import { payrollPdf } from '../../test/payroll-pdf.ts';
import { aPortal } from '../../test/portal.ts';
import { aWorker, someone, workersCsv } from '../../test/workers.ts';
import { newId } from '../platform/server/database/columns.ts';
import { areaOfRole, roles, staffRoles } from '../platform/shared/roles.ts';
import { pendingSteps } from '../platform/shared/sign-in-steps.ts';
import { features } from './features.ts';

// These tests walk the server's own route table, so a new route falls under them by being added.

const portal = aPortal();
const routes = features
  .flatMap((feature) => feature.routes ?? [])
  .map((route) => ({ ...route, name: `${route.method} ${route.path}` }));
const guarded = routes.filter(({ access }) => typeof access === 'object');
const forGuests = routes.filter(({ access }) => access === 'guest');
const closed = routes.filter(({ access }) => access !== 'public' && access !== 'guest');
const rolesOf = ({ access }) => [...access.heldBy, ...(access.grantableTo ?? [])];
/** The platform's routes reach every customer, and the association's staff every member, so no id is another's to them. */
const confinedRolesOf = (route) =>
  route.access.accessCode === 'platform' ? [] : rolesOf(route).filter((role) => role !== 'ASSEMAT');
const byId = guarded.filter((route) => route.path.includes(':id') && confinedRolesOf(route).length > 0);

/** What each feature adds to these tests: see `docs/adding-a-feature.md`. */
const samples = Object.values(import.meta.glob('../../test/route-samples/*.ts', { eager: true }));
const listed = (name) => samples.flatMap((sample) => sample[name] ?? []);
const furnished = [];
/** Records that are the whole customer's, and tell nothing about any company. */
const customerWide = ['/access-profiles/', ...listed('customerWide')];

let owner;
let strangers;
/** One of each role, with every permission that the role can have. */
let everyRole;

/** One of everything that has an id, all at one company. */
async function furnish(customer) {
  const { hr, company } = customer;
  const worker = await aWorker(hr, company);
  const payroll = await publish(hr, await importFile(hr, await payrollPdf([aSlip(company, worker)])));
  const roster = await importFile(hr, workersCsv(company, [someone(), someone({ cpf: '123' })]));
  const [payslip] = (await hr.read('/payslips')).items;
  return {
    ...customer,
    worker,
    payroll,
    roster,
    payslip,
    record: (await reviewOf(hr, payroll))[0],
    user: await hr.ok('POST', '/users', { ...someone(), grants: [{ role: 'RH', companyIds: [company.id] }] }),
    profile: await hr.ok('POST', '/access-profiles', { name: 'Consulta', role: 'RH', permissions: [] }),
    supportGrant: await hr.ok('POST', '/support-grants', { reason: 'Para o teste de rotas' }),
  };
}

function idFor(path) {
  const [, sampled] =
    furnished
      .flatMap(({ ids = {} }) => Object.entries(ids))
      .sort(([one], [other]) => other.length - one.length)
      .find(([start]) => path.startsWith(start)) ?? [];
  if (sampled) return sampled;
  if (/^\/imports\/:id\/(worker|rejected-rows)/.test(path)) return owner.roster.id;
  const ids = {
    companies: owner.company.id,
    workers: owner.worker.id,
    contracts: owner.worker.contractId,
    imports: owner.payroll.id,
    payslips: owner.payslip.id,
    users: owner.user.id,
    'access-profiles': owner.profile.id,
    'support-grants': owner.supportGrant.id,
  };
  return ids[path.split('/')[1]];
}

/** Its own HR, unless a sample names someone else. */
function readerOf(path) {
  const named = furnished.flatMap(({ readers = {} }) => Object.entries(readers));
  return named.find(([start]) => path.startsWith(start))?.[1] ?? owner.hr;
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
    'PUT /users/:id': someone(),
    'PUT /users/:id/access': { grants: [{ role: 'GESTOR' }] },
    'PUT /users/:id/login-status': { blocked: true },
    'PUT /access-profiles/:id': { name: 'Tomado', role: 'RH', permissions: [] },
  };
  return body && (Object.assign(bodies, ...furnished.map((sample) => sample.bodies))[name] ?? {});
}

function call(client, route, id = idFor(route.path) ?? newId()) {
  const own = furnished.find(({ params }) => params?.[route.name])?.params[route.name];
  const params = { id, recordId: owner.record.id, page: 1, kind: 'workers', ...own };
  const path = route.path.replace(/:(\w+)/g, (_, name) => params[name] ?? newId());
  return client.send(route.method, path, bodyFor(route));
}

const auditCount = async () =>
  (await portal.within(owner.customerId, ({ db }) => db.execute('select from audit_entries'))).rowCount;

beforeAll(async () => {
  owner = await furnish(await portal.aCustomer());
  for (const sample of samples) furnished.push((await sample.furnish?.(owner, portal)) ?? {});
  const other = await portal.aCustomer();
  const otherCompany = await owner.aCompany('Outra');
  const operator = await portal.theOperator();
  const everything = [...new Set(guarded.map(({ access }) => access.id))];
  const appointments = [
    ...new Set(guarded.filter(({ access }) => access.byAppointment).map(({ access }) => access.id)),
  ];
  await portal.within(other.customerId, ({ db }) =>
    db.execute(`update role_grants set appointments = '{${appointments}}'`),
  );
  everyRole = { EMPREGADO: await operator.signInAs(await aWorker(operator.hr, operator.company)) };
  for (const role of staffRoles)
    everyRole[role] = await operator.aStaffMember({ role, permissions: everything, appointments });
  strangers = {
    otherCompany,
    RH: {
      'another customer': other.hr,
      "another company's HR": await owner.aStaffMember({ companyIds: [otherCompany.id], appointments }),
    },
    EMPREGADO: {
      'a colleague': await owner.signInAs(await aWorker(owner.hr, owner.company)),
      "another customer's worker": await other.signInAs(await aWorker(other.hr, other.company)),
    },
    GESTOR: { "another team's manager": await owner.aStaffMember({ role: 'GESTOR', permissions: everything }) },
    ADMIN: { "the platform's administrator": operator.admin },
    powerless: await owner.aStaffMember({ permissions: [] }),
  };
});

test('only the ways in are open to all', () => {
  expect(
    routes
      .filter(({ access }) => access === 'public')
      .map(({ name }) => name)
      .sort(),
  ).toEqual(
    [
      'GET /captcha',
      'GET /demo',
      'GET /demo/outbox',
      'GET /portal',
      'GET /privacy-policy',
      'POST /invitations/redemption',
      'POST /password-recoveries',
      'POST /password-recoveries/completion',
      'POST /sessions',
      'POST /sessions/current/resumption',
      'POST /setup',
      ...listed('publicRoutes'),
    ].sort(),
  );
});

test("every route declares a permission from the catalogue, unless it is about the caller's own account", () => {
  const catalogue = features.flatMap((feature) => feature.permissions ?? []);

  expect(new Set(catalogue.map(({ id }) => id)).size).toBe(catalogue.length);
  for (const { access, path, name } of closed) {
    if (['signed-in', 'in-person', 'signing-in'].includes(access))
      expect(path).toMatch(/^\/(me|sessions\/current)(\/[a-z/-]+|\/sessions\/:id)?$/);
    else expect(catalogue, name).toContain(access);
  }
});

test('the server has no API route outside that table', async () => {
  const { paths } = await portal.anonymous.read('/openapi.json');
  const served = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`),
  );

  expect(
    served.filter((name) => !routes.some((route) => name === `${route.method} /api/v1${route.path}`)).sort(),
  ).toEqual(['GET /api/v1/openapi.json', 'GET /healthz', 'GET /readyz']);
});

test('the OpenAPI document has every route, with its permission and access code', async () => {
  const { paths } = await portal.anonymous.read('/openapi.json');

  for (const { method, path, access, guestKind } of routes) {
    const operation = paths[`/api/v1${path.replace(/:(\w+)/g, '{$1}')}`][method.toLowerCase()];
    expect(operation.security).toEqual({ public: [], guest: [{ guest: [] }] }[access] ?? [{ bearer: [] }]);
    expect(operation['x-guest-kind']).toBe(guestKind);
    expect([operation['x-permission'], operation['x-access-code']]).toEqual([access.id, access.accessCode]);
  }
});

test('every other route refuses the anonymous, and whoever lacks its permission', async () => {
  for (const route of closed)
    expect(await call(portal.anonymous, route), route.name).toMatchProblem(401, 'UNAUTHENTICATED');
  for (const route of guarded)
    expect(await call(strangers.powerless, route), route.name).toMatchProblem(403, 'FORBIDDEN');
});

test.each(roles)('%s is refused the routes of other roles, even when claiming to be one of them', async (role) => {
  for (const route of guarded.filter((one) => !rolesOf(one).includes(role))) {
    const claiming = everyRole[role].with({ 'x-profile': areaOfRole[rolesOf(route)[0]] });
    for (const client of [everyRole[role], claiming])
      expect(await call(client, route), route.name).toMatchProblem(403, 'FORBIDDEN');
  }
});

test.each(pendingSteps)('a session that owes the step "%s" can do nothing else', async (step) => {
  const { hr, customerId } = await portal.aCustomer();
  const statement = {
    privacy: 'update people set privacy_version = null',
    password: `update logins set temporary_until = now() where id in (select login_id from login_links where customer_id = '${customerId}')`,
    'second-factor': "update customers set second_factor = 'everyone'",
  }[step];
  await portal.within(customerId, ({ db }) => db.execute(statement));

  for (const route of closed.filter((one) => one.access !== 'signing-in' && one.step !== step))
    expect(await call(hr, route), route.name).toMatchProblem(403, 'STEP_PENDING');
});

test('such a session can only look at itself, stay, move or leave', () => {
  expect(
    closed
      .filter(({ access }) => access === 'signing-in')
      .map(({ name }) => name)
      .sort(),
  ).toEqual([
    'DELETE /sessions/current',
    'DELETE /sessions/current/visit',
    'GET /me',
    'POST /sessions/current/proof',
    'POST /sessions/current/renewal',
    'PUT /sessions/current',
  ]);
});

describe('a visitor', () => {
  const writes = closed.filter(
    ({ method, access }) => access === 'in-person' || (method !== 'GET' && access !== 'signing-in'),
  );

  async function routesOpenTo(visitor) {
    const open = [];
    for (const route of writes) if ((await call(visitor, route)).body.code !== 'IN_PERSON_ONLY') open.push(route.name);
    return open.sort();
  }

  test('in "view as" writes nothing, and never reaches the person\'s own account', async () => {
    const [admin, { hr }] = [
      await (await portal.theOperator()).aStaffMember({ role: 'ADMIN' }),
      await portal.aCustomer(),
    ];
    await admin.ok('POST', `/logins/${hr.personId}/visit`, { role: 'RH', reason: 'Para o teste de rotas' });

    expect(await routesOpenTo(admin.with({ 'x-profile': 'rh' }))).toEqual([]);
  });

  test('from support writes only records', async () => {
    const [agent, { hr }] = [
      await (await portal.theOperator()).aStaffMember({ role: 'SUPORTE' }),
      await portal.aCustomer(),
    ];
    await agent.ok(
      'POST',
      '/support-visits',
      await hr.ok('POST', '/support-grants', { reason: 'Para o teste de rotas' }),
    );

    expect(await routesOpenTo(agent.with({ 'x-profile': 'rh' }))).toEqual(
      [
        'POST /companies',
        'PUT /companies/:id',
        'PUT /contracts/:id',
        'PUT /workers/:id',
        ...listed('supportWrites'),
      ].sort(),
    );
  });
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
    expect(idFor(route.path), 'Give this resource an id in test/route-samples').toBeDefined();
    const before = await auditCount();

    for (const role of confinedRolesOf(route)) {
      const outsiders = { [`the operator's ${role}`]: everyRole[role], ...strangers[role] };
      if (customerWide.some((start) => route.path.startsWith(start))) delete outsiders["another company's HR"];
      for (const [who, client] of Object.entries(outsiders)) {
        const answer = await call(client, route);
        expect(answer, who).toMatchProblem(404, 'NOT_FOUND');
        expect(answer.body).toEqual((await call(client, route, newId())).body);
      }
    }

    expect(await auditCount()).toBe(before);
    // The record is really there.
    if (route.method === 'GET') expect((await call(readerOf(route.path), route)).status).toBe(200);
  });
});

describe('guests', () => {
  /** By kind: the guest whose records the samples name as `own`, and an `other`. */
  const guests = () => Object.assign({}, ...furnished.map((sample) => sample.guests));

  test('have the routes under /guest, and no others', () => {
    expect(forGuests).toEqual(routes.filter(({ path }) => path.startsWith('/guest/')));
    expect(Object.keys(guests()).sort(), 'Give each kind its guests in test/route-samples').toEqual(
      [...new Set(forGuests.map(({ guestKind }) => guestKind))].sort(),
    );
  });

  test('open no ordinary route', async () => {
    const [{ own }] = Object.values(guests());
    for (const route of closed) expect(await call(own, route), route.name).toMatchProblem(401, 'UNAUTHENTICATED');
  });

  test.each(forGuests)('$name is closed to all but the guest whose record it is', async (route) => {
    const { [route.guestKind]: ofKind, ...otherKinds } = guests();
    const before = await auditCount();

    const ofOtherKinds = Object.values(otherKinds).map(({ own }) => own);
    for (const client of [portal.anonymous, owner.hr, everyRole.ASSINANTE, ...ofOtherKinds])
      expect(await call(client, route)).toMatchProblem(401, 'UNAUTHENTICATED');
    if (route.path.includes(':id')) {
      expect(idFor(route.path), 'Give this resource an id in test/route-samples').toBeDefined();
      const answer = await call(ofKind.other, route);
      expect(answer).toMatchProblem(404, 'NOT_FOUND');
      expect(answer.body).toEqual((await call(ofKind.other, route, newId())).body);
    }

    expect(await auditCount()).toBe(before);
    if (route.method === 'GET') expect((await call(ofKind.own, route)).status).toBe(200);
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

test('pages and API answers carry a strict content security policy and the usual headers', async () => {
  for (const path of ['/login', '/api/v1/portal']) {
    const headers = Object.fromEntries((await fetch(portal.url + path)).headers);
    const policy = Object.fromEntries(headers['content-security-policy'].split(';').map((rule) => rule.split(/ (.*)/)));

    expect(policy).toMatchObject({
      'default-src': "'self'",
      'script-src': "'self' 'wasm-unsafe-eval'",
      'object-src': "'none'",
      'frame-ancestors': "'none'",
      'form-action': "'self'",
    });
    expect(headers['content-security-policy']).not.toMatch(/https?:|\*/);
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      'cross-origin-opener-policy': 'same-origin',
      'permissions-policy': expect.stringContaining('microphone=()'),
    });
  }
});
