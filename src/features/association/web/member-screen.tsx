import { Button, Stack, Text, Textarea, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import type { ResponseOf } from '../../../platform/web/api/types.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { consentTexts } from '../locales/consents.ts';
import { reasonInput } from '../schemas.ts';
import { MembershipBadge } from './badges.tsx';
import { FormView } from './form-view.tsx';
import { associationLinks } from './links.ts';
import { PapersTable } from './papers-table.tsx';

type Member = ResponseOf<'get', '/api/v1/association/members/{id}'>;

export default function MemberScreen(): ReactElement {
  const { t } = useTranslation(['association', 'workers']);
  const query = api.useQuery('get', '/api/v1/association/members/{id}', { params: { path: { id: useRouteId() } } });
  const member = query.data;
  return (
    <Page
      title={member?.name ?? t('members.title')}
      description={member?.companyName}
      badge={member && <MembershipBadge state={member.state} />}
      actions={member && <Decisions member={member} />}
      back={{ to: associationLinks.members, label: t('members.title') }}
    >
      <Loaded query={query}>{(loaded) => <Particulars member={loaded} />}</Loaded>
    </Page>
  );
}

function Particulars({ member }: { member: Member }): ReactElement {
  const { t } = useTranslation('association');
  const language = useLanguage();
  const seesPapers = usePermission('association.papers');
  const { signedAt, joinedOn, leftOn, terminationDate } = member;
  return (
    <>
      {member.own && <Notice tone="info">{t('members.own')}</Notice>}
      {member.endedWithContract && <Notice tone="info">{t('endedWithContract')}</Notice>}
      {terminationDate && (
        <Notice tone="warning">{t('members.terminated', { day: formatDay(terminationDate) })}</Notice>
      )}
      <Section title={t('members.membership')}>
        <DescriptionList>
          <Description label={t('field.number')}>{member.number}</Description>
          <Description label={t('field.signedAt')}>{signedAt && <Instant value={signedAt} />}</Description>
          <Description label={t('field.joinedOn')}>{joinedOn && formatDay(joinedOn)}</Description>
          <Description label={t('field.decidedBy')}>{member.decidedByName}</Description>
          {leftOn && <Description label={t('field.leftOn')}>{formatDay(leftOn)}</Description>}
          {member.reason && (
            <Description label={t('field.reason')} wide>
              {member.reason}
            </Description>
          )}
          <Description label={t('form.consents')} wide>
            {member.consents.map((kind) => (
              <Text key={kind} size="sm" mb={4}>
                {consentTexts[kind][language]}
              </Text>
            ))}
          </Description>
        </DescriptionList>
      </Section>
      <Section title={t('members.form')} description={t('members.formHint')}>
        <FormView form={member} />
      </Section>
      {seesPapers && <MemberPapers membershipId={member.id} />}
    </>
  );
}

function MemberPapers({ membershipId }: { membershipId: string }): ReactElement {
  const { t } = useTranslation('association');
  const list = useList('/api/v1/association/papers', { query: { membershipId } });
  return (
    <Stack component="section" gap="sm">
      <Title order={2}>{t('papers.title')}</Title>
      <PapersTable list={list} ofOneMember />
    </Stack>
  );
}

function Decisions({ member: { id, name, can } }: { member: Member }): ReactElement | null {
  const { t } = useTranslation('association');
  const refusing = useDialog();
  if (!can.decide && !can.end) return null;
  const params = { path: { id } };
  const refusal = t(can.decide ? 'members.deny' : 'members.end');
  const approve = (): unknown =>
    confirm({
      title: t('members.approve'),
      message: t('members.approveMessage', { name }),
      confirmLabel: t('members.approve'),
      action: () => client.POST('/api/v1/association/members/{id}/approval', { params }),
    });
  async function refuse(body: { reason: string }): Promise<void> {
    if (can.decide) await client.POST('/api/v1/association/members/{id}/denial', { params, body });
    else await client.POST('/api/v1/association/members/{id}/ending', { params, body });
    refusing.close();
  }
  return (
    <>
      <Button variant="default" onClick={() => refusing.open()}>
        {refusal}
      </Button>
      {can.decide && <Button onClick={approve}>{t('members.approve')}</Button>}
      <Dialog dialog={refusing} title={refusal} description={name}>
        <ReasonForm submitLabel={refusal} onSubmit={refuse} onCancel={refusing.close} />
      </Dialog>
    </>
  );
}

interface ReasonFormProps {
  submitLabel: string;
  onSubmit: (body: { reason: string }) => Promise<void>;
  onCancel: () => void;
}

function ReasonForm({ submitLabel, onSubmit, onCancel }: ReasonFormProps): ReactElement {
  const { t } = useTranslation('association');
  const form = useZodForm({ schema: reasonInput, initialValues: { reason: '' }, onSubmit });
  return (
    <Form form={form}>
      <Textarea
        label={t('field.reason')}
        description={t('members.reasonHint')}
        rows={4}
        required
        data-autofocus
        {...form.getInputProps('reason')}
      />
      <FormActions form={form} submitLabel={submitLabel} onCancel={onCancel} danger />
    </Form>
  );
}
