import { dayOf, formatDay } from '../src/rules/calendar.ts';
import { aPayingAccount } from '../test/banking.ts';
import { orderFields } from '../test/cards.ts';
import { aCnpj } from '../test/numbers.ts';
import { aWorker } from '../test/workers.ts';
import { drop, goTo } from './support/acts.ts';
import { typeCode } from './support/authenticator.ts';
import { aClerk } from './support/clerk.ts';
import { button, choose, confirm, dialog, download, fill, heading, link, rowOf } from './support/controls.ts';
import { enter } from './support/demo.ts';
import { expectSoundScreen } from './support/inspect.ts';
import { settle } from './support/people.ts';
import { expect, phone, test } from './support/test.ts';

test('money sent by Pix reaches a card, and follows it to its replacement', async ({ office, open }) => {
  test.slow();
  const refusals = ['422 /api/v1/card-link-readings'];
  const company = await office.hr.ok('POST', '/companies', { name: 'Cartões Fictícios Ltda', taxId: aCnpj() });
  const { page, client, secret } = await aClerk(office, open, 'Clara dos Cartões', company, { refusals });
  const desk = await open(office);
  const admin = await enter(desk, { ...office.founder, login: office.founder.cpf }, 'admin');
  await admin.ok('PUT', '/collection/accounts/funding', {
    payingAccountId: (await aPayingAccount(client, company)).id,
  });
  const fees = { issueFee: 500, replacementFee: 0, loadFee: 0 };
  await admin.ok('POST', '/card-programme/terms', { validFrom: dayOf(new Date()), ...fees });
  const worker = await aWorker(office.hr, company, { name: 'Tereza Titular' });
  const [card, spare] = [{ serial: 770_001 }, { serial: 770_002 }];

  await test.step('the administrator adds a range, refuses one order and fills another', async () => {
    await desk.goto('/administrador/controle-faixas');
    await button(desk, 'Cadastrar faixa').first().click();
    await fill(dialog(desk), { Nome: 'Primeira remessa', 'Primeira série': '770001', 'Última série': '770 010' });
    await expectSoundScreen(desk);
    await confirm(desk, 'Salvar');
    await expect(rowOf(desk, { name: 'Primeira remessa' })).toContainText('10');

    const tooMany = await client.ok('POST', '/card-orders', orderFields(company, 50));
    await desk.goto(`/administrador/visualizar-solicitacao/${tooMany.id}`);
    await button(desk, 'Recusar pedido').click();
    await fill(dialog(desk), { Motivo: 'Só há dez em estoque.' });
    await expectSoundScreen(desk);
    await confirm(desk, 'Recusar pedido');

    await page.goto('/financeiro/pedidos-cartoes');
    await expect(rowOf(page, company)).toContainText('Recusado');
    await button(page, 'Pedir cartões').click();
    await fill(dialog(page), { Quantidade: '2', 'Endereço de entrega': 'Rua do Exemplo, 100' });
    await expect(dialog(page)).toContainText(/10,00 no total/);
    await confirm(page, 'Pedir cartões');

    await desk.goto('/administrador/solicitacoes-clientes');
    await rowOf(desk, { name: 'Aguardando resposta' }).getByRole('link').click();
    await button(desk, 'Aceitar pedido').click();
    await choose(desk, 'Faixa', /Primeira remessa/);
    await expectSoundScreen(desk);
    await confirm(desk, 'Aceitar pedido');
    await button(desk, 'Registrar envio').click();
    await confirm(desk, 'Registrar envio');
    await expect(desk.getByRole('main')).toContainText('Enviado em');
  });

  await test.step('finance links a card from a spreadsheet, after mending it', async () => {
    const sheet = (serial) => `Série;Final;Matrícula\r\n${serial};4821;${worker.registration}`;
    await page.goto('/financeiro/vincular-cartoes');
    await button(page, 'Vincular por planilha').click();
    await drop(page, 'cartoes.csv', sheet(770_009));
    await expect(dialog(page).getByRole('alert')).toContainText(/linha 2.*770009/i);
    await expectSoundScreen(page);
    await drop(page, 'cartoes.csv', sheet(card.serial));
    await expect(dialog(page)).toContainText(worker.name);
    await expectSoundScreen(page);
    await confirm(page, 'Vincular 1 cartão');
    await expect(rowOf(page, worker)).toContainText('4821');
  });

  await test.step('finance asks for a Pix code, and the administrator confirms the money', async () => {
    await page.goto('/financeiro/boletos');
    await button(page, 'Recarregar saldo').click();
    await fill(dialog(page), { Valor: '1000' });
    await choose(page, 'Forma', 'Pix');
    await confirm(page, 'Gerar cobrança');
    await expect(page.getByRole('img', { name: 'QR Code do Pix' })).toBeVisible();

    await desk.goto('/administrador/boletos');
    await rowOf(desk, company).click();
    await button(desk, 'Confirmar recebimento').click();
    const day = formatDay(dayOf(new Date()));
    await fill(dialog(desk), { 'Valor recebido': '1000', 'Data no extrato': day, Motivo: 'Lançamento 123' });
    await button(desk, 'Confirmar recebimento').click();
    await expect(dialog(desk)).toContainText('Recebido e creditado');
  });

  await test.step("finance loads the card, and takes the issuer's file", async () => {
    await page.goto('/financeiro/cargas');
    await link(page, 'Nova carga').first().click();
    await choose(page, 'Saldo de origem', /1\.000,00/);
    await drop(page, 'carga.csv', `Matrícula;Valor\r\n${worker.registration};450,00`);
    await expect(rowOf(page, worker)).toContainText('450,00');
    await expectSoundScreen(page);
    await choose(page, 'Cartão', worker.name);
    await fill(page, { Valor: '600' });
    await button(page, 'Incluir').click();
    await button(page, 'Revisar carga').click();
    await fill(dialog(page), { Descrição: 'Auxílio-alimentação' });
    await typeCode(page, secret, /^Carregar R\$\s600,00$/);
    const file = await download(page, button(page, 'Baixar arquivo do emissor'));
    expect(String(file)).toContain(`D;1;${card.serial};4821;60000`);
  });

  const handset = await open(office, phone);
  await test.step('the worker sees it on a phone, and blocks the lost card', async () => {
    const { password } = await office.hr.ok('POST', `/workers/${worker.id}/temporary-password`);
    await enter(handset, await settle(office, { login: worker.cpf, password }), 'trabalhador');
    await handset.goto('/trabalhador/payments-menu');
    await button(handset, 'Ver extrato').click();
    await expect(dialog(handset)).toContainText(/Auxílio-alimentação.*600,00/);
    await handset.keyboard.press('Escape');
    await button(handset, 'Perdi o cartão').click();
    await confirm(handset, 'Bloquear cartão');
    await expect(handset.getByText('Bloqueado no portal.')).toBeVisible();
  });

  await test.step('finance replaces it, and the new card has the money', async () => {
    await goTo(page, 'Cartões');
    await rowOf(page, worker).getByRole('link').click();
    await expect(rowOf(page, { name: 'Bloqueado' })).toContainText('O próprio trabalhador');
    await button(page, 'Substituir').click();
    await choose(page, 'Novo cartão', String(spare.serial));
    await fill(dialog(page), { 'Quatro últimos dígitos': '0417', Motivo: 'Perdido' });
    await confirm(page, 'Substituir');
    await expect(link(page, 'Ver o novo cartão')).toBeVisible();

    await handset.reload();
    await expect(heading(handset, 'Cartão de final 0417')).toBeVisible();
    await expect(handset.getByRole('main')).toContainText(/0417.*Ativo.*600,00.*4821.*Substituído/);
    await expectSoundScreen(handset);
  });

  await test.step('money taken off the card waits until the administrator says what the issuer recovered', async () => {
    await page.goto('/financeiro/p2p');
    await button(page, 'Transferir').click();
    await choose(page, 'Origem', new RegExp(`Cartão ${spare.serial}`));
    await choose(page, 'Destino', /Saldo geral/);
    await fill(dialog(page), { Valor: '200' });
    await typeCode(dialog(page), secret, 'Transferir');
    await expect(page.getByText('Em trânsito', { exact: true })).toBeVisible();

    await desk.goto('/administrador/emissor');
    await button(desk, 'Gerar arquivo').click();
    const file = String(await download(desk, button(desk, 'Baixar Instruções 1')));
    expect(file).toMatch(new RegExp(`B;1;${card.serial};.*R;2;${card.serial};.*W;3;${spare.serial};0417;20000`, 's'));
    await button(desk, /^Confirmar o resgate/).click();
    await fill(dialog(desk), { 'Valor recuperado': '150', 'Onde o emissor informou': 'Relatório 12' });
    await confirm(desk, 'Confirmar resgate');
    await expect(desk.getByText('Nenhum resgate a confirmar')).toBeVisible();

    await page.reload();
    await expect(page.getByRole('main')).toContainText(/550,00.*150,00 creditados.*50,00 já gastos/);
  });

  await test.step("finance pays the cards' fee from its balance", async () => {
    await goTo(page, 'Cobrança');
    await button(page, 'Pagar com saldo').click();
    await expectSoundScreen(page);
    await button(dialog(page), /^Pagar R\$\s10,00$/).click();
    await expect(page.getByText('Nada a pagar')).toBeVisible();
    await goTo(page, 'Saldos e transferências');
    await expect(page.getByRole('main')).toContainText('540,00');
  });
});
