import { Box, Button, Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Loading } from '../../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { PdfViewer } from '../../../../platform/web/pdf/pdf-viewer.tsx';
import { ReadItems } from './read-items.tsx';
import type { PayslipProps } from './reviewed-payslip.ts';

/** Leaves room above the page for who gets it, so that both are in sight at once. */
const pageHeight = 'max(26rem, 100dvh - 27rem)';

export type PreviewView = 'file' | 'items' | 'delivery';

export interface PreviewProps extends PayslipProps {
  /** Kept from one payslip to the next, wherever the next has it too. */
  view: PreviewView;
  onView: (view: PreviewView) => void;
}

export function PayslipPreview({ source, payslip, view: wanted, onView }: PreviewProps): ReactElement {
  const { t } = useTranslation('payslips/web/review');
  const { id, pages, file, to, period, sheetType, deliveredAs } = payslip;
  const views: PreviewView[] = [];
  if (pages?.length && source.can.download) views.push('file');
  if (file.items.length > 0) views.push('items');
  if (to && period && (deliveredAs === 'pages' || file.items.length > 0)) views.push('delivery');
  const view = views.includes(wanted) ? wanted : views[0];
  const address = `/api/v1/imports/${source.id}`;

  return (
    <Stack gap="sm">
      {views.length > 1 && view && (
        <SegmentedControl
          aria-label={t('preview.label')}
          size="xs"
          fullWidth
          value={view}
          onChange={onView}
          data={views.map((value) => ({ value, label: t(`preview.${value}`) }))}
        />
      )}
      {pages && deliveredAs === 'items' && file.items.length > 0 && (
        <Notice tone="info">{t('preview.drawnFromItems')}</Notice>
      )}
      {pages && deliveredAs === 'pages' && file.items.length === 0 && (
        <Notice tone="info">{t('preview.onlyPages')}</Notice>
      )}
      {view === 'file' && pages && <OriginalPages address={address} pages={pages} />}
      {view === 'items' && <ReadItems file={file} />}
      {view === 'delivery' && (
        // The fragment is never sent. It tells the viewer that a decision has made this another PDF.
        <SettledPdf
          path={`${address}/payslips/${id}/pdf#${to?.contractId}-${period}-${sheetType}`}
          label={t('preview.deliveryLabel')}
        />
      )}
    </Stack>
  );
}

function OriginalPages({ address, pages }: { address: string; pages: number[] }): ReactElement {
  const { t } = useTranslation('payslips/web/review');
  const [shown, setShown] = useState(pages[0]);
  return (
    <>
      {pages.length > 1 && (
        <Group gap={6}>
          <Text fz={13} c="dimmed" mr={4}>
            {t('preview.spans', { count: pages.length })}
          </Text>
          {pages.map((page) => (
            <Button
              key={page}
              size="xs"
              variant={page === shown ? 'light' : 'default'}
              aria-pressed={page === shown}
              onClick={() => setShown(page)}
            >
              {t('preview.page', { page })}
            </Button>
          ))}
        </Group>
      )}
      <SettledPdf path={`${address}/pages/${shown}`} label={t('preview.page', { page: shown })} />
    </>
  );
}

/** Each page shown is copied and audited on the server, so none is asked for while an arrow key runs down the list. */
function SettledPdf({ path, label }: { path: string; label: string }): ReactElement {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(path), 150);
    return () => clearTimeout(timer);
  }, [path]);
  // The room is kept while a page loads, so that the screen does not jump under the list.
  return (
    <Box mih={`calc(${pageHeight} + 3rem)`}>
      {settled === path ? (
        <PdfViewer path={path} label={label} maxHeight={pageHeight} />
      ) : (
        <Loading rows={1} height={420} />
      )}
    </Box>
  );
}
