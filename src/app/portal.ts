import type { AddressInfo } from 'node:net';
import { announceCertificate } from '../features/seals/server/index.ts';
import { type Config, SetupError } from '../platform/server/config.ts';
import { buildServer } from '../platform/server/http/server.ts';
import { closeServices, openServices, type Services } from '../platform/server/services.ts';
import { fillDemo, resetUnfinishedDemo } from './demo.ts';
import { features } from './features.ts';

export interface Running {
  services: Services;
  stop(): Promise<void>;
}

/** The portal, the API and the background jobs in one process. Resolves once it is ready to serve. */
export async function startPortal(config: Config, clock?: () => Date): Promise<Running & { url: string }> {
  const services = await openServices(config, features, clock);
  let markStarted = (): void => {};
  const started = new Promise<void>((resolve) => {
    markStarted = resolve;
  });
  const server = await buildServer(services, started);
  const stop = async (): Promise<void> => {
    await server.close();
    await closeServices(services);
  };

  try {
    await announceCertificate(services);
    await server.listen({ port: config.port, host: config.host }).catch((error: Error) => {
      throw new SetupError(`Cannot listen on HOST ${config.host}, PORT ${config.port}: ${error.message}`);
    });
    const host = /^(0\.0\.0\.0|::)$/.test(config.host) ? 'localhost' : config.host.replace(/.*:.*/, '[$&]');
    const url = `http://${host}:${(server.server.address() as AddressInfo).port}`;
    services.publicUrl = config.publicUrl ?? url;

    const unfilled = config.demo && (await resetUnfinishedDemo(services));
    await services.jobs.work(services);
    if (unfilled) await fillDemo(services);
    markStarted();
    return { services, url, stop };
  } catch (error) {
    server.server.closeAllConnections();
    await stop();
    throw error;
  }
}

/** Background jobs only, beside portals that share its PostgreSQL database and data folder. */
export async function startWorker(config: Config): Promise<Running> {
  if (!config.databaseUrl)
    throw new SetupError('cracha worker needs DATABASE_URL: the embedded database serves one process.');
  if (!config.publicUrl) throw new SetupError('cracha worker needs PUBLIC_URL, for the links in its e-mails.');
  const services = await openServices(config, features);
  await announceCertificate(services).catch(async (error: unknown) => {
    await closeServices(services);
    throw error;
  });
  await services.jobs.work(services);
  return { services, stop: () => closeServices(services) };
}
