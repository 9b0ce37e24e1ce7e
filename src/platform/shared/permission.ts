import type { Role } from './roles.ts';

/** The parts of the product that a customer may have switched on. */
export const accessCodes = ['company', 'worker', 'import', 'receipts', 'reports'] as const;
export type AccessCode = (typeof accessCodes)[number];

/** Something that a person may do. It takes both the permission and, at their customer, its access code. */
export interface Permission {
  /** `subject.action`. Grants store it, so it never changes. */
  readonly id: string;
  readonly accessCode: AccessCode;
  /** Roles that hold it unless their grant lists fewer permissions. */
  readonly heldBy: readonly Role[];
  /** Roles that hold it only where their grant lists it. */
  readonly grantableTo?: readonly Role[];
}
