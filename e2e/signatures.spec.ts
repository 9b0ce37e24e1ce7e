import { PDFDocument } from '@cantoo/pdf-lib';
import { aDocument } from '../test/documents.ts';
import { aCpf } from '../test/numbers.ts';
import { hasSealTools, signaturesIn, visibleText } from '../test/pdf-tools.ts';
import { signAs, signersOf } from '../test/signatures.ts';
import { drop } from './support/acts.ts';
import { button, choose, confirm, dialog, download, field, fill, heading } from './support/controls.ts';
import { enter } from './support/demo.ts';
import { expectSoundScreen } from './support/inspect.ts';
import { aSettledUser, aSettledWorker, codeSentTo, messageTo } from './support/people.ts';
import { expect, phone, test } from './support/test.ts';

const title = 'Contrato de trabalho a três';
const pagesOf = (page) => page.getByRole('region', { name: `Texto de ${title}` });
const wasRead = (page) => page.getByText('Você chegou ao fim do documento');

async function aContract() {
  const pdf = await PDFDocument.create();
  for (const clause of [1, 2, 3]) pdf.addPage().drawText(`Cláusula ${clause}`, { x: 60, y: 760, size: 18 });
  return { name: 'contrato.pdf', mimeType: 'application/pdf', buffer: Buffer.from(await pdf.save()) };
}

/** Repeats `move`, as a reader would, until the end is recorded. */
async function readBy(page, move) {
  await expect(pagesOf(page).getByText('Cláusula 1')).toBeAttached();
  await expect(button(page, 'Assinar')).toBeDisabled();
  await expect(async () => {
    await move();
    await expect(wasRead(page)).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0] });
}

const scrollDown = (page) => () =>
  pagesOf(page).evaluate((desk) => {
    desk.scrollIntoView({ block: 'center' });
    desk.scrollBy(0, desk.clientHeight);
  });

async function tabTo(page, control) {
  await expect(async () => {
    await page.keyboard.press('Tab');
    expect(await control.evaluate((element) => element === document.activeElement)).toBe(true);
  }).toPass({ intervals: [0] });
}

async function acceptAndSign(page, proof) {
  await field(dialog(page), 'Li e aceito').check();
  await fill(dialog(page), proof);
  await confirm(page, 'Confirmar assinatura');
}

test('a worker, an outsider and HR sign a contract, and its sealed PDF is accepted', async ({ demo, open }) => {
  const worker = await aSettledWorker(demo, { name: 'Zuleica Assina Contrato' });
  const hr = await aSettledUser(demo, ['RH']);
  const witness = { name: 'Olga Łukasiewicz de Fora', cpf: aCpf(), email: `olga.${worker.cpf}@example.com` };

  const desk = await open(demo);
  await enter(desk, hr);
  await desk.goto(`/rh/documentos/novo?workerId=${worker.id}`);
  await fill(desk, { Título: title });
  await choose(desk, 'Tipo', 'Contrato de trabalho');
  await desk.getByRole('radio', { name: 'Assinatura' }).check();
  const signer = (number) => desk.getByRole('group', { name: `Signatário ${number}` });
  await signer(1).getByRole('combobox', { name: 'Pessoa' }).fill(hr.name);
  await desk.getByRole('option', { name: `${hr.cpf.slice(3, 6)}.${hr.cpf.slice(6, 9)}` }).click();
  await button(desk, 'Adicionar signatário').click();
  await signer(2).getByLabel('Quem').selectOption('Pessoa de fora');
  await fill(signer(2), { 'Nome completo': witness.name, CPF: witness.cpf, 'E-mail': witness.email });
  await Promise.all([
    desk.waitForResponse('**/me/attachments'),
    desk
      .locator('input[type=file]')
      .first()
      .setInputFiles(await aContract()),
  ]);
  let address;
  const accessCode = await messageTo(demo, witness.email, /\b[A-Z2-9]{4}-[A-Z2-9]{4}-[A-Z2-9]{4}\b/, async () => {
    address = await messageTo(demo, witness.email, /\/signature\/\S+/, () => button(desk, 'Enviar').click());
  });

  await test.step('the worker, by keyboard alone', async () => {
    const page = await open(demo);
    const { keyboard } = page;
    await enter(page, worker);
    await page.goto('/trabalhador/assinante-requerido');
    await tabTo(page, page.getByRole('link', { name: title }));
    await keyboard.press('Enter');
    await tabTo(page, pagesOf(page));
    await readBy(page, () => keyboard.press('PageDown'));
    await tabTo(page, button(page, 'Assinar'));
    await keyboard.press('Enter');
    await tabTo(page, field(dialog(page), 'Li e aceito'));
    await keyboard.press('Space');
    await tabTo(page, field(dialog(page), 'Sua senha'));
    await keyboard.type(worker.password);
    await keyboard.press('Enter');
    await expect(page.getByText('Você assinou este documento')).toBeVisible();
  });

  const guest = await open(demo, phone);
  await guest.goto(address);
  await fill(guest, { 'Código de acesso': accessCode });
  await button(guest, 'Entrar').tap();
  await button(guest, 'Li e estou ciente').tap();
  await guest.getByRole('link', { name: title }).tap();
  await expect(heading(guest, title)).toBeVisible();
  await guest.reload();
  await readBy(guest, scrollDown(guest));
  await button(guest, 'Assinar').tap();
  const code = await codeSentTo(demo, witness.email, () => guest.getByRole('button', { name: 'Enviar código' }).tap());
  await expectSoundScreen(guest);
  await acceptAndSign(guest, { 'Código por e-mail': code });
  await expect(guest.getByText('Assinatura avançada')).toBeVisible();

  await desk.goto('/rh/assinaturas');
  await desk.getByRole('link', { name: title }).click();
  await readBy(desk, scrollDown(desk));
  await button(desk, 'Assinar').click();
  await acceptAndSign(desk, { 'Sua senha': hr.password });
  await expect(desk.getByText('Assinado por todos e selado')).toBeVisible();

  await guest.reload();
  const sealed = await download(guest, button(guest, 'Baixar via selada'));
  if (hasSealTools) {
    expect(signaturesIn(sealed)).toMatch(/Total document signed.*Signature is Valid/s);
    for (const { name } of [worker, hr, witness]) expect(visibleText(sealed)).toContain(name);
  }
  await guest.goto('/verificar');
  await drop(guest, 'contrato.pdf', sealed);
  await expect(guest.getByText('Documento autêntico')).toBeVisible();
});

test('a worker sends a document back, and HR records the refusal before two witnesses', async ({ demo, open }) => {
  const worker = await aSettledWorker(demo, { name: 'Valdemar Devolve Advertência' });
  const hr = await aSettledUser(demo, ['RH']);
  const desk = await open(demo);
  const client = await enter(desk, hr, 'rh');
  const signers = signersOf([{ personId: hr.id }]);
  await aDocument(client, worker, { title: 'Advertência por atraso', mode: 'sign', signers });
  const [{ id }] = (await client.read('/me/signings')).items;
  await signAs(client, id, { secret: hr.password });

  const page = await open(demo, phone);
  const reason = 'Eu estava de folga nesse dia.';
  await enter(page, worker);
  await page.goto(`/trabalhador/assinante-requerido/${id}`);
  await button(page, 'Devolver sem assinar').tap();
  await fill(dialog(page), { Motivo: reason });
  await confirm(page, 'Devolver sem assinar');
  await expect(page.getByText('Devolvido para revisão')).toBeVisible();

  await desk.goto(`/rh/assinaturas/${id}`);
  await expect(desk.getByText(reason)).toBeVisible();
  await button(desk, 'Registrar recusa').click();
  await fill(dialog(desk), {
    'Nome da testemunha 1': 'Tereza Primeira Testemunha',
    'CPF da testemunha 1': aCpf(),
    'Nome da testemunha 2': 'Tadeu Segunda Testemunha',
    'CPF da testemunha 2': aCpf(),
    'Quando, onde e como foi': 'Ouviu a leitura na sala do RH e não quis assinar.',
  });
  await confirm(desk, 'Registrar recusa');
  await expect(desk.getByText('Concluído e selado com a recusa do trabalhador')).toBeVisible();
  await expectSoundScreen(desk);
  const sealed = await download(desk, button(desk, 'Baixar via selada'));
  if (hasSealTools) expect(visibleText(sealed)).toMatch(/Recusou-se a assinar.*Tereza Primeira/s);
});
