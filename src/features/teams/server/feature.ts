import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { workforceDatasets } from '../../workers/server/index.ts';
import { acts, trailWords } from '../locales/server.ts';
import { teamPermissions } from '../schemas.ts';
import { absencesRoute } from './absences.ts';
import { fillTeams } from './demo.ts';
import { listLinesRoute } from './lines.ts';
import { getManagerRoute, listManagersRoute, managerCandidatesRoute } from './managers.ts';
import { getMemberRoute, listMembersRoute } from './members.ts';
import { assignRoute, handOverRoute } from './move-members.ts';
import { orgChartRoute } from './org-chart.ts';
import { listSupervisedRoute, setSupervisedRoute, supervisableUnitsRoute } from './supervised-units.ts';

export const teamsFeature: Feature = {
  name: 'teams',
  permissions: Object.values(teamPermissions),
  acts,
  routes: [
    listManagersRoute,
    getManagerRoute,
    managerCandidatesRoute,
    handOverRoute,
    listSupervisedRoute,
    setSupervisedRoute,
    supervisableUnitsRoute,
    listLinesRoute,
    assignRoute,
    orgChartRoute,
    listMembersRoute,
    getMemberRoute,
    absencesRoute,
  ],
  offers: [
    ...workforceDatasets({ prefix: 'team-', role: 'GESTOR', view: teamPermissions.view, pay: teamPermissions.pay }),
    demoSteps.offer(fillTeams),
    auditSubjects.offer({
      kind: 'team-member',
      toOwner: { 'team-member.read': trailWords.readByOther },
      routes: {
        '/managers': trailWords.managers,
        '/reporting-lines': trailWords.managers,
        '/supervisable-units': trailWords.managers,
        '/team-members': trailWords.members,
        '/absences': trailWords.absences,
        '/org-chart': trailWords.chart,
      },
    }),
  ],
};
