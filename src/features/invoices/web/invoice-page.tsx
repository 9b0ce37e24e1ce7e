import { Button } from '@mantine/core';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDownload } from '../../../platform/web/api/files.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { formatPeriod } from '../../../rules/calendar.ts';
import type { InvoiceDetail } from '../schemas.ts';
import { InvoiceBadge } from './invoice-badge.tsx';

interface InvoicePageProps extends ComponentProps<typeof Loaded<InvoiceDetail>> {
  path: string;
  back: { to: string; label: string };
  actions?: ReactNode;
}

export function InvoicePage({ query, path, back, actions, children }: InvoicePageProps): ReactElement {
  const { t } = useTranslation('invoices');
  const language = useLanguage();
  const download = useDownload();
  const invoice = query.data;
  return (
    <Page
      title={invoice ? t('numbered', { number: invoice.number }) : t('invoice')}
      description={invoice && `${invoice.customerName} · ${formatPeriod(invoice.period, language)}`}
      badge={invoice && <InvoiceBadge {...invoice} />}
      back={back}
      actions={
        invoice && (
          <>
            <Button
              variant="default"
              loading={download.isPending}
              onClick={() => download.mutate({ path: `${path}/pdf` })}
            >
              {t('download')}
            </Button>
            {actions}
          </>
        )
      }
    >
      <Loaded query={query}>{children}</Loaded>
    </Page>
  );
}
