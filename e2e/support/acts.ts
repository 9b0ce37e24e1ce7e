import { expect } from '@playwright/test';
import { button, confirm, fill, heading, link, menuItem, rowOf } from './controls.ts';

/** Asks for an address, and signs in on the way there. */
export async function signIn(page, address, { login, password }) {
  await page.goto(address);
  await fill(page, { 'CPF, e-mail ou celular': login, Senha: password });
  await button(page, 'Entrar').click();
  await expect(page).not.toHaveURL(/\/login/);
}

export const newPassword = (password) => ({ 'Nova senha': password, 'Repita a senha': password });

export async function goTo(page, place) {
  await link(page.getByRole('navigation', { name: 'Menu principal' }), place).click();
  await expect(page.getByRole('heading', { name: place, exact: true, level: 1 })).toBeVisible();
}

export async function openRow(page, place, worker) {
  await goTo(page, place);
  await rowOf(page, worker).getByRole('link').click();
  await expect(heading(page, worker.name)).toBeVisible();
}

export async function actOnRow(page, worker, act) {
  await rowOf(page, worker)
    .getByRole('button', { name: `Ações para ${worker.name}` })
    .click();
  await menuItem(page, act).click();
}

export function drop(page, name, content) {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  return page.getByLabel(/^Solte aqui/).setInputFiles(file);
}

export async function sendFile(page, name, content) {
  await goTo(page, 'Importações');
  await drop(page, name, content);
}

export async function publishPayslips(page, count) {
  await button(page, count === 1 ? 'Publicar 1 holerite' : `Publicar ${count} holerites`).click();
  await confirm(page, 'Publicar agora');
  await expect(heading(page, count === 1 ? '1 holerite publicado' : `${count} holerites publicados`)).toBeVisible();
}
