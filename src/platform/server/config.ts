import { resolve } from 'node:path';
import { z } from 'zod';

/** A fault that the operator can mend. The command prints its message and no stack. */
export class SetupError extends Error {}

const urlOf = (protocol: RegExp, example: string): z.ZodOptional<z.ZodString> =>
  z
    .string()
    .refine((value) => URL.canParse(value) && protocol.test(new URL(value).protocol), `must be a URL like ${example}`)
    .optional();
const unsupported = z.never('is not supported by this version; unset it').optional();
const secret = z.string().min(32, 'must have at least 32 characters');
const isOrigin = (value: string): boolean => /^https?:\/\/[^/?#@*]+\/?$/.test(value) && URL.canParse(value);
const portRange = 'must be a whole number from 0 to 65535';

const settings = z.object({
  PORT: z.coerce.number(portRange).int(portRange).min(0, portRange).max(65_535, portRange).default(3000),
  HOST: z
    .string()
    .regex(/^[\w.:-]+$/, 'must be an address or a host name')
    .default('127.0.0.1'),
  PUBLIC_URL: urlOf(/^https?:$/, 'https://rh.example.com'),
  CRACHA_DATA_DIR: z.string().optional(),
  CRACHA_WEB_DIR: z.string().optional(),
  CRACHA_SECRET: secret.optional(),
  CRACHA_OLD_SECRETS: z
    .string()
    .transform((list) => list.split(','))
    .pipe(z.array(secret))
    .default([]),
  CRACHA_SEAL_CERTIFICATE: z.string().optional(),
  CRACHA_SEAL_PASSWORD: z.string().optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a URL like postgres://user:password@host/database')
    .optional(),
  SMTP_URL: urlOf(/^smtps?:$/, 'smtps://user:password@host:465'),
  MAIL_FROM: z.string().includes('@', 'must be an e-mail address').optional(),
  S3_URL: unsupported,
  SMS_URL: urlOf(/^https?:$/, 'https://token@sms.example.com/send'),
  WEB_PUSH: z.enum(['true', 'false'], 'must be true or false').default('false'),
  WEB_PUSH_SERVICES: z
    .string()
    .transform((list) => list.split(',').map((origin) => origin.trim()))
    .refine((origins) => origins.every(isOrigin), 'must be origins like https://push.example.com, separated by commas')
    .default([]),
  BANCO_CENTRAL_URL: urlOf(/^https?:$/, 'https://api.bcb.gov.br'),
  TRUST_PROXY: z
    .string()
    .regex(
      /^(true|false|\d+|[\da-f.:/]*[.:][\da-f.:/]*(, ?[\da-f.:/]+)*)$/i,
      'must be true, false, a number of hops or a list of addresses',
    )
    .default('false'),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
});

export interface Config {
  demo: boolean;
  port: number;
  host: string;
  publicUrl: string | undefined;
  dataDir: string;
  webDir: string;
  secret: string | undefined;
  oldSecrets: string[];
  /** The operator's PKCS #12 file for sealing PDFs. */
  sealCertificate: { path: string; password: string } | undefined;
  databaseUrl: string | undefined;
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
  smsUrl: string | undefined;
  webPush: boolean;
  /** Origins that may be pushed to, besides the browsers' own services. */
  webPushServices: string[];
  /** Where index values are fetched from. Without it, none is. */
  bancoCentralUrl: string | undefined;
  trustProxy: boolean | number | string;
  logLevel: string;
}

/** The package's own folder, three levels up from both `src` and `dist`. */
export const packageDir = resolve(import.meta.dirname, '../../..');

function trustedProxies(value: string): Config['trustProxy'] {
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === 'true';
  return /^\d+$/.test(value) ? Number(value) : value;
}

export function readConfig(environment: NodeJS.ProcessEnv, demo = false): Config {
  const result = settings.safeParse(Object.fromEntries(Object.entries(environment).filter(([, value]) => value)));
  if (!result.success) {
    throw new SetupError(result.error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}.`).join('\n'));
  }
  const given = result.data;
  if (given.DATABASE_URL && !given.CRACHA_SECRET) {
    throw new SetupError('CRACHA_SECRET is required with DATABASE_URL. Make one with: openssl rand -base64 32');
  }
  if (given.CRACHA_SEAL_PASSWORD && !given.CRACHA_SEAL_CERTIFICATE) {
    throw new SetupError('CRACHA_SEAL_CERTIFICATE is required with CRACHA_SEAL_PASSWORD.');
  }
  if (demo && !/^(localhost|::1|127(\.\d+){3})$/.test(given.HOST)) {
    throw new SetupError('HOST must be a loopback address with --demo, whose passwords are public.');
  }
  return {
    demo,
    port: given.PORT,
    host: given.HOST,
    publicUrl: given.PUBLIC_URL?.replace(/\/+$/, ''),
    dataDir: resolve(given.CRACHA_DATA_DIR ?? (demo ? '.cracha/demo' : '.cracha/data')),
    webDir: resolve(packageDir, given.CRACHA_WEB_DIR ?? 'dist/web'),
    secret: given.CRACHA_SECRET,
    oldSecrets: given.CRACHA_OLD_SECRETS,
    sealCertificate: given.CRACHA_SEAL_CERTIFICATE
      ? { path: resolve(given.CRACHA_SEAL_CERTIFICATE), password: given.CRACHA_SEAL_PASSWORD ?? '' }
      : undefined,
    databaseUrl: given.DATABASE_URL,
    smtpUrl: given.SMTP_URL,
    mailFrom: given.MAIL_FROM,
    smsUrl: given.SMS_URL,
    webPush: given.WEB_PUSH === 'true',
    webPushServices: given.WEB_PUSH_SERVICES.map((origin) => new URL(origin).origin),
    bancoCentralUrl: given.BANCO_CENTRAL_URL?.replace(/\/+$/, ''),
    trustProxy: trustedProxies(given.TRUST_PROXY),
    logLevel: given.LOG_LEVEL,
  };
}
