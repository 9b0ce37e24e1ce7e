import { nextBankDay } from '../src/rules/banking/business-days.ts';
import { addMonths, dayOf, formatDay } from '../src/rules/calendar.ts';
import { formatAmount } from '../src/rules/money.ts';
import { memberDetails, payrollItems } from '../test/association.ts';
import { aPng } from '../test/attachments.ts';
import { enrol, freshCode } from '../test/authenticator.ts';
import { aPayingAccount } from '../test/banking.ts';
import { aForm } from '../test/client.ts';
import { aReturnFor } from '../test/cnab.ts';
import { purpose, usualRules } from '../test/loans.ts';
import { aCnpj, aCpf } from '../test/numbers.ts';
import { aSlip, publishPayroll } from '../test/payroll.ts';
import { aWorker } from '../test/workers.ts';
import { button, confirm, dialog, field, fill, heading, link } from './support/controls.ts';
import { enter } from './support/demo.ts';
import { expectSoundScreen } from './support/inspect.ts';
import { settle } from './support/people.ts';
import { expect, phone, test } from './support/test.ts';

const today = dayOf(new Date());

async function anAnalyst(office, name) {
  const [login, admin] = [aCpf(), office.hr.with({ 'x-profile': 'admin' })];
  const { id } = await admin.ok('POST', '/users', { name, cpf: login, grants: [{ role: 'ASSEMAT' }] });
  const { password } = await admin.ok('POST', `/users/${id}/temporary-password`);
  const { client } = await settle(office, { login, password });
  return { ...client.with({ 'x-profile': 'assemat' }), ...(await enrol(client)) };
}

/** An association that lends, and a company that is its partner. */
async function aLender(office) {
  const { hr } = office;
  const aCompany = (name) => hr.ok('POST', '/companies', { name, taxId: aCnpj() });
  const [entity, company] = [await aCompany('União Fictícia'), await aCompany('Tecelagem Parceira Ltda')];
  const [staff, second] = [await anAnalyst(office, 'Alice Analista'), await anAnalyst(office, 'Sérgio Segundo')];
  await staff.ok('PUT', '/association/settings', { name: 'Associação de Teste', companyId: entity.id });
  const body = 'A adesão é livre, e o sócio pode sair quando quiser, se nada dever.';
  await staff.ok('POST', '/association/terms', { validFrom: '2020-01-01', dues: 1500, body });
  await staff.ok('POST', '/lending-rules', { ...usualRules, validFrom: today });
  const [{ customerId }] = (await staff.read('/association/prospects')).items;
  // With this cut-off, the first instalment is in this month's payroll or the next, which a file can be made for.
  const payroll = { ...payrollItems, cutOffDay: 28 };
  const partner = await staff.ok('POST', '/association/partners', { customerId, companyId: company.id, ...payroll });
  await hr.ok('POST', `/partnerships/${partner.id}/acceptance`, payroll);
  return { staff, second, company, partner, account: await aPayingAccount(hr, entity) };
}

async function payOut({ staff, second, account }, loanId) {
  const sending = { loanIds: [loanId], payingAccountId: account.id, paymentDate: nextBankDay(today) };
  const { id, digest } = await staff.ok('POST', '/loan-payouts', sending);
  await second.ok('POST', `/loan-payouts/${id}/approval`, { digest, code: await freshCode(second.secret) });
  const { remittances } = await staff.ok('POST', `/loan-payouts/${id}/remittances`, {});
  const remittance = await staff.read(`/loan-payouts/${id}/remittances/${remittances[0].id}`);
  await staff.ok('POST', '/loan-payout-returns', aForm(aReturnFor(remittance), 'retorno.ret'));
}

async function readAndSign(page, password, expected) {
  const pages = page.getByRole('region', { name: /^Texto de/ });
  for (const words of expected) await expect(pages).toContainText(words);
  await expect(async () => {
    await pages.evaluate((desk) => {
      desk.scrollIntoView({ block: 'center' });
      desk.scrollBy(0, desk.clientHeight);
    });
    await expect(button(page, 'Assinar')).toBeEnabled({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await button(page, 'Assinar').click();
  await field(dialog(page), 'Li e aceito').check();
  await dialog(page).locator('input[type=password]').fill(password);
  await confirm(page, 'Confirmar assinatura');
}

test('a worker joins, borrows, sees a deduction reconciled and settles early, on a phone', async ({ office, open }) => {
  test.slow();
  const { hr } = office;
  const lender = await aLender(office);
  const { staff, company, partner } = lender;
  const { rg, bankNumber, agency, account, accountType, ...recorded } = memberDetails;
  const worker = await aWorker(hr, company, { name: 'Sônia Sócia Tecelã', bankNumber, agency, account, accountType });
  await hr.ok('PUT', `/workers/${worker.id}`, { name: worker.name, cpf: worker.cpf, ...recorded });
  await publishPayroll(hr, [aSlip(company, worker, { period: addMonths(today.slice(0, 7), -1), salary: 300_000 })]);
  const temporary = await hr.ok('POST', `/workers/${worker.id}/temporary-password`);
  const person = await settle(office, { login: worker.cpf, password: temporary.password });
  const page = await open(office, phone);
  await enter(page, person, 'trabalhador');
  const main = page.getByRole('main');

  await test.step('she joins with the form filled from her record, and gets a card', async () => {
    await page.goto('/trabalhador/assemat/documento');
    await expect(field(page, 'Logradouro')).toHaveValue(recorded.street);
    await fill(page, { RG: rg });
    for (const consent of await main.getByRole('checkbox').all()) await consent.check();
    await expectSoundScreen(page);
    await button(page, 'Continuar para a assinatura').click();
    await readAndSign(page, person.password, [rg]);
    await page.goto('/trabalhador/assemat/documento');
    await expect(main).toContainText('Seu pedido está com a associação');
    const [applicant] = (await staff.read('/association/members')).items;
    await staff.ok('POST', `/association/members/${applicant.id}/approval`);
    await page.reload();
    await link(page, 'Ver minha carteirinha').click();
    await expect(page.getByRole('img', { name: 'QR code da carteirinha' })).toBeVisible();
  });

  const loan = await test.step('too much is refused with what would fit, and she asks for that', async () => {
    await page.goto('/trabalhador/assemat/simulacao');
    await expect(page.getByRole('heading', { name: /^Sua margem: R\$\s945,00/ })).toBeVisible();
    await page.getByRole('slider').fill('1000000');
    await expect(button(page, 'Pedir este empréstimo')).toBeDisabled();
    await expectSoundScreen(page);
    await page.getByRole('button', { name: /em 6x de/ }).click();
    await expect(main).toContainText('A parcela cabe na sua margem');
    await button(page, 'Pedir este empréstimo').click();
    const shown = await dialog(page).innerText();
    await field(dialog(page), 'Para que é o dinheiro\\?').selectOption('Saúde');
    await fill(dialog(page), { 'Conte em poucas palavras': purpose.purpose });
    await confirm(page, 'Enviar pedido');
    await expect(main).toContainText('Pedido recebido');
    const requested = await staff.read(`/loans/${page.url().split('/').at(-1)}`);
    expect(shown).toContain(formatAmount(requested.simulation.total));
    return requested;
  });
  const address = page.url();

  await test.step('she sends the paper that she is asked for', async () => {
    await staff.ok('POST', `/loans/${loan.id}/paper-requests`, { note: 'Envie o orçamento do dentista.' });
    await page.reload();
    const photo = { name: 'orcamento.png', mimeType: 'image/png', buffer: aPng() };
    await main.locator('input[type=file]').first().setInputFiles(photo);
    await expect(main).toContainText(photo.name);
    await expect(main.getByRole('progressbar')).toHaveCount(0);
    await button(page, 'Enviar documentos').click();
    await expect(main).toContainText('A associação está analisando');
  });

  await test.step('she signs a contract with the same figures, and is paid', async () => {
    await staff.ok('POST', `/loans/${loan.id}/approval`);
    await page.reload();
    await link(page, 'Ler o contrato e assinar').click();
    await readAndSign(page, person.password, [loan.simulation.total, loan.instalment].map(formatAmount));
    await page.goto(address);
    await expect(main).toContainText('Contrato assinado. O dinheiro vai');
    await payOut(lender, loan.id);
    await page.reload();
    await expect(main).toContainText('Parcelas pagas: 0 de 6');
  });

  await test.step('her payslip pays the first instalment by itself', async () => {
    const [{ period }] = (await staff.read(`/loans/${loan.id}`)).schedule;
    await staff.ok('POST', '/deduction-files', { partnerId: partner.id, period });
    const items = [
      { code: '1', description: 'SALARIO', earning: 300_000 },
      { code: payrollItems.loanItemCode, description: 'CONSIGNACAO', deduction: loan.instalment },
    ];
    await publishPayroll(hr, [aSlip(company, worker, { period, items })]);
    await expect.poll(async () => (await staff.read(`/loans/${loan.id}`)).instalmentsPaid).toBe(1);
    await page.reload();
    await expect(main).toContainText('Parcelas pagas: 1 de 6');
    await expect(main.getByRole('listitem').filter({ hasText: `Folha ${formatDay(period)}` })).toContainText(
      'Conferido',
    );
    await expectSoundScreen(page);
  });

  await test.step('she settles the rest by Pix, for less than its face', async () => {
    await button(page, 'Pagar por Pix ou boleto').click();
    await dialog(page).getByRole('radio', { name: 'Quitar tudo' }).check();
    await dialog(page).getByRole('radio', { name: 'Pix' }).check();
    await confirm(page, 'Gerar cobrança');
    const [{ id, amount }] = (await staff.read(`/loan-accounts/${loan.id}`)).charges;
    expect(amount).toBeLessThan(5 * loan.instalment);
    await expect(dialog(page)).toContainText(formatAmount(amount));
    await expectSoundScreen(page);
    const receipt = { method: 'pix', amount, paidOn: today, reason: 'Consta no extrato.' };
    await staff.ok('POST', `/loan-charges/${id}/receipts`, receipt);
    await page.reload();
    await expect(main).toContainText('Empréstimo quitado');
    await expect(heading(page, 'Pagar ou quitar antes')).toBeHidden();
  });
});
