import { and } from 'drizzle-orm';
import type { Act, AuditSubject } from '../../../platform/server/audit/audit.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { formatCpf, formatPhone } from '../../../rules/identity.ts';
import { workerPermissions } from '../../workers/schemas.ts';
import { type acts, words } from '../locales/server.ts';
import { admissionsInScope } from './find-admission.ts';
import { type Admission, admissions } from './tables.ts';

/** The hire's answers never go in: the trail cannot be erased, and they have to be. */
export function actOn(
  { id, companyId }: Pick<Admission, 'id' | 'companyId'>,
  action: keyof typeof acts,
  after?: object,
): Act {
  return { action, subjectId: id, companyId, ...(after && { after }) };
}

export function termsInTrail({ name, cpf, email, cellPhone, companyId, job }: Admission): object {
  const { position, salary, admissionDate, registration, managerId } = job;
  return { name, cpf, email, cellPhone, companyId, position, salary, admissionDate, registration, managerId };
}

export const admissionsInTrail: AuditSubject = {
  kind: 'admission',
  permission: workerPermissions.view,
  fields: {
    name: { name: words.name },
    cpf: { name: words.cpf, as: formatCpf },
    email: { name: words.email },
    cellPhone: { name: words.cellPhone, as: formatPhone },
    companyId: { name: words.company, as: 'company' },
    position: { name: words.position },
    salary: { name: words.salary, as: 'money' },
    admissionDate: { name: words.admissionDate, as: 'day' },
    registration: { name: words.registration },
    managerId: { name: words.manager, as: 'person' },
    item: { name: words.item },
    reason: { name: words.reason },
    policyVersion: { name: words.policyVersion },
  },
  async names({ db, actor }, ids) {
    const rows = await db
      .select({ id: admissions.id, name: admissions.name })
      .from(admissions)
      .where(and(admissionsInScope(actor), anyOf(admissions.id, ids)));
    return rows.map(({ id, name }) => [id, name]);
  },
  routes: { '/admissions': words.list },
};
