import { read as readWorkbook, utils } from '@e965/xlsx';
import { addMonths, dayOf } from '../src/rules/calendar.ts';
import { aCnpj } from '../test/numbers.ts';
import { aSlip, publishPayroll } from '../test/payroll.ts';
import { aWorker } from '../test/workers.ts';
import { goTo } from './support/acts.ts';
import { aColleague } from './support/colleague.ts';
import { button, choose, confirm, dialog, download, field, link, rowOf } from './support/controls.ts';
import { enter } from './support/demo.ts';
import { expectSoundScreen } from './support/inspect.ts';
import { expect, test } from './support/test.ts';

const period = addMonths(dayOf(new Date()).slice(0, 7), -1);

async function aPaidCompany({ hr }) {
  const company = await hr.ok('POST', '/companies', { name: 'Relatada Fictícia Ltda', taxId: aCnpj() });
  const slips = [];
  for (const salary of [1000_00, 2000_00, 4000_00])
    slips.push(aSlip(company, await aWorker(hr, company), { period, salary }));
  await publishPayroll(hr, slips);
  return company;
}

test('HR downloads a standard report, builds and schedules its own, and deletes both files', async ({
  office,
  open,
}) => {
  const company = await aPaidCompany(office);
  const colleague = await aColleague(office);
  await colleague.changeAccess({ grants: [{ role: 'RH', companyIds: [company.id] }] });
  const page = await open(office);
  await enter(page, colleague, 'rh');
  const tab = (name) => page.getByRole('tab', { name });
  async function sheetOf(name) {
    const [sheet] = Object.values(readWorkbook(await download(page, button(page, `Baixar: ${name}`))).Sheets);
    return utils.sheet_to_json(sheet, { header: 1 }).map((row) => row.filter((cell) => cell !== ''));
  }

  await page.goto('/rh/relatorios');
  await page.getByRole('link', { name: /^Folha por trabalhador/ }).click();
  await button(page, 'Gerar relatório').click();
  expect((await sheetOf('Folha por trabalhador')).at(-1)).toEqual(['Total', 7000, 0, 700, 6300]);

  await goTo(page, 'Relatórios');
  await page.getByRole('link', { name: /^Folha por trabalhador/ }).click();
  await link(page, 'Personalizar colunas').click();
  for (const name of ['Trabalhador', 'Adiantamentos', 'Descontos']) await button(page, `Retirar ${name}`).click();
  await button(page, 'Descer Competência').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Descer Competência')).toBeFocused();
  await page.getByRole('switch', { name: /^Agrupar linhas/ }).check();
  await button(page, 'Incluir filtro').click();
  const filter = page.getByRole('group', { name: 'Filtro 1' });
  await filter.getByRole('combobox', { name: 'Coluna' }).click();
  await page.getByRole('option', { name: 'Proventos' }).click();
  await field(filter, 'Valor').pressSequentially('1500,00');
  await button(page, 'Ver prévia').click();
  const preview = page.getByRole('region', { name: 'Linhas da prévia' });
  await expect(preview.getByRole('columnheader')).toHaveText([
    /Empresa/,
    /Tipo/,
    /Competência/,
    /Proventos/,
    /Líquido/,
    /./,
  ]);
  await expect(preview.getByRole('row')).toHaveText([
    /Empresa/,
    /Relatada.*6\.000,00.*5\.400,002$/,
    /^Total.*6\.000,00/,
  ]);
  await expectSoundScreen(page);

  await button(page, 'Salvar ou agendar').click();
  await field(dialog(page), 'Nome').fill('Maiores salários');
  await choose(page, 'Agendamento', 'Todo mês');
  await field(dialog(page), 'Dia do mês').fill('5');
  await confirm(page, 'Salvar');
  await expect(rowOf(page, { name: 'Maiores salários' })).toContainText(/Todo mês.*Próximo: 05\//);
  await button(page, 'Gerar: Maiores salários').click();
  expect((await sheetOf('Maiores salários')).at(-1)).toEqual(['Total', 6000, 5400, 2]);

  await page.getByRole('checkbox', { name: 'Selecionar todos os exibidos' }).check();
  await expectSoundScreen(page);
  await button(page, 'Excluir').click();
  await confirm(page, 'Excluir 2 relatórios');
  await expect(page.getByText('Nenhum relatório gerado')).toBeVisible();
  await tab('Salvos').click();
  await expect(link(page, 'Maiores salários')).toBeVisible();
});
