import { addMonths, dayOf, firstDayOf, formatDay } from '../src/rules/calendar.ts';
import { aPayingAccount } from '../test/banking.ts';
import { anAdministrator, aPlan } from '../test/billing.ts';
import { aClient, eventually } from '../test/client.ts';
import { aReturnFor } from '../test/cnab.ts';
import { aCnpj, aCpf } from '../test/numbers.ts';
import { hasPdfTools, visibleText } from '../test/pdf-tools.ts';
import { setUpStore } from '../test/setup.ts';
import { aWorker } from '../test/workers.ts';
import { drop, goTo } from './support/acts.ts';
import { button, choose, confirm, dialog, download, fill, heading, link, rowOf } from './support/controls.ts';
import { enter } from './support/demo.ts';
import { expectSoundScreen } from './support/inspect.ts';
import { settle } from './support/people.ts';
import { expect, phone, test } from './support/test.ts';

const lastMonthBegan = firstDayOf(addMonths(dayOf(new Date()).slice(0, 7), -1));
const customer = { name: 'Serralheria Fictícia' };

/** Sells one plan, at R$ 40,00 a worker, for 10%. */
async function aResellersPerson(portal, admin) {
  const pricing = { kind: 'per-worker', unitAmount: 4000, minimumAmount: 0 };
  const plan = await aPlan(admin, { name: 'Por trabalhador', pricing });
  const login = aCpf();
  const { id } = await admin.ok('POST', '/users', {
    name: 'Rui Revende',
    cpf: login,
    grants: [{ role: 'REVENDEDOR' }],
  });
  await admin.ok('POST', '/resellers', {
    ...{ name: 'Revenda Fictícia', taxId: aCnpj(), commissionBasisPoints: 1000, personIds: [id] },
    ...{ planIds: [plan.id], moduleIds: plan.modules.map((module) => module.id) },
  });
  const { password } = await admin.ok('POST', `/users/${id}/temporary-password`);
  return settle(portal, { login, password });
}

async function acceptInvitation({ url, mail }, { cpf, email }) {
  const code = await eventually(() => /#codigo=([\w-]+)/.exec(mail.to(email)[0]?.text)?.[1]);
  const password = 'Minha-senha-1';
  const { accessToken } = await aClient(url).ok('POST', '/invitations/redemption', {
    cpf,
    code,
    newPassword: password,
  });
  await aClient(url, { authorization: `Bearer ${accessToken}` }).ok('POST', '/me/privacy-acceptance');
  return { login: cpf, password };
}

test("a reseller's customer is billed, pays its boleto, and earns the reseller a commission", async ({
  emptyPortal: portal,
  open,
}) => {
  test.slow();
  const operator = await setUpStore(portal);
  const [page, seller, payer] = [await open(portal), await open(portal), await open(portal, phone)];
  const admin = await enter(page, { ...operator.founder, login: operator.founder.cpf }, 'admin');
  const account = await aPayingAccount(operator.hr, operator.company);
  await admin.ok('PUT', '/collection/accounts/invoice', { payingAccountId: account.id });
  await enter(seller, await aResellersPerson(portal, admin));

  await test.step('the reseller brings a customer, which hires two workers', async () => {
    const administrator = anAdministrator();
    await seller.goto('/revendedor/grupo-acesso/novo');
    await seller.getByRole('switch', { name: 'Informar o endereço de cobrança' }).check();
    await fill(seller, {
      ...{ Nome: customer.name, 'Razão social': `${customer.name} Ltda`, 'CNPJ ou CPF': aCnpj() },
      ...{ CEP: '01001000', Logradouro: 'Rua do Exemplo', Número: '100', Bairro: 'Centro', Cidade: 'São Paulo' },
      'Nome completo': administrator.name,
      'CPF do administrador': administrator.cpf,
      'E-mail do administrador': administrator.email,
    });
    await choose(seller, 'UF', 'SP');
    await choose(seller, 'Plano de interesse', 'Por trabalhador');
    await button(seller, 'Cadastrar e convidar').click();
    await expect(heading(seller, customer.name)).toBeVisible();

    const hr = await enter(payer, await acceptInvitation(portal, administrator), 'rh');
    const company = await hr.ok('POST', '/companies', { name: `${customer.name} Ltda`, taxId: aCnpj() });
    for (const name of ['Ana Contada', 'Bruno Contado'])
      await aWorker(hr, company, { name, admissionDate: '2024-01-10' });
  });

  const remittance =
    await test.step('the administrator gives it a contract, bills it and makes the remittance', async () => {
      await page.goto('/admin/contrato');
      await button(page, 'Novo contrato').first().click();
      await choose(page, 'Cliente', customer.name);
      await choose(page, 'Plano', 'Por trabalhador');
      await fill(dialog(page), { Início: formatDay(lastMonthBegan) });
      await confirm(page, 'Criar contrato');
      await expect(heading(page, 'Contrato nº 1')).toBeVisible();

      await goTo(page, 'Faturas');
      await button(page, 'Faturar um mês').click();
      await expect(rowOf(dialog(page), customer)).toContainText('80,00');
      await expectSoundScreen(page);
      await confirm(page, 'Emitir 1 fatura');
      await expect(rowOf(page.getByRole('main'), customer)).toContainText('Aguardando pagamento');

      await link(page, 'Conta de cobrança e remessas').click();
      await button(page, 'Gerar remessa').click();
      return download(page, page.getByRole('button', { name: /^Baixar/ }));
    });

  await test.step('its HR sees who was counted and downloads the boleto, on a phone', async () => {
    await payer.goto('/rh/invoices');
    await payer.getByRole('link', { name: /Fatura nº 1/ }).click();
    await expect(payer.getByRole('main')).toContainText(/2 × R\$\s40,00.*Ana Contada.*Bruno Contado/);
    await expectSoundScreen(payer);
    const boleto = await download(payer, button(payer, 'Baixar boleto'));
    if (hasPdfTools) expect(visibleText(boleto)).toMatch(/Serralheria Fictícia Ltda[\s\S]*80,00/i);
  });

  await test.step("the bank's return settles the invoice", async () => {
    await page.goto('/rh/integracao-itau');
    await drop(page, 'retorno.ret', aReturnFor(remittance, { '*': '06' }));
    await button(page, 'Aplicar retorno').click();
    await confirm(page, 'Aplicar retorno');
    await expect(heading(page, '1 linha aplicada')).toBeVisible();
    await payer.reload();
    await expect(payer.getByText('Paga', { exact: true })).toBeVisible();
    await expect(button(payer, 'Baixar boleto')).toBeHidden();
  });

  await test.step('the reseller sees the commission', async () => {
    await goTo(seller, 'Comissões');
    await expect(rowOf(seller, customer)).toContainText(/80,00.*10.*%.*8,00.*Em aberto/);
  });
});
