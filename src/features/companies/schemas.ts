import { z } from 'zod';
import { fault, taxIdField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { defaultTimeZone, isTimeZone } from '../../rules/calendar.ts';
import { text } from '../../rules/language.ts';
import { fold } from '../../rules/names.ts';
import { channelKinds, channelPurposes, parseContact } from './channels.ts';
import { lookShape, payslipFields, payslipVersions } from './look.ts';

export const companyPermissions = {
  view: {
    id: 'companies.view',
    name: text('Ver empresas', 'See companies', 'Ver empresas'),
    accessCode: 'company',
    heldBy: ['RH', 'GESTOR', 'FINANCEIRO'],
    visitors: 'all',
  },
  create: {
    id: 'companies.create',
    name: text('Cadastrar empresas', 'Add companies', 'Registrar empresas'),
    accessCode: 'company',
    heldBy: ['RH'],
    visitors: 'support',
  },
  edit: {
    id: 'companies.edit',
    name: text('Editar empresas', 'Edit companies', 'Editar empresas'),
    accessCode: 'company',
    heldBy: ['RH'],
    visitors: 'support',
  },
} satisfies Record<string, Permission>;

const timeZoneField = z.string().refine(isTimeZone, fault('invalid-time-zone'));

export const companyInput = z.object({
  /** A CNPJ, or the CPF of an employer who is a person. */
  taxId: taxIdField,
  name: textField(),
  tradeName: textField().nullable().default(null),
  /** The CAEPF or CNO that goes with a CPF. */
  activityNumber: textField(20).nullable().default(null),
  timeZone: timeZoneField.default(defaultTimeZone),
});
export type CompanyInput = z.output<typeof companyInput>;

export const companyShape = z
  .object({
    id: z.uuid(),
    taxId: z.string(),
    name: z.string(),
    tradeName: z.string().nullable(),
    activityNumber: z.string().nullable(),
    timeZone: z.string(),
    enabled: z.boolean(),
    /** People within the caller's reach whose contract here has not ended. */
    workers: z.int(),
    can: z.object({ edit: z.boolean() }),
  })
  .meta({ id: 'Company' });

export const companiesQuery = pageQuery.extend({ search: textField().optional(), enabled: z.stringbool().optional() });

export const statusInput = z.object({ enabled: z.boolean() });

export const logoLimits = { kilobytes: 100, pixels: 1000 };
/** A PNG or JPEG in base64, bare or as a `data:` URL. */
export const logoInput = z.object({ image: z.string().nullable() });

const faultOfContact = {
  whatsapp: 'invalid-phone',
  phone: 'invalid-phone',
  email: 'invalid-email',
  link: 'invalid-link',
  place: 'required',
} as const;

export const channelInput = z
  .object({
    purpose: z.enum(channelPurposes),
    kind: z.enum(channelKinds),
    name: textField(60),
    contact: textField(300),
    hours: textField(100).nullable().default(null),
  })
  .superRefine(({ kind, contact }, issues) => {
    if (parseContact[kind](contact) === null)
      issues.addIssue({ code: 'custom', path: ['contact'], ...fault(faultOfContact[kind]) });
  })
  .overwrite((channel) => ({ ...channel, contact: parseContact[channel.kind](channel.contact) ?? channel.contact }));
export type ServiceChannel = z.output<typeof channelInput>;

const channelShape = z
  .object({
    purpose: z.enum(channelPurposes),
    kind: z.enum(channelKinds),
    name: z.string(),
    contact: z.string(),
    hours: z.string().nullable(),
  })
  .meta({ id: 'ServiceChannel' });

export const mostChannels = 12;

/** Two fields under one name could not be told apart. */
const labelsField = z.partialRecord(z.enum(payslipFields), textField(24)).superRefine((labels, issues) => {
  const entries = Object.entries(labels);
  for (const [at, [field, label]] of entries.entries()) {
    if (entries.slice(0, at).some(([, earlier]) => fold(earlier) === fold(label)))
      issues.addIssue({ code: 'custom', path: [field], ...fault('repeated') });
  }
});

export const settingsInput = z
  .object({
    payslipVersion: z.enum(payslipVersions),
    /** All of them at once: a field left out goes back to its usual name. */
    payslipLabels: labelsField,
    /** Whether a manager approves each time-clock mirror before it closes. */
    mirrorApproval: z.boolean(),
    serviceChannels: z.array(channelInput).max(mostChannels),
  })
  .partial();
export type SettingsInput = z.output<typeof settingsInput>;

export const settingsShape = z
  .object({ ...lookShape.shape, mirrorApproval: z.boolean(), serviceChannels: z.array(channelShape) })
  .meta({ id: 'CompanySettings' });
export type Settings = z.output<typeof settingsShape>;

export const ownChannelsShape = z.object({
  items: z.array(
    z.object({ id: z.uuid(), name: z.string(), logo: z.string().nullable(), channels: z.array(channelShape) }),
  ),
});

/** A branch (filial), a taker of services (tomador) or an allocation (lotação). */
export const unitKinds = ['branch', 'taker', 'allocation'] as const;
export type UnitKind = (typeof unitKinds)[number];

export const unitInput = z.object({
  name: textField(),
  /** Null keeps the company's. */
  timeZone: timeZoneField.nullable().default(null),
  enabled: z.boolean().default(true),
});
export type UnitInput = z.output<typeof unitInput>;

export const newUnitInput = unitInput.extend({ kind: z.enum(unitKinds) });
export type NewUnitInput = z.output<typeof newUnitInput>;

export const unitShape = z
  .object({
    id: z.uuid(),
    kind: z.enum(unitKinds),
    name: z.string(),
    timeZone: z.string().nullable(),
    enabled: z.boolean(),
    /** People within the caller's reach who are placed here today. */
    workers: z.int(),
  })
  .meta({ id: 'CompanyUnit' });

export const unitsQuery = companiesQuery.extend({ kind: z.enum(unitKinds).optional() });
