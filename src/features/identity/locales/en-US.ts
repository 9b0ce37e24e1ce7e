import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  login: {
    notSetUp: 'This portal has not been set up yet',
    notSetUpAdvice: 'Open the link that Crachá printed in the terminal when it started.',
    title: 'Sign in',
    description: 'Payslips and word from HR, in one place.',
    login: 'CPF, e-mail or cell phone',
    password: 'Password',
    remember: 'Remember my user name',
    submit: 'Sign in',
    newHere: 'Got a code from HR?',
    firstAccess: 'First access',
    forgotten: 'Forgot your password? Ask HR for new access.',
    expired: 'Your session has ended!',
    expiredAdvice: 'Sign in again to carry on where you left off.',
  },
  renewal: {
    title: 'Your session is about to end',
    message: 'For your security, it will end in {{time}}. Do you want to carry on?',
    limit: 'It has lasted as long as a session may, and will end in {{time}}. Save your work and sign in again.',
    renew: 'Stay signed in',
    dismiss: 'Not now',
  },
  demo: {
    accounts: 'Demo accounts',
    limited: '{{name}} · {{company}} only',
    fictional: 'All the data is fictional.',
    seeOutbox: 'See sent messages',
  },
  firstAccess: {
    title: 'First access',
    description: 'Enter your CPF and the code that HR gave you, then create your password.',
    cpf: 'CPF',
    code: 'Access code',
    link: 'I already use Crachá at another company',
    linkAdvice: 'You will sign in to both with the new password.',
    linkPassword: 'The password that you use now',
    submit: 'Create password and sign in',
    toLogin: 'I already have a password',
  },
  temporary: {
    title: 'Create your password',
    description: 'The password that HR gave you is temporary. Choose one that only you know.',
    current: 'Temporary password',
    submit: 'Save password and continue',
  },
  change: {
    title: 'Change password',
    description: 'Confirm your current password and choose the new one.',
    current: 'Current password',
    submit: 'Change password',
    done: 'Password changed.',
  },
  privacy: {
    title: 'Privacy policy',
    pending: 'Before you go on, see how your data is handled.',
    version: 'Version {{version}}',
    accept: 'I have read and accept',
    decline: 'Leave without accepting',
  },
} satisfies Translation<typeof portuguese>;
