import { idParams, route } from '../../../platform/server/http/route.ts';
import { say } from '../../../rules/language.ts';
import { words } from '../locales/server.ts';
import { templatePermissions } from '../schemas.ts';
import { findTemplate, findVersion } from './find-templates.ts';
import { homeCompany, savedShape, storeTemplate } from './save-template.ts';

export const duplicateTemplateRoute = route({
  method: 'POST',
  path: '/templates/:id/copies',
  summary: "Make a new template from this one's newest version",
  access: templatePermissions.manage,
  params: idParams,
  response: savedShape,
  status: 201,
  async handle(context, { params }) {
    const original = await findTemplate(context, params.id);
    const { content, asked, optional, pages } = await findVersion(context, original);
    const name = say(words.copy, context.language, {
      name: original.name.slice(0, 110).replace(/\p{Surrogate}$/u, ''),
    });
    const companyId = original.companyId ?? homeCompany(context.actor);
    return storeTemplate(
      context,
      { ...original, name, companyId, content, asked, optional },
      { file: { pages, isNew: false } },
    );
  },
});
