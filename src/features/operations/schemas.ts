import { z } from 'zod';
import { idField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { roles } from '../../platform/shared/roles.ts';
import { text } from '../../rules/language.ts';

const ofAdministrators = { accessCode: 'platform', heldBy: ['ADMIN'] } as const;

export const operationPermissions = {
  viewSchedule: {
    id: 'jobs.view',
    name: text('Ver agendamentos e tarefas', 'See planned work and jobs', 'Ver la programación y las tareas'),
    ...ofAdministrators,
  },
  retry: {
    id: 'jobs.retry',
    name: text(
      'Repetir e dispensar tarefas que falharam',
      'Retry and dismiss failed jobs',
      'Repetir y descartar tareas fallidas',
    ),
    ...ofAdministrators,
  },
  viewDownloads: {
    id: 'download-log.view',
    name: text('Ver os downloads dos clientes', "See customers' downloads", 'Ver las descargas de los clientes'),
    ...ofAdministrators,
  },
} satisfies Record<string, Permission>;

export const planKinds = ['trial-end', 'addendum', 'adjustment', 'invoicing', 'publication'] as const;

export const plannedWorkQuery = pageQuery.extend({
  kind: z.enum(planKinds).optional(),
  customerId: idField.optional(),
});

export const plannedWorkShape = z
  .object({
    id: z.string(),
    kind: z.enum(planKinds),
    day: z.string(),
    /** Where the time of day is fixed too. */
    at: z.iso.datetime().nullable(),
    overdue: z.boolean(),
    /** Null for work that concerns every customer. */
    customerId: z.uuid().nullable(),
    customerName: z.string().nullable(),
    detail: z.string().nullable(),
    link: z.string().nullable(),
  })
  .meta({ id: 'PlannedWork' });

export const jobStates = ['failed', 'retrying', 'running', 'waiting'] as const;
export type JobState = (typeof jobStates)[number];

export const jobsQuery = pageQuery.extend({ state: z.enum(jobStates).optional(), customerId: idField.optional() });

export const jobShape = z.object({
  id: z.uuid(),
  name: z.string(),
  title: z.string(),
  state: z.enum(jobStates),
  customerId: z.uuid().nullable(),
  customerName: z.string().nullable(),
  dueAt: z.iso.datetime(),
  failedAt: z.iso.datetime().nullable(),
  attempts: z.int(),
  /** On giving up it closed what it was working on, so a retry finds only what that left. */
  tidiedUp: z.boolean(),
  can: z.object({ retry: z.boolean(), dismiss: z.boolean() }),
});

export const daysDownloadsAreKept = 30;

/** Whom a download was counted against: one of the customer's people, a visitor, or a link with a password. */
export const downloaders = ['person', 'visitor', 'link'] as const;
export type Downloader = (typeof downloaders)[number];

export const customerDownloadsQuery = pageQuery.extend({ search: textField(100).optional() });
export const userDownloadsQuery = pageQuery.extend({
  customerId: idField.optional(),
  reachedLimit: z.stringbool().optional(),
});

const tally = { lastHour: z.int(), lastDay: z.int(), total: z.int(), lastAt: z.iso.datetime() };

export const customerDownloadsShape = z.object({
  id: z.uuid(),
  name: z.string(),
  users: z.int(),
  usersWhoReachedLimit: z.int(),
  ...tally,
});

export const userDownloadsShape = z.object({
  id: z.uuid(),
  customerId: z.uuid(),
  customerName: z.string(),
  downloader: z.enum(downloaders),
  /** Null for a link, and for a person who has been deleted. */
  name: z.string().nullable(),
  role: z.enum(roles).nullable(),
  hourlyLimit: z.int(),
  /** The most in any sixty minutes. */
  busiestHour: z.int(),
  ...tally,
});
