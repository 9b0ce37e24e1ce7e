import { aPdf } from '../test/attachments.ts';
import { aCnpj } from '../test/numbers.ts';
import { wordsOn } from '../test/templates.ts';
import { aWorker } from '../test/workers.ts';
import { button, choose, confirm, dialog, field, fill, menuItem, rowOf } from './support/controls.ts';
import { enter } from './support/demo.ts';
import { expectSoundScreen } from './support/inspect.ts';
import { expect, test } from './support/test.ts';

async function pick(page, box, typed, name = typed) {
  await box.fill(typed);
  await page.getByRole('option', { name }).click();
}

const insert = (page, name) => pick(page, page.getByRole('combobox', { name: 'Inserir campo' }), name);

async function save(page, name) {
  await fill(page, { Nome: name });
  await choose(page, 'Tipo de documento', 'Contrato de trabalho');
  await button(page, 'Salvar').click();
  await expect(rowOf(page, { name })).toBeVisible();
}

test('HR makes two templates and issues them; one document stops for a value, and goes once the record has it', async ({
  office,
  open,
}) => {
  const page = await open(office);
  const hr = await enter(page, { ...office.founder, login: office.founder.cpf }, 'rh');
  const company = await hr.ok('POST', '/companies', { name: 'Olaria Fictícia Ltda', taxId: aCnpj() });
  const [complete, lacking] = [await aWorker(hr, company, { cbo: '414105' }), await aWorker(hr, company)];

  await test.step('a written template, previewed', async () => {
    await page.goto('/rh/modelos/novo');
    const editor = page.getByRole('textbox', { name: 'Texto do documento' });
    await editor.click();
    for (const [words, name] of Object.entries({ 'Eu, ': 'Nome do trabalhador', ', CBO ': 'CBO' })) {
      await page.keyboard.type(words);
      await insert(page, name);
      await expect(editor).toBeFocused();
    }
    await button(page, 'Ver prévia').click();
    await pick(page, dialog(page).getByRole('combobox'), lacking.cpf, lacking.name);
    await expect(dialog(page)).toContainText('Falta preencher:CBO');
    await expect(dialog(page)).toContainText(lacking.name);
    await button(dialog(page), 'Fechar').click();
    await save(page, 'Declaração de função');
  });

  await test.step('a field placed on a PDF', async () => {
    await page.goto('/rh/modelos/novo');
    await page.getByText('PDF pronto').click();
    const file = { name: 'ficha.pdf', mimeType: 'application/pdf', buffer: await aPdf('Ficha') };
    await page.locator('input[type=file]').setInputFiles(file);
    await insert(page, 'Matrícula');
    await expect(button(page, 'Matrícula')).toBeFocused();
    await page.keyboard.press('Alt+ArrowDown');
    await expect(page.getByText('Matrícula: a 21 mm da esquerda e 33 mm do topo')).toBeVisible();
    await save(page, 'Ficha do crachá');
  });

  const { items } = await hr.read('/kit-templates');
  const templates = ['Declaração de função', 'Ficha do crachá'].map((wanted) => ({
    templateId: items.find(({ name }) => name === wanted).id,
    mode: 'read',
  }));
  const kit = await hr.ok('POST', '/kits', { name: 'Crachá', category: 'other', companyId: company.id, templates });
  await page.goto(`/rh/mymodel/emitir?kitId=${kit.id}`);
  for (const { cpf, name } of [complete, lacking])
    await pick(page, field(page, 'Destinatários').and(page.locator('input')), cpf, name);
  await page.keyboard.press('Escape');
  await button(page, 'Conferir').click();
  await expect(rowOf(dialog(page), lacking)).toContainText('Falta no cadastro: CBO.');
  await confirm(page, 'Emitir para 2 trabalhadores');

  const declaration = rowOf(page, lacking).filter({ hasText: 'Declaração de função' });
  await expect(declaration).toContainText('ParadoFalta no cadastro: CBO.');
  await expect(page.getByRole('row').filter({ hasText: 'Aguardando' })).toHaveCount(3);
  await expectSoundScreen(page);
  await declaration.getByRole('button').click();
  await menuItem(page, 'Abrir cadastro').click();
  await button(page, 'Editar contrato').click();
  await fill(dialog(page), { CBO: '782510' });
  await confirm(page, 'Salvar');
  await page.goBack();
  await button(page, 'Tentar todos de novo').click();
  await expect(declaration).toContainText('Aguardando');

  const issued = (await hr.read(`/worker-documents?workerId=${lacking.id}`)).items;
  const printed = [];
  for (const { id } of issued) printed.push(...wordsOn((await hr.get(`/worker-documents/${id}/pdf`)).body));
  expect(printed.map(({ text }) => text)).toEqual(expect.arrayContaining(['782510', lacking.registration]));
});
