import { Secret } from 'otpauth';
import type { ActorContext } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { Slot } from '../../../platform/server/feature.ts';
import { publicRoute } from '../../../platform/server/http/route.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { readOutbox } from '../../../platform/server/messages/outbox.ts';
import { found, refuseRequest } from '../../../platform/server/refusal.ts';
import type { Services } from '../../../platform/server/services.ts';
import { rolesWithSecondFactor } from '../../../platform/shared/roles.ts';
import { loadEmployers } from '../../companies/server/index.ts';
import {
  changeSecuritySettings,
  type DemoPerson,
  type DemoStage,
  demoCustomers,
} from '../../customers/server/index.ts';
import {
  acceptPrivacyPolicy,
  addPeople,
  findPeopleByCpf,
  hashPassword,
  installAuthenticator,
  setUpLogin,
} from '../../identity/server/index.ts';
import { demoShape, outboxShape } from '../schemas.ts';
import { allPermissions, grantRole, isOpenToRole } from './grants.ts';
import { createProfile } from './profiles.ts';

export const demoPassword = 'Demo-Cracha-1';

function totpSecretOf({ account, cpf }: DemoPerson): string | null {
  return account && rolesWithSecondFactor.includes(account.role)
    ? Secret.fromHex(sha256(cpf).slice(0, 40)).base32
    : null;
}

/** Gives the id of the managers' profile. */
async function addProfiles(context: ActorContext): Promise<string> {
  const catalogue = allPermissions(context.services);
  const reading = catalogue.filter((permission) => permission.visitors === 'all' && isOpenToRole(permission, 'RH'));
  await createProfile(context, { name: 'Somente consulta', role: 'RH', permissions: reading.map(({ id }) => id) });
  const permissions = catalogue.filter((permission) => isOpenToRole(permission, 'GESTOR')).map(({ id }) => id);
  return createProfile(context, { name: 'Gestor que vê holerites', role: 'GESTOR', permissions });
}

/** Roles for the listed accounts, and a login for everyone with an e-mail; the rest wait for a first-access slip. */
export async function fillAccess({ cast, hr, as }: DemoStage): Promise<void> {
  const passwordHash = await hashPassword(demoPassword);
  const signedUp = cast.people.filter((member) => member.account || member.email);
  await hr.transaction(async (context) => {
    const employers = await loadEmployers(context);
    const managersProfileId = await addProfiles(context);
    await changeSecuritySettings(context, { secondFactor: 'optional', privacyContact: 'privacidade@example.com' });
    for (const member of signedUp) {
      if (!member.job) await addPeople(context, [{ ...member, id: newId(), cellPhone: null }]);
      const person = found((await findPeopleByCpf(context, [member.cpf]))[0]);
      const loginId = await setUpLogin(context, person, passwordHash);
      const totpSecret = totpSecretOf(member);
      if (totpSecret) await installAuthenticator(context, loginId, totpSecret);
      if (!member.account) continue;

      const { role, companyTaxId } = member.account;
      if (role === 'EMPREGADO') continue;
      const company = employers.all.find(({ taxId }) => taxId === companyTaxId);
      await grantRole(context, person.id, {
        role,
        profileId: role === 'GESTOR' ? managersProfileId : null,
        companyIds: company ? [company.id] : null,
        main: role === 'ADMIN',
      });
    }
  });
  for (const member of [cast.administrator, ...signedUp]) {
    await (await as(member, member.account?.role ?? 'EMPREGADO')).transaction((context) =>
      acceptPrivacyPolicy(context),
    );
  }
}

type DemoPass = (services: Services) => Promise<{ accessToken: string; accessCode: string }>;

/** The passes of the demo's outside signer and of its hire, which higher features issue. */
export const demoSigners = new Slot<DemoPass>();
export const demoHires = new Slot<DemoPass>();

export const demoAccountsRoute = publicRoute({
  method: 'GET',
  path: '/demo',
  summary: 'The fictional accounts; only under --demo',
  response: demoShape,
  async handle({ services }) {
    if (!services.config.demo) throw refuseRequest('NOT_FOUND');
    const accounts = demoCustomers.flatMap((customer) =>
      [customer.administrator, ...customer.people].flatMap((member) => {
        const { account, name, cpf } = member;
        if (!account || account.unlisted) return [];
        return {
          role: account.role,
          customer: customer.name,
          name,
          company: customer.companies.find(({ taxId }) => taxId === account.companyTaxId)?.name ?? null,
          customers: demoCustomers.filter((other) => other === customer || other.people.some((one) => one.cpf === cpf))
            .length,
          login: cpf,
          password: demoPassword,
          totpSecret: totpSecretOf(member),
        };
      }),
    );
    const passIn = async (slot: Slot<DemoPass>): Promise<Awaited<ReturnType<DemoPass>> | null> =>
      (await slot.in(services)[0]?.(services)) ?? null;
    return { accounts, signer: await passIn(demoSigners), hire: await passIn(demoHires) };
  },
});

export const demoOutboxRoute = publicRoute({
  method: 'GET',
  path: '/demo/outbox',
  summary: 'The latest messages that would have been sent; only under --demo',
  response: outboxShape,
  async handle({ services }) {
    if (!services.config.demo) throw refuseRequest('NOT_FOUND');
    return { items: await readOutbox(services.config), next: null };
  },
});
