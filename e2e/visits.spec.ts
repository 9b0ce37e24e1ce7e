import { tableOfArea } from '../src/app/web/areas/tables.ts';
import { areaOfRole } from '../src/platform/shared/roles.ts';
import { button, dialog, heading, link } from './support/controls.ts';
import { accountOf, clientOf, enter } from './support/demo.ts';
import { expectSoundScreen, untilLoaded } from './support/inspect.ts';
import { desktop, expect, phone, test } from './support/test.ts';
import { walk } from './support/walk.ts';

const banner = (page) => page.getByRole('region', { name: 'Visita em andamento' });

async function viewAs(admin, { role, name }) {
  const [{ id }] = (await admin.read(`/logins?search=${encodeURIComponent(name)}`)).items;
  await admin.ok('POST', `/logins/${id}/visit`, { role, reason: 'Conferência pedida pelo cliente' });
}

async function expectEnded(page, ownArea) {
  await expect(dialog(page)).toContainText('A visita terminou');
  await expect(page).toHaveURL(ownArea);
  await expect(banner(page)).toHaveCount(0);
}

for (const [role, device] of Object.entries({ EMPREGADO: phone, RH: desktop })) {
  const { area, routes } = tableOfArea[areaOfRole[role]];

  test(`viewing /${area} as someone bears the banner, writes nothing and offers nothing personal`, async ({
    demo,
    open,
  }) => {
    const [visitor, host] = [accountOf(demo, 'ADMIN'), accountOf(demo, role)];
    const page = await open(demo, device);
    const admin = await enter(page, visitor, 'admin');
    await viewAs(admin, host);
    const held = (await admin.read('/me')).profiles[0].permissions;
    const isOpen = ({ inPerson, permission = [] }) => !inPerson && [permission].flat().every((id) => held.includes(id));
    const closed = routes.filter((route) => !isOpen(route)).map(({ path }) => `/${area}/${path}`);
    expect(closed).toContain(`/${area}/minha-conta`);

    await walk(page, area, routes.filter(isOpen), async (_, address, go) => {
      await go(page, address);
      await untilLoaded(page);
      await expect(banner(page)).toContainText(`${visitor.name} vê como ${host.name}`);
      const links = await page.getByRole('link').evaluateAll((all) => all.map(({ pathname }) => pathname));
      expect(links.filter((to) => closed.includes(to))).toEqual([]);
      await expect(page.getByRole('button', { name: /^(Concordo|Marcar|Publicar|Editar|Enviar|Lembrar)/ })).toHaveCount(
        0,
      );
    });

    await expect(banner(page)).toContainText(`${host.customer} · Somente leitura · Restam`);
    await expectSoundScreen(page);
    await button(page, 'Ajuda').click();
    await expect(link(dialog(page), 'Política de privacidade')).toBeVisible();
    await expect(button(page, 'Avaliar o Crachá')).toHaveCount(0);
    await button(page, `Conta de ${host.name}`).click();
    await expect(button(page, 'Sair')).toBeVisible();
    await expect(link(page, 'Minha conta')).toHaveCount(0);
    await page.goto(`/${area}/minha-conta`);
    await expect(page.getByText('Esta tela é pessoal')).toBeVisible();

    await button(page, 'Encerrar visita').click();
    await expect(heading(page, `Olá, ${visitor.name.split(' ')[0]}`)).toBeVisible();
    await expect(page).toHaveURL('/admin/inicio');
    await expect(banner(page)).toHaveCount(0);
  });
}

test('a support visit shows in every tab, and ends when its token is revoked', async ({ demo, open }) => {
  const hr = await clientOf(demo, accountOf(demo, 'RH'), 'rh');
  const { id, token } = await hr.ok('POST', '/support-grants', { reason: 'Dúvida sobre uma importação' });
  const refusals = ['403 /api/v1/companies', '403 /api/v1/me/notifications'];
  const page = await open(demo, { ...desktop, refusals });
  const support = await enter(page, accountOf(demo, 'SUPORTE'), 'suporte');
  const otherTab = await page.context().newPage();
  await otherTab.goto('/suporte');
  await untilLoaded(otherTab);

  await support.ok('POST', '/support-visits', { token });
  await page.goto('/rh');
  await expect(banner(page)).toContainText('Acesso limitado');
  await expect(banner(otherTab)).toContainText(accountOf(demo, 'SUPORTE').name);
  for (const tab of [page, otherTab]) await untilLoaded(tab);
  await expect(page.getByRole('img', { name: /^Gráfico de/ }).first()).toBeVisible();
  await button(otherTab, 'Encerrar visita').click();
  await expect(page).toHaveURL('/suporte');
  await otherTab.close();

  await support.ok('POST', '/support-visits', { token });
  await page.goto('/rh');
  await untilLoaded(page);
  await hr.ok('POST', `/support-grants/${id}/revocation`);
  await link(page.getByRole('navigation'), 'Empresas').click();
  await expectEnded(page, '/suporte');
  await page.reload();
  await untilLoaded(page);
  await expect(dialog(page)).toHaveCount(0);
});

test('a visit ends by itself when its time is up', async ({ demo, open }) => {
  const page = await open(demo);
  await viewAs(await enter(page, accountOf(demo, 'ADMIN'), 'admin'), accountOf(demo, 'EMPREGADO'));
  await page.clock.install();
  await page.goto('/trabalhador/recibos');
  await untilLoaded(page);

  await page.clock.fastForward('31:00');

  await expectEnded(page, '/admin/inicio');
});
