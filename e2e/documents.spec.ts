import { aPdf, aPng } from '../test/attachments.ts';
import { button, choose, confirm, dialog, fill, rowOf } from './support/controls.ts';
import { accountOf, enter } from './support/demo.ts';
import { expectSoundScreen } from './support/inspect.ts';
import { aSettledWorker } from './support/people.ts';
import { expect, phone, test } from './support/test.ts';

async function attach(page, name, buffer) {
  const input = page.locator('input[type=file]').last();
  await input.setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
  await expect(page.getByRole('button', { name: new RegExp(`^Remover.*${name}`) })).toBeVisible();
}

test("a document acknowledged and a paper handed in, on a phone, are both in the worker's file", async ({
  demo,
  open,
}) => {
  const worker = await aSettledWorker(demo, { name: 'Dalva Entrega Papéis' });
  const [rules, paper] = [{ name: 'Política de crachás' }, { name: 'Comprovante de residência' }];
  const [desk, page] = [await open(demo), await open(demo, phone)];
  await enter(desk, accountOf(demo, 'RH'));
  await enter(page, worker);
  const file = `/rh/employeeDocs?workerId=${worker.id}`;

  await desk.goto('/rh/documentos/novo');
  await fill(desk, { Título: rules.name });
  await choose(desk, /^Tipo/, 'Regulamento ou política interna');
  await attach(desk, 'politica.pdf', await aPdf());
  await desk.getByRole('radio', { name: 'Ciência' }).check();
  const recipients = desk.getByRole('combobox', { name: 'Destinatários' });
  await recipients.click();
  await expect(desk.getByRole('option').first()).toBeVisible();
  await expectSoundScreen(desk);
  await recipients.fill(worker.name);
  await desk.getByRole('option', { name: worker.name }).click();
  await recipients.blur();
  await button(desk, 'Enviar').click();
  await expect(desk.getByText('Aguarda ciência')).toBeVisible();

  await page.goto('/trabalhador/documentos/recebido');
  await page.getByRole('link', { name: rules.name }).tap();
  await expect(button(page, 'Estou ciente')).toBeDisabled();
  await expect(page.getByRole('region', { name: 'politica.pdf' }).locator('canvas')).toBeVisible();
  await page.getByRole('region', { name: 'politica.pdf' }).getByRole('button').last().scrollIntoViewIfNeeded();
  await page.getByRole('checkbox').check();
  await button(page, 'Estou ciente').tap();
  await expect(page.getByText('Você deu ciência em')).toBeVisible();

  await desk.goto(file);
  await button(desk, 'Pedir documento').click();
  await expect(dialog(desk).getByText(worker.name)).toBeVisible();
  await dialog(desk).getByRole('combobox', { name: 'Tipo de documento' }).click();
  await desk.getByRole('listbox').getByRole('option', paper).click();
  await confirm(desk, 'Pedir documento');
  await rowOf(desk, paper).getByRole('link').click();
  await expect(desk.getByText('O trabalhador ainda não enviou nenhum arquivo.')).toBeVisible();

  await page.goto('/trabalhador/mymodel/pendingDocument');
  await page.getByRole('link', { name: paper.name }).tap();
  await attach(page, 'cortada.png', aPng(400));
  await button(page, 'Enviar documento').tap();
  await expect(page.getByText('Em conferência')).toBeVisible();

  const review = desk.url();
  await desk.reload();
  await button(desk, 'Devolver').click();
  await fill(dialog(desk), { Motivo: 'A foto cortou a data.' });
  await confirm(desk, 'Devolver');

  await page.reload();
  await expect(page.getByText('Devolvido: corrija e envie de novo')).toBeVisible();
  await page.getByRole('button', { name: /^Remover.*cortada/ }).tap();
  await attach(page, 'inteira.png', aPng(400));
  await button(page, 'Enviar de novo').tap();
  await expect(page.getByText('Em conferência')).toBeVisible();

  await desk.goto(review);
  await expect(desk.getByRole('img', { name: 'inteira.png' })).toBeVisible();
  await button(desk, 'Aprovar').click();
  await confirm(desk, 'Aprovar');

  await desk.goto(file);
  await expect(rowOf(desk, rules)).toContainText('Ciente');
  await expect(rowOf(desk, paper)).toContainText('Arquivado');
});
