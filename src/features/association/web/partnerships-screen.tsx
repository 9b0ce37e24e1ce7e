import { Button, Group, Stack } from '@mantine/core';
import { IconHeartHandshake } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { ListFrame } from '../../../platform/web/list/list-frame.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { PartnerBadge } from './badges.tsx';
import { PayrollForm } from './payroll-form.tsx';

export default function PartnershipsScreen(): ReactElement {
  const { t } = useTranslation('association');
  const list = useList('/api/v1/partnerships');
  return (
    <Page title={t('partnerships.title')} description={t('partnerships.description')}>
      <Notice tone="info">{t('partnerships.privacy')}</Notice>
      <ListFrame
        list={list}
        empty={{ icon: IconHeartHandshake, title: t('partnerships.empty'), description: t('partnerships.emptyNext') }}
      >
        <Stack gap="md" p={{ base: 'xs', sm: 'md' }}>
          {list.items.map((partnership) => (
            <Partnership key={partnership.id} partnership={partnership} />
          ))}
        </Stack>
      </ListFrame>
    </Page>
  );
}

function Partnership({ partnership }: { partnership: ItemOf<'/api/v1/partnerships'> }): ReactElement {
  const { t } = useTranslation('association');
  const [accepting, editing] = [useDialog(), useDialog()];
  const { id, can, companyName, associationName, consentedByName, consentedAt } = partnership;
  const params = { path: { id } };
  const names = { company: companyName, association: associationName };
  const decline = (): unknown =>
    confirm({
      title: t('partnerships.decline'),
      message: t('partnerships.declineMessage', names),
      confirmLabel: t('partnerships.decline'),
      danger: true,
      action: () => client.POST('/api/v1/partnerships/{id}/refusal', { params }),
    });
  const end = (): unknown =>
    confirm({
      title: t('partners.end'),
      message: t('partners.endMessage', names),
      confirmLabel: t('partners.end'),
      danger: true,
      action: () => client.POST('/api/v1/partnerships/{id}/ending', { params }),
    });

  return (
    <Section title={companyName} description={associationName} actions={<PartnerBadge state={partnership.state} />}>
      <DescriptionList>
        <Description label={t('partners.members')}>{partnership.members}</Description>
        <Description label={t('partners.cutOffDay')}>{partnership.cutOffDay}</Description>
        <Description label={t('partners.duesItemCode')}>{partnership.duesItemCode}</Description>
        <Description label={t('partners.loanItemCode')}>{partnership.loanItemCode}</Description>
        <Description label={t('partners.consent')}>
          {consentedAt && (
            <>
              {consentedByName}, <Instant value={consentedAt} />
            </>
          )}
        </Description>
      </DescriptionList>
      <Group gap="sm">
        {can.accept && <Button onClick={() => accepting.open()}>{t('partnerships.accept')}</Button>}
        {can.decline && (
          <Button variant="default" onClick={decline}>
            {t('partnerships.decline')}
          </Button>
        )}
        {can.edit && (
          <Button variant="default" onClick={() => editing.open()}>
            {t('partners.edit')}
          </Button>
        )}
        {can.end && (
          <Button variant="default" onClick={end}>
            {t('partners.end')}
          </Button>
        )}
      </Group>
      <Dialog dialog={accepting} title={t('partnerships.accept')} description={t('partnerships.acceptMessage', names)}>
        <PayrollForm
          partner={partnership}
          submitLabel={t('partnerships.accept')}
          onDone={accepting.close}
          save={(body) => client.POST('/api/v1/partnerships/{id}/acceptance', { params, body })}
        />
      </Dialog>
      <Dialog dialog={editing} title={t('partners.edit')} description={companyName}>
        <PayrollForm
          partner={partnership}
          onDone={editing.close}
          save={(body) => client.PUT('/api/v1/partnerships/{id}', { params, body })}
        />
      </Dialog>
    </Section>
  );
}
