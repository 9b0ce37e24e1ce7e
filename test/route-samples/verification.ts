export const publicRoutes = ['POST /code-verifications', 'POST /file-verifications'];
