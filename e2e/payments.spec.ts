import { makeItauBoleto } from '../src/rules/banking/boleto.ts';
import { addDays, addMonths, dayOf, formatDay } from '../src/rules/calendar.ts';
import { aPng } from '../test/attachments.ts';
import { anItauAccount, aPayingAccount } from '../test/banking.ts';
import { aReturnFor, ordersIn } from '../test/cnab.ts';
import { aCnpj } from '../test/numbers.ts';
import { aSlip, publishPayroll } from '../test/payroll.ts';
import { hasPdfTools, visibleText } from '../test/pdf-tools.ts';
import { aWorker } from '../test/workers.ts';
import { actOnRow, drop, goTo } from './support/acts.ts';
import { typeCode } from './support/authenticator.ts';
import { aClerk } from './support/clerk.ts';
import { button, confirm, dialog, download, field, fill, heading, link, menuItem, rowOf } from './support/controls.ts';
import { enter } from './support/demo.ts';
import { expectSoundScreen } from './support/inspect.ts';
import { settle } from './support/people.ts';
import { expect, phone, test } from './support/test.ts';

const today = dayOf(new Date());
const period = addMonths(today.slice(0, 7), -1);
const atItau = () => ({ bankNumber: '341', agency: '0057', account: anItauAccount(), accountType: 'checking' });

async function aCompanyWithClerk(office, open, device) {
  const company = await office.hr.ok('POST', '/companies', { name: 'Pagadora Fictícia Ltda', taxId: aCnpj() });
  const clerk = await aClerk(office, (portal) => open(portal, device), 'Paula Preparadora', company);
  await aPayingAccount(clerk.client, company);
  await clerk.page.goto('/financeiro/inicio');
  return { company, ...clerk };
}

async function submit(page) {
  await button(page, 'Enviar para aprovação').click();
  await confirm(page, 'Enviar para aprovação');
  await expect(heading(page, 'Aguardando a aprovação de outra pessoa')).toBeVisible();
  await expect(button(page, 'Aprovar lote')).toBeHidden();
}

async function openBatchToApprove(page) {
  await page.goto('/financeiro/inicio');
  await page.getByRole('link', { name: /Lotes para aprovar/ }).click();
  await page.getByRole('link', { name: /^Lote \d+ ·/ }).click();
  await expect(heading(page, 'Este lote aguarda a sua aprovação')).toBeVisible();
}

async function approve({ page, secret }, total, { flagged = true } = {}) {
  await button(page, 'Aprovar lote').click();
  if (flagged)
    await dialog(page)
      .getByRole('checkbox', { name: /^Conferi/ })
      .check();
  await expectSoundScreen(page);
  await typeCode(page, secret, new RegExp(`^Aprovar R\\$\\s${total}$`));
  await expect(heading(page, 'Aprovado: falta gerar a remessa')).toBeVisible();
}

async function remit(page) {
  await page.reload();
  await button(page, 'Gerar remessa').click();
  await confirm(page, 'Gerar remessa');
  await expect(heading(page, 'Leve ao banco e traga o retorno')).toBeVisible();
  await expectSoundScreen(page);
  return download(page, page.getByRole('button', { name: /^Baixar/ }));
}

async function bringReturn(page, bytes) {
  await drop(page, 'retorno.ret', bytes);
  await button(page, 'Aplicar retorno').click();
  await confirm(page, 'Aplicar retorno');
  await expect(page.getByRole('heading', { name: /linhas? aplicadas?$/ })).toBeVisible();
  await link(page, 'Voltar ao lote').click();
}

async function attach(page, label, name) {
  const group = dialog(page).getByRole('group', { name: label });
  await group.locator('input[type=file]').first().setInputFiles({ name, mimeType: 'image/png', buffer: aPng() });
  await expect(group).toContainText(name);
  await expect(group.getByRole('progressbar')).toHaveCount(0);
}

const attachment = (page, name) => page.getByRole('button', { name: new RegExp(`^Abrir.*${name}`) });

test('payslips are paid through the bank, and a rejected one is mended and paid once', async ({ office, open }) => {
  test.slow();
  const { company, page } = await aCompanyWithClerk(office, open);
  const approver = await aClerk(office, open, 'Artur Aprovador', company);
  const ana = await aWorker(office.hr, company, { name: 'Ana Recebe', ...atItau() });
  const bruno = await aWorker(office.hr, company, { name: 'Bruno Recusado', ...atItau() });
  const carla = await aWorker(office.hr, company, { name: 'Carla Sem Conta' });
  const slips = [ana, bruno, carla].map((worker, at) =>
    aSlip(company, worker, { period, salary: 300_000 + at * 100_000 }),
  );
  await publishPayroll(office.hr, slips);

  await test.step('the clerk drafts a batch, and leaves out whoever has no account', async () => {
    await page.reload();
    await page.getByRole('link', { name: /10\.800,00 a pagar a 3 pessoas/ }).click();
    await expect(rowOf(page, bruno)).toContainText('3.600,00');
    await expectSoundScreen(page);
    await button(page, 'Pagar tudo em aberto').click();
    await expect(dialog(page).getByRole('combobox', { name: 'Conta pagadora' })).toHaveValue(/Conta de teste/);
    await confirm(page, 'Criar rascunho');

    await expect(page.getByRole('list', { name: 'Com erro' })).toContainText('Não há conta nem chave Pix');
    await expect(button(page, 'Enviar para aprovação')).toBeHidden();
    await expectSoundScreen(page);
    await button(page, 'Retirar o pagamento com erro').click();
    await confirm(page, 'Retirar o pagamento com erro');
    await expect(rowOf(page, carla)).toContainText('Fora do lote');
    await actOnRow(page, ana, 'Informar outros dados bancários');
    await fill(dialog(page), { 'Código do banco': '341', Agência: '0057', 'Conta com dígito': anItauAccount() });
    await confirm(page, 'Salvar');
    await submit(page);
  });

  await test.step('a second person sees the flagged account, and approves with a fresh code', async () => {
    await openBatchToApprove(approver.page);
    await expect(approver.page.getByRole('list', { name: 'Com aviso' })).toContainText(
      'informados por Paula Preparadora',
    );
    await approve(approver, '6.300,00');
  });

  await test.step('the bank pays one and rejects the other', async () => {
    const remittance = await remit(page);
    const orders = ordersIn(remittance);
    expect(orders.map(({ amount }) => amount).sort()).toEqual([270_000, 360_000]);
    await bringReturn(
      page,
      aReturnFor(remittance, { [orders.find(({ amount }) => amount === 360_000).reference]: 'RJAN' }),
    );
    await expect(heading(page, '1 pagamento não chegou ao destino')).toBeVisible();
    await expect(rowOf(page, ana)).toContainText('Pago');
  });

  await test.step('the rejected payment goes again, to another account', async () => {
    await link(page, 'Corrigir e reenviar').click();
    await expect(rowOf(page, bruno)).toContainText('Negado');
    await expect(rowOf(page, bruno)).toContainText(/conta/i);
    await button(page, `Corrigir e reenviar: ${bruno.name}`).click();
    await dialog(page).getByRole('radio', { name: 'Outra conta' }).check();
    await fill(dialog(page), { 'Código do banco': '341', Agência: '0057', 'Conta com dígito': anItauAccount() });
    await expect(dialog(page).getByRole('combobox', { name: 'Conta pagadora' })).toHaveValue(/Conta de teste/);
    await expectSoundScreen(page);
    await confirm(page, 'Criar rascunho');
    await submit(page);
    await openBatchToApprove(approver.page);
    await approve(approver, '3.600,00');
    await bringReturn(page, aReturnFor(await remit(page)));
    await expect(heading(page, 'Lote concluído')).toBeVisible();
    await goTo(page, 'Reprocessar');
    await expect(page.getByText('Nada para reprocessar')).toBeVisible();
  });

  await test.step('only the payslip left out is still offered, and it is recorded as paid in cash', async () => {
    await goTo(page, 'Pagar salários');
    await page.getByRole('link', { name: /4\.500,00 a pagar a 1 pessoa/ }).click();
    for (const worker of [ana, bruno]) await expect(rowOf(page, worker)).toContainText('Já pago');
    await rowOf(page, carla).getByRole('checkbox').check();
    await button(page, 'Registrar como pago fora do portal').click();
    await fill(dialog(page), { 'Pago em': formatDay(today), 'Como foi pago': 'Em dinheiro, no caixa.' });
    await attach(page, 'Comprovantes do lote todo', 'caixa.png');
    await attach(page, `Comprovante de ${carla.name}`, 'recibo.png');
    await confirm(page, 'Registrar pagamento');
    await expect(heading(page, 'Registrado como pago fora do portal')).toBeVisible();
    await expect(attachment(page, 'caixa.png')).toBeVisible();
    await expectSoundScreen(page);
    await rowOf(page, carla).getByRole('link').click();
    await expect(attachment(page, 'recibo.png')).toBeVisible();
    await expectSoundScreen(page);
  });

  await test.step('the worker finds one payment on a phone, and its receipt', async () => {
    const { password } = await office.hr.ok('POST', `/workers/${bruno.id}/temporary-password`);
    const handset = await open(office, phone);
    await enter(handset, await settle(office, { login: bruno.cpf, password }), 'trabalhador');
    await handset.goto('/trabalhador/payments-menu');
    const payments = handset.getByRole('list', { name: 'Pagamentos' }).getByRole('link');
    await expect(payments).toHaveText([/3\.600,00.*Pago/]);
    await payments.click();
    const receipt = await download(handset, button(handset, 'Baixar comprovante'));
    await expectSoundScreen(handset);
    if (hasPdfTools) expect(visibleText(receipt)).toContain(bruno.name);
  });
});

test('denied payments are sent again together, and a late "paid" raises an alert', async ({ office, open }) => {
  test.slow();
  const { company, page } = await aCompanyWithClerk(office, open);
  const approver = await aClerk(office, open, 'Artur Aprovador', company);
  const workers = [];
  for (const name of ['Elisa Primeira', 'Fábio Segundo'])
    workers.push(await aWorker(office.hr, company, { name, ...atItau() }));
  await publishPayroll(
    office.hr,
    workers.map((worker) => aSlip(company, worker, { period, salary: 300_000 })),
  );
  await page.reload();
  await page.getByRole('link', { name: /a pagar a 2 pessoas/ }).click();
  await button(page, 'Pagar tudo em aberto').click();
  await expect(dialog(page).getByRole('combobox', { name: 'Conta pagadora' })).toHaveValue(/Conta de teste/);
  await confirm(page, 'Criar rascunho');
  await submit(page);
  await openBatchToApprove(approver.page);
  await approve(approver, '5.400,00', { flagged: false });
  const remittance = await remit(page);
  const ret = (name, codes) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(aReturnFor(remittance, codes)) });

  async function apply(name) {
    await link(page, name).click();
    await button(page, 'Aplicar retorno').click();
    await confirm(page, 'Aplicar retorno');
    await expect(heading(page, '2 linhas aplicadas')).toBeVisible();
  }

  await test.step('two returns are dropped at once, and wait to be applied', async () => {
    await page.getByLabel(/^Solte aqui/).setInputFiles([ret('1-sem-saldo.ret', { '*': 'SS' }), ret('2-pago.ret')]);
    await expect(rowOf(page, { name: '2-pago.ret' })).toContainText(': 2');
    await expectSoundScreen(page);
    await apply('1-sem-saldo.ret');
  });

  await test.step('both payments go into one new batch', async () => {
    await goTo(page, 'Reprocessar');
    for (const worker of workers) await rowOf(page, worker).getByRole('checkbox').check();
    await button(page, 'Reenviar selecionados').click();
    await expect(dialog(page).getByRole('combobox', { name: 'Conta pagadora' })).toHaveValue(/Conta de teste/);
    await expectSoundScreen(page);
    await confirm(page, 'Criar rascunho');
    await expect(heading(page, 'Pronto para pedir a aprovação')).toBeVisible();
  });

  await test.step('the bank had paid after all, so the replacements stop', async () => {
    const replacement = page.url();
    await goTo(page, 'Integração bancária');
    await apply('2-pago.ret');
    await page.goto(replacement);
    for (const worker of workers) await expect(rowOf(page, worker)).toContainText('Cancelado');
    await goTo(page, 'Reprocessar');
    await expect(rowOf(page, workers[0])).toContainText('Nenhum outro pagamento deste valor saiu');
    await expectSoundScreen(page);
  });

  await test.step("a row's dialog keeps what was typed when the screen turns", async () => {
    await button(rowOf(page, workers[0]), /^Encerrar alerta/).click();
    await fill(dialog(page), { Motivo: 'Conferido no extrato: saiu uma vez.' });
    await page.setViewportSize(phone.viewport);
    await expectSoundScreen(page);
    await confirm(page, 'Encerrar alerta');
    await expect(page.getByRole('main')).not.toContainText(workers[0].name);
    await expect(page.getByRole('listitem').filter({ hasText: workers[1].name })).toBeVisible();
    await expectSoundScreen(page);
  });
});

test('a spreadsheet is sent back, approved, and marked paid by hand', async ({ office, open }) => {
  test.slow();
  const refusals = ['422 /api/v1/payment-batches/spreadsheets'];
  const { company, page } = await aCompanyWithClerk(office, open, { ...phone, refusals });
  const approver = await aClerk(office, open, 'Artur Aprovador', company);
  const dora = await aWorker(office.hr, company, { name: 'Dora Premiada', ...atItau() });
  async function sendSheet(amount) {
    await drop(page, 'premios.csv', `CPF;Valor;Descrição\r\n${dora.cpf};${amount};Prêmio`);
    await button(page, 'Criar rascunho').click();
  }

  await page.goto('/financeiro/realizar-pagamentos/novo?source=sheet');
  await fill(page, { Competência: formatDay(period) });
  await expect(page.getByRole('combobox', { name: 'Conta pagadora' })).toHaveValue(/Conta de teste/);
  await sendSheet('muito');
  await expect(page.getByRole('alert')).toContainText(/linha 2/i);
  await expectSoundScreen(page);
  await sendSheet('250,00');
  await submit(page);

  await openBatchToApprove(approver.page);
  await button(approver.page, 'Devolver para ajuste').click();
  await fill(dialog(approver.page), { Motivo: 'Confirme o valor com a gerência.' });
  await confirm(approver.page, 'Devolver para ajuste');
  await page.reload();
  await expect(page.getByText('Confirme o valor com a gerência.').first()).toBeVisible();
  await expectSoundScreen(page);
  await submit(page);
  await openBatchToApprove(approver.page);
  await approve(approver, '250,00', { flagged: false });

  await remit(page);
  await button(page, `Ações para ${dora.name}`).click();
  await menuItem(page, 'Marcar como pago').click();
  await fill(dialog(page), { Motivo: 'Consta no extrato.' });
  await confirm(page, 'Marcar como pago');
  await expect(heading(page, 'Lote concluído')).toBeVisible();
});

test("a supplier's boleto is read as it is typed, and goes in one batch only", async ({ office, open }) => {
  const { page } = await aCompanyWithClerk(office, open);
  const dueDate = addDays(today, 20);
  const title = { agency: '0057', account: '72192', wallet: '109', ourNumber: 77 };
  const { typedLine } = makeItauBoleto({ ...title, dueDate, amount: 128_490 });
  const [main, line] = [page.getByRole('main'), field(page, 'Linha digitável')];

  await page.goto('/financeiro/boletos?aba=fornecedores');
  await link(page, 'Pagar boletos').click();
  await line.fill(typedLine.replace('34191', '34192'));
  await expect(main).toContainText('erro de digitação no primeiro bloco');
  await line.fill(typedLine);
  for (const read of ['Itaú', '1.284,90', formatDay(dueDate)]) await expect(main).toContainText(read);
  await fill(page, { Fornecedor: 'Uniformes Fictícios Ltda', 'CPF ou CNPJ': aCnpj() });
  await expect(page.getByRole('combobox', { name: 'Conta pagadora' })).toHaveValue(/Conta de teste/);
  await button(page, 'Criar rascunho').click();
  await expect(heading(page, 'Pronto para pedir a aprovação')).toBeVisible();

  await link(page, 'Boletos de fornecedores').click();
  await link(page, 'Pagar boletos').click();
  await line.fill(typedLine);
  await expect(page.getByRole('alert')).toContainText('já foi pago ou está em um lote');
});
