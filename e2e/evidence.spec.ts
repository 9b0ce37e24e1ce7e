import { zipSync } from 'fflate';
import { unzip } from '../test/archives.ts';
import { drop } from './support/acts.ts';
import { button, download } from './support/controls.ts';
import { accountOf, enter } from './support/demo.ts';
import { expectSoundScreen } from './support/inspect.ts';
import { desktop, expect, phone, test } from './support/test.ts';

test("HR makes a worker's bundle, and a stranger checks it and an altered copy", async ({ demo, open }) => {
  const page = await open(demo, desktop);
  const hr = await enter(page, accountOf(demo, 'RH'));
  const { name, login } = accountOf(demo, 'EMPREGADO');
  const [worker] = (await hr.read(`/workers?search=${login}`)).items;

  await page.goto(`/rh/dossies?workerId=${worker.id}`);
  await button(page, 'Gerar dossiê').click();
  const made = page.getByRole('row').filter({ hasText: `${name} · todo o período` });
  await expect(button(made, 'Baixar')).toBeVisible({ timeout: 120_000 });
  const bundle = await download(page, button(made, 'Baixar'));

  const stranger = await open(demo, phone);
  await stranger.goto('/verificar');
  await drop(stranger, 'dossie.zip', bundle);
  await expect(stranger.getByText('Dossiê autêntico')).toBeVisible();
  await expectSoundScreen(stranger);

  const files = unzip(bundle);
  const payslip = Object.keys(files).find((path) => /^holerite\/.*\.pdf$/.test(path));
  files[payslip][200] ^= 1;
  await button(stranger, 'Fazer outra verificação').click();
  await drop(stranger, 'alterado.zip', zipSync(files));
  await expect(stranger.getByText('O arquivo não confere')).toBeVisible();
  await expect(stranger.getByRole('listitem')).toHaveText([`Arquivo alterado: ${payslip}`]);
  await expectSoundScreen(stranger);
});
