import { addMonths, dayOf, formatPeriod } from '../src/rules/calendar.ts';
import { goTo } from './support/acts.ts';
import { choose, heading, link } from './support/controls.ts';
import { accountOf, enter } from './support/demo.ts';
import { expectSoundScreen } from './support/inspect.ts';
import { expect, test } from './support/test.ts';

const monthBefore = formatPeriod(addMonths(dayOf(new Date()).slice(0, 7), -2), 'pt-BR');

test('HR narrows the indicators, and follows one to its table and to the rows behind it', async ({ demo, open }) => {
  const page = await open(demo);
  await enter(page, accountOf(demo, 'RH'));
  const main = page.getByRole('main');
  const company = page.getByRole('combobox', { name: 'Empresa' });
  const rowsOf = (name) => page.getByRole('table', { name }).locator('tbody tr');

  await test.step('each of the nine has something to draw', async () => {
    await page.goto('/rh/indicadores');
    await expect(main.getByRole('img', { name: /^Gráfico de/ })).toHaveCount(9);
    await expectSoundScreen(page);
  });

  await test.step('the range and the company go to the details, which state the formula', async () => {
    await main.getByText('3 meses').click();
    await choose(page, 'Empresa', /^Aurora Exemplo Serviços/);
    await expect(page).toHaveURL(/companyId=/);
    await link(page, 'Tabela e detalhes: Custo da folha').click();
    await expect(main).toContainText('Como é calculado: Soma dos proventos');
    await expect(rowsOf('Mês a mês')).toHaveCount(3);
  });

  await test.step("a month's rows are of that company, and add up to its figure", async () => {
    const month = rowsOf('Mês a mês').nth(1);
    await month.getByRole('button').click();
    const payslips = rowsOf(`Detalhes de ${monthBefore}`);
    await expect(payslips).toContainText(Array(5).fill('Aurora Exemplo Serviços'));
    await expectSoundScreen(page);
    const centavosIn = (text) => Number(text.match(/R\$\s([\d.]+,\d\d)/)[1].replace(/\D/g, ''));
    const amounts = (await payslips.allTextContents()).map(centavosIn);
    expect(amounts.reduce((sum, amount) => sum + amount)).toBe(centavosIn(await month.textContent()));
  });

  await test.step('the company outlasts a reload and a visit elsewhere, and is not stored', async () => {
    const companyId = new URL(page.url()).searchParams.get('companyId');
    await page.reload();
    await expect(company).toHaveValue(/^Aurora Exemplo Serviços/);
    await link(page.getByRole('navigation', { name: 'Menu principal' }), 'Início').click();
    await expect(heading(page, 'Custo da folha')).toBeVisible();
    await expect(main).toContainText('Aurora Exemplo Serviços Ltda · De');
    await goTo(page, 'Indicadores');
    await expect(company).toHaveValue(/^Aurora Exemplo Serviços/);
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(companyId);
  });
});
