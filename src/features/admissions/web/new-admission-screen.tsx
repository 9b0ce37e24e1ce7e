import { Button } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, bodyOf, client } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useGo } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import type { DocumentType } from '../../documents/web/document.ts';
import { admissionLinks } from '../links.ts';
import { type AdmissionInput, usualPapers, type WantedPaper } from '../schemas.ts';
import type { IssuedLink } from './admission.ts';
import { AdmissionForm } from './admission-form.tsx';
import { type Hire, LinkToHandOver } from './issued-link.tsx';

function usualAmong(types: DocumentType[]): WantedPaper[] {
  return usualPapers.flatMap(([key, required]) => {
    const type = types.find((one) => one.key === key && one.can.use);
    return type ? [{ typeId: type.id, required }] : [];
  });
}

export default function NewAdmissionScreen(): ReactElement {
  const { t } = useTranslation('admissions');
  const go = useGo();
  const types = api.useQuery('get', '/api/v1/document-types');
  const companies = api.useQuery('get', '/api/v1/companies', { params: { query: { limit: 1 } } });
  const [invited, setInvited] = useState<{ issued: IssuedLink; hire: Hire } | null>(null);
  const back = { to: admissionLinks.list, label: t('title') };

  async function invite(body: AdmissionInput): Promise<void> {
    setInvited({ issued: await bodyOf(client.POST('/api/v1/admissions', { body })), hire: body });
    window.scrollTo(0, 0);
  }

  if (invited) {
    return (
      <Page title={t('link.title', { name: invited.hire.name })} back={back} width="narrow">
        <Section>
          <LinkToHandOver {...invited} />
          <Button component={Link} to={admissionLinks.one(invited.issued.admissionId)} ml="auto">
            {t('link.follow')}
          </Button>
        </Section>
      </Page>
    );
  }
  return (
    <Page title={t('invite')} description={t('inviteHint')} back={back} width="narrow">
      <Section>
        <Loaded query={companies}>
          {({ items: [first], next }) => (
            <Loaded query={types}>
              {({ items }) => (
                <AdmissionForm
                  start={{ hiringRegime: 'employee', ...(first && !next && { companyId: first.id }) }}
                  papers={usualAmong(items)}
                  submitLabel={t('form.submit')}
                  onSubmit={invite}
                  onCancel={() => go(admissionLinks.list)}
                />
              )}
            </Loaded>
          )}
        </Loaded>
      </Section>
    </Page>
  );
}
