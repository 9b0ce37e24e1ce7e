import { Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { ProgressBar } from '../../../platform/web/feedback/progress-bar.tsx';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { useFieldText } from '../../workers/web/field-text.ts';
import { admissionLinks } from '../links.ts';
import type { Admission } from './admission.ts';
import { AdmissionActions } from './admission-actions.tsx';
import classes from './admissions.module.css';
import { isLong } from './answers.tsx';
import { AdmissionBadge } from './badges.tsx';
import { ItemCard } from './item-card.tsx';
import { Standing } from './standing.tsx';

export default function AdmissionScreen(): ReactElement {
  const { t } = useTranslation('admissions');
  const query = api.useQuery('get', '/api/v1/admissions/{id}', { params: { path: { id: useRouteId() } } });
  const known = query.data;
  return (
    <Page
      title={known?.name ?? t('title')}
      description={known && `${known.position} · ${known.companyName}`}
      badge={known && <AdmissionBadge {...known} />}
      actions={known && <AdmissionActions admission={known} />}
      back={{ to: admissionLinks.list, label: t('title') }}
    >
      <Loaded query={query}>
        {(admission) => (
          <>
            <Standing admission={admission} />
            <Terms admission={admission} />
            {!admission.erasedAt && <Items admission={admission} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

const termFields = [
  'email',
  'cpf',
  'cellPhone',
  'admissionDate',
  'salary',
  'registration',
  'hiringRegime',
  'legalRegime',
  'branch',
  'taker',
  'allocation',
  'cbo',
  'level',
  'workload',
] as const;

function Terms({ admission }: { admission: Admission }): ReactElement {
  const { t } = useTranslation(['admissions', 'workers']);
  const textOf = useFieldText();
  const { progress, managerName, privacyAcceptedAt, closedAt } = admission;
  return (
    <Section title={t('job')}>
      <DescriptionList>
        {termFields
          .filter((field) => admission[field] !== null)
          .map((field) => (
            <Description key={field} label={t(`workers:field.${field}`)} wide={isLong(field)}>
              {textOf(field, admission[field])}
            </Description>
          ))}
        {managerName && <Description label={t('workers:field.manager')}>{managerName}</Description>}
        <Description label={t('kit')}>{admission.kitName}</Description>
        <Description label={t('link.issuedBy')}>{admission.invitedByName}</Description>
        <Description label={t('privacyAccepted')}>
          {privacyAcceptedAt && <Instant value={privacyAcceptedAt} />}
        </Description>
      </DescriptionList>
      {!closedAt && (
        <ProgressBar
          label={t('column.progress')}
          value={progress.done / progress.total}
          detail={t('progress', progress)}
        />
      )}
    </Section>
  );
}

/** Once approved, the papers are among the worker's documents. */
function Items({ admission }: { admission: Admission }): ReactElement {
  const { t } = useTranslation('admissions');
  const cards = (isPaper: boolean): ReactElement[] =>
    admission.items
      .filter(({ typeId }) => Boolean(typeId) === isPaper)
      .map((item) => <ItemCard key={item.id} admission={admission} item={item} />);
  const papers = admission.state === 'approved' ? [] : cards(true);
  return (
    <div className={papers.length > 0 ? classes.panes : undefined}>
      <Stack gap="md">{cards(false)}</Stack>
      {papers.length > 0 && (
        <Stack component="section" gap="md" className={classes.papers} aria-label={t('form.papers')} tabIndex={0}>
          {papers}
        </Stack>
      )}
    </div>
  );
}
