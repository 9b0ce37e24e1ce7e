import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';

const byRole = (role) => (within, name) => within.getByRole(role, { name, exact: true });

export const button = byRole('button');
export const link = byRole('link');
export const heading = byRole('heading');
export const menuItem = byRole('menuitem');
export const dialog = (page) => page.getByRole('dialog');
export const rowOf = (page, { name }) => page.getByRole('row').filter({ hasText: name });

/** The label of a required field ends in an asterisk. */
export const field = (within, label) => within.getByLabel(new RegExp(`^${label}( \\*)?$`)).filter({ visible: true });

export async function fill(within, values) {
  for (const [label, value] of Object.entries(values)) await field(within, label).fill(value);
}

export async function choose(page, label, option) {
  await page.getByRole('combobox', { name: label }).click();
  await page.getByRole('option', { name: option }).click();
}

/** Presses a button of the open dialog, which must then close. */
export async function confirm(page, label) {
  await button(dialog(page), label).click();
  await expect(button(dialog(page), label)).toBeHidden();
}

export async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFile(await file.path());
}
