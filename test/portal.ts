import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { startPortal } from '../src/app/portal.ts';
import { foundCustomer, grantRole } from '../src/features/access/server/index.ts';
import { accessProfiles } from '../src/features/access/server/tables.ts';
import { addPeople, findPerson, hashPassword, setUpLogin } from '../src/features/identity/server/index.ts';
import { readConfig } from '../src/platform/server/config.ts';
import { inBackground, inCustomer } from '../src/platform/server/context.ts';
import { newId } from '../src/platform/server/database/columns.ts';
import { areaOfRole } from '../src/platform/shared/roles.ts';
import { enrol, freshCode } from './authenticator.ts';
import { aClient } from './client.ts';
import { aMailServer } from './mail-server.ts';
import { aMigratedStore } from './migrated-database.ts';
import { aCnpj, aCpf } from './numbers.ts';
import { anSmsGateway } from './sms-gateway.ts';

export const password = 'Test-password-1';

expect.extend({
  toMatchProblem(answer, status, code) {
    const actual = { status: answer.status, code: answer.body?.code };
    return {
      pass: actual.status === status && actual.code === code,
      message: () => `expected ${status} ${code}, got ${answer.status} ${JSON.stringify(answer.body).slice(0, 400)}`,
    };
  },
});

/** One running portal for the test file. Tests keep out of each other's way by each making its own customer. */
export function aPortal({ mail = true, sms = false, superuser = false, demo = false, settings = {} } = {}) {
  let store;
  let running;
  let passwordHash;
  let skew = 0;
  let operator;

  const portal = {
    /** Moves the portal's clock forward, until the end of the test. */
    advance(minutes) {
      skew += minutes * 60_000;
    },

    now: () => Date.now() + skew,

    /** Runs product code, or SQL, inside a customer. */
    within: (customerId, work) => inCustomer(inBackground(portal.services), customerId, work),

    async signIn(login, role, secret = password, totpSecret = null) {
      const code = totpSecret && (await freshCode(totpSecret, portal.now));
      const { accessToken } = await portal.anonymous.ok('POST', '/sessions', { login, password: secret, code });
      return portal.anonymous.with({
        authorization: `Bearer ${accessToken}`,
        ...(role && { 'x-profile': areaOfRole[role] }),
      });
    },

    /** Gives a person a login, and a client signed in to it with the sign-in steps done. */
    async enter(customerId, personId, role) {
      const person = await portal.within(customerId, async (context) => {
        const found = await findPerson(context, personId);
        await setUpLogin(context, found, passwordHash);
        return found;
      });
      const client = await portal.signIn(person.cpf, role);
      await client.ok('POST', '/me/privacy-acceptance');
      const owesEnrolment = (await client.read('/me')).pending.length > 0;
      return Object.assign(client, { personId, cpf: person.cpf }, owesEnrolment && (await enrol(client, portal.now)));
    },

    /** A customer with one company, and its main administrator as `hr`. */
    async aCustomer({ operator = false } = {}) {
      const founding = {
        customerName: 'Cliente de Teste',
        name: 'Helena do RH',
        cpf: aCpf(),
        email: null,
        passwordHash,
        operator,
      };
      const { context, personId } = await portal.services.database.transaction((db) =>
        foundCustomer(inBackground(portal.services), db, founding),
      );
      const { customerId } = context;
      const hr = await portal.enter(customerId, personId, 'RH');
      const aCompany = (name = 'Empresa de Teste Ltda') => hr.ok('POST', '/companies', { name, taxId: aCnpj() });

      /** Someone with a staff role: `{ role, companyIds, permissions, personId }`, all optional. */
      async function aStaffMember({ role = 'RH', personId: known, permissions, ...grant } = {}) {
        const id = known ?? newId();
        await portal.within(customerId, async (inside) => {
          if (!known)
            await addPeople(inside, [{ id, cpf: aCpf(), name: 'Rui da Equipe', email: null, cellPhone: null }]);
          const profile = permissions && {
            customerId,
            id: newId(),
            name: id,
            foldedName: id,
            role,
            permissions,
            createdAt: inside.now,
          };
          if (profile) await inside.db.insert(accessProfiles).values(profile);
          await grantRole(inside, id, { role, profileId: profile?.id, ...grant });
        });
        return portal.enter(customerId, id, role);
      }

      const signInAs = (worker) => portal.enter(customerId, worker.id, 'EMPREGADO');
      return { customerId, hr, company: await aCompany(), aCompany, aStaffMember, signInAs };
    },

    /** The one customer that runs the portal, with its main administrator of the platform as `admin`. */
    theOperator() {
      operator ??= portal.aCustomer({ operator: true }).then(async (customer) => ({
        ...customer,
        admin: await customer.aStaffMember({ role: 'ADMIN', main: true }),
      }));
      return operator;
    },
  };

  beforeAll(async () => {
    store = await aMigratedStore({ superuser });
    portal.mail = mail && !demo ? await aMailServer() : null;
    portal.sms = sms ? await anSmsGateway() : null;
    const config = readConfig(
      { ...store.settings, SMTP_URL: portal.mail?.url, SMS_URL: portal.sms?.url, ...settings },
      demo,
    );
    running = await startPortal(config, () => new Date(portal.now()));
    passwordHash = await hashPassword(password);
    Object.assign(portal, { url: running.url, services: running.services, anonymous: aClient(running.url) });
  });
  afterEach(() => {
    skew = 0;
  });
  afterAll(async () => {
    await running?.stop();
    await portal.mail?.close();
    await portal.sms?.close();
    await store?.remove();
  });
  return portal;
}
