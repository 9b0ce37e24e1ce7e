import { ActionIcon, Group, Text } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Document, Page } from 'react-pdf';
import { Loading } from '../feedback/loaded.tsx';
import { Notice } from '../feedback/notice.tsx';
import classes from './pdf-pages.module.css';
import { pixelRatioFor, readerOptions } from './reader.ts';
import { ZoomTools } from './zoom-tools.tsx';

interface PdfPagesProps {
  file: File;
  label: string;
  maxHeight: string;
}

export default function PdfPages({ file, label, maxHeight }: PdfPagesProps): ReactElement {
  const { t } = useTranslation();
  const { ref, width } = useElementSize();
  const [zoom, setZoom] = useState(1);
  const [page, setPage] = useState(1);
  const [pages, setPages] = useState(1);
  const waiting = <Loading rows={1} height={420} />;
  const unreadable = <Notice tone="danger" title={t('pdf.unreadable')} />;

  return (
    <div className={classes.viewer}>
      <div className={`${classes.tools} no-print`}>
        <Group gap={2} wrap="nowrap">
          {pages > 1 && (
            <ActionIcon aria-label={t('pdf.previous')} disabled={page === 1} onClick={() => setPage(page - 1)}>
              <IconChevronLeft size={18} aria-hidden />
            </ActionIcon>
          )}
          <Text fz={13} c="dimmed" px={6} className="tabular" role="status">
            {t('pdf.page', { page, pages })}
          </Text>
          {pages > 1 && (
            <ActionIcon aria-label={t('pdf.next')} disabled={page === pages} onClick={() => setPage(page + 1)}>
              <IconChevronRight size={18} aria-hidden />
            </ActionIcon>
          )}
        </Group>
        <ZoomTools zoom={zoom} onChange={setZoom} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the page */}
      <section className={classes.desk} style={{ maxHeight }} aria-label={label} tabIndex={0}>
        <div ref={ref} />
        <Document
          file={file}
          options={readerOptions}
          loading={waiting}
          error={unreadable}
          onLoadSuccess={({ numPages }) => setPages(numPages)}
        >
          {width > 0 && (
            <Page
              className={classes.sheet}
              pageNumber={page}
              width={Math.floor(width * zoom)}
              devicePixelRatio={pixelRatioFor(width * zoom)}
              renderAnnotationLayer={false}
              loading={waiting}
              error={unreadable}
            />
          )}
        </Document>
      </section>
    </div>
  );
}
