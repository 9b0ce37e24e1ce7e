import { enrol } from '../../test/authenticator.ts';
import { aCpf } from '../../test/numbers.ts';
import { enter } from './demo.ts';
import { settle } from './people.ts';

/** Someone in a company's finance. Signs in before enrolling, which leaves the authenticator's codes for moving money. */
export async function aClerk(office, open, name, company, device) {
  const login = aCpf();
  const { id } = await office.hr.ok('POST', '/users', {
    name,
    cpf: login,
    grants: [{ role: 'FINANCEIRO', companyIds: [company.id] }],
  });
  const { password } = await office.hr.ok('POST', `/users/${id}/temporary-password`);
  const page = await open(office, device);
  const client = await enter(page, await settle(office, { login, password }), 'financeiro');
  const { secret } = await enrol(client);
  return { page, client, secret };
}
