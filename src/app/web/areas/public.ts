import type { PublicRoute } from './route-table.ts';

export const publicRoutes: PublicRoute[] = [
  { path: 'login', screen: () => import('../../../features/identity/web/login-screen.tsx'), only: 'signed-out' },
  { path: 'definicao-senha', screen: () => import('../../../features/identity/web/set-password-screen.tsx') },
  { path: 'politica-privacidade', screen: () => import('../../../features/identity/web/privacy-policy-screen.tsx') },
  {
    path: 'alterar-senha',
    screen: () => import('../../../features/identity/web/change-password-screen.tsx'),
    only: 'signed-in',
  },
  {
    path: 'select-profile',
    screen: () => import('../../../features/access/web/select-profile-screen.tsx'),
    only: 'signed-in',
  },
  { path: 'configuracao-inicial', screen: () => import('../../../features/access/web/setup-screen.tsx') },
  { path: 'demo/outbox', screen: () => import('../../../features/access/web/outbox-screen.tsx') },
];
