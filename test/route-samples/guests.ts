export const publicRoutes = [
  'POST /guest-sessions',
  'POST /guest-sessions/current/resumption',
  'DELETE /guest-sessions/current',
];
