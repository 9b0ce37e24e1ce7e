export const publicRoutes = ['GET /public-keys'];
