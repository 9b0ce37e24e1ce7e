import { z } from 'zod';
import { dayField, idField, instantField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { deviceKinds, identifierLength, locationPolicies, pinLength, punchChannels, refusalReasons } from './terms.ts';

export const punchingPermissions = {
  card: {
    id: 'punching.card',
    name: text('Ver o próprio cartão de ponto', 'See their own punch card', 'Ver su propia tarjeta de asistencia'),
    accessCode: 'time-clock',
    heldBy: ['EMPREGADO'],
    visitors: 'all',
  },
  punch: {
    id: 'punching.punch',
    name: text('Bater o próprio ponto', 'Punch for themselves', 'Marcar su propia asistencia'),
    accessCode: 'time-clock',
    heldBy: ['EMPREGADO'],
    whileSuspended: true,
  },
  configure: {
    id: 'punching.configure',
    name: text(
      'Configurar o ponto pelo celular e a localização',
      'Set up punching by phone and location',
      'Configurar la marcación por celular y la ubicación',
    ),
    accessCode: 'time-clock',
    heldBy: ['RH'],
  },
  devices: {
    id: 'punch-devices.manage',
    name: text(
      'Cadastrar e revogar dispositivos de ponto',
      'Enrol and revoke punching devices',
      'Registrar y revocar dispositivos de marcación',
    ),
    accessCode: 'time-clock',
    heldBy: ['RH'],
    grantableTo: ['GESTOR'],
  },
  pins: {
    id: 'punch-pins.issue',
    name: text('Gerar PIN de ponto', 'Issue punching PINs', 'Generar PIN de marcación'),
    accessCode: 'time-clock',
    heldBy: ['RH'],
    grantableTo: ['GESTOR'],
  },
  receipts: {
    id: 'punch-receipts.view',
    name: text('Ver comprovantes de ponto', 'See punch receipts', 'Ver comprobantes de marcación'),
    accessCode: 'time-clock',
    heldBy: ['RH', 'EMPREGADO'],
    grantableTo: ['GESTOR'],
    visitors: 'all',
  },
  locations: {
    id: 'punch-receipts.locate',
    name: text('Ver a localização das marcações', 'See where punches were made', 'Ver la ubicación de las marcaciones'),
    accessCode: 'time-clock',
    heldBy: ['RH', 'EMPREGADO'],
    grantableTo: ['GESTOR'],
  },
  afd: {
    id: 'punch-receipts.export',
    name: text(
      'Baixar o AFD das marcações feitas no portal',
      'Download the AFD of punches made in the portal',
      'Descargar el AFD de las marcaciones hechas en el portal',
    ),
    accessCode: 'time-clock',
    heldBy: ['RH'],
  },
} satisfies Record<string, Permission>;

const named = z.object({ id: z.string(), name: z.string() });
const companyListQuery = pageQuery.extend({ companyId: idField.optional(), search: textField(100, 0).optional() });

export const settingsQuery = companyListQuery.omit({ companyId: true });
export const punchingSettingsInput = z.object({
  phonePunching: z.boolean(),
  location: z.enum(locationPolicies),
  /** The AFD takes only the digits of `BR 51 2026 000123-4`. */
  inpiNumber: z
    .string()
    .overwrite((value) => value.replace(/^\s*BR|[\s.-]/gi, ''))
    .regex(/^\d{1,17}$/)
    .nullable()
    .default(null),
});
export type PunchingSettings = z.output<typeof punchingSettingsInput>;

/** Its id and name are the company's. */
export const punchingSettingsShape = named.extend({
  phonePunching: z.boolean(),
  location: z.enum(locationPolicies),
  inpiNumber: z.string().nullable(),
});

export const placeShape = z.object({
  latitude: z.number().min(-90).max(90),
  longitude: z.number().min(-180).max(180),
  accuracyMeters: z.int().min(0).max(40_000_000),
});
export type Place = z.output<typeof placeShape>;

export const receiptShape = z.object({
  id: z.string(),
  contractId: z.string(),
  nsr: z.int(),
  employer: z.object({ name: z.string(), taxId: z.string() }),
  workplace: z.string(),
  /** A device gets the CPF masked. */
  worker: z.object({ name: z.string(), cpf: z.string() }),
  at: z.string(),
  /** `2026-12-01T08:00` and `-03:00`, on the workplace's clock. */
  wallTime: z.string(),
  offset: z.string(),
  /** When the server got it, on the same clock. */
  storedWallTime: z.string(),
  offline: z.boolean(),
  /** For an offline punch, what the device's clock showed before any correction. */
  deviceWallTime: z.string().nullable(),
  channel: z.enum(punchChannels),
  inpiNumber: z.string().nullable(),
  sha256: z.string(),
  can: z.object({ seeLocation: z.boolean() }),
});
export type Receipt = z.output<typeof receiptShape>;

export const receiptsQuery = companyListQuery.extend({ contractId: idField.optional() });
export const afdQuery = z.object({ companyId: idField, from: dayField, to: dayField });
export type AfdQuery = z.output<typeof afdQuery>;

const pinField = z.string().regex(new RegExp(`^\\d{${pinLength}}$`));
export const ownContractInput = z.object({ contractId: idField });
export const ownPinInput = ownContractInput.extend({ pin: pinField });
export const ownPunchInput = ownContractInput.extend({
  /** Chosen by the caller, so that sending it again is harmless. */
  id: idField.optional(),
  location: placeShape.optional(),
});

export const punchCardShape = z.object({
  serverTime: z.string(),
  contracts: z.array(
    z.object({
      id: z.string(),
      companyName: z.string(),
      registration: z.string().nullable(),
      workplace: z.string(),
      timeZone: z.string(),
      day: z.string(),
      /** `08:00`, from every origin. */
      today: z.array(z.string()),
      phonePunching: z.boolean(),
      location: z.enum(locationPolicies),
      hasSharedDevices: z.boolean(),
      hasPin: z.boolean(),
      can: z.object({ punch: z.boolean(), setPin: z.boolean() }),
    }),
  ),
});

export const pinsQuery = companyListQuery;
/** Its id is the contract's. */
export const pinShape = named.extend({
  registration: z.string().nullable(),
  companyName: z.string(),
  setAt: z.string().nullable(),
  setByWorker: z.boolean().nullable(),
});

export const deviceStates = ['waiting', 'active', 'expired', 'revoked'] as const;
export const devicesQuery = companyListQuery.extend({
  kind: z.enum(deviceKinds).optional(),
  state: z.enum(deviceStates).optional(),
});
export const sharedDeviceInput = z.object({
  name: textField(80),
  companyId: idField,
  unitId: idField.nullable().default(null),
});
export type SharedDeviceInput = z.output<typeof sharedDeviceInput>;
export const ownDeviceInput = ownContractInput.extend({ name: textField(80) });

export const deviceShape = named.extend({
  kind: z.enum(deviceKinds),
  state: z.enum(deviceStates),
  company: named,
  unit: named.nullable(),
  contractId: z.string().nullable(),
  workerName: z.string().nullable(),
  createdAt: z.string(),
  lastUsedAt: z.string().nullable(),
  can: z.object({ revoke: z.boolean() }),
});
export const invitedDeviceShape = deviceShape.extend({
  enrolment: z.object({ code: z.string(), link: z.string(), qr: z.string(), expiresAt: z.string() }),
});

/** All that a device's credential reads: enough to draw its page with no network. */
export const standingShape = z.object({
  id: z.string(),
  kind: z.enum(deviceKinds),
  /** A shared device's own name, or the first name of a phone's owner. */
  name: z.string(),
  contractId: z.string().nullable(),
  companyName: z.string(),
  workplace: z.string(),
  timeZone: z.string(),
  location: z.enum(locationPolicies),
  /** SPKI in base64, on a shared device: PINs typed offline are sealed to it. */
  publicKey: z.string().nullable(),
  serverTime: z.string(),
  /** Why it cannot punch just now. */
  stoppedBy: z.enum(refusalReasons).nullable(),
});
export type Standing = z.output<typeof standingShape>;
export const enrolmentShape = z.object({ token: z.string(), standing: standingShape });
export type Enrolment = z.output<typeof enrolmentShape>;

export const enrolmentInput = z.object({ code: textField(200) });
export const deviceInput = z.object({ token: textField(200) });
export const devicePunchInput = deviceInput.extend({
  id: idField,
  location: placeShape.optional(),
  /** On a shared device: a registration or a CPF, and its PIN. */
  identifier: textField(identifierLength).optional(),
  pin: pinField.optional(),
});
export type DevicePunchInput = z.output<typeof devicePunchInput>;

/** However wrong a clock is, its reading has to fit the database. */
const readingField = instantField.regex(/^(19|2\d)\d\d-/);
export const offlinePunchInput = deviceInput.extend({
  id: idField,
  location: placeShape.optional(),
  deviceTime: readingField,
  lastSync: z.object({ deviceTime: readingField, serverTime: readingField }),
  /** The device's clock as it sends. */
  sentAt: readingField,
  /** On a shared device: the PIN and then the identifier, under RSA-OAEP with SHA-256, in base64. */
  sealed: z.string().max(400).optional(),
});
export type OfflinePunchInput = z.output<typeof offlinePunchInput>;

/** A shared device gets neither: whoever punched has gone, and the answer would judge a PIN. */
export const offlineOutcomeShape = z.object({
  receipt: receiptShape.nullable(),
  refusedFor: z.enum(refusalReasons).nullable(),
});
export type OfflineOutcome = z.output<typeof offlineOutcomeShape>;

export const refusedQuery = pageQuery.extend({
  companyId: idField.optional(),
  state: z.enum(['open', 'handled']).optional(),
});
export const refusedPunchShape = z.object({
  id: z.string(),
  reason: z.enum(refusalReasons),
  deviceName: z.string(),
  companyName: z.string(),
  /** Whose it claims to be. With a wrong PIN, anyone may have typed it. */
  worker: named.nullable(),
  identifier: z.string().nullable(),
  /** On the workplace's clock: as corrected, or else as the device gave it. */
  wallTime: z.string(),
  receivedAt: z.string(),
  handledAt: z.string().nullable(),
  handledByName: z.string().nullable(),
  can: z.object({ handle: z.boolean() }),
});
