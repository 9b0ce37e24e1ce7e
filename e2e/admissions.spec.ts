import { formatDay } from '../src/rules/calendar.ts';
import { aPng } from '../test/attachments.ts';
import { inDays } from '../test/days.ts';
import { aKit, untilIssued } from '../test/kits.ts';
import { aCnpj, aCpf } from '../test/numbers.ts';
import { signAs, untilSealed } from '../test/signatures.ts';
import { newPassword } from './support/acts.ts';
import { aColleague } from './support/colleague.ts';
import { button, choose, confirm, dialog, field, fill, heading, link } from './support/controls.ts';
import { enter } from './support/demo.ts';
import { expectSoundScreen } from './support/inspect.ts';
import { expect, phone, test } from './support/test.ts';

async function sitDown(open, office, { address, code }) {
  const page = await open(office, phone);
  await page.goto(address);
  await fill(page, { 'Código de acesso': code });
  await button(page, 'Entrar').tap();
  return page;
}

async function answer(page, step, typed = {}, chosen = {}) {
  await expect(page.getByRole('heading', { name: step, level: 1 })).toBeVisible();
  await fill(page, typed);
  for (const [label, option] of Object.entries(chosen))
    await page.getByRole('combobox', { name: label }).selectOption({ label: option });
  await button(page, 'Salvar e continuar').tap();
}

async function photograph(page, paper, name) {
  await expect(page.getByRole('heading', { name: paper, level: 1 })).toBeVisible();
  const [camera] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Tirar foto').tap()]);
  await camera.setFiles({ name, mimeType: 'image/png', buffer: aPng(400) });
  await expect(button(page, `Remover ${name}`)).toBeVisible();
  await button(page, 'Continuar').tap();
}

async function submit(page) {
  await button(page, 'Enviar ao RH').tap();
  await confirm(page, 'Enviar ao RH');
  await expect(page.getByText('Enviado! O RH vai conferir.')).toBeVisible();
}

test('an admission goes from invitation to signed kit, with nothing typed twice', async ({ office, open }) => {
  test.slow();
  const { hr } = office;
  const company = await hr.ok('POST', '/companies', { name: 'Admite Transportes Ltda', taxId: aCnpj() });
  const [name, cpf, password] = ['Iolanda Recém Chegada', aCpf(), 'Minha-senha-1'];
  const [desk, colleague] = [await open(office), await aColleague(office)];
  const employer = await enter(desk, colleague, 'rh');
  const kit = await aKit({ ...hr, personId: (await employer.read('/me')).id }, { name: 'Motoristas' });

  await desk.goto('/rh/admission-online/nova');
  await fill(desk, { 'Nome completo': name, CPF: cpf, Cargo: 'Motorista', Admissão: formatDay(inDays(10)) });
  await fill(desk, { Salário: '2500,00' });
  await choose(desk, 'Empresa', company.name);
  for (let optional = 0; optional < 5; optional++)
    await desk
      .getByRole('button', { name: /^Não pedir/ })
      .last()
      .click();
  await choose(desk, 'Pedir outro documento', /CNH/);
  await choose(desk, 'Kit', kit.name);
  await button(desk, 'Convidar').click();
  await link(desk, 'Acompanhar a admissão').click();

  // A change of contacts stops the first link, and shows another.
  await button(desk, 'Editar convite').click();
  await fill(dialog(desk), { Celular: '11987650123' });
  await confirm(desk, 'Salvar');
  const secret = (label) => desk.getByRole('group', { name: label, exact: true }).locator('code').innerText();
  const pass = { address: await secret('Link'), code: await secret('Código de acesso') };

  const first = await sitDown(open, office, pass);
  await button(first, 'Li e aceito. Começar').tap();
  await button(first, 'Continuar preenchendo').tap();
  await expect(field(first, 'Nome completo')).toHaveValue(name);
  await expectSoundScreen(first);
  const personal = { Nascimento: '21/07/1990', 'Nome da mãe': 'Marta Chegada' };
  await answer(first, 'Dados pessoais', personal, { Sexo: 'Feminino', 'Estado civil': 'Casado(a)' });
  await answer(first, 'RG, PIS e CTPS', { RG: '12.345.678-9' });
  await expect(heading(first, 'Contato')).toBeVisible();
  await first.close();

  const page = await sitDown(open, office, pass);
  await expect(page.getByText('Marta Chegada')).toBeVisible();
  await button(page, 'Continuar preenchendo').tap();
  await answer(page, 'Contato');
  const address = {
    CEP: '13070172',
    Logradouro: 'Rua das Acácias',
    Número: '48',
    Bairro: 'Centro',
    Cidade: 'Campinas',
  };
  await answer(page, 'Endereço', address, { UF: 'SP' });
  await page.getByRole('combobox', { name: 'Banco' }).fill('nu');
  await page.getByRole('option', { name: 'Nubank' }).tap();
  await answer(page, 'Conta e Pix', { Agência: '0001', Conta: '7654321-0' }, { 'Tipo de conta': 'Conta corrente' });
  await answer(page, 'Autodeclaração');
  await photograph(page, 'Documento de identidade', 'rg.png');
  await photograph(page, 'Comprovante de residência', 'cortada.png');
  await photograph(page, 'Carteira de motorista (CNH)', 'cnh.png');
  await submit(page);
  await expectSoundScreen(page);

  await desk.reload();
  await button(desk, 'Devolver: Comprovante de residência').click();
  await fill(dialog(desk), { Motivo: 'A foto está cortada.' });
  await confirm(desk, 'Devolver');

  await page.reload();
  await button(page, 'Corrigir').tap();
  await expect(page.getByText('A foto está cortada.')).toBeVisible();
  await button(page, 'Remover cortada.png').tap();
  await expect(button(page, 'Remover cortada.png')).toBeHidden();
  await photograph(page, 'Comprovante de residência', 'inteira.png');
  await submit(page);

  await desk.reload();
  await expect(desk.getByText('inteira.png')).toBeVisible();
  await button(desk, 'Aceitar os restantes').click();
  await confirm(desk, 'Aceitar 8 itens');
  await button(desk, 'Aprovar admissão').click();
  await dialog(desk)
    .getByLabel(/^Validade/)
    .fill(formatDay(inDays(900)));
  await expectSoundScreen(desk);
  await confirm(desk, 'Aprovar admissão');
  const { workerId, kitIssueId } = await hr.read(`/admissions/${desk.url().split('/').at(-1)}`);
  await untilIssued(hr, kitIssueId);

  await page.reload();
  await fill(page, newPassword(password));
  await button(page, 'Criar senha e entrar').tap();
  await button(page, 'Li e aceito').tap();
  await link(page, 'Assinar 1 documento').tap();
  await page.getByRole('button', { name: /fim do documento/i }).press('Enter');
  await expect(page.getByText('já pode assinar')).toBeVisible();
  await button(page, 'Assinar').tap();
  await dialog(page).getByLabel('Li e aceito').check();
  await fill(dialog(page), { 'Sua senha': password });
  await confirm(page, 'Confirmar assinatura');
  await expect(page.getByText('Você assinou este documento')).toBeVisible();
  const requestId = page.url().split('/').at(-1);
  await signAs(employer, requestId, { secret: colleague.password });
  expect(await untilSealed(hr, requestId)).toMatchObject({ state: 'approved', seal: 'sealed' });

  await link(desk, 'Abrir o cadastro').click();
  await expect(desk.getByText('Rua das Acácias')).toBeVisible();
  expect(await hr.read(`/workers/${workerId}`)).toMatchObject({
    ...{ name, cpf, birthDate: '1990-07-21', motherName: 'Marta Chegada', maritalStatus: 'married', zip: '13070172' },
    contracts: [{ position: 'Motorista', salary: 250_000, admissionDate: inDays(10), bankNumber: '260' }],
  });
});

test("the demo's sign-in page leads to a hire's admission", async ({ demo, open }) => {
  const page = await open(demo, phone);
  await page.goto('/login');
  await page.getByRole('link', { name: /Pessoa em admissão/ }).tap();
  await expect(heading(page, 'Digite o código de acesso')).toBeVisible();
  await button(page, 'Entrar').tap();
  await expect(heading(page, 'Boas-vindas, Heloísa!')).toBeVisible();
  await expectSoundScreen(page);
});
