import { aModule, anAdministrator, aTrial } from '../test/billing.ts';
import { aClient, eventually } from '../test/client.ts';
import { aCnpj } from '../test/numbers.ts';
import { setUpStore } from '../test/setup.ts';
import { remove } from '../test/trash.ts';
import { aWorker } from '../test/workers.ts';
import { button, choose, confirm, dialog, fill, heading } from './support/controls.ts';
import { enter } from './support/demo.ts';
import { expectSoundScreen } from './support/inspect.ts';
import { expect, test } from './support/test.ts';

/** Its administrator gets in only by an e-mailed invitation, which the office cannot send. */
async function aCustomer({ url, mail }, admin, name, moduleIds) {
  const { cpf, email, ...person } = anAdministrator();
  const account = await aTrial(admin, { name, moduleIds, administrator: { ...person, cpf, email } });
  const code = await eventually(() => /#codigo=([\w-]+)/.exec(mail.to(email)[0]?.text)?.[1]);
  const redemption = { cpf, code, newPassword: 'Minha-senha-1' };
  const { accessToken } = await aClient(url).ok('POST', '/invitations/redemption', redemption);
  const hr = aClient(url, { authorization: `Bearer ${accessToken}`, 'x-profile': 'rh' });
  await hr.ok('POST', '/me/privacy-acceptance');
  return { ...account, hr, company: await hr.ok('POST', '/companies', { name: `${name} Ltda`, taxId: aCnpj() }) };
}

test('a customer is merged into another once their conflict is mended', async ({ emptyPortal: portal, open }) => {
  const { founder } = await setUpStore(portal);
  const page = await open(portal);
  const admin = await enter(page, { ...founder, login: founder.cpf }, 'admin');
  const moduleIds = [(await aModule(admin)).id];
  const source = await aCustomer(portal, admin, 'Gráfica Fictícia', moduleIds);
  const target = await aCustomer(portal, admin, 'Editora Fictícia', moduleIds);
  const { cpf, name } = await aWorker(source.hr, source.company);
  await aWorker(target.hr, target.company, { cpf, name });
  const repeated = await target.hr.ok('POST', '/companies', { name: 'Repetida Ltda', taxId: source.company.taxId });

  await page.goto(`/admin/accessgroup/${source.id}`);
  await button(page, 'Unificar').click();
  await choose(page, 'Cliente que permanece', target.name);
  await expect(dialog(page)).toContainText(/Estas empresas existem nos dois clientes.*Gráfica Fictícia Ltda/);
  await expect(button(page, 'Unificar clientes')).toBeHidden();
  await expectSoundScreen(page);

  await remove(target.hr, 'companies', repeated.id);
  await button(page, 'Verificar de novo').click();
  await fill(dialog(page), { Motivo: 'Compra da gráfica', 'Nome do cliente que deixa de existir': source.name });
  await expectSoundScreen(page);
  await confirm(page, 'Unificar clientes');
  await expect(heading(page, target.name)).toBeVisible();

  const companiesOf = async ({ hr }) => (await hr.read('/companies')).items.map((company) => company.name).sort();
  expect(await companiesOf(target)).toEqual([target.company.name, source.company.name]);
  expect(await companiesOf(source)).toEqual([source.company.name]);

  await page.goto(`/admin/accessgroup/${source.id}`);
  await expect(page.getByRole('main')).toContainText('Os dados agora estão em Editora Fictícia.');
  await expect(button(page, 'Unificar')).toBeHidden();
});
