import type { Translation } from '../../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  skip: 'Skip to content',
  menu: 'Main menu',
  openMenu: 'Open the menu',
  more: 'More',
  unread_zero: 'none unread',
  unread_one: '{{count}} unread',
  unread_other: '{{count}} unread',
  menus: {
    navigation: 'Navigation',
    notifications: 'Notifications',
    help: 'Help',
    user: 'Account of {{name}}',
  },
  myAccount: 'My account',
  install: 'Install the app',
  toProgramme: 'Cards and boletos',
  toPlatform: 'Platform administration',
  switchProfile: 'Switch to {{role}}',
  switchCustomer: 'Switch organization',
  theme: {
    label: 'Theme',
    light: 'Light',
    dark: 'Dark',
    auto: 'Automatic',
  },
  palette: {
    open: 'Go to…',
    hint: 'Type a screen, a name or a CPF',
    results: 'Results',
    searchIn: 'Search {{list}} for “{{search}}”',
    nothing: 'No screen has that name.',
  },
  failure: {
    title: 'This screen could not be opened',
    description: 'Check your connection and reload the page.',
    reload: 'Reload',
  },
  offline: {
    title: 'No connection to the portal',
    description: 'Your documents are not kept on this device. Check your connection to open them.',
    retry: 'Try again',
  },
  visitEnded: {
    title: 'The visit has ended',
    message: 'Its time ran out or the access was withdrawn. You are back in your own area.',
  },
  notAllowed: {
    title: 'Access not allowed',
    permission: {
      reason: 'Your profile does not include this screen',
      advice: 'If you need it, ask HR for access.',
    },
    visit: {
      reason: 'This screen is personal',
      advice: 'Only the person themselves can open it, so it stays closed during a visit.',
    },
    home: 'Back to home',
  },
} satisfies Translation<typeof portuguese>;
