import { and, desc, gt, lte, sql } from 'drizzle-orm';
import { makeCertificate, type OwnCertificate } from '../../../formats/seal/certificate.ts';
import type { Db } from '../../../platform/server/database/database.ts';
import type { Services } from '../../../platform/server/services.ts';
import { isValidAt, operatorCertificate } from './operator-certificate.ts';
import type { Sealer } from './order.ts';
import { sealCertificates } from './tables.ts';

const day = 86_400_000;
const lifeDays = 20 * 365;
/** Readers judge a seal by today's date, so even a certificate's last seal has years ahead of it. */
const serviceDays = 5 * 365;

/** The newest one in service whose key this installation can still open. */
export async function generatedCertificate(db: Db, { keys, clock }: Services): Promise<OwnCertificate | null> {
  const { validFrom, renewAt, id } = sealCertificates;
  const rows = await db
    .select()
    .from(sealCertificates)
    .where(and(lte(validFrom, clock()), gt(renewAt, clock())))
    .orderBy(desc(validFrom), id);
  const row = rows.find(({ privateKey }) => keys.has(privateKey.split('.')[1] ?? ''));
  return row ? { certificate: Buffer.from(row.certificate, 'base64'), privateKey: keys.decrypt(row.privateKey) } : null;
}

async function generateOnce(db: Db, services: Services): Promise<OwnCertificate> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtextextended('seal certificate', 0))`);
  const existing = await generatedCertificate(db, services);
  if (existing) return existing;

  const inDays = (days: number): Date => new Date(services.clock().getTime() + days * day);
  // From yesterday, for readers whose clock is behind. X.509 gives a name 64 characters.
  const validFrom = inDays(-1);
  const name = `Selo Crachá - ${new URL(services.publicUrl).hostname}`.slice(0, 63);
  const made = makeCertificate(name, validFrom, inDays(lifeDays));
  await db.insert(sealCertificates).values({
    certificate: Buffer.from(made.certificate).toString('base64'),
    privateKey: services.keys.encrypt(made.privateKey),
    validFrom,
    renewAt: inDays(serviceDays),
  });
  return made;
}

/** The operator's certificate while it is valid; otherwise the installation's own, so that signing never stops. */
export async function currentSealer(services: Services): Promise<Sealer> {
  const operator = await operatorCertificate(services.config);
  if (operator && isValidAt(operator, services.clock())) return operator.sealer;
  const credential = await services.database.transaction((db) => generateOnce(db, services));
  return { credential, certificates: [credential.certificate] };
}

/** For the start of the program: stops it on a certificate that cannot be opened, and says which one will seal. */
export async function announceCertificate({ config, clock, log }: Services): Promise<void> {
  const operator = await operatorCertificate(config);
  if (!operator) return;
  const { facts: certificate } = operator;
  if (isValidAt(operator, clock())) log.info({ certificate }, 'PDFs are sealed with CRACHA_SEAL_CERTIFICATE');
  else log.warn({ certificate }, 'CRACHA_SEAL_CERTIFICATE is outside its dates; a generated certificate seals instead');
}
