import { newId } from '../../../platform/server/database/columns.ts';
import { publicRoute } from '../../../platform/server/http/route.ts';
import { readOutbox } from '../../../platform/server/mail.ts';
import { found, refuseRequest } from '../../../platform/server/refusal.ts';
import { loadEmployers } from '../../companies/server/index.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import {
  acceptPrivacyPolicy,
  addPeople,
  findPeopleByCpf,
  hashPassword,
  setUpLogin,
} from '../../identity/server/index.ts';
import { demoShape, outboxShape } from '../schemas.ts';
import { allPermissions, grantRole } from './grants.ts';

export const demoPassword = 'Demo-Cracha-1';

/** Roles for the listed accounts, and a login for everyone with an e-mail; the rest wait for a first-access slip. */
export async function fillAccess({ cast, hr, as }: DemoStage): Promise<void> {
  const passwordHash = await hashPassword(demoPassword);
  const signedUp = cast.people.filter((member) => member.account || member.email);
  await hr.transaction(async (context) => {
    const employers = await loadEmployers(context);
    for (const member of signedUp) {
      if (!member.job) await addPeople(context, [{ ...member, id: newId(), cellPhone: null }]);
      const person = found((await findPeopleByCpf(context, [member.cpf]))[0]);
      await setUpLogin(context, person, passwordHash);
      if (!member.account || member.account.role === 'EMPREGADO') continue;

      const { role, companyTaxId } = member.account;
      const company = employers.all.find(({ taxId }) => taxId === companyTaxId);
      const permissions = role === 'RH' ? null : allPermissions(context.services).map(({ id }) => id);
      await grantRole(context, { personId: person.id, role, permissions, companyIds: company ? [company.id] : null });
    }
  });
  for (const member of [cast.administrator, ...signedUp]) {
    await (await as(member, member.account?.role ?? 'EMPREGADO')).transaction((context) =>
      acceptPrivacyPolicy(context),
    );
  }
}

export const demoAccountsRoute = publicRoute({
  method: 'GET',
  path: '/demo',
  summary: 'The fictional accounts; only under --demo',
  response: demoShape,
  async handle({ services }) {
    if (!services.config.demo) throw refuseRequest('NOT_FOUND');
    const accounts = demoCustomers.flatMap((customer) =>
      [customer.administrator, ...customer.people].flatMap(({ account, name, cpf }) => {
        if (!account) return [];
        const company = customer.companies.find(({ taxId }) => taxId === account.companyTaxId)?.name ?? null;
        return [
          {
            role: account.role,
            customer: customer.name,
            name,
            company,
            login: cpf,
            password: demoPassword,
            totpSecret: null,
          },
        ];
      }),
    );
    return { accounts };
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
