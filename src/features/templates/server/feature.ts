import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { acts } from '../locales/server.ts';
import { templatePermissions } from '../schemas.ts';
import { addStarterRoute, listStartersRoute } from './add-starter.ts';
import { archiveTemplateRoute, restoreTemplateRoute } from './archive-template.ts';
import { templateSubject } from './audit-subject.ts';
import { fillTemplates } from './demo.ts';
import { duplicateTemplateRoute } from './duplicate-template.ts';
import { listTemplatesRoute } from './list-templates.ts';
import { previewContractsRoute, previewTemplateRoute } from './preview-template.ts';
import { createTemplateRoute, editTemplateRoute } from './save-template.ts';
import { showTemplateRoute, templateFileRoute } from './show-template.ts';
import { examineFileRoute } from './template-file.ts';

export const templatesFeature: Feature = {
  name: 'templates',
  permissions: Object.values(templatePermissions),
  acts,
  routes: [
    listTemplatesRoute,
    createTemplateRoute,
    examineFileRoute,
    previewTemplateRoute,
    previewContractsRoute,
    showTemplateRoute,
    editTemplateRoute,
    templateFileRoute,
    duplicateTemplateRoute,
    archiveTemplateRoute,
    restoreTemplateRoute,
    listStartersRoute,
    addStarterRoute,
  ],
  offers: [auditSubjects.offer(templateSubject), demoSteps.offer(fillTemplates)],
};
