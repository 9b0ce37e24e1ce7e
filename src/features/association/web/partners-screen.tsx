import { Button, Menu } from '@mantine/core';
import { IconBuildingCommunity } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { RowMenu } from '../../../platform/web/list/row-menu.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { partnerStates } from '../schemas.ts';
import { PartnerBadge } from './badges.tsx';
import { InvitationForm } from './invitation-form.tsx';
import { PayrollForm } from './payroll-form.tsx';

type Partner = ItemOf<'/api/v1/association/partners'>;

export default function PartnersScreen(): ReactElement {
  const { t } = useTranslation('association');
  const list = useList('/api/v1/association/partners', { filters: ['state'] });
  const inviting = useDialog();
  const editing = useDialog<Partner>();
  const edited = editing.subject;
  const invite = usePermission('association.configure') && (
    <Button onClick={() => inviting.open()}>{t('partners.invite')}</Button>
  );
  const end = ({ id, companyName }: Partner): unknown =>
    confirm({
      title: t('partners.end'),
      message: t('partners.endMessage', { company: companyName }),
      confirmLabel: t('partners.end'),
      danger: true,
      action: () => client.POST('/api/v1/association/partners/{id}/ending', { params: { path: { id } } }),
    });

  return (
    <Page title={t('partners.title')} description={t('partners.description')} actions={invite}>
      <ListToolbar list={list} search={t('partners.search')}>
        <SelectFilter
          list={list}
          name="state"
          label={t('field.standing')}
          options={partnerStates.map((value) => ({ value, label: t(`partnerState.${value}`) }))}
        />
      </ListToolbar>
      <DataTable
        label={t('partners.title')}
        list={list}
        columns={[
          { header: t('field.company'), cell: ({ companyName }) => companyName },
          { header: t('partners.members'), cell: ({ members }) => members },
          { header: t('partners.cutOffDay'), cell: ({ cutOffDay }) => cutOffDay },
          { header: t('partners.duesItemCode'), cell: ({ duesItemCode }) => duesItemCode },
          { header: t('partners.loanItemCode'), cell: ({ loanItemCode }) => loanItemCode },
          { header: t('partners.consent'), cell: ({ consentedByName }) => consentedByName ?? '—' },
          { header: t('field.standing'), cell: ({ state }) => <PartnerBadge state={state} /> },
        ]}
        rowActions={(partner) => (
          <RowMenu name={partner.companyName}>
            {partner.can.edit && <Menu.Item onClick={() => editing.open(partner)}>{t('partners.edit')}</Menu.Item>}
            {partner.can.end && (
              <Menu.Item color="red" onClick={() => end(partner)}>
                {t('partners.end')}
              </Menu.Item>
            )}
          </RowMenu>
        )}
        empty={{
          icon: IconBuildingCommunity,
          title: t('partners.empty'),
          description: t('partners.emptyNext'),
          action: invite,
        }}
      />
      <Dialog dialog={inviting} title={t('partners.invite')}>
        <InvitationForm onDone={inviting.close} />
      </Dialog>
      <Dialog dialog={editing} title={t('partners.edit')} description={edited?.companyName}>
        {edited && (
          <PayrollForm
            partner={edited}
            onDone={editing.close}
            save={(body) =>
              client.PUT('/api/v1/association/partners/{id}', { params: { path: { id: edited.id } }, body })
            }
          />
        )}
      </Dialog>
    </Page>
  );
}
