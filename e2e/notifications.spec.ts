import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, devices } from '@playwright/test';
import { tableOfArea } from '../src/app/web/areas/tables.ts';
import { aMailServer } from '../test/mail-server.ts';
import { aPayslip } from '../test/payroll.ts';
import { aPushService } from '../test/push-service.ts';
import { setUpStore } from '../test/setup.ts';
import { anSmsGateway } from '../test/sms-gateway.ts';
import { aWorker } from '../test/workers.ts';
import { signIn } from './support/acts.ts';
import { findChromium } from './support/chromium.ts';
import { aColleague } from './support/colleague.ts';
import { button, dialog, heading, link } from './support/controls.ts';
import { enter } from './support/demo.ts';
import { expectSoundScreen, untilLoaded } from './support/inspect.ts';
import { settle } from './support/people.ts';
import { withPortal } from './support/portal.ts';
import { desktop, expect, phone, test } from './support/test.ts';

test.use({ launchOptions: findChromium({ whole: true }) });

const row = (page, name) => page.getByRole('group', { name, exact: true });
const avatar = (page) => page.getByRole('button', { name: /^Conta de/ });
const untilControlled = (page) =>
  expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);

async function aWorkerWithLogin(portal, { hr, company }, details) {
  const worker = await aWorker(hr, company, details);
  const { password } = await hr.ok('POST', `/workers/${worker.id}/temporary-password`);
  return settle(portal, { ...worker, login: worker.cpf, password });
}

/** Runs in the page. A browser subscribes at its maker's servers, which no test calls: this hands out the mock's devices. */
function subscribeWithin(subscriptions) {
  const current = () => {
    const kept = JSON.parse(localStorage.getItem('test.subscription'));
    if (!kept) return null;
    const subscription = subscriptions[kept.at];
    return {
      endpoint: subscription.endpoint,
      options: { applicationServerKey: new Uint8Array(kept.key).buffer },
      toJSON: () => subscription,
      unsubscribe: async () => localStorage.removeItem('test.subscription'),
    };
  };
  PushManager.prototype.getSubscription = async () => current();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    const at = Number(localStorage.getItem('test.taken'));
    localStorage.setItem('test.taken', at + 1);
    localStorage.setItem('test.subscription', JSON.stringify({ at, key: [...applicationServerKey] }));
    return current();
  };
}

/** Hands the service worker a message, as the browser would on hearing from its push service. */
async function deliver(page, message) {
  const devtools = await page.context().newCDPSession(page);
  const found = new Promise((done) =>
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => first && done(first)),
  );
  await devtools.send('ServiceWorker.enable');
  const { registrationId } = await found;
  const { origin } = new URL(page.url());
  await devtools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data: JSON.stringify(message) });
}

const shownBy = (page) =>
  page.evaluate(async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, data }) => [title, data]),
  );

test('a worker trades e-mail for push and a text message, on a phone that a colleague then uses', async ({ open }) => {
  const [mail, sms, pushService] = [await aMailServer(), await anSmsGateway(), await aPushService()];
  const settings = { SMTP_URL: mail.url, SMS_URL: sms.url, WEB_PUSH: 'true', WEB_PUSH_SERVICES: pushService.url };
  const journey = withPortal({ settings }, async (portal) => {
    const office = await setUpStore(portal);
    const cellPhone = '+5511944123456';
    const [ana, rui] = [await aWorkerWithLogin(portal, office, { cellPhone }), await aWorkerWithLogin(portal, office)];
    const [device, renewed] = [pushService.aDevice(), pushService.aDevice()];
    const page = await open(portal, { ...phone, serviceWorkers: 'allow', permissions: ['notifications'] });
    await page.addInitScript(subscribeWithin, [device.subscription, renewed.subscription]);
    const documents = (channel) => row(page, 'Holerites e documentos').getByRole('checkbox', { name: channel });
    const anasDevices = async () => (await ana.client.read('/me/push-subscriptions')).total;

    await signIn(page, '/trabalhador/notificacoes', ana);
    await link(page, 'Preferências').click();
    await button(page, 'Ativar').click();
    await expect(documents('Aparelho')).toBeChecked();
    await documents('E-mail').uncheck();
    await documents('SMS').check();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await expect(row(page, 'Segurança').getByRole('checkbox', { name: 'E-mail' })).toBeDisabled();
    await expectSoundScreen(page);

    await aPayslip(office.hr, office.company, rui);
    const payslip = await aPayslip(office.hr, office.company, ana);
    await expect
      .poll(() => [device.received.length, sms.to(cellPhone).length, mail.to(rui.email).length])
      .toEqual([1, 1, 1]);
    expect(mail.to(ana.email)).toEqual([]);
    await deliver(page, device.received[0]);
    await expect
      .poll(() => shownBy(page))
      .toEqual([['Novo documento para você', `/trabalhador/visualiza-recibo/${payslip.id}`]]);
    await expect(
      page
        .getByRole('banner')
        .getByLabel(/1 não lida/)
        .or(page.getByRole('banner').getByText('1 não lida')),
    ).toBeAttached();

    await avatar(page).click();
    await button(dialog(page), 'Sair').click();
    await expect.poll(anasDevices).toBe(0);
    await expect.poll(() => shownBy(page)).toEqual([]);
    await signIn(page, '/trabalhador/notificacoes/preferencias', ana);
    await expect(row(page, 'Este aparelho')).toContainText('Ativado');
    await button(page, 'Testar').click();
    await expect.poll(() => renewed.received.length).toBe(1);

    // Her session is left to run out, and he signs in.
    await page.context().clearCookies();
    await signIn(page, '/trabalhador/notificacoes/preferencias', rui);
    await expect(row(page, 'Este aparelho')).toContainText('Desativado');
    await expect.poll(() => page.evaluate(() => localStorage.getItem('test.subscription'))).toBeNull();

    const desk = await open(portal, { ...desktop, colorScheme: 'dark' });
    await signIn(desk, '/rh/minha-conta', await aColleague({ ...portal, ...office }));
    await link(desk, 'Escolher o que receber').click();
    await expect(desk.getByText('1 foi enviado nos últimos 30 dias.')).toBeVisible();
    await desk.getByRole('radio', { name: 'Ninguém' }).check();
    await button(desk, 'Salvar').click();
    await expect
      .poll(async () => (await ana.client.read('/me/notification-preferences')).channels.sms.state)
      .toBe('not-allowed');
    await expectSoundScreen(desk);
    for (const one of [page, desk]) await one.close();
  });
  await journey.finally(() => Promise.all([mail.close(), sms.close(), pushService.close()]));
});

/** Makes the served files those of another build, which no longer has the chunks that match. */
async function release(webDir, dropped) {
  const edit = async (name, change) =>
    writeFile(join(webDir, name), change(await readFile(join(webDir, name), 'utf8')));
  await edit('service-worker.js', (code) => code.replace(/(version:\s*.)[\da-f]{12}/, '$1next'));
  await edit('index.html', (page) => page.replace('src="/assets/', 'src="/assets/./'));
  const assets = join(webDir, 'assets');
  for (const name of await readdir(assets)) if (dropped.test(name)) await rm(join(assets, name));
}

/** Ends when the new build's service worker controls the page, which is left idle meanwhile. */
async function untilTakenOver(page) {
  await untilLoaded(page);
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const earlier = serviceWorker.controller;
    await (await serviceWorker.ready).update();
    Object.assign(window, {
      isTakenOver: () => serviceWorker.controller !== earlier && serviceWorker.controller.state,
    });
  });
  await expect.poll(() => page.evaluate(() => window.isTakenOver())).toBe('activated');
}

test('the app installs, opens offline, and carries an open page through a release', async ({ open }) => {
  const webDir = await mkdtemp(join(tmpdir(), 'cracha-web-'));
  await cp(process.env.CRACHA_WEB_DIR ?? 'dist/web', webDir, { recursive: true });
  const journey = withPortal({ settings: { CRACHA_WEB_DIR: webDir } }, async (portal) => {
    const worker = await aWorkerWithLogin(portal, await setUpStore(portal));

    const iPhone = await open(portal, { ...phone, userAgent: devices['iPhone 15'].userAgent });
    await signIn(iPhone, '/trabalhador/inicio', worker);
    await expect(button(iPhone, 'Instalar')).toBeVisible();
    await expectSoundScreen(iPhone);
    await button(iPhone, 'Dispensar').click();
    await iPhone.reload();
    await untilLoaded(iPhone);
    await expect(button(iPhone, 'Instalar')).toBeHidden();
    await avatar(iPhone).click();
    await button(iPhone, 'Instalar o aplicativo').click();
    await expect(dialog(iPhone)).toContainText('Adicionar à Tela de Início');
    await iPhone.close();

    // Chromium installs nothing from a private window, which every ordinary context is.
    const profile = await chromium.launchPersistentContext('', {
      ...findChromium({ whole: true }),
      ...phone,
      baseURL: portal.url,
      serviceWorkers: 'allow',
    });
    try {
      const page = await profile.newPage();
      await enter(page, worker);
      await page.goto('/trabalhador/inicio');
      await untilControlled(page);
      const devtools = await profile.newCDPSession(page);
      expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
      expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
      const { shortcuts } = await (await page.request.get('/manifest.webmanifest')).json();
      const screens = tableOfArea.trabalhador.routes.map(({ path }) => `/trabalhador/${path}`);
      expect.soft(screens).toEqual(expect.arrayContaining(shortcuts.map(({ url }) => url)));
      await page.reload();
      await untilLoaded(page);

      const kept = () =>
        page.evaluate(async () => {
          const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
          return lists.map((requests) => requests.map(({ url }) => new URL(url).pathname));
        });
      const [files] = await kept();
      expect(files.filter((path) => !path.startsWith('/assets/')).sort()).toEqual([
        '/icon.svg',
        '/index.html',
        '/manifest.webmanifest',
      ]);

      await devtools.send('Network.clearBrowserCache');
      await profile.setOffline(true);
      await page.goto('/trabalhador/notificacoes');
      await expect(heading(page, 'Sem conexão com o portal')).toBeVisible();
      await page.evaluate(() => localStorage.setItem('cracha.language', 'es'));
      await button(page, 'Tentar de novo').click();
      await expect(heading(page, 'Sin conexión con el portal')).toBeVisible();
      await expectSoundScreen(page);
      await page.evaluate(() => localStorage.removeItem('cracha.language'));
      await profile.setOffline(false);
      await expect(heading(page, 'Notificações')).toBeVisible();

      await release(webDir, /^(worker-start-screen|user-panel)-/);
      await untilTakenOver(page);
      await expect.poll(async () => (await kept()).length).toBe(2);
      await page.evaluate(() => Object.assign(window, { isOldPage: true }));
      await link(page, 'Início').click();
      await expect(page.getByRole('heading', { name: /^Olá/, level: 1 })).toBeVisible();
      expect(await page.evaluate(() => window.isOldPage), 'a screen that was kept opens in place').toBe(true);
      await Promise.all([page.waitForEvent('load'), avatar(page).click()]);
      await expect(page.locator('script[type=module]')).toHaveAttribute('src', /^\/assets\/\.\//);
    } finally {
      await profile.close();
    }
  });
  await journey.finally(() => rm(webDir, { recursive: true }));
});
