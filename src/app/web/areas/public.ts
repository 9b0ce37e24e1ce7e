import type { PublicRoute } from './route-table.ts';

export const publicRoutes: PublicRoute[] = [
  { path: 'login', screen: () => import('../../../features/identity/web/login-screen.tsx'), only: 'signed-out' },
  {
    path: 'select-profile',
    screen: () => import('../../../features/access/web/select-profile-screen.tsx'),
    only: 'signed-in',
  },
];
