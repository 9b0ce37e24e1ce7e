import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Resellers',
  description: 'Who brings customers, what they may sell, and what they earn on what those pay.',
  reseller: 'Reseller',
  create: 'New reseller',
  edit: 'Edit reseller',
  saved: 'Reseller saved.',
  name: 'Name',
  taxId: 'CNPJ or CPF',
  email: 'E-mail',
  phone: 'Phone',
  commission: 'Commission',
  people: 'People',
  peopleHint: "Those with the reseller's role, granted under Users. They see no workers' data.",
  nobodyFree: 'Nobody free with that role',
  nobody: "Nobody signs in for this reseller. Grant the reseller's role under Users, and add the person here.",
  plans: 'Plans that it may sell',
  modules: 'Modules that it may offer',
  state: 'State',
  active: 'Active',
  inactive: 'Inactive',
  activeHint: 'The people of an inactive reseller see nothing. Its customers carry on.',
  empty: 'No resellers yet',
  next: 'A reseller adds and follows only its own customers.',
} satisfies Translation<typeof portuguese>;
