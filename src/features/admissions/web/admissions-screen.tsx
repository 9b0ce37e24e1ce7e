import { Button } from '@mantine/core';
import { IconUserPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Person } from '../../../platform/web/display/person.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { documentPermissions } from '../../documents/schemas.ts';
import { workerPermissions } from '../../workers/schemas.ts';
import { admissionLinks } from '../links.ts';
import { admissionPermissions, admissionStates } from '../schemas.ts';
import { AdmissionBadge } from './badges.tsx';

export default function AdmissionsScreen(): ReactElement {
  const { t } = useTranslation('admissions');
  const list = useList('/api/v1/admissions', { filters: ['state'] });
  const [invites, seesPay] = [usePermission(admissionPermissions.invite.id), usePermission(workerPermissions.view.id)];
  const seesTypes = usePermission(documentPermissions.view.id);
  const invite = invites && seesPay && seesTypes && (
    <Button component={Link} to={admissionLinks.new}>
      {t('invite')}
    </Button>
  );
  const states = admissionStates.map((value) => ({ value, label: t(`state.${value}`) }));

  return (
    <Page title={t('title')} description={t('description')} actions={invite}>
      <ListToolbar list={list} search={t('searchHint')}>
        <SelectFilter list={list} name="state" label={t('column.state')} options={states} />
      </ListToolbar>
      <DataTable
        label={t('title')}
        list={list}
        rowLink={({ id }) => admissionLinks.one(id)}
        columns={[
          { header: t('column.hire'), cell: ({ name, position }) => <Person name={name} detail={position} /> },
          { header: t('column.company'), cell: ({ companyName }) => companyName, phone: 'wide' },
          { header: t('column.start'), cell: ({ admissionDate }) => formatDay(admissionDate), nowrap: true },
          { header: t('column.progress'), cell: ({ progress }) => t('progress', progress), nowrap: true },
          { header: t('column.state'), cell: (admission) => <AdmissionBadge {...admission} /> },
        ]}
        empty={{ icon: IconUserPlus, title: t('empty.title'), description: t('empty.next'), action: invite }}
      />
    </Page>
  );
}
