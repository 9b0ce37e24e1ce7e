import { z } from 'zod';
import { noticeChannels } from '../../platform/shared/channels.ts';
import {
  cpfField,
  emailField,
  idField,
  mobileField,
  newPasswordField,
  textField,
} from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import { accessCodes, type Permission } from '../../platform/shared/permission.ts';
import { areaOfRole, roles, staffRoles } from '../../platform/shared/roles.ts';
import { pendingSteps } from '../../platform/shared/sign-in-steps.ts';
import { visitKinds } from '../../platform/shared/visit.ts';
import { languages, text } from '../../rules/language.ts';
import { secondFactorPolicies } from '../customers/schemas.ts';
import { loginStates } from '../identity/schemas.ts';

/** HR uses them on the customer's own roles, and an administrator on those that span customers. */
export const accessPermissions = {
  viewUsers: {
    id: 'users.view',
    name: text('Ver usuários e perfis de acesso', 'See users and access profiles', 'Ver usuarios y perfiles de acceso'),
    accessCode: 'access-group',
    heldBy: ['RH', 'ADMIN'],
    visitors: 'all',
  },
  manageUsers: {
    id: 'users.manage',
    name: text(
      'Conceder acessos, convidar e bloquear usuários',
      'Grant access, invite and block users',
      'Conceder accesos, invitar y bloquear usuarios',
    ),
    accessCode: 'access-group',
    heldBy: ['RH', 'ADMIN'],
  },
  manageProfiles: {
    id: 'access-profiles.manage',
    name: text(
      'Criar e alterar perfis de acesso',
      'Create and change access profiles',
      'Crear y cambiar perfiles de acceso',
    ),
    accessCode: 'access-group',
    heldBy: ['RH', 'ADMIN'],
  },
  configure: {
    id: 'security.configure',
    name: text(
      'Definir as regras de segurança da organização',
      "Set the organisation's security rules",
      'Definir las reglas de seguridad de la organización',
    ),
    accessCode: 'access-group',
    heldBy: ['RH'],
  },
} satisfies Record<string, Permission>;

const namedShape = z.object({ id: z.uuid(), name: z.string() });

/** What a worker is asked to confirm on the way in, in this order. None of it blocks anything. */
export const confirmationSteps = ['cell-phone', 'email', 'ethnic'] as const;
export type ConfirmationStep = (typeof confirmationSteps)[number];

export const meShape = z
  .object({
    id: z.uuid(),
    name: z.string(),
    cpf: z.string(),
    email: z.string().nullable(),
    cellPhone: z.string().nullable(),
    language: z.enum(languages),
    customer: namedShape.extend({
      privacyContact: z.string().nullable(),
      accessCodes: z.array(z.enum(accessCodes)),
      suspended: z.boolean(),
    }),
    /** Every customer that this session may switch to, the current one included. */
    customers: z.array(namedShape),
    profiles: z.array(
      z.object({ role: z.enum(roles), area: z.enum(Object.values(areaOfRole)), permissions: z.array(z.string()) }),
    ),
    /** Modules that the portal has not begun to use, which menus leave out. */
    dormant: z.array(z.string()),
    pending: z.array(z.enum(pendingSteps)),
    /** Tells a pending second factor that asks for a code from one that asks to enrol. */
    secondFactorEnrolled: z.boolean(),
    toConfirm: z.array(z.enum(confirmationSteps)),
    /** While it lasts, the rest describes what is being visited. Once `ended`, the caller is themselves but must leave it. */
    visit: z
      .object({
        kind: z.enum(visitKinds),
        visitorName: z.string(),
        visitorRole: z.enum(roles),
        endsAt: z.iso.datetime(),
        ended: z.boolean(),
      })
      .nullable(),
    expiresAt: z.iso.datetime(),
  })
  .meta({ id: 'Me' });

export const monthProgressShape = z.object({ period: z.string(), total: z.int(), agreed: z.int(), disputed: z.int() });

export const ownCustomerShape = namedShape.extend({
  current: z.boolean(),
  roles: z.array(z.enum(roles)),
  /** The latest month of payslips, where the caller may follow them and owes no step there. */
  month: monthProgressShape.nullable(),
});

export const catalogueShape = z.object({
  /** The roles that the caller's own role administers. */
  roles: z.array(z.object({ role: z.enum(staffRoles), can: z.object({ grant: z.boolean(), grantMain: z.boolean() }) })),
  accessCodes: z.array(
    z.object({
      code: z.enum(accessCodes),
      name: z.string(),
      permissions: z.array(
        z.object({
          id: z.string(),
          name: z.string(),
          heldBy: z.array(z.enum(roles)),
          grantableTo: z.array(z.enum(roles)),
          can: z.object({ grant: z.boolean() }),
        }),
      ),
    }),
  ),
  /** The companies that the caller may limit a grant to. With `limited`, every grant must name some. */
  companies: z.array(namedShape),
  limited: z.boolean(),
});

export const profileInput = z.object({
  name: textField(80),
  role: z.enum(staffRoles),
  permissions: z.array(textField(80)).max(500),
});
export type ProfileInput = z.output<typeof profileInput>;

export const profileShape = namedShape
  .extend({
    role: z.enum(staffRoles),
    permissions: z.array(z.string()),
    users: z.int(),
    can: z.object({ grant: z.boolean(), edit: z.boolean(), delete: z.boolean() }),
  })
  .meta({ id: 'AccessProfile' });

export const profilesQuery = pageQuery.extend({ search: textField().optional(), role: z.enum(staffRoles).optional() });

export const grantInput = z.object({
  role: z.enum(staffRoles),
  /** Null for the role's default permissions. */
  profileId: idField.nullable().default(null),
  /** Null for every company. */
  companyIds: z.array(idField).min(1).max(1000).nullable().default(null),
  main: z.boolean().default(false),
});
export type GrantInput = z.output<typeof grantInput>;

export const userInput = z.object({
  name: textField(),
  cpf: cpfField,
  email: emailField.nullable().default(null),
  cellPhone: mobileField.nullable().default(null),
});

export const userAccessInput = z.object({
  grants: z.array(grantInput).min(1).max(staffRoles.length),
  /** Left as it is when absent. */
  secondFactorRequired: z.boolean().optional(),
});
export type UserAccessInput = z.output<typeof userAccessInput>;

export const newUserInput = userInput.extend(userAccessInput.shape);

export const userShape = namedShape
  .extend({
    cpf: z.string(),
    email: z.string().nullable(),
    cellPhone: z.string().nullable(),
    login: z.enum(loginStates),
    /** Their details are then kept in the worker's record. */
    isWorker: z.boolean(),
    secondFactorEnrolled: z.boolean(),
    secondFactorRequired: z.boolean(),
    grants: z.array(
      z.object({
        role: z.enum(staffRoles),
        profile: namedShape.nullable(),
        companies: z.array(namedShape).nullable(),
        main: z.boolean(),
        /** It ended with the person's last contract. */
        ended: z.boolean(),
      }),
    ),
    can: z.object({
      edit: z.boolean(),
      changeAccess: z.boolean(),
      remove: z.boolean(),
      issueCredentials: z.boolean(),
      setLoginStatus: z.boolean(),
    }),
  })
  .meta({ id: 'User' });

export const usersQuery = pageQuery.extend({
  search: textField().optional(),
  role: z.enum(staffRoles).optional(),
  profileId: idField.optional(),
});

export const loginStatusInput = z.object({ blocked: z.boolean() });

export const securitySettingsInput = z.object({
  secondFactor: z.enum(secondFactorPolicies),
  privacyContact: textField(300).nullable().default(null),
});
export const securitySettingsShape = z.object({
  secondFactor: z.enum(secondFactorPolicies),
  privacyContact: z.string().nullable(),
  can: z.object({ edit: z.boolean() }),
});

export const setupInput = z.object({
  token: textField(200),
  customerName: textField(),
  name: textField(),
  cpf: cpfField,
  email: emailField.nullable().default(null),
  password: newPasswordField,
});

export const portalShape = z.object({ demo: z.boolean(), email: z.boolean(), sms: z.boolean(), setUp: z.boolean() });

const demoPassShape = z.object({ accessToken: z.string(), accessCode: z.string() }).nullable();

export const demoShape = z.object({
  accounts: z.array(
    z.object({
      role: z.enum(roles),
      customer: z.string(),
      name: z.string(),
      /** The one company that the account is limited to, if it is. */
      company: z.string().nullable(),
      /** How many customers its password opens. */
      customers: z.int(),
      login: z.string(),
      password: z.string(),
      totpSecret: z.string().nullable(),
    }),
  ),
  /** An outside signer's, for `POST /guest-sessions`. */
  signer: demoPassShape,
  /** A hire's, likewise. */
  hire: demoPassShape,
});

export const outboxShape = z.object({
  items: z.array(
    z.object({
      channel: z.enum(noticeChannels),
      at: z.iso.datetime(),
      to: z.string(),
      subject: z.string().nullable(),
      text: z.string(),
      attachments: z.array(z.string()),
    }),
  ),
  next: z.null(),
});
