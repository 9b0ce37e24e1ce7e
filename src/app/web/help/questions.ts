import type { Area } from '../../../platform/shared/roles.ts';
import type messages from './locales/pt-BR.ts';

export interface Question {
  id: keyof typeof messages.answers;
  /** Only someone who holds it can do what the answer says. */
  permission?: string;
  /** Asked only once this module is in use, like its menu entry. */
  onceUsed?: string;
}

const everyone: Question[] = [{ id: 'chooseNotifications' }, { id: 'account' }, { id: 'session' }];
const withAuthenticator: Question[] = [{ id: 'authenticator' }, ...everyone];

export const questionsOf: Record<Area, Question[]> = {
  trabalhador: [
    { id: 'findPayslip', permission: 'payslips.own' },
    { id: 'disagree', permission: 'payslips.confirm' },
    { id: 'agree', permission: 'payslips.confirm' },
    { id: 'findPayment', permission: 'payments.own' },
    { id: 'borrow', permission: 'loans.own', onceUsed: 'association' },
    { id: 'askForSomething', permission: 'requests.create' },
    { id: 'forgotPunch', permission: 'time-adjustments.create' },
    { id: 'signDocument', permission: 'signatures.sign' },
    { id: 'handIn', permission: 'hand-ins.send' },
    { id: 'talkToHr', permission: 'conversations.write' },
    { id: 'reportAnonymously', permission: 'ombudsman.report' },
    { id: 'chooseNotifications' },
    { id: 'forgotPassword' },
    { id: 'session' },
  ],
  rh: [
    { id: 'publish', permission: 'payslips.import' },
    { id: 'correct', permission: 'payslips.import' },
    { id: 'firstAccess', permission: 'workers.credentials' },
    { id: 'flows', permission: 'approval-flows.edit' },
    { id: 'doubleVacations', permission: 'vacations.manage' },
    { id: 'startClock', permission: 'schedules.edit' },
    { id: 'collectSignatures', permission: 'worker-documents.send' },
    { id: 'proveIt', permission: 'evidence-bundles.create' },
    { id: 'announce', permission: 'announcements.publish' },
    { id: 'openOmbudsman', permission: 'ombudsman.appoint' },
    { id: 'colleagues', permission: 'users.manage' },
    { id: 'letSupportIn', permission: 'support.grant' },
    ...everyone,
  ],
  gestor: [
    { id: 'approve', permission: 'requests.approve' },
    { id: 'teamClock', permission: 'timesheets.follow' },
    { id: 'standIn', permission: 'stand-ins.edit' },
    { id: 'teamPay' },
    { id: 'otherProfile' },
    ...everyone,
  ],
  admin: [
    { id: 'viewAs', permission: 'logins.view-as' },
    { id: 'unlockUser', permission: 'logins.manage' },
    { id: 'bringCustomer', permission: 'customer-accounts.create', onceUsed: 'billing' },
    { id: 'billCustomer', permission: 'invoices.view', onceUsed: 'billing' },
    ...withAuthenticator,
  ],
  suporte: [{ id: 'enterCustomer', permission: 'support.enter' }, { id: 'supportLimits' }, ...withAuthenticator],
  financeiro: [
    { id: 'payPayroll', permission: 'payments.prepare' },
    { id: 'approveBatch', permission: 'payments.approve' },
    { id: 'failedPayment', permission: 'payments.prepare' },
    { id: 'paidElsewhere', permission: 'payments.mark' },
    { id: 'correctedAfterPaying', permission: 'payments.view' },
    { id: 'loadCards', permission: 'cards.manage', onceUsed: 'cards' },
    ...withAuthenticator,
  ],
  assemat: [
    { id: 'startLending', permission: 'association.configure' },
    { id: 'missedInstalment', permission: 'loan-portfolio.view' },
    ...withAuthenticator,
  ],
  revendedor: [{ id: 'bringCustomer', permission: 'customer-accounts.create' }, { id: 'otherProfile' }, ...everyone],
  signature: [{ id: 'otherProfile' }, ...everyone],
};
